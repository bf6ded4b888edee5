package io.muster.attendance.roster;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.google.common.collect.Maps;
import io.muster.money.wages.SupplementBook;
import io.muster.people.account.Profile;
import io.muster.people.member.Reliability;
import io.muster.people.member.WorkRecords;
import io.muster.platform.Caller;
import io.muster.platform.Page;
import io.muster.platform.Paging;
import io.muster.platform.Right;
import io.muster.platform.db.ReadModel;
import io.muster.platform.db.Sql;
import io.muster.staffing.eligibility.Assessment;
import io.muster.staffing.eligibility.Bookings;
import io.muster.staffing.eligibility.Eligibility;
import io.muster.staffing.eligibility.Facts;
import io.muster.staffing.eligibility.Objection;
import io.muster.staffing.eligibility.Overlap;
import io.muster.staffing.history.History;
import io.muster.staffing.history.HistoryEntry;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.job.JobReader;
import io.muster.staffing.job.JobStatus;
import io.muster.staffing.signup.SignUpDetails;
import io.muster.staffing.signup.SignUpRights;
import io.muster.staffing.signup.SignUpStatus;
import io.muster.staffing.signup.SignUpStore;
import io.muster.staffing.signup.WaitlistReader;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads sign-ups, for those who may see them. */
@ApplicationScoped
@ReadModel({"account", "job", "sign_up"})
public class Rosters {
    private static final List<SignUpStatus> WORKED = List.of(SignUpStatus.CHECKED_IN, SignUpStatus.FINISHED);

    private static final List<SignUpStatus> CURRENT = SignUpStatus.where(
            status -> status.occupiesPlace() || status == SignUpStatus.WAITLISTED || status == SignUpStatus.NO_SHOW);

    /** A sign-up with the worker's name, number and address, which is empty if they have none. In a job's lists, {@code flags} are the rules that it does not meet. */
    public record RosterEntry(
            @JsonUnwrapped SignUpDetails signUp,
            String workerName,
            String workerEmail,
            @Nullable String workerPhone,
            List<Objection> flags) {
        public static RosterEntry of(SignUpDetails signUp, Profile worker) {
            return new RosterEntry(signUp, worker.name(), worker.email(), worker.phone(), List.of());
        }

        RosterEntry flagged(List<Objection> unmet) {
            return new RosterEntry(signUp, workerName, workerEmail, workerPhone, unmet);
        }

        /** Door staff see no contact, no pay and no reason. */
        public RosterEntry seenBy(Caller caller, JobDetails job) {
            return caller.may(Right.READ, job.unit())
                    ? new RosterEntry(signUp.seenBy(caller, job), workerName, workerEmail, workerPhone, flags)
                    : new RosterEntry(signUp.forTheDoor(), workerName, "", null, List.of());
        }
    }

    @Inject
    SupplementBook supplements;

    @Inject
    WorkRecords work;

    @Inject
    SignUpRights rights;

    @Inject
    WaitlistReader waitlist;

    @Inject
    Eligibility eligibility;

    @Inject
    SignUpStore signUps;

    @Inject
    JobReader jobs;

    @Inject
    History history;

    @Inject
    Sql sql;

    @Inject
    Clock clock;

    public SignUpDetails get(Caller caller, long id) {
        return annotate(caller, List.of(rights.visible(caller, id))).get(0);
    }

    /** Oldest first. */
    public Page<SignUpDetails> ofWorker(Caller caller, long workerId, Paging paging) {
        caller.requireSelfOrAdministrator(workerId);
        return paging.byId(annotate(caller, signUps.ofWorker(workerId, paging)), SignUpDetails::id);
    }

    /** For a worker's calendar, whose own token is the right to see them: those on jobs that end after the given time. */
    public List<SignUpDetails> since(long workerId, Instant time) {
        return signUps.selectByTime("s.worker_id = ? AND s.job_ends_at > ? ORDER BY s.id", workerId, time);
    }

    /** Every sign-up of the job, in any state, oldest first. */
    public Page<RosterEntry> of(Caller caller, long jobId, Paging paging) {
        caller.require(Right.READ, jobs.unitOf(caller, jobId));
        return flagged(page(annotate(caller, signUps.page(jobId, List.of(SignUpStatus.values()), paging)), paging));
    }

    /** Those who have a place, wait for one, or were absent. */
    public Page<RosterEntry> current(Caller caller, JobDetails job, Paging paging) {
        caller.require(Right.READ, job.unit());
        return page(annotate(caller, signUps.page(job.id(), CURRENT, paging)), paging);
    }

