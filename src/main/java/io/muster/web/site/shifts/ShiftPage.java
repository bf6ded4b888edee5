package io.muster.web.site.shifts;

import io.muster.attendance.roster.Colleagues;
import io.muster.people.member.MemberAnswers;
import io.muster.people.member.Questions;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.http.NotFoundLimiter;
import io.muster.staffing.allocation.SignUps;
import io.muster.staffing.allocation.crew.Crews;
import io.muster.staffing.eligibility.EligibilityPreview;
import io.muster.staffing.eligibility.Objection;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.job.JobReader;
import io.muster.staffing.job.VisibleJobs;
import io.muster.web.Fields;
import io.muster.web.Redirects;
import io.muster.web.site.PageResponse;
import io.muster.web.site.ShiftCards;
import io.muster.web.site.SitePage;
import io.muster.web.site.WorkerTodos;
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
    Colleagues colleagues;

    @Inject
    JobReader jobs;

    @Inject
    VisibleJobs visible;

    @Inject
    EligibilityPreview eligibilityPreview;

    @Inject
    Questions questions;

    @Inject
    SignUps signUps;

    @Inject
    ShiftCards cards;

    @Inject
    NotFoundLimiter notFoundLimiter;

    @Inject
    Crews crews;

    @Override
    protected PageResponse show(Exchange exchange) {
        if (exchange.refusal() != null && exchange.refusal().kind() == RefusalCode.Kind.NOT_LOGGED_IN) {
            throw exchange.refusal();
        }
        long id = idInPath(exchange);
        List<JobDetails> found = visible.among(visit::identify, Set.of(id));
        if (found.isEmpty()) {
            notFoundLimiter.askedForAbsent(1);
            throw Refusal.notFound("job", id);
        }
        JobDetails job = found.get(0);
        showFor(job.organizationId());
        ShiftCards.Sight sight = cards.sightOf(found);
        ShiftCards.Card card = sight.card(job, true);
        var own = new HashMap<String, String>();
        var values = new HashMap<String, Object>(Map.of("card", card.toShare(), "chores", List.of()));
        if (card.signUp() != null) {
            own.put("signUp", String.valueOf(card.signUp().id()));
            values.put("chores", WorkerTodos.toShare(sight.chores(), own));
        } else if (card.takesSignUps() && sight.gathersFor(job)) {
            crews.forming(visit.caller(), id).ifPresent(crew -> values.put("crew", crew));
        }
        visit.identify().ifPresent(caller -> values.put("colleagues", colleagues.on(caller, job)));
        Refusal refusal = exchange.refusal();
        if (refusal != null && refusal.facts().get("overlappingJobId") instanceof Long other) {
            values.put("other", jobs.get(other));
        }
        return new PageResponse.Shared(values, sight.unread(), own, () -> view(card, values));
    }

    @Override
    protected PageResponse submit(Exchange exchange) {
        long id = idInPath(exchange);
        Fields form = exchange.fields();
        if (form.text("action").equals("declare")) {
            eligibilityPreview.declare(
                    visit.caller(),
                    id,
                    new EligibilityPreview.Declaration(
                            form.values().containsKey("birthDate") ? form.requireDate("birthDate") : null,
                            form.answersTo(questions.of(jobs.organizationOf(visit.caller(), id)))));
            return new PageResponse.Redirect(Redirects.noting("/jobs/" + id, "saved"));
        }
        // A sign-up is decided from the database, so a job that the cache does not show yet is no reason to refuse.
        visible.among(visit::identify, Set.of(id)).forEach(job -> job.requireTerms(form.textOrNull("terms")));
        try {
            signUps.signUp(
                    visit.caller(),
                    id,
                    SignUps.SignUpRequest.own(exchange.fields().flag("waitlist")));
        } catch (Refusal refusal) {
            // A second tap has the outcome of the first.
            if (!refusal.is(RefusalCode.ALREADY_SIGNED_UP)) {
                throw refusal;
            }
        }
        return new PageResponse.Redirect("/jobs/" + id);
    }

    /** Adds what follows from the card's objections. */
    private PageResponse.View view(ShiftCards.Card card, Map<String, Object> shown) {
        List<Objection> unmet = card.conditions().unmet();
        var values = new HashMap<>(shown);
        values.put(
                "asked",
                eligibilityPreview.questionsIn(card.job(), unmet).stream()
                        .map(question -> new MemberAnswers.GivenAnswer(question, null))
                        .toList());
        values.put(
                "asksBirthDate",
                unmet.stream()
                        .anyMatch(objection ->
                                Boolean.FALSE.equals(objection.facts().get("askCoordinator"))));
        return new PageResponse.View("shift", values);
    }
}
