package io.muster.web.site.shifts;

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
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One job, the sign-up, and its outcome. */
@WebServlet(urlPatterns = "/jobs/*", asyncSupported = true)
public class ShiftPage extends SitePage {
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
    WorkerTodos workerTodos;

    @Inject
    NotFoundLimiter notFoundLimiter;

    @Inject
    Crews crews;

    @Inject
    VisitorStateReader visitorStateReader;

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
        Refusal refusal = exchange.refusal();
        if (!visit.loggedIn()) {
            return new PageResponse.Shared(job, 0, () -> view(cards.forAnybody(job), Map.of()));
        }
        // What a visitorState lacks must not get into a page that others are given.
        return (refusal != null && refusal.facts().containsKey("overlappingJobId")
                        ? Optional.<VisitorStateReader.VisitorState>empty()
                        : visitorStateReader.at(job, visit.caller().accountId()))
                .<PageResponse>map(visitorState -> new PageResponse.Shared(
                        List.of(job, visitorState),
                        visitorState.unread(),
                        () -> view(cards.of(job, visitorState.conditions(), visitorState.offers()), Map.of())))
                .orElseGet(() -> ownView(found, refusal));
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

    private PageResponse.View ownView(List<JobDetails> found, @Nullable Refusal refusal) {
        ShiftCards.Card card = cards.ofJobs(found, true, cards.offersOn(found)).get(0);
        var own = new HashMap<String, Object>();
        if (card.signUp() != null) {
            own.put("chores", workerTodos.open());
        } else if (card.takesSignUps()) {
            crews.forming(visit.caller(), card.job().id()).ifPresent(crew -> own.put("crew", crew));
        }
        if (refusal != null && refusal.facts().get("overlappingJobId") instanceof Long other) {
            own.put("other", jobs.get(other));
        }
        return view(card, own);
    }

    private PageResponse.View view(ShiftCards.Card card, Map<String, Object> own) {
        List<Objection> unmet = card.conditions().unmet();
        var values = new HashMap<String, Object>(Map.of(
                "card",
                card,
                "chores",
                List.of(),
                "asked",
                eligibilityPreview.questionsIn(card.job(), unmet).stream()
                        .map(question -> new MemberAnswers.GivenAnswer(question, null))
                        .toList(),
                "asksBirthDate",
                unmet.stream()
                        .anyMatch(objection ->
                                Boolean.FALSE.equals(objection.facts().get("askCoordinator")))));
        values.putAll(own);
        return new PageResponse.View("shift", values);
    }
}
