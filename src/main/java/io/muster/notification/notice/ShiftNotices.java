package io.muster.notification.notice;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Lists;
import io.muster.attendance.confirmation.Reachable;
import io.muster.delivery.outbox.MessagePrecondition;
import io.muster.people.organization.Organizations;
import io.muster.platform.Refusal;
import io.muster.platform.json.Json;
import io.muster.staffing.allocation.PassedOver;
import io.muster.staffing.eligibility.Eligibility;
import io.muster.staffing.eligibility.Facts;
import io.muster.staffing.eligibility.Overlap;
import io.muster.staffing.eligibility.OverridableRule;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.job.JobEvent;
import io.muster.staffing.job.JobReader;
import io.muster.staffing.job.JobStatus;
import io.muster.staffing.signup.SignUpCodes;
import io.muster.staffing.signup.SignUpDetails;
import io.muster.staffing.signup.SignUpStatus;
import io.muster.staffing.signup.SignUpStore;
import io.muster.staffing.signup.SignUpsChanged;
import jakarta.annotation.Priority;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.time.Clock;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Decides what workers are told about their shifts. */
@ApplicationScoped
class ShiftNotices implements Reachable {
    private static final List<SignUpStatus> CONCERNED = SignUpStatus.where(SignUpStatus::isStillToWork);
    private static final String ABOUT = "sign-up:";

    @Inject
    Eligibility eligibility;

    @Inject
    Notifier notifier;

    @Inject
    Organizations organizations;

    @Inject
    JobReader jobs;

    @Inject
    SignUpStore signUps;

    @Inject
    SignUpCodes codes;

    @Inject
    Clock clock;

    @Override
    public Set<Long> among(long organizationId, List<Long> accountIds) {
        return notifier.reached(NoticeKind.STILL_COMING, accountIds, organizationId);
    }

    void tell(@Observes SignUpsChanged event) {
        event.changes().stream()
                .collect(Collectors.groupingBy(
                        change -> Optional.ofNullable(kindFor(event.job(), change)),
                        Collectors.mapping(SignUpsChanged.Change::after, Collectors.toList())))
                .forEach((kind, told) -> kind.ifPresent(news -> send(news, event.job(), told, Map.of())));
    }

    void passedOver(@Observes PassedOver event) {
        send(
                NoticeKind.PASSED_OVER,
                event.job(),
                null,
                List.copyOf(event.objections().keySet()),
                signUp -> {
                    Refusal objection = requireNonNull(event.objections().get(signUp));
                    return OverridableRule.of(objection).isEmpty()
                            ? Map.of()
                            : Map.of(NoticeText.OBJECTION, Json.write(objection.facts()));
                });
    }

    void requireCurrent(@Observes MessagePrecondition topic) {
        if (topic.about().startsWith(ABOUT)) {
            SignUpDetails signUp = signUps.get(Long.parseLong(topic.about().substring(ABOUT.length())));
            NoticeKind kind = NoticeKind.of(topic.template());
            if (!kind.holdsIn(signUp.status())
                    || (kind == NoticeKind.CHANGED && !CONCERNED.contains(signUp.status()))
                    || (kind == NoticeKind.STILL_COMING && signUp.confirmBy() == null)
                    || (kind == NoticeKind.REMINDER && jobs.get(signUp.jobId()).isOver(clock.instant()))) {
                throw topic.outdated();
            }
        }
    }

    void follow(@Observes @Priority(JobEvent.Changed.TELL) JobEvent.Changed event) {
        for (JobEvent.Revision edit : event.edits()) {
            if (edit.changesTerms()) {
                changed(requireNonNull(edit.before()), edit.after());
            }
        }
    }

    void send(NoticeKind kind, JobDetails job, List<SignUpDetails> told, Map<String, String> words) {
        send(kind, job, null, told, signUp -> words);
    }

