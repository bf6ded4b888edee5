package io.muster.web.site;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.muster.people.organization.Masthead;
import io.muster.people.organization.OrganizationNames;
import io.muster.people.qualification.Qualifications;
import io.muster.platform.Caller;
import io.muster.platform.RefusalCode;
import io.muster.staffing.allocation.handover.HandOverDetails;
import io.muster.staffing.eligibility.Assessment;
import io.muster.staffing.eligibility.Objection;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.job.JobReader;
import io.muster.staffing.job.JobStatus;
import io.muster.staffing.signup.CallStore;
import io.muster.staffing.signup.CancelDeadlines;
import io.muster.staffing.signup.SignUpDetails;
import io.muster.staffing.signup.SignUpStatus;
import io.muster.web.Visit;
import io.muster.web.site.VisitorStateReader.VisitorStates;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Puts jobs together with their employers' names and the visitor's own sign-ups. */
@ApplicationScoped
public class ShiftCards {
    /** A job as one visitor sees it. {@code now} is in whole seconds, so that visitors who see the same have equal cards. */
    public record Card(
            JobDetails job,
            Masthead employer,
            @Nullable SignUpDetails signUp,
            Instant now,
            Conditions conditions,
            List<HandOverDetails> handOvers,
            CallStore.Summons summons) {
        public String organization() {
            return employer.name();
        }

        /** Without what tells this visitor's sign-up from the others of a crowd. One that they offer in a hand-over stays as it is. */
        public Card toShare() {
            return signUp == null || !offered().isEmpty()
                    ? this
                    : new Card(job, employer, signUp.ofAnybody(), now, conditions, handOvers, summons);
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
            return takesSignUps()
                    && !called()
                    && (job.status() == JobStatus.SCHEDULED || conditions.opensAt() == null)
                    && conditions.unmet().isEmpty()
                    && !job.awaitsDraw()
                    && job.capacity() > 1;
        }

        /** An urgent call lets them take a place now, also from the waitlist. */
        public boolean called() {
            return summons == CallStore.Summons.CALLED && job.open() > 0;
        }

        public boolean takesSignUps() {
            return called()
                    || (signUp == null && (job.status() == JobStatus.OPEN || job.status() == JobStatus.SCHEDULED));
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
            return signUp != null && CancelDeadlines.binds(signUp) && !job.isOver(now) && conditions.contact() != null;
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

        /** People work on past the end, and an offline door may not have told Muster yet that they came. */
        public boolean mayStillCheckOut() {
            return hasTicket() && !job.isOver(now.minus(Duration.ofDays(1)));
        }
    }

    /**
     * What a job asks of the visitor.
     *
     * @param requires the names of its qualifications
     * @param mayWait whether the waitlist is open to them although a rule is unmet
     * @param opensAt from when they may sign up, if that is still to come
     * @param contact set once it is too late to cancel
     */
    public record Conditions(
            List<String> requires,
            List<Objection> unmet,
            boolean mayWait,
            @Nullable Instant opensAt,
            @Nullable Instant cancelUntil,
            @Nullable String contact) {}

    /** The jobs that start on one day. */
    public record Day(LocalDate date, List<Card> cards) {}

    /** What one visitor is shown with some jobs. Without a login it has nothing personal. */
    public final class Sight {
        private final long workerId;
        private final @Nullable VisitorStates states;
        private final Map<Long, List<HandOverDetails>> offers;
        private final Map<Long, Masthead> employers;
        private final Map<Long, String> required;
        private final Map<Long, String> contacts = new HashMap<>();
        private final Instant now = clock.instant();

        private Sight(Collection<JobDetails> listed, Set<Long> ownOn) {
            List<JobDetails> coming = listed.stream().filter(this::isComing).toList();
            Optional<Caller> caller = visit.identify();
            workerId = caller.map(Caller::accountId).orElse(0L);
            states = caller.map(known -> reader.at(new VisitorStateReader.Look(known, coming, ownOn)))
                    .orElse(null);
            offers = states == null ? Map.of() : states.offers().apply(workerId);
            employers = organizations.mastheads(
                    listed.stream().map(JobDetails::organizationId).collect(Collectors.toSet()));
            required = qualifications.names(
                    coming.stream().flatMap(job -> job.requires().stream()).collect(Collectors.toSet()));
        }

        /** Only a card {@code inFull} says until when it can be cancelled. */
        public Card card(JobDetails job, boolean inFull) {
            return card(job, states == null ? null : states.byWorkerAndJob().get(workerId, job.id()), inFull);
        }

        public List<WorkerTodos.Chore> chores() {
            return states == null
                    ? List.of()
                    : List.copyOf(states.chores().get().get(workerId));
        }

        public long unread() {
            return states == null ? 0 : states.unread().getOrDefault(workerId, 0L);
        }

        /** Whether they are in a crew that has yet to sign up for the job. */
        public boolean gathersFor(JobDetails job) {
            return states != null && states.gathering().get().containsEntry(job.id(), workerId);
        }

        private Card card(JobDetails job, @Nullable SignUpDetails signUp, boolean inFull) {
            return new Card(
                    job,
                    employers.getOrDefault(job.organizationId(), Masthead.NONE),
                    signUp,
                    now.truncatedTo(ChronoUnit.SECONDS),
                    conditionsOn(job, inFull),
                    offers.getOrDefault(job.id(), List.of()),
                    summonsOn(job, signUp));
        }

        /** It is read only where the usual button would not do, so a rush does not pay for it. */
        private CallStore.Summons summonsOn(JobDetails job, @Nullable SignUpDetails signUp) {
            boolean matters = signUp == null
                    ? job.status() == JobStatus.CLOSED
                    : signUp.status() == SignUpStatus.WAITLISTED && job.open() > 0;
            return states == null || !isComing(job) || !matters
                    ? CallStore.Summons.NONE
                    : requireNonNullElse(states.summonses().get().get(job.id(), workerId), CallStore.Summons.NONE);
        }

        private Conditions conditionsOn(JobDetails job, boolean inFull) {
            List<String> requires = job.requires().stream()
                    .flatMap(id -> Stream.ofNullable(required.get(id)))
                    .toList();
            if (states == null || !isComing(job)) {
                return new Conditions(
                        requires,
                        List.of(),
                        true,
                        Optional.ofNullable(job.opensAt()).filter(now::isBefore).orElse(null),
                        null,
                        null);
            }
            Assessment assessment = states.assessment();
            List<Objection> unmet = assessment.allObjections(job, workerId, workerId).stream()
                    .filter(objection -> !objection.is(RefusalCode.NOT_YET_OPEN))
                    .map(Objection::of)
                    .toList();
            Instant deadline =
                    inFull ? states.deadlines().get().of(job.id(), workerId).orElse(null) : null;
            return new Conditions(
                    requires,
                    unmet,
                    unmet.isEmpty()
                            || assessment
                                    .objectionToWaiting(job, workerId, workerId)
                                    .isEmpty(),
                    assessment.opensFor(job, workerId, now).orElse(null),
                    deadline,
                    deadline != null && now.isAfter(deadline)
                            ? contacts.computeIfAbsent(job.organizationId(), deadlines::contactOf)
                            : null);
        }

        private boolean isComing(JobDetails job) {
            return !job.isOver(now) && job.status() != JobStatus.CANCELLED;
        }
    }

    @Inject
    Visit visit;

    @Inject
    JobReader jobs;

    @Inject
    VisitorStateReader reader;

    @Inject
    Qualifications qualifications;

    @Inject
    CancelDeadlines deadlines;

    @Inject
    Clock clock;

    @Inject
    OrganizationNames organizations;

    /** It finds the visitor's sign-ups on them. */
    public Sight sightOf(List<JobDetails> listed) {
        return new Sight(listed, listed.stream().map(JobDetails::id).collect(Collectors.toSet()));
    }

    /** The visitor's sign-ups, which have been read. */
    public record Own(Sight sight, Map<Long, JobDetails> byId) {
        /** For some of them, in order of start. */
        public List<Card> cards(List<SignUpDetails> signUps) {
            return signUps.stream()
                    .map(signUp -> sight.card(requireNonNull(byId.get(signUp.jobId())), signUp, true))
                    .sorted(Comparator.comparing(card -> card.job().startsAt()))
                    .toList();
        }
    }

    public Own own(List<SignUpDetails> signUps) {
        Map<Long, JobDetails> byId =
                jobs.byId(signUps.stream().map(SignUpDetails::jobId).collect(Collectors.toSet()));
        return new Own(new Sight(byId.values(), Set.of()), byId);
    }

    /** In order of start. */
    public List<Card> ofSignUps(List<SignUpDetails> signUps) {
        return own(signUps).cards(signUps);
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
