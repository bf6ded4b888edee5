package io.muster.job;

import io.muster.platform.Page;
import io.muster.platform.Paging;
import io.muster.platform.Refusal;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.persistence.EntityManager;
import jakarta.persistence.PersistenceContext;
import jakarta.persistence.TypedQuery;
import java.time.Clock;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;

/** Reads jobs. They are public. */
@ApplicationScoped
public class JobBoard {
    private static final String AVAILABLE = """
            (j.remaining > 0 AND j.closed = FALSE AND j.cancelled = FALSE AND (j.opensAt IS NULL OR j.opensAt <= :now)
             AND ((j.closesAt IS NULL AND j.startsAt > :now) OR (j.closesAt IS NOT NULL AND j.closesAt > :now)))""";
    private static final long LAST_MICROSECOND = micros(Instant.parse("9999-12-31T00:00:00Z"));

    @PersistenceContext
    EntityManager entities;

    @Inject
    Clock clock;

    public JobDetails get(long id) {
        return find(id).details(clock.instant());
    }

    public long organizationOf(long id) {
        return find(id).organizationId();
    }

    /** In order of start. */
    public Page<JobDetails> list(JobFilter filter, Paging paging) {
        Instant now = clock.instant();
        var where = new StringJoiner(" AND ", " WHERE ", "").setEmptyValue("");
        var parameters = new HashMap<String, Object>();
        if (filter.ids() != null) {
            where.add("j.id IN :ids");
            parameters.put("ids", filter.ids());
        }
        if (filter.organizationId() != null) {
            where.add("j.organizationId = :organization");
            parameters.put("organization", filter.organizationId());
        }
        if (filter.date() != null) {
            where.add("j.startDate = :day");
            parameters.put("day", filter.date().toString());
        }
        if (filter.available() != null) {
            where.add(filter.available() ? AVAILABLE : "NOT " + AVAILABLE);
            parameters.put("now", now);
        }
        paging.after(2).ifPresent(key -> {
            where.add("j.startsAt >= :start AND (j.startsAt > :start OR j.id > :id)");
            parameters.put("start", Instant.EPOCH.plus(Math.min(key.get(0), LAST_MICROSECOND), ChronoUnit.MICROS));
            parameters.put("id", key.get(1));
        });
        TypedQuery<Job> query =
                entities.createQuery("SELECT j FROM Job j" + where + " ORDER BY j.startsAt, j.id", Job.class);
        parameters.forEach(query::setParameter);
        return paging.page(
                query.setMaxResults(paging.fetchSize())
                        .getResultStream()
                        .map(job -> job.details(now))
                        .toList(),
                job -> List.of(micros(job.startsAt()), job.id()));
    }

    private Job find(long id) {
        return Optional.ofNullable(entities.find(Job.class, id)).orElseThrow(() -> Refusal.notFound("job", id));
    }

    private static long micros(Instant instant) {
        return instant.getEpochSecond() * 1_000_000 + instant.getNano() / 1_000;
    }
}
