package io.muster.notice;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Lists;
import io.muster.account.Accounts;
import io.muster.account.Profile;
import io.muster.allocation.PassedOver;
import io.muster.eligibility.Eligibility;
import io.muster.eligibility.Facts;
import io.muster.eligibility.Overlap;
import io.muster.job.JobBoard;
import io.muster.job.JobDetails;
import io.muster.job.JobEvent;
import io.muster.job.JobStatus;
import io.muster.mail.Mails;
import io.muster.mail.Recipient;
import io.muster.mail.Urgency;
import io.muster.organization.Organizations;
import io.muster.platform.text.Language;
import io.muster.signup.SignUp;
import io.muster.signup.SignUpCodes;
import io.muster.signup.SignUpStatus;
import io.muster.signup.SignUpStore;
import io.muster.signup.SignUpsChanged;
import jakarta.annotation.Priority;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The mails to workers. Each is queued in the transaction of what it tells, so it is queued once in the whole cluster. */
@ApplicationScoped
class ShiftNotices {
    private static final List<SignUpStatus> CONCERNED =
            SignUpStatus.where(status -> status == SignUpStatus.CHECKED_IN || status.canBecome(SignUpStatus.CANCELLED));

    private static final Set<String> TO_A_ROSTER =
            Set.of("message", "reminder", "changed", "job-cancelled", "line-ended");
    private static final String ABOUT = "sign-up:";

    @Inject
    Eligibility eligibility;

    @Inject
    Mails mails;

    @Inject
    Accounts accounts;

    @Inject
    Organizations organizations;

    @Inject
    JobBoard jobs;

    @Inject
    SignUpStore signUps;

    @Inject
    SignUpCodes codes;

    @Inject
    Clock clock;

    void tell(@Observes SignUpsChanged event) {
        event.changes().stream()
                .collect(Collectors.groupingBy(
                        change -> templateFor(event.job(), change),
                        Collectors.mapping(SignUpsChanged.Change::after, Collectors.toList())))
                .forEach((template, told) -> {
                    if (!template.isEmpty()) {
                        send(template, event.job(), told, (signUp, language) -> Map.of());
                    }
                });
    }

    void passedOver(@Observes PassedOver event) {
        send("passed-over", event.job(), event.signUps(), (signUp, language) -> Map.of());
    }

    void requireCurrent(@Observes Mails.Topic topic) {
        if (topic.about().startsWith(ABOUT)) {
            SignUp signUp = signUps.get(Long.parseLong(topic.about().substring(ABOUT.length())));
            if (!stillHolds(topic.template(), signUp.status())
                    || (topic.template().equals("reminder")
                            && jobs.get(signUp.jobId()).isOver(clock.instant()))) {
                throw topic.outdated();
            }
        }
    }

    void follow(@Observes @Priority(JobEvent.Changed.TELL) JobEvent.Changed event) {
        for (JobEvent.Revision edit : event.edits()) {
            JobDetails before = requireNonNull(edit.before());
            if (!termsOf(before).equals(termsOf(edit.after()))) {
                changed(before, edit.after());
            }
        }
    }

    void send(
            String template,
            JobDetails job,
            List<SignUp> told,
            BiFunction<SignUp, Language, Map<String, String>> more) {
        Organizations.OrganizationDetails organization = organizations.get(job.organizationId());
        Mails.ReplyTo replyTo = organization.replyTo() != null
                ? new Mails.ReplyTo(0, organization.replyTo())
                : organizations
                        .firstCoordinator(organization.id())
                        .map(id -> new Mails.ReplyTo(id, accounts.profile(id).email()))
                        .orElse(null);
        for (List<SignUp> batch : Lists.partition(told, 500)) {
            Map<Long, Profile> workers =
                    accounts.profiles(batch.stream().map(SignUp::workerId).collect(Collectors.toSet()));
            mails.queueAll(batch.stream()
                    .map(signUp -> {
                        Recipient to =
                                requireNonNull(workers.get(signUp.workerId())).recipient();
                        var values = new HashMap<>(factsOf(job, to.language()));
                        values.putAll(Map.of(
                                "shift",
                                describe(job, to.language()),
                                "organization",
                                organization.name(),
                                "description",
                                requireNonNullElse(job.description(), ""),
                                "reason",
                                requireNonNullElse(signUp.reason(), ""),
                                "deadline",
                                time(requireNonNullElse(signUp.offerExpiresAt(), job.closesAt()), job, to.language())));
                        values.putAll(more.apply(signUp, to.language()));
                        return new Mails.Mail(
                                to,
                                template,
                                linksOf(template, signUp),
                                values,
                                ABOUT + signUp.id(),
                                replyTo,
                                TO_A_ROSTER.contains(template) ? Urgency.BULK : Urgency.NOTICE);
                    })
                    .toList());
        }
    }

