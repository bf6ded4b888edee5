package io.muster.attendance.roster;

import com.google.common.collect.SetMultimap;
import io.muster.money.wages.Payroll;
import io.muster.platform.Caller;
import io.muster.platform.Page;
import io.muster.platform.Paging;
import io.muster.platform.db.ReadModel;
import io.muster.platform.db.Sql;
import io.muster.staffing.signup.SignUpDetails;
import io.muster.staffing.signup.SignUpStore;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** A worker's own sign-ups, as their pages show them. */
@ApplicationScoped
@ReadModel({"history", "sign_up"})
public class WorkerShifts {
    private static final Instant END_OF_TIME = Instant.parse("9999-12-31T00:00:00Z");
    private static final String OWN = "s.worker_id = ? AND ";

    /** What was taken from the worker stays in view, unless they have signed up again. What they gave up does not. */
    private static final String SHOWN = """
        (s.live = 1 OR NOT EXISTS (SELECT l.id FROM sign_up l WHERE l.job_id = s.job_id AND l.worker_id = s.worker_id AND l.id <> s.id AND (l.id > s.id OR l.live = 1))
            AND COALESCE((SELECT h.actor_id FROM history h WHERE h.sign_up_id = s.id ORDER BY h.id DESC LIMIT 1), 0) <> s.worker_id)""";

    @Inject
    SignUpStore signUps;

    @Inject
    Rosters rosters;

    @Inject
    Payroll payroll;

    @Inject
    Sql sql;

    @Inject
    Clock clock;

    /** The live sign-ups that these workers have on the jobs given for each, as each may see their own. One statement finds them all. Checks no rights. */
    public List<SignUpDetails> on(SetMultimap<Set<Long>, Long> workersByJobs) {
        if (workersByJobs.isEmpty()) {
            return List.of();
        }
        // All the jobs first, because H2 uses no index for the alternatives.
        var arguments = new ArrayList<Object>(
                List.of(workersByJobs.keySet().stream().flatMap(Set::stream).collect(Collectors.toSet())));
        workersByJobs.asMap().forEach((jobIds, workerIds) -> Collections.addAll(arguments, jobIds, workerIds));
        return rosters.annotate(
                signUps.select(
                        "s.live = 1 AND s.job_id IN (?) AND ("
                                + String.join(
                                        " OR ",
                                        Collections.nCopies(
                                                workersByJobs.keySet().size(),
                                                "s.job_id IN (?) AND s.worker_id IN (?)"))
                                + ")",
                        arguments.toArray()),
                (own, job) -> own,
                (signUp, other) -> true);
    }

    public boolean isSignedUp(Caller caller, long jobId) {
        return signUps.live(jobId, caller.accountId()).isPresent();
    }

    /** The sign-ups that are not finished, on jobs that have not ended: those that end first, up to the limit of a page. */
    public List<SignUpDetails> coming(Caller caller) {
        return rosters.annotate(
                caller,
                signUps.selectByTime(
                        OWN + SHOWN
                                + " AND s.status <> 'FINISHED' AND s.job_ends_at > ? ORDER BY s.job_ends_at LIMIT ?",
                        caller.accountId(),
                        clock.instant(),
                        Paging.MAX_LIMIT));
    }

    /** All the others, the latest end first. The cursor names the last sign-up of the page before. */
    public Page<SignUpDetails> past(Caller caller, Paging paging) {
        Instant until = sql.first(
                        Instant.class,
                        "SELECT job_ends_at FROM sign_up WHERE id = ? AND worker_id = ?",
                        paging.beforeId(),
                        caller.accountId())
                .orElse(END_OF_TIME);
        String earlier = OWN + SHOWN
                + " AND (s.status = 'FINISHED' OR s.job_ends_at <= ?) AND s.job_ends_at <= ? AND (s.job_ends_at < ? OR s.id < ?)";
        Instant now = clock.instant();
        // The index does not order by id those that end together, so the page's earliest end is found first.
        Instant from = sql.first(
                        Instant.class,
                        "SELECT /*+ INDEX(s sign_up_times) */ s.job_ends_at FROM sign_up s WHERE " + earlier
                                + " ORDER BY s.job_ends_at DESC LIMIT 1 OFFSET ?",
                        caller.accountId(),
                        now,
                        until,
                        until,
                        paging.beforeId(),
                        paging.limit())
                .orElse(Instant.EPOCH);
        List<SignUpDetails> found = signUps.selectByTime(
                earlier + " AND s.job_ends_at >= ? ORDER BY s.job_ends_at DESC, s.id DESC LIMIT ?",
                caller.accountId(),
                now,
                until,
                until,
                paging.beforeId(),
                from,
                paging.fetchSize());
        return paging.byId(rosters.annotate(caller, found), SignUpDetails::id);
    }

    public Payroll.Totals earned(Caller caller) {
        return payroll.own(caller);
    }
}
