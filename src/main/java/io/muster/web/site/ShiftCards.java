package io.muster.web.site;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import io.muster.attendance.roster.WorkerShifts;
import io.muster.people.organization.OrganizationNames;
import io.muster.people.qualification.Qualifications;
import io.muster.platform.Caller;
import io.muster.staffing.allocation.handover.HandOverDetails;
import io.muster.staffing.allocation.handover.HandOverReader;
import io.muster.staffing.eligibility.Assessment;
import io.muster.staffing.eligibility.Bookings;
import io.muster.staffing.eligibility.Eligibility;
import io.muster.staffing.eligibility.Objection;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.job.JobReader;
import io.muster.staffing.job.JobStatus;
import io.muster.staffing.signup.CancelDeadlines;
import io.muster.staffing.signup.SignUpDetails;
import io.muster.staffing.signup.SignUpStatus;
import io.muster.web.Visit;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Puts jobs together with their employers' names and the visitor's own sign-ups. */
@ApplicationScoped
public class ShiftCards {
    /** A job as one visitor sees it. */
    public record Card(
            JobDetails job,
            OrganizationNames.Label employer,
            @Nullable SignUpDetails signUp,
            Instant now,
            Conditions conditions,
            List<HandOverDetails> handOvers) {
        public String organization() {
            return employer.name();
        }

        /** Whether the visitor has a place elsewhere at the same time. */
        public boolean clashes() {
            return conditions.unmet().stream().anyMatch(objection -> objection.rule() == null);
        }

        /** The visitor's own open offers of their place. */
        public List<HandOverDetails> offered() {
            return handOvers.stream()
                    .filter(one -> signUp != null && one.signUpId() == signUp.id())
                    .toList();
        }

        /** Others' open offers that the visitor could answer. */
        public List<HandOverDetails> onOffer() {
            return signUp != null && signUp.status() != SignUpStatus.WAITLISTED
                    ? List.of()
                    : handOvers.stream().limit(10).toList();
        }

        public boolean canHandOver() {
            return signUp != null && CancelDeadlines.binds(signUp.status()) && HandOverDetails.possibleOn(job, now);
        }

        public boolean takesCrews() {
            return takesSignUps() && conditions.unmet().isEmpty() && !job.awaitsDraw() && job.capacity() > 1;
        }

        public boolean takesSignUps() {
            return signUp == null && (job.status() == JobStatus.OPEN || job.status() == JobStatus.SCHEDULED);
        }

        public boolean offersButton() {
            // With only an overlap it stays, for they may have just given the other shift up.
            return takesSignUps()
                    && (conditions.unmet().stream().allMatch(objection -> objection.rule() == null)
                            || (job.remaining() == 0 && conditions.mayWait()));
        }

        /** A sign-up says for itself that it overlaps another. */
        public List<Objection> objections() {
            return conditions.unmet().stream()
                    .filter(objection -> signUp == null || objection.rule() != null)
                    .toList();
        }

        public boolean tooLateToCancel() {
            return signUp != null
                    && CancelDeadlines.binds(signUp.status())
                    && !job.isOver(now)
                    && conditions.contact() != null;
        }

        public boolean cancellable() {
            return signUp != null
                    && signUp.status().canBecome(SignUpStatus.CANCELLED)
                    && !job.isOver(now)
                    && !tooLateToCancel();
        }

        /** At an ordinary shift the way out is the door. */
        public boolean offersWayOut() {
            return signUp != null
                    && signUp.status() == SignUpStatus.CHECKED_IN
                    && !job.isOver(now)
                    && (job.spansDays() || now.isBefore(job.startsAt().minus(Duration.ofHours(4))));
        }

        public boolean hasTicket() {
            return signUp != null
                    && (signUp.status().canBecome(SignUpStatus.CHECKED_IN)
                            || signUp.status() == SignUpStatus.CHECKED_IN)
                    && job.status() != JobStatus.CANCELLED;
        }
    }

    /**
     * What a job asks of the visitor.
     *
     * @param requires the names of its qualifications
     * @param mayWait whether the waitlist is open to them although a rule is unmet
     * @param contact set once it is too late to cancel
     */
    public record Conditions(
            List<String> requires,
            List<Objection> unmet,
            boolean mayWait,
            @Nullable Instant cancelUntil,
            @Nullable String contact) {}

    /** The jobs that start on one day. */
    public record Day(LocalDate date, List<Card> cards) {}

    @Inject
    Visit visit;

    @Inject
    JobReader jobs;

    @Inject
    WorkerShifts shifts;

    @Inject
    Eligibility eligibility;

    @Inject
    Qualifications qualifications;

    @Inject
    CancelDeadlines deadlines;

    @Inject
    Clock clock;

    @Inject
    OrganizationNames organizations;

    @Inject
    HandOverReader handOvers;

    /** Only a job's own page says until when it can be cancelled. */
    public List<Card> ofJobs(List<JobDetails> listed, boolean inFull, Map<Long, List<HandOverDetails>> offers) {
        Map<Long, SignUpDetails> own = visit.identify()
                .map(caller ->
                        shifts.on(caller, listed.stream().map(JobDetails::id).toList()))
                .orElse(Map.of());
        BiFunction<JobDetails, @Nullable SignUpDetails, Card> cards = cardsOf(listed, inFull, offers);
        return listed.stream().map(job -> cards.apply(job, own.get(job.id()))).toList();
    }

