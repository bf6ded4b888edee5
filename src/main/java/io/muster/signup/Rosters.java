package io.muster.signup;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.muster.account.Accounts;
import io.muster.account.Profile;
import io.muster.audit.History;
import io.muster.audit.HistoryEntry;
import io.muster.job.JobBoard;
import io.muster.job.JobDetails;
import io.muster.job.JobStatus;
import io.muster.organization.Organizations;
import io.muster.platform.Caller;
import io.muster.platform.Page;
import io.muster.platform.Paging;
import io.muster.platform.Refusal;
import io.muster.platform.db.Row;
import io.muster.platform.db.Sql;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Instant;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Reads sign-ups, for those who may see them. */
@ApplicationScoped
public class Rosters {
    private static final List<SignUpStatus> WORKED = List.of(SignUpStatus.CHECKED_IN, SignUpStatus.FINISHED);

    /** A sign-up with the worker's name and address. */
    public record RosterEntry(@JsonUnwrapped SignUp signUp, String workerName, String workerEmail) {}

    @Inject
    SignUpStore signUps;

    @Inject
    JobBoard jobs;

    @Inject
    Accounts accounts;

    @Inject
    Organizations organizations;

    @Inject
    History history;

    @Inject
    Sql sql;

    @Inject
    Clock clock;

    public SignUp get(Caller caller, long id) {
        return annotate(List.of(visible(caller, id))).get(0);
    }

    /** Oldest first. */
    public Page<SignUp> ofWorker(Caller caller, long workerId, Paging paging) {
        caller.requireSelfOrAdministrator(workerId);
        return paging.byId(
                annotate(signUps.select(
                        "s.worker_id = ? AND s.id > ? ORDER BY s.id LIMIT ?",
                        workerId,
                        paging.afterId(),
                        paging.fetchSize())),
                SignUp::id);
    }

    /** For a worker's calendar, whose own token is the right to see them: those on jobs that end after the given time. */
    public List<SignUp> since(long workerId, Instant time) {
        return signUps.select(
                "s.worker_id = ? AND s.job_id IN (SELECT j.id FROM job j WHERE j.ends_at > ?) ORDER BY s.id",
                workerId,
                time);
    }

    /** Every sign-up of the job, in any state, oldest first. */
    public Page<RosterEntry> of(Caller caller, long jobId, Paging paging) {
        JobDetails job = jobs.get(jobId);
        caller.requireCoordinatorOf(job.organizationId());
        return page(annotate(job, signUps.page(jobId, List.of(SignUpStatus.values()), paging)), paging);
    }

    /** Those of the jobs on which somebody has checked in. */
    public List<JobDetails> worked(List<JobDetails> listed) {
        Set<Long> ids = signUps.jobsWithAny(listed.stream().map(JobDetails::id).toList(), WORKED);
        return listed.stream().filter(job -> ids.contains(job.id())).toList();
    }

    /** The sign-ups of the job that have earned pay. */
    public Page<RosterEntry> paid(Caller caller, JobDetails job, Paging paging) {
        caller.requireCoordinatorOf(job.organizationId());
        return page(
                signUps.page(job.id(), ended(job) ? WORKED : List.of(SignUpStatus.FINISHED), paging).stream()
                        .map(signUp -> withScheduledPay(job, signUp))
                        .toList(),
                paging);
    }

    public Page<HistoryEntry> history(Caller caller, long id, Paging paging) {
        return history.ofSignUp(visible(caller, id).id(), paging);
    }

    /** The workers' names for those of the sign-ups that are on the job, by sign-up. */
    public Map<Long, String> workerNames(Caller caller, long jobId, Collection<Long> ids) {
        caller.requireCoordinatorOf(jobs.organizationOf(jobId));
        return sql
                .list(
                        "SELECT s.id, a.name FROM sign_up s JOIN account a ON a.id = s.worker_id WHERE s.id IN (?) AND s.job_id = ?",
                        Function.identity(),
                        ids,
                        jobId)
                .stream()
                .collect(Collectors.toMap(row -> row.number(0), row -> row.text(1)));
    }

