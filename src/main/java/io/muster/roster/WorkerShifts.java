package io.muster.roster;

import com.google.common.collect.Lists;
import io.muster.pay.Payroll;
import io.muster.platform.Caller;
import io.muster.platform.Page;
import io.muster.platform.Paging;
import io.muster.signup.SignUp;
import io.muster.signup.SignUpStore;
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
public class WorkerShifts {
    private static final String OWN = "s.worker_id = ? AND ";
    private static final String ENDS = "(SELECT j.ends_at FROM job j WHERE j.id = s.job_id)";

    @Inject
    SignUpStore signUps;

    @Inject
    Rosters rosters;

    @Inject
    Payroll payroll;

    @Inject
    Clock clock;

    /** The live sign-ups on these jobs, by job. */
    public Map<Long, SignUp> on(Caller caller, Collection<Long> jobIds) {
        return rosters
                .annotate(signUps.select(OWN + "s.job_id IN (?) AND s.live = 1", caller.accountId(), jobIds))
                .stream()
                .collect(Collectors.toMap(SignUp::jobId, Function.identity()));
    }

    /** The live sign-ups on jobs that have not ended, those that end first, up to the limit of a page. */
    public List<SignUp> coming(Caller caller) {
        return rosters.annotate(signUps.select(
                OWN + "s.live = 1 AND " + ENDS + " > ? ORDER BY " + ENDS + " LIMIT ?",
                caller.accountId(),
                clock.instant(),
                Paging.MAX_LIMIT));
    }

    /** The live sign-ups on jobs that have ended, newest first. */
    public Page<SignUp> past(Caller caller, Paging paging) {
        return paging.byId(
                Lists.reverse(rosters.annotate(signUps.select(
                        OWN + "s.live = 1 AND s.id < ? AND " + ENDS + " <= ? ORDER BY s.id DESC LIMIT ?",
                        caller.accountId(),
                        paging.beforeId(),
                        clock.instant(),
                        paging.fetchSize()))),
                SignUp::id);
    }

    public Payroll.Totals earned(Caller caller) {
        return payroll.own(caller);
    }
}