    private void changed(JobDetails before, JobDetails job) {
        for (List<SignUp> told : Lists.partition(signUps.inStates(job.id(), CONCERNED), 500)) {
            Facts facts = eligibility
                    .preview(job, told.stream().map(SignUp::workerId).toList())
                    .facts();
            send(
                    "changed",
                    job,
                    told,
                    (signUp, language) -> Map.of(
                            "before", describe(before, language),
                            "overlap",
                                    Overlap.clash(job, signUp.workerId(), facts)
                                            .filter(other -> signUp.status().occupiesPlace())
                                            .map(other ->
                                                    jobs.get(other.jobId()).title())
                                            .orElse("")));
        }
    }

    private static List<@Nullable Object> termsOf(JobDetails job) {
        return Arrays.asList(job.startsAt(), job.endsAt(), job.location(), job.hourlyRate(), job.currency());
    }

    /** Title, times, place and pay, each on a line. */
    private static String describe(JobDetails job, Language language) {
        return Mails.phrase(language, "shift", factsOf(job, language));
    }

    private static String time(Instant instant, JobDetails job, Language language) {
        return DateTimeFormatter.ofPattern(
                        Mails.phrase(language, "time", Map.of()), Locale.forLanguageTag(language.tag()))
                .format(instant.atZone(ZoneId.of(job.timeZone())));
    }

    private static Map<String, String> factsOf(JobDetails job, Language language) {
        return Map.of(
                "title",
                job.title(),
                "starts",
                time(job.startsAt(), job, language),
                "ends",
                time(job.endsAt(), job, language),
                "zone",
                job.timeZone(),
                "location",
                requireNonNullElse(job.location(), ""),
                "rate",
                job.hourlyRate() == null ? "" : job.hourlyRate() + " " + job.currency());
    }

    private List<String> linksOf(String template, SignUp signUp) {
        return switch (template) {
            case "offer" ->
                Stream.of("/accept-offer", "/decline-offer")
                        .map(page -> page + "?token=" + codes.of(SignUpCodes.Use.OFFER, signUp.id()))
                        .toList();
            case "admitted", "reminder" ->
                List.of("/ticket?token=" + codes.of(SignUpCodes.Use.DOOR, signUp.id()), "/me");
            default -> List.of();
        };
    }

    /** Empty where there is nothing to tell. An offer whose deadline was brought forward is sent again. */
    private static String templateFor(JobDetails job, SignUpsChanged.Change change) {
        boolean undone = change.cause() == SignUpsChanged.Cause.UNDO;
        boolean cancelled = job.status() == JobStatus.CANCELLED;
        return switch (change.after().status()) {
            case WAITLISTED -> undone ? "back-in-line" : "";
            case OFFERED -> "offer";
            case PENDING -> !undone ? "" : change.leaves(SignUpStatus.ADMITTED) ? "unconfirmed" : "restored";
            case ADMITTED ->
                change.leaves(SignUpStatus.CHECKED_IN)
                        ? ""
                        : change.leaves(SignUpStatus.NO_SHOW) ? "not-absent" : "admitted";
            case CHECKED_IN -> "";
            case FINISHED -> cancelled && change.leaves(SignUpStatus.CHECKED_IN) ? "job-stopped" : "";
            case NO_SHOW -> "no-show";
            case REJECTED -> "rejected";
            case CANCELLED ->
                cancelled
                        ? "job-cancelled"
                        : Objects.equals(change.actorId(), change.after().workerId()) ? "" : "cancelled";
            // A coordinator ends a place in line only by giving the worker a real one.
            case EXPIRED ->
                change.leaves(SignUpStatus.OFFERED) ? "offer-ended" : change.actorId() == null ? "line-ended" : "";
        };
    }

    private static boolean stillHolds(String template, SignUpStatus now) {
        return switch (template) {
            case "offer" -> now == SignUpStatus.OFFERED;
            case "admitted", "reminder", "not-absent" -> now == SignUpStatus.ADMITTED;
            case "unconfirmed", "restored" -> now == SignUpStatus.PENDING;
            case "back-in-line", "passed-over" -> now == SignUpStatus.WAITLISTED;
            case "cancelled" -> now == SignUpStatus.CANCELLED;
            case "rejected" -> now == SignUpStatus.REJECTED;
            case "no-show" -> now == SignUpStatus.NO_SHOW;
            case "changed" -> CONCERNED.contains(now);
            default -> true;
        };
    }
}
