package io.muster.web.site.shift;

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
import io.muster.web.site.Answer;
import io.muster.web.site.Cards;
import io.muster.web.site.Chores;
import io.muster.web.site.SitePage;
import jakarta.inject.Inject;
import jakarta.servlet.annotation.WebServlet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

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

    @Inject
    Onlookers onlookers;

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
        JobDetails job = found.get(0);
        Refusal refusal = exchange.refusal();
        if (!visit.loggedIn()) {
            return new Answer.Shared(job, 0, () -> view(cards.forAnybody(job), Map.of()));
        }
        // What a glance lacks must not get into a page that others are given.
        return (refusal != null && refusal.facts().containsKey("overlappingJobId")
                        ? Optional.<Onlookers.Glance>empty()
                        : onlookers.at(job, visit.caller().accountId()))
                .<Answer>map(glance -> new Answer.Shared(
                        List.of(job, glance),
                        glance.unread(),
                        () -> view(cards.of(job, glance.conditions(), glance.offers()), Map.of())))
                .orElseGet(() -> ownView(found, refusal));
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

    private Answer.View ownView(List<JobDetails> found, @Nullable Refusal refusal) {
        Cards.Card card = cards.ofJobs(found, true, cards.offersOn(found)).get(0);
        var own = new HashMap<String, Object>();
        if (card.signUp() != null) {
            own.put("chores", chores.open());
        } else if (card.takesSignUps()) {
            crews.forming(visit.caller(), card.job().id()).ifPresent(crew -> own.put("crew", crew));
        }
        if (refusal != null && refusal.facts().get("overlappingJobId") instanceof Long other) {
            own.put("other", jobs.get(other));
        }
        return view(card, own);
    }

    private Answer.View view(Cards.Card card, Map<String, Object> own) {
        List<Objection> unmet = card.conditions().unmet();
        var values = new HashMap<String, Object>(Map.of(
                "card",
                card,
                "chores",
                List.of(),
                "asked",
                verdicts.questionsIn(card.job(), unmet).stream()
                        .map(question -> new MemberAnswers.GivenAnswer(question, null))
                        .toList(),
                "asksBirthDate",
                unmet.stream()
                        .anyMatch(objection ->
                                Boolean.FALSE.equals(objection.facts().get("askCoordinator")))));
        values.putAll(own);
        return new Answer.View("shift", values);
    }
}
