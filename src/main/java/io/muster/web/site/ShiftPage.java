package io.muster.web.site;

import io.muster.allocation.SignUps;
import io.muster.allocation.crew.Crews;
import io.muster.eligibility.Objection;
import io.muster.job.JobBoard;
import io.muster.job.JobDetails;
import io.muster.job.VisibleJobs;
import io.muster.member.MemberAnswers;
import io.muster.member.Questions;
import io.muster.member.standing.Verdicts;
import io.muster.platform.Refusal;
import io.muster.platform.http.Crawlers;
import io.muster.web.Fields;
import io.muster.web.Redirects;
import jakarta.inject.Inject;
import jakarta.servlet.annotation.WebServlet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** One job, the sign-up, and its outcome. */
@WebServlet(urlPatterns = "/jobs/*", asyncSupported = true)
public class ShiftPage extends SitePage {
    @Inject
    JobBoard jobs;

    @Inject
    VisibleJobs visible;

    @Inject
    Verdicts verdicts;

    @Inject
    Questions questions;

    @Inject
    SignUps signUps;

    @Inject
    Cards cards;

    @Inject
    Chores chores;

    @Inject
    Crawlers crawlers;

    @Inject
    Crews crews;

    @Override
    protected Answer show(Exchange exchange) {
        if (exchange.refusal() != null && exchange.refusal().status() == 401) {
            throw exchange.refusal();
        }
        long id = idInPath(exchange);
        List<JobDetails> found = visible.among(visit::identify, Set.of(id));
        if (found.isEmpty()) {
            crawlers.askedForAbsent(1);
            throw Refusal.notFound("job", id);
        }
        Cards.Card card = cards.ofJobs(found, true, cards.offersOn(found)).get(0);
        List<Objection> unmet = card.conditions().unmet();
        var values = new HashMap<String, Object>(
                Map.of("card", card, "chores", card.signUp() == null ? List.of() : chores.open()));
        values.put(
                "asked",
                verdicts.questionsIn(card.job(), unmet).stream()
                        .map(question -> new MemberAnswers.GivenAnswer(question, null))
                        .toList());
        values.put(
                "asksBirthDate",
                unmet.stream()
                        .anyMatch(objection ->
                                Boolean.FALSE.equals(objection.facts().get("askCoordinator"))));
        visit.identify()
                .filter(caller -> card.takesSignUps())
                .flatMap(caller -> crews.forming(caller, id))
                .ifPresent(crew -> values.put("crew", crew));
        if (exchange.refusal() != null && exchange.refusal().facts().get("overlappingJobId") instanceof Long other) {
            values.put("other", jobs.get(other));
        }
        return new Answer.View("shift", values);
    }

    @Override
    protected Answer submit(Exchange exchange) {
        long id = idInPath(exchange);
        Fields form = exchange.fields();
        if (form.text("action").equals("declare")) {
            verdicts.declare(
                    visit.caller(),
                    id,
                    new Verdicts.Declaration(
                            form.values().containsKey("birthDate") ? form.requireDate("birthDate") : null,
                            form.answersTo(questions.of(jobs.organizationOf(visit.caller(), id)))));
            return new Answer.Redirect(Redirects.noting("/jobs/" + id, "saved"));
        }
        try {
            signUps.signUp(
                    visit.caller(),
                    id,
                    SignUps.SignUpRequest.own(exchange.fields().flag("waitlist")));
        } catch (Refusal refusal) {
            // A second tap has the outcome of the first.
            if (!refusal.code().equals("already-signed-up")) {
                throw refusal;
            }
        }
        return new Answer.Redirect("/jobs/" + id);
    }
}
