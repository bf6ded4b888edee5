package io.muster.staffing.job;

import static java.util.Objects.requireNonNull;

import io.muster.cache.CachePolicy;
import io.muster.cache.Caches;
import io.muster.cache.ReadThrough;
import io.muster.platform.Starting;
import io.muster.platform.db.Entities;
import io.muster.platform.db.Sql;
import jakarta.annotation.PostConstruct;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Jobs for showing. Whether a place is free is never decided from here. */
@ApplicationScoped
class JobCache {
    @Inject
    Entities entities;

    @Inject
    Caches caches;

    @Inject
    Sql sql;

    @Inject
    Clock clock;

    private ReadThrough<Long, CachedJob> cached;
    private ReadThrough<Long, CachedJob.Places> places;

    @PostConstruct
    void create() {
        cached = caches.createForTable("job", CachedJob.class, this::loadJobs);
        places = caches.create(
                "remaining", CachedJob.Places.class, CachePolicy.local(Duration.ofSeconds(1)), this::loadPlaces);
    }

    Optional<CachedJob> get(long id) {
        return cached.get(id);
    }

    List<JobDetails> details(Set<Long> ids) {
        Map<Long, CachedJob> found = ids.isEmpty() ? Map.of() : cached.getAll(ids);
        Instant now = clock.instant();
        return places.getAll(found.keySet()).entrySet().stream()
                .map(job -> requireNonNull(found.get(job.getKey())).details(now, job.getValue()))
                .toList();
    }

    void changed(List<Long> ids) {
        cached.invalidateAll(ids);
        places.invalidateAll(ids);
    }

    void placesChanged(List<Long> ids) {
        places.invalidateAll(ids);
    }

    /** The rows have the places too, so a cold read is one query and not two. */
    private Map<Long, CachedJob> loadJobs(Set<Long> ids) {
        return places
                .fillFrom(
                        ids,
                        () -> entities.query("SELECT j FROM Job j WHERE j.id IN :ids", Job.class)
                                .setParameter("ids", ids)
                                .getResultList(),
                        jobs -> jobs.stream().collect(Collectors.toMap(Job::id, Job::places)))
                .stream()
                .collect(Collectors.toMap(Job::id, Job::cached));
    }

    private Map<Long, CachedJob.Places> loadPlaces(Set<Long> ids) {
        record Counts(long id, int capacity, int remaining) {}
        return sql.list(Counts.class, "SELECT id, capacity, remaining FROM job WHERE id IN (?)", ids).stream()
                .collect(Collectors.toMap(Counts::id, job -> new CachedJob.Places(job.capacity(), job.remaining())));
    }

    /** Makes the bean at start-up, so that its metrics exist before its first use. */
    void start(@Observes Starting starting) {}
}