    void send(
            NoticeKind kind,
            JobDetails job,
            @Nullable JobDetails before,
            List<SignUpDetails> told,
            Function<SignUpDetails, Map<String, String>> more) {
        Organizations.OrganizationDetails organization = organizations.get(job.organizationId());
        Map<String, String> inMailOnly = Map.of("description", requireNonNullElse(job.description(), ""));
        notifier.send(
                kind,
                told.stream()
                        .map(signUp -> {
                            var words = new HashMap<>(more.apply(signUp));
                            words.put("organization", organization.name());
                            if (kind == NoticeKind.STILL_COMING && signUp.releaseAt() != null) {
                                words.put("releases", "yes");
                            }
                            Optional.ofNullable(signUp.reason()).ifPresent(reason -> words.put("reason", reason));
                            return new Notifier.Draft(
                                    signUp.workerId(),
                                    new NoticeFacts(
                                            NoticeFacts.Shift.of(job),
                                            before == null ? null : NoticeFacts.Shift.of(before),
                                            kind == NoticeKind.STILL_COMING
                                                    ? signUp.confirmBy()
                                                    : signUp.offerExpiresAt(),
                                            words),
                                    ABOUT + signUp.id(),
                                    linksOf(kind, signUp),
                                    inMailOnly);
                        })
                        .toList(),
                notifier.senderOf(organization));
    }

    private void changed(JobDetails before, JobDetails job) {
        for (List<SignUpDetails> told : Lists.partition(signUps.inStates(job.id(), CONCERNED), Notifier.AT_ONCE)) {
            Facts facts = eligibility
                    .preview(job, told.stream().map(SignUpDetails::workerId).toList())
                    .facts();
            send(
                    NoticeKind.CHANGED,
                    job,
                    before,
                    told,
                    signUp -> Overlap.clash(job, signUp.workerId(), facts)
                            .filter(other -> signUp.status().occupiesPlace())
                            .map(other ->
                                    Map.of("overlap", jobs.get(other.jobId()).title()))
                            .orElse(Map.of()));
        }
    }

    private List<String> linksOf(NoticeKind kind, SignUpDetails signUp) {
        return switch (kind) {
            case OFFER ->
                Stream.of("/accept-offer", "/decline-offer")
                        .map(page -> page + "?token=" + codes.of(SignUpCodes.Use.OFFER, signUp.id()))
                        .toList();
            case STILL_COMING -> List.of("/still-coming?token=" + codes.of(SignUpCodes.Use.CONFIRM, signUp.id()));
            case ADMITTED, REMINDER -> List.of("/ticket?token=" + codes.of(SignUpCodes.Use.DOOR, signUp.id()), "/me");
            default -> List.of();
        };
    }

    /** Null where there is nothing to tell. An offer whose deadline was brought forward is sent again. */
    private static @Nullable NoticeKind kindFor(JobDetails job, SignUpsChanged.Change change) {
        if (change.cause() == SignUpsChanged.Cause.CONFIRMING) {
            return change.after().confirmBy() == null ? null : NoticeKind.STILL_COMING;
        } else if (change.cause() == SignUpsChanged.Cause.SILENCE) {
            return NoticeKind.RELEASED;
        }
        boolean undone = change.cause() == SignUpsChanged.Cause.UNDO;
        boolean cancelled = job.status() == JobStatus.CANCELLED;
        return switch (change.after().status()) {
            case WAITLISTED -> undone || change.cause() == SignUpsChanged.Cause.CALL ? NoticeKind.BACK_IN_LINE : null;
            case OFFERED -> NoticeKind.OFFER;
            case PENDING ->
                change.cause() == SignUpsChanged.Cause.ALLOTMENT
                        ? NoticeKind.ALLOTTED
                        : !undone
                                ? null
                                : change.leaves(SignUpStatus.ADMITTED) ? NoticeKind.UNCONFIRMED : NoticeKind.RESTORED;
            case ADMITTED ->
                change.leaves(SignUpStatus.CHECKED_IN)
                        ? null
                        : change.leaves(SignUpStatus.NO_SHOW) ? NoticeKind.NOT_ABSENT : NoticeKind.ADMITTED;
            case CHECKED_IN -> null;
            case FINISHED -> cancelled && change.leaves(SignUpStatus.CHECKED_IN) ? NoticeKind.JOB_STOPPED : null;
            case NO_SHOW -> NoticeKind.NO_SHOW;
            case REJECTED -> NoticeKind.REJECTED;
            case CANCELLED ->
                cancelled
                        ? NoticeKind.JOB_CANCELLED
                        : Objects.equals(change.actorId(), change.after().workerId()) ? null : NoticeKind.CANCELLED;
            // A coordinator ends a place in line only by giving the worker a real one.
            case EXPIRED ->
                change.leaves(SignUpStatus.OFFERED)
                        ? NoticeKind.OFFER_ENDED
                        : change.actorId() == null ? NoticeKind.LINE_ENDED : null;
        };
    }
}
