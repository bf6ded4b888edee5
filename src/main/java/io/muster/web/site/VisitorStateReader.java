package io.muster.web.site;

import com.google.common.base.Suppliers;
import com.google.common.collect.HashBasedTable;
import com.google.common.collect.HashMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.SetMultimap;
import com.google.common.collect.Table;
import io.muster.attendance.roster.WorkerShifts;
import io.muster.notification.notice.Notices;
import io.muster.platform.Caller;
import io.muster.platform.concurrent.Batcher;
import io.muster.platform.runtime.BatchWindow;
import io.muster.staffing.allocation.crew.Crews;
import io.muster.staffing.allocation.handover.HandOverDetails;
import io.muster.staffing.allocation.handover.HandOverReader;
import io.muster.staffing.eligibility.Assessment;
import io.muster.staffing.eligibility.Eligibility;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.signup.CallStore;
import io.muster.staffing.signup.CancelDeadlines;
import io.muster.staffing.signup.SignUpDetails;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.LongFunction;
import java.util.function.Supplier;

/** Reads what is personal on the pages about jobs. All who look at the same moment share the statements, which begin after each of them has asked. */
@ApplicationScoped
class VisitorStateReader {
    /**
     * @param coming those of the page's jobs that are still to take place
     * @param ownOn the jobs on which the visitor's sign-ups are to be found
     */
    record Look(Caller caller, List<JobDetails> coming, Set<Long> ownOn) {}

    /** About all the visitors and jobs of some looks. What only some pages show is read when the first of them asks. */
    record VisitorStates(
            Assessment assessment,
            Table<Long, Long, SignUpDetails> byWorkerAndJob,
            LongFunction<Map<Long, List<HandOverDetails>>> offers,
            Map<Long, Long> unread,
            Supplier<CancelDeadlines.Deadlines> deadlines,
            Supplier<SetMultimap<Long, Long>> gathering,
            Supplier<Table<Long, Long, CallStore.Summons>> summonses,
            Supplier<ListMultimap<Long, WorkerTodos.Chore>> chores) {}

    @Inject
    CallStore calls;

    @Inject
    Eligibility eligibility;

    @Inject
    WorkerShifts shifts;

    @Inject
    HandOverReader handOvers;

    @Inject
    CancelDeadlines deadlines;

    @Inject
    Crews crews;

    @Inject
    WorkerTodos todos;

    @Inject
    Notices notices;

    @Inject
    BatchWindow window;

    private final Batcher<Look, VisitorStates> batcher =
            new Batcher<>(this::read, () -> window.end(), Duration.ofMillis(100));

    VisitorStates at(Look look) {
        return batcher.call(look);
    }

    private VisitorStates read(List<Look> looks) {
        var callers = new HashMap<Long, Caller>();
        var coming = new ArrayList<JobDetails>();
        var jobIds = new HashSet<Long>();
        SetMultimap<Set<Long>, Long> workersByJobs = HashMultimap.create();
        for (Look look : looks) {
            callers.put(look.caller().accountId(), look.caller());
            coming.addAll(look.coming());
            look.coming().forEach(job -> jobIds.add(job.id()));
            if (!look.ownOn().isEmpty()) {
                workersByJobs.put(look.ownOn(), look.caller().accountId());
            }
        }
        Set<Long> workerIds = callers.keySet();
        Table<Long, Long, SignUpDetails> own = HashBasedTable.create();
        shifts.on(workersByJobs).forEach(signUp -> own.put(signUp.workerId(), signUp.jobId(), signUp));
        return new VisitorStates(
                eligibility.preview(coming, workerIds),
                own,
                jobIds.isEmpty() ? workerId -> Map.of() : handOvers.on(jobIds, workerIds),
                notices.unreadOf(workerIds),
                Suppliers.memoize(() -> deadlines.of(coming, workerIds)),
                Suppliers.memoize(() -> crews.gathering(jobIds, workerIds)),
                Suppliers.memoize(() -> calls.among(jobIds, workerIds)),
                Suppliers.memoize(() -> todos.of(callers)));
    }
}