    long jobOf(Caller caller, long id) {
        return visible(caller, id).jobId();
    }

    /** Naming a worker puts their address on the roster, so a coordinator may name only those who came to them. */
    void requireMayName(Caller caller, long organizationId, long workerId) {
        caller.requireCoordinatorOf(organizationId);
        if (known(caller, organizationId, workerId)
                .orElseThrow(() ->
                        Refusal.forbidden("A coordinator may name only workers who are known to the organization."))
                .recipient()
                .isGone()) {
            throw Refusal.notFound("account", workerId);
        }
    }

    Optional<Profile> known(Caller caller, long organizationId, long workerId) {
        boolean known = caller.administrator()
                || workerId == caller.accountId()
                || organizations.hasWorker(organizationId, workerId)
                || sql.exists(
                        "SELECT s.id FROM sign_up s JOIN job j ON j.id = s.job_id WHERE s.worker_id = ? AND j.organization_id = ? LIMIT 1",
                        workerId,
                        organizationId);
        return known ? Optional.of(accounts.profile(workerId)) : Optional.empty();
    }

    private SignUp visible(Caller caller, long id) {
        SignUp signUp = signUps.get(id);
        if (signUp.workerId() != caller.accountId() && !caller.coordinates(jobs.organizationOf(signUp.jobId()))) {
            throw Refusal.forbidden("Only the worker or a coordinator of the job may do this.");
        }
        return signUp;
    }

    /** Names come from the table, not the cache, which a long export would fill with what nobody reads again. */
    Page<RosterEntry> page(List<SignUp> found, Paging paging) {
        Map<Long, Row> workers = found.isEmpty()
                ? Map.of()
                : sql
                        .list(
                                "SELECT id, name, email FROM account WHERE id IN (?)",
                                Function.identity(),
                                found.stream().map(SignUp::workerId).toList())
                        .stream()
                        .collect(Collectors.toMap(row -> row.number(0), Function.identity()));
        return paging.byId(
                found.stream()
                        .map(signUp -> {
                            Row worker = requireNonNull(workers.get(signUp.workerId()));
                            return new RosterEntry(signUp, worker.text(1), worker.text(2));
                        })
                        .toList(),
                entry -> entry.signUp().id());
    }

    List<SignUp> annotate(List<SignUp> found) {
        Map<Long, List<SignUp>> byJob = found.stream().collect(Collectors.groupingBy(SignUp::jobId));
        return byJob.entrySet().stream()
                .flatMap(job -> annotate(jobs.get(job.getKey()), job.getValue()).stream())
                .sorted(Comparator.comparing(SignUp::id))
                .toList();
    }

    /** Adds what follows from other rows and from the clock. */
    private List<SignUp> annotate(JobDetails job, List<SignUp> found) {
        Map<Long, Integer> positions = found.stream().anyMatch(signUp -> signUp.status() == SignUpStatus.WAITLISTED)
                ? signUps.positions(job.id())
                : Map.of();
        List<Long> seated = found.stream()
                .filter(signUp -> signUp.status().occupiesPlace())
                .map(SignUp::workerId)
                .toList();
        Map<Long, Long> overlaps =
                seated.isEmpty() || job.status() == JobStatus.CANCELLED ? Map.of() : signUps.overlaps(job, seated);
        return found.stream()
                .map(signUp -> withScheduledPay(job, signUp)
                        .annotated(
                                positions.get(signUp.id()),
                                signUp.status().occupiesPlace() ? overlaps.get(signUp.workerId()) : null))
                .toList();
    }

    private SignUp withScheduledPay(JobDetails job, SignUp signUp) {
        return signUp.status() == SignUpStatus.CHECKED_IN && ended(job)
                ? signUp.attended(signUp.checkedInAt(), null, Pay.scheduled(job))
                : signUp;
    }

    private boolean ended(JobDetails job) {
        return clock.instant().isAfter(job.endsAt());
    }
}
