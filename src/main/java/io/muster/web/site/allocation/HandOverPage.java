package io.muster.web.site.allocation;

import io.muster.attendance.roster.WorkerShifts;
import io.muster.people.account.Accounts;
import io.muster.platform.Caller;
import io.muster.platform.Refusal;
import io.muster.staffing.allocation.handover.HandOverDetails;
import io.muster.staffing.allocation.handover.HandOverReader;
import io.muster.staffing.allocation.handover.HandOvers;
import io.muster.staffing.allocation.handover.Takeovers;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.job.JobReader;
import io.muster.web.Redirects;
import io.muster.web.site.PageResponse;
import io.muster.web.site.ShiftCards;
import io.muster.web.site.SitePage;
import jakarta.inject.Inject;
import jakarta.servlet.annotation.WebServlet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** One hand-over, for its giver and for whoever may take it. */
@WebServlet(urlPatterns = "/hand-overs/*", asyncSupported = true)
public class HandOverPage extends SitePage {
    @Inject
    HandOverReader board;

    @Inject
    HandOvers handOvers;

    @Inject
    Takeovers takeovers;

    @Inject
    WorkerShifts shifts;

    @Inject
    ShiftCards cards;

    @Inject
    JobReader jobs;

    @Inject
    Accounts accounts;

    @Override
    protected PageResponse show(Exchange exchange) {
        Caller caller = visit.caller();
        long own = caller.accountId();
        HandOverDetails handOver = board.get(caller, idInPath(exchange));
        JobDetails job = jobs.get(handOver.jobId());
        boolean gives = handOver.workerId() == own;
        // Names are shown only between the two who have to do with each other.
        Long other = gives
                ? handOver.takerId()
                : Objects.equals(handOver.toWorkerId(), own) || Objects.equals(handOver.takerId(), own)
                        ? Long.valueOf(handOver.workerId())
                        : null;
        boolean answers = !gives
                && handOver.status() == HandOverDetails.HandOverStatus.OPEN
                && (handOver.toWorkerId() == null || handOver.asks(own));
        return new PageResponse.View(
                "hand-over",
                Map.of(
                        "offer",
                        handOver,
                        "job",
                        job,
                        "gives",
                        gives,
                        "answers",
                        answers,
                        "own",
                        own,
                        "name",
                        other == null ? "" : accounts.profile(other).name(),
                        "wanted",
                        Stream.ofNullable(handOver.forJobId()).map(jobs::get).toList(),
                        "swappable",
                        !answers || handOver.forJobId() != null
                                ? List.of()
                                : cards.ofSignUps(shifts.coming(caller)).stream()
                                        .filter(card -> card.canHandOver()
                                                && card.job().organizationId() == job.organizationId()
                                                && card.job().id() != job.id())
                                        .toList()));
    }

    @Override
    protected PageResponse submit(Exchange exchange) {
        Caller caller = visit.caller();
        HandOverDetails handOver = board.get(caller, idInPath(exchange));
        return new PageResponse.Redirect(
                switch (exchange.fields().text("action")) {
                    case "take" -> {
                        long jobId = takeovers.take(caller, handOver.id()).jobId();
                        yield handOver.forJobId() != null
                                        && board.get(caller, handOver.id()).awaitsApproval()
                                ? handOver.path()
                                : "/jobs/" + jobId;
                    }
                    case "decline" -> {
                        handOvers.decline(caller, handOver.id());
                        yield Redirects.noting("/me", "declined");
                    }
                    case "withdraw" -> handOvers.withdraw(caller, handOver.id()).path();
                    case "propose" ->
                        handOvers
                                .offer(
                                        caller,
                                        exchange.fields().id("place"),
                                        new HandOvers.NewHandOver(handOver.workerId(), handOver.signUpId(), null))
                                .path();
                    default ->
                        throw Refusal.notFound("action", exchange.fields().text("action"));
                });
    }
}
