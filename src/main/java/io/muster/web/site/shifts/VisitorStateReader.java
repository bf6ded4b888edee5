package io.muster.web.site.shifts;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import io.muster.notification.notice.Notices;
import io.muster.platform.concurrent.Batcher;
import io.muster.platform.runtime.BatchWindow;
import io.muster.staffing.allocation.crew.Crews;
import io.muster.staffing.allocation.handover.HandOverDetails;
import io.muster.staffing.allocation.handover.HandOverReader;
import io.muster.staffing.job.JobDetails;
import io.muster.web.site.ShiftCards;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongFunction;
import java.util.stream.Collectors;

/** Reads what a job's page tells those who have yet to sign up. All who look at the same moment share the statements, which begin after each of them has asked. */
@ApplicationScoped
class VisitorStateReader {
    /** All that is personal on their page. Most of a crowd have equal ones. */
    record VisitorState(ShiftCards.Conditions conditions, List<HandOverDetails> offers, long unread) {}

    private record Look(JobDetails job, long workerId) {}

    @Inject
    ShiftCards cards;

    @Inject
    HandOverReader handOvers;

    @Inject
    Crews crews;

    @Inject
    Notices notices;

    @Inject
    BatchWindow window;

    /** One for each job, so that a slow one holds up no other. It lives for as long as somebody uses it. */
    private final LoadingCache<Long, Batcher<Look, Map<Long, VisitorState>>> batchers = Caffeine.newBuilder()
            .weakValues()
            .executor(Runnable::run)
            .build(jobId -> new Batcher<>(this::read, () -> window.end(), Duration.ofMillis(100)));

    /** Empty for somebody who has a sign-up or a crew on the job, and once it is over. */
    Optional<VisitorState> at(JobDetails job, long workerId) {
        return Optional.ofNullable(
                batchers.get(job.id()).call(new Look(job, workerId)).get(workerId));
    }

    private Map<Long, VisitorState> read(List<Look> looks) {
        JobDetails job = looks.get(looks.size() - 1).job();
        Map<Long, ShiftCards.Conditions> conditions =
                cards.conditionsOn(job, looks.stream().map(Look::workerId).collect(Collectors.toSet()));
        Set<Long> workerIds = conditions.keySet();
        LongFunction<List<HandOverDetails>> offers = handOvers.on(job.id(), workerIds);
        Map<Long, Long> unread = notices.unreadOf(workerIds);
        return Maps.toMap(
                Sets.difference(workerIds, crews.gathering(job.id(), workerIds)),
                id -> new VisitorState(
                        requireNonNull(conditions.get(id)), offers.apply(id), unread.getOrDefault(id, 0L)));
    }
}
