package io.muster.attendance.roster;

import io.muster.money.wages.Payroll;
import io.muster.platform.Caller;
import io.muster.platform.Page;
import io.muster.platform.Paging;
import io.muster.platform.db.ReadModel;
import io.muster.staffing.signup.SignUpDetails;
import io.muster.staffing.signup.SignUpStore;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/** A worker's own sign-ups, as their pages show them. */
@ApplicationScoped
@ReadModel({"history", "job", "sign_up"})
public class WorkerShifts {
    private static final String OWN = "s.worker_id = ? AND ";
    private static final String ENDS = "(SELECT j.ends_at FROM job j WHERE j.id = s.job_id)";

    /** What was taken from the worker stays in view, unless they have signed up again. What they gave up does not. */
    private static final String SHOWN = """
        (s.live = 1 OR NOT EXISTS (SELECT l.id FROM sign_up l WHERE l.job_id = s.job_id AND l.worker_id = s.worker_id AND l.id <> s.id AND (l.id > s.id OR l.live = 1))
            AND COALESCE((SELECT h.actor_id FROM history h WHERE h.sign_up_id = s.id ORDER BY h.id DESC LIMIT 1), 0) <> s.worker_id)""";

    private static final String STARTS = "(SELECT j.starts_at FROM job j WHERE j.id = s.job_id)";

    @Inject
    SignUpStore signUps;

    @Inject
    Rosters rosters;

    @Inject
    Payroll payroll;

    @Inject
    Clock clock;

    /** The live sign-ups on these jobs, by job. */
    public Map<Long, SignUpDetails> on(Caller caller, Collection<Long> jobIds) {
        return rosters
                .annotate(caller, signUps.select(OWN + "s.job_id IN (?) AND s.live = 1", caller.accountId(), jobIds))
                .stream()
                .collect(Collectors.toMap(SignUpDetails::jobId, Function.identity()));
    }

    /** The sign-ups that are not finished, on jobs that have not ended: those that end first, up to the limit of a page. */
    public List<SignUpDetails> coming(Caller caller) {
        return rosters.annotate(
                caller,
                signUps.select(
                        OWN + SHOWN + " AND s.status <> 'FINISHED' AND " + ENDS + " > ? ORDER BY " + ENDS + " LIMIT ?",
                        caller.accountId(),
                        clock.instant(),
                        Paging.MAX_LIMIT));
    }

    /** All the others, the latest start first. The cursor names the last sign-up of the page before. */
    public Page<SignUpDetails> past(Caller caller, Paging paging) {
        String lastStart = "COALESCE((SELECT j.starts_at FROM job j JOIN sign_up p ON p.job_id = j.id WHERE p.id = ?), "
                + STARTS + ")";
        List<SignUpDetails> found = signUps.select(
                OWN + SHOWN + " AND (s.status = 'FINISHED' OR " + ENDS + " <= ?) AND (" + STARTS + ", s.id) < ("
                        + lastStart + ", ?) ORDER BY " + STARTS + " DESC, s.id DESC LIMIT ?",
                caller.accountId(),
                clock.instant(),
                paging.beforeId(),
                paging.beforeId(),
                paging.fetchSize());
        return paging.byId(rosters.annotate(caller, found), SignUpDetails::id);
    }

    public Payroll.Totals earned(Caller caller) {
        return payroll.own(caller);
    }
}
