package io.muster.notification.notice;

import static java.util.Objects.requireNonNull;

import io.muster.notification.alert.AlertSweep;
import io.muster.people.organization.Masthead;
import io.muster.people.organization.Organizations;
import io.muster.platform.text.Texts;
import io.muster.staffing.allocation.ballot.Draws;
import io.muster.staffing.allocation.crew.Crews;
import io.muster.staffing.allocation.handover.HandOverDetails;
import io.muster.staffing.allocation.handover.HandOverStore;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.job.JobReader;
import io.muster.staffing.planning.Gaps;
import io.muster.staffing.signup.CancelDeadlines;
import io.muster.staffing.signup.SignUpStatus;
import io.muster.staffing.signup.SignUpStore;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What workers are told about draws, crews, hand-overs and shifts that lack people. Another worker's name is only on the page behind a notice, so that its erasure leaves no copy. */
@ApplicationScoped
class PlanNotices {
    private static final int NAMED = 5;

    @Inject
    ShiftNotices shifts;

    @Inject
    Notifier notifier;

    @Inject
    SignUpStore signUps;

    @Inject
    JobReader jobs;

    @Inject
    Organizations organizations;

    void notDrawn(@Observes Draws.NotDrawn event) {
        shifts.send(
                NoticeKind.NOT_DRAWN,
                event.job(),
                null,
                List.copyOf(event.positions().keySet()),
                entry -> Map.of("position", String.valueOf(event.positions().get(entry))));
    }

    void crewAsks(@Observes Crews.Asking event) {
        // Ending a crew and starting it again must not be a way to pester them.
        Set<Long> told = notifier.toldToday(
                NoticeKind.CREW_ASKS, "\"jobId\":" + event.job().id() + ",", event.accountIds());
        event.accountIds().stream()
                .filter(id -> !told.contains(id))
                .forEach(id ->
                        tell(NoticeKind.CREW_ASKS, id, event.job(), event.crew().path(), Map.of(), null, null));
    }

    /** Those who are admitted hear of that anyway. */
    void crewSignedUp(@Observes Crews.SignedUp event) {
        shifts.send(
                NoticeKind.CREW_SIGNED_UP,
                event.job(),
                null,
                event.signUps().stream()
                        .filter(own -> own.status() != SignUpStatus.ADMITTED
                                && own.workerId() != event.crew().leaderId())
                        .toList(),
                own -> Map.of("waiting", flag(own.status() == SignUpStatus.WAITLISTED)));
    }

    void kept(@Observes HandOverStore.Kept event) {
        HandOverDetails handOver = event.handOver();
        tell(
                NoticeKind.HAND_OVER_OFFERED,
                requireNonNull(handOver.keptForWorkerId()),
                event.job(),
                handOver.path(),
                Map.of(),
                handOver.keptUntil(),
                null);
    }

    void handOver(@Observes HandOverStore.Changed event) {
        HandOverDetails handOver = event.handOver();
        JobDetails job = event.job();
        switch (handOver.status()) {
            case OPEN ->
                Optional.ofNullable(handOver.toWorkerId())
                        .ifPresent(asked -> tell(
                                NoticeKind.HAND_OVER_OFFERED,
                                asked,
                                job,
                                handOver.path(),
                                Map.of(),
                                null,
                                handOver.forJobId()));
            case TAKEN -> {
                Map<String, String> words = Map.of("pending", flag(handOver.awaitsApproval()));
                tell(
                        NoticeKind.HANDED_OVER,
                        handOver.workerId(),
                        job,
                        handOver.path(),
                        words,
                        null,
                        handOver.forJobId());
                if (handOver.forJobId() != null && handOver.awaitsApproval()) {
                    tell(
                            NoticeKind.HANDED_OVER,
                            requireNonNull(handOver.takerId()),
                            jobs.get(handOver.forJobId()),
                            handOver.path(),
                            words,
                            null,
                            job.id());
                }
            }
            case REFUSED -> {
                Map<String, String> words = Map.of("refused", flag(true), "reason", Texts.tidy(event.reason()));
                tell(NoticeKind.STILL_DUE, handOver.workerId(), job, "/me", words, null, null);
                if (handOver.forJobId() != null) {
                    tell(
                            NoticeKind.STILL_DUE,
                            requireNonNull(handOver.takerId()),
                            jobs.get(handOver.forJobId()),
                            "/me",
                            words,
                            null,
                            null);
                }
            }
            case DECLINED, ENDED -> {
                if (CancelDeadlines.binds(signUps.get(handOver.signUpId()).status())) {
                    tell(NoticeKind.STILL_DUE, handOver.workerId(), job, "/me", Map.of(), null, null);
                }
            }
            case WITHDRAWN -> {
                if (!Objects.equals(event.actorId(), handOver.workerId())) {
                    tell(NoticeKind.STILL_DUE, handOver.workerId(), job, "/me", Map.of(), null, null);
                }
            }
        }
    }