    /** For many workers, with the statements of one. It leaves out those who have signed up for the job, and everybody once it is over. */
    public Map<Long, Conditions> conditionsOn(JobDetails job, Set<Long> workerIds) {
        if (!isComing(job)) {
            return Map.of();
        }
        Assessment assessment = eligibility.preview(job, workerIds);
        Bookings bookings = assessment.facts().get(Bookings.class);
        BiFunction<JobDetails, Optional<Long>, Conditions> conditions =
                conditionsOf(List.of(job), assessment, deadlines.of(List.of(job)));
        return Maps.toMap(
                Sets.filter(workerIds, id -> bookings.signUpFor(job.id(), id).isEmpty()),
                id -> conditions.apply(job, Optional.of(id)));
    }

    /** With nothing that is about the visitor. */
    public Card forAnybody(JobDetails job) {
        List<JobDetails> coming = isComing(job) ? List.of(job) : List.of();
        return of(
                job,
                conditionsOf(coming, eligibility.preview(coming, List.of()), Map.of())
                        .apply(job, Optional.empty()),
                List.of());
    }

    /** For a visitor without a sign-up, from what has been read. */
    public Card of(JobDetails job, Conditions conditions, List<HandOverDetails> offers) {
        return new Card(job, organizations.label(job.organizationId()), null, clock.instant(), conditions, offers);
    }

    /** The open hand-overs that the visitor sees, by job. None without a login. */
    public Map<Long, List<HandOverDetails>> offersOn(Collection<JobDetails> listed) {
        return visit.identify()
                .map(caller ->
                        handOvers.on(caller, listed.stream().map(JobDetails::id).toList()))
                .orElse(Map.of());
    }

    /** In order of start. */
    public List<Card> ofSignUps(List<SignUpDetails> signUps) {
        Map<Long, JobDetails> byId =
                jobs.byId(signUps.stream().map(SignUpDetails::jobId).collect(Collectors.toSet()));
        BiFunction<JobDetails, @Nullable SignUpDetails, Card> cards =
                cardsOf(byId.values(), true, offersOn(byId.values()));
        return signUps.stream()
                .map(signUp -> cards.apply(requireNonNull(byId.get(signUp.jobId())), signUp))
                .sorted(Comparator.comparing(card -> card.job().startsAt()))
                .toList();
    }

    private BiFunction<JobDetails, @Nullable SignUpDetails, Card> cardsOf(
            Collection<JobDetails> all, boolean withDeadlines, Map<Long, List<HandOverDetails>> offers) {
        Map<Long, OrganizationNames.Label> employers = organizations.labels(
                all.stream().map(JobDetails::organizationId).collect(Collectors.toSet()));
        Function<JobDetails, Conditions> conditions = conditionsOf(all, withDeadlines);
        return (job, signUp) -> new Card(
                job,
                employers.getOrDefault(job.organizationId(), new OrganizationNames.Label("", "/")),
                signUp,
                clock.instant(),
                conditions.apply(job),
                offers.getOrDefault(job.id(), List.of()));
    }

    private Function<JobDetails, Conditions> conditionsOf(Collection<JobDetails> all, boolean withDeadlines) {
        List<JobDetails> coming = all.stream().filter(this::isComing).toList();
        Optional<Long> workerId = visit.identify().map(Caller::accountId);
        BiFunction<JobDetails, Optional<Long>, Conditions> conditions = conditionsOf(
                coming,
                eligibility.preview(coming, workerId.stream().toList()),
                withDeadlines && workerId.isPresent() ? deadlines.of(coming, workerId.get()) : Map.of());
        Set<Long> ids = coming.stream().map(JobDetails::id).collect(Collectors.toSet());
        return job -> conditions.apply(job, workerId.filter(id -> ids.contains(job.id())));
    }

    private BiFunction<JobDetails, Optional<Long>, Conditions> conditionsOf(
            List<JobDetails> coming, Assessment assessment, Map<Long, Instant> cancelUntil) {
        Instant now = clock.instant();
        Map<Long, String> names = qualifications.names(
                coming.stream().flatMap(job -> job.requires().stream()).collect(Collectors.toSet()));
        var contacts = new HashMap<Long, String>();
        return (job, workerId) -> {
            List<Objection> unmet = workerId.map(id -> assessment.allObjections(job, id, id).stream()
                            .map(Objection::of)
                            .toList())
                    .orElse(List.of());
            Instant deadline = cancelUntil.get(job.id());
            return new Conditions(
                    job.requires().stream()
                            .flatMap(id -> Stream.ofNullable(names.get(id)))
                            .toList(),
                    unmet,
                    unmet.isEmpty()
                            || assessment
                                    .objectionToWaiting(job, workerId.orElseThrow(), workerId.orElseThrow())
                                    .isEmpty(),
                    deadline,
                    deadline != null && now.isAfter(deadline)
                            ? contacts.computeIfAbsent(job.organizationId(), deadlines::contactOf)
                            : null);
        };
    }

    private boolean isComing(JobDetails job) {
        return !job.isOver(clock.instant()) && job.status() != JobStatus.CANCELLED;
    }

    public static List<Day> byDay(List<Card> cards) {
        return cards.stream()
                .collect(Collectors.groupingBy(card -> card.job().date(), TreeMap::new, Collectors.toList()))
                .entrySet()
                .stream()
                .map(day -> new Day(day.getKey(), day.getValue()))
                .toList();
    }
}