    /** Those of the jobs that have any such. */
    public List<JobDetails> staffed(List<JobDetails> listed) {
        return withAny(listed, CURRENT);
    }

    /** Those of the jobs on which somebody has checked in. */
    public List<JobDetails> worked(List<JobDetails> listed) {
        return withAny(listed, WORKED);
    }

    /** The sign-ups of the job that have earned pay. */
    public Page<RosterEntry> paid(Caller caller, JobDetails job, Paging paging) {
        caller.require(Right.MONEY, job.unit());
        return page(
                signUps.page(job.id(), ended(job) ? WORKED : List.of(SignUpStatus.FINISHED), paging).stream()
                        .map(signUp -> withScheduledPay(job, signUp))
                        .toList(),
                paging);
    }

    /** The same for the jobs that start on these days, both included, oldest sign-up first. */
    public Page<RosterEntry> paid(Caller caller, long organizationId, LocalDate from, LocalDate to, Paging paging) {
        caller.require(Right.MONEY, organizationId);
        List<Long> ids = sql.numbers(
                "SELECT s.id FROM sign_up s JOIN job j ON j.id = s.job_id WHERE j.organization_id = ? AND j.start_date BETWEEN ? AND ?"
                        + " AND s.id > ? AND (s.status = 'FINISHED' OR (s.status = 'CHECKED_IN' AND j.ends_at < ?)) ORDER BY s.id LIMIT ?",
                organizationId,
                from.toString(),
                to.toString(),
                paging.afterId(),
                clock.instant(),
                paging.fetchSize());
        return page(annotate(caller, signUps.select("s.id IN (?) ORDER BY s.id", ids)), paging);
    }

    public Page<HistoryEntry> history(Caller caller, long id, Paging paging) {
        SignUpDetails signUp = rights.visible(caller, id);
        return history.ofSignUp(id, paging)
                .map(entry -> signUp.workerId() == caller.accountId()
                        ? entry
                        : entry.seenBy(caller, jobs.unitOf(signUp.jobId())));
    }

    /** The workers' {@link Profile#label}s for those of the sign-ups that are on the job, by sign-up. */
    public Map<Long, String> workerNames(Caller caller, long jobId, Collection<Long> ids) {
        caller.require(Right.READ, jobs.unitOf(caller, jobId));
        return Map.copyOf(Maps.transformValues(
                Maps.filterValues(workersOf(ids), worker -> worker.jobId() == jobId), Worker::label));
    }

    /** The name is the one that they had at the time. */
    private record Worker(
            long signUpId,
            long jobId,
            long id,
            String name,
            String email,
            @Nullable String phone) {
        String label() {
            return Profile.label(name, id);
        }
    }

    /** By sign-up. From the table, not the cache, which a long export would fill with what nobody reads again. */
    private Map<Long, Worker> workersOf(Collection<Long> signUpIds) {
        return signUpIds.isEmpty()
                ? Map.of()
                : Maps.uniqueIndex(
                        sql.list(
                                Worker.class,
                                "SELECT /*+ JOIN_ORDER(s, a) */ s.id AS sign_up_id, s.job_id, a.id, COALESCE(s.worker_name, a.name) AS name, a.email, a.phone FROM sign_up s JOIN account a ON a.id = s.worker_id WHERE s.id IN (?)",
                                signUpIds),
                        Worker::signUpId);
    }

    Page<RosterEntry> page(List<SignUpDetails> found, Paging paging) {
        Map<Long, Worker> workers =
                workersOf(found.stream().map(SignUpDetails::id).toList());
        return paging.byId(
                found.stream()
                        .map(signUp -> {
                            Worker worker = requireNonNull(workers.get(signUp.id()));
                            return new RosterEntry(signUp, worker.name(), worker.email(), worker.phone(), List.of());
                        })
                        .toList(),
                entry -> entry.signUp().id());
    }

    /** By worker, for those on a list of the job's whose place is still to be decided. */
    public Map<Long, Reliability> reliabilityOf(Caller caller, JobDetails job, List<RosterEntry> listed) {
        caller.require(Right.READ, job.unit());
        List<Long> undecided = listed.stream()
                .map(RosterEntry::signUp)
                .filter(signUp -> signUp.status() == SignUpStatus.PENDING || signUp.status() == SignUpStatus.WAITLISTED)
                .map(SignUpDetails::workerId)
                .toList();
        return undecided.isEmpty() ? Map.of() : work.reliabilityOf(job.organizationId(), undecided);
    }

    /** For a sign-up that the caller was allowed to read. */
    public RosterEntry withWorker(SignUpDetails signUp) {
        return page(List.of(signUp), new Paging(1, null)).items().get(0);
    }