    void settled(@Observes HandOverStore.Settled event) {
        HandOverDetails handOver = event.handOver();
        tell(NoticeKind.HANDED_OVER, handOver.workerId(), event.job(), handOver.path(), Map.of(), null, null);
        if (handOver.forJobId() != null) {
            tell(
                    NoticeKind.HANDED_OVER,
                    requireNonNull(handOver.takerId()),
                    jobs.get(handOver.forJobId()),
                    handOver.path(),
                    Map.of(),
                    null,
                    null);
        }
    }

    void gaps(@Observes Gaps.Inviting event) {
        list(NoticeKind.GAPS, event.organizationId(), event.jobsByMember(), event.text());
    }

    void newShifts(@Observes AlertSweep.Opened event) {
        list(NoticeKind.NEW_SHIFTS, event.organizationId(), event.jobsByWorker(), "");
    }

    /** One notice for each worker, however many jobs it is about. */
    private void list(NoticeKind kind, long organizationId, Map<Long, List<JobDetails>> jobsByWorker, String text) {
        Organizations.OrganizationDetails organization = organizations.get(organizationId);
        String page = Masthead.of(organization).page() + "?free=true&eligible=true";
        notifier.send(
                kind,
                jobsByWorker.entrySet().stream()
                        .map(open -> new Notifier.Draft(
                                open.getKey(),
                                new NoticeFacts(
                                        null,
                                        null,
                                        null,
                                        Map.of(
                                                "organization",
                                                organization.name(),
                                                "text",
                                                text,
                                                "count",
                                                String.valueOf(open.getValue().size()),
                                                NoticeText.PAGE,
                                                page,
                                                "more",
                                                open.getValue().size() > NAMED
                                                        ? String.valueOf(
                                                                open.getValue().size() - NAMED)
                                                        : ""),
                                        open.getValue().stream()
                                                .limit(NAMED)
                                                .map(NoticeFacts.Shift::of)
                                                .toList()),
                                "",
                                List.of(page),
                                Map.of()))
                        .toList(),
                notifier.senderOf(organization));
    }

    private void tell(
            NoticeKind kind,
            long accountId,
            JobDetails job,
            String page,
            Map<String, String> more,
            @Nullable Instant deadline,
            @Nullable Long otherJobId) {
        Organizations.OrganizationDetails organization = organizations.get(job.organizationId());
        var words = new HashMap<>(more);
        words.putAll(Map.of("organization", organization.name(), NoticeText.PAGE, page));
        notifier.send(
                kind,
                List.of(new Notifier.Draft(
                        accountId,
                        new NoticeFacts(
                                NoticeFacts.Shift.of(job),
                                null,
                                deadline,
                                words,
                                otherJobId == null ? null : List.of(NoticeFacts.Shift.of(jobs.get(otherJobId)))),
                        "",
                        List.of(page),
                        Map.of())),
                notifier.senderOf(organization));
    }

    private static String flag(boolean set) {
        return set ? "yes" : "";
    }
}