    Page<RosterEntry> flagged(Page<RosterEntry> page) {
        Map<Long, List<Objection>> unmet =
                unmet(page.items().stream().map(RosterEntry::signUp).toList());
        return page.map(entry -> entry.flagged(unmet.getOrDefault(entry.signUp().id(), List.of())));
    }

    /** The rules that those of the sign-ups break which are still to be worked, by sign-up. Checks no rights. */
    public Map<Long, List<Objection>> unmet(List<SignUpDetails> found) {
        Map<Long, JobDetails> byId =
                jobs.byId(found.stream().map(SignUpDetails::jobId).collect(Collectors.toSet()));
        List<SignUpDetails> coming = found.stream()
                .filter(signUp -> signUp.status().canBecome(SignUpStatus.CANCELLED)
                        && !ended(requireNonNull(byId.get(signUp.jobId()))))
                .toList();
        Assessment assessment = eligibility.preview(
                byId.values(), coming.stream().map(SignUpDetails::workerId).toList());
        return Map.copyOf(Maps.filterValues(
                coming.stream()
                        .collect(Collectors.toMap(
                                SignUpDetails::id,
                                signUp ->
                                        assessment.flags(requireNonNull(byId.get(signUp.jobId())), signUp.workerId()))),
                unmet -> !unmet.isEmpty()));
    }

    /** Adds what follows from other rows and from the clock. Keeps the order, and asks as often for many jobs as for one. */
    List<SignUpDetails> annotate(Caller caller, List<SignUpDetails> found) {
        return annotate(
                found,
                (signUp, job) -> signUp.seenBy(caller, job),
                (signUp, other) ->
                        caller.isInPerson(signUp.workerId()) || caller.may(Right.READ, other.organizationId()));
    }

    /** {@code mayKnow} says whether the reader may learn which job overlaps a sign-up. */
    List<SignUpDetails> annotate(
            List<SignUpDetails> found,
            BiFunction<SignUpDetails, JobDetails, SignUpDetails> shown,
            BiPredicate<SignUpDetails, Bookings.Booking> mayKnow) {
        Map<Long, JobDetails> byId =
                jobs.byId(found.stream().map(SignUpDetails::jobId).collect(Collectors.toSet()));
        Map<Long, Integer> positions = waitlist.positions(found.stream()
                .filter(signUp -> signUp.status() == SignUpStatus.WAITLISTED)
                .map(SignUpDetails::jobId)
                .collect(Collectors.toSet()));
        Predicate<SignUpDetails> wantsTheTime =
                signUp -> wantsTheTime(requireNonNull(byId.get(signUp.jobId())), signUp);
        Facts facts = eligibility
                .preview(
                        byId.values(),
                        found.stream()
                                .filter(wantsTheTime)
                                .map(SignUpDetails::workerId)
                                .toList())
                .facts();
        return found.stream()
                .map(signUp -> {
                    JobDetails job = requireNonNull(byId.get(signUp.jobId()));
                    Optional<Bookings.Booking> clash =
                            wantsTheTime.test(signUp) ? Overlap.clash(job, signUp.workerId(), facts) : Optional.empty();
                    Long knownJob = clash.filter(other -> mayKnow.test(signUp, other))
                            .map(Bookings.Booking::jobId)
                            .orElse(null);
                    return shown.apply(
                            withScheduledPay(job, signUp)
                                    .annotated(positions.get(signUp.id()), clash.isPresent(), knownJob),
                            job);
                })
                .toList();
    }

    private List<JobDetails> withAny(List<JobDetails> listed, List<SignUpStatus> states) {
        Set<Long> ids = signUps.jobsWithAny(listed.stream().map(JobDetails::id).toList(), states);
        return listed.stream().filter(job -> ids.contains(job.id())).toList();
    }

    private static boolean wantsTheTime(JobDetails job, SignUpDetails signUp) {
        return job.status() != JobStatus.CANCELLED
                && (signUp.status().occupiesPlace() || signUp.status() == SignUpStatus.WAITLISTED)
                && !(signUp.status() == SignUpStatus.FINISHED && job.spansDays());
    }

    private SignUpDetails withScheduledPay(JobDetails job, SignUpDetails signUp) {
        return signUp.status() == SignUpStatus.CHECKED_IN && ended(job)
                ? signUp.attended(signUp.checkedInAt(), null, supplements.scheduled(job))
                : signUp;
    }

    private boolean ended(JobDetails job) {
        return clock.instant().isAfter(job.endsAt());
    }
}
