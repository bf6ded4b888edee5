package io.muster.cache;

import com.google.common.hash.BloomFilter;
import com.google.common.hash.Funnels;
import io.muster.platform.RefusalCode;
import io.muster.platform.concurrent.Deadline;
import io.muster.platform.concurrent.Permits;
import io.muster.platform.db.Sql;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * Turns away ids that one table cannot hold. The Bloom filter is in this node's memory, and answers only for ids that were
 * given out well before it was built: a lower id can commit after a higher one.
 */
final class AbsentIdFilter implements KeyFilter {
    /** More rows than can be added in the second for which the highest id is remembered. */
    static final long MARGIN = 100_000;

    private static final Duration SETTLED = Duration.ofMinutes(5);
    private static final Duration REBUILD = Duration.ofHours(1);
    private static final int BATCH = 20_000;

    private record Filter(BloomFilter<Long> ids, long upTo, Deadline outdated) {}

    private record NextLimit(long highest, Deadline settles) {}

    private final Sql sql;
    private final String table;
    private final AtomicLong highest = new AtomicLong();
    private final Semaphore reading = new Semaphore(1);
    private volatile Deadline highestIsCurrent = Deadline.in(Duration.ZERO);
    private volatile @Nullable Filter filter;
    private @Nullable NextLimit nextLimit;

    AbsentIdFilter(Sql sql, String table) {
        this.sql = sql;
        this.table = table;
    }

    @Override
    public Verdict check(String key) {
        long id = Long.parseLong(key);
        if (id < 1) {
            return Verdict.OUT_OF_RANGE;
        } else if (id > highest.get() + MARGIN) {
            return checkHigh(id);
        }
        Filter built = filter;
        return built != null && id <= built.upTo() && !built.ids().mightContain(id)
                ? Verdict.NOT_IN_BLOOM_FILTER
                : Verdict.MAY_EXIST;
    }

    @Override
    public void forget() {
        filter = null;
        highestIsCurrent = Deadline.in(Duration.ZERO);
    }

    /** Notes the highest id, and builds a filter up to it once it has settled. */
    @Override
    public void maintain() {
        Filter built = filter;
        if (nextLimit != null && nextLimit.settles().passed()) {
            build(nextLimit.highest());
            nextLimit = null;
        } else if (nextLimit == null && (built == null || built.outdated().passed())) {
            nextLimit = new NextLimit(readHighest(), Deadline.in(SETTLED));
        }
    }

    /** The old filter stays in use until the new one is whole. */
    void build(long upTo) {
        long rows = sql.numbers("SELECT COUNT(*) FROM " + table + " WHERE id <= ?", upTo)
                .get(0);
        BloomFilter<Long> ids = BloomFilter.create(Funnels.longFunnel(), rows + 1000, 0.01);
        List<Long> batch = List.of(0L);
        while (!batch.isEmpty()) {
            batch = sql.numbers(
                    "SELECT id FROM " + table + " WHERE id > ? AND id <= ? ORDER BY id LIMIT ?",
                    batch.get(batch.size() - 1),
                    upTo,
                    BATCH);
            batch.forEach(ids::put);
        }
        filter = new Filter(ids, upTo, Deadline.in(REBUILD));
    }

    private Verdict checkHigh(long id) {
        boolean justRead = highestIsCurrent.passed()
                && Permits.with(reading, Duration.ofSeconds(3), RefusalCode.DATABASE_SLOW, () -> {
                    boolean due = highestIsCurrent.passed();
                    if (due) {
                        readHighest();
                    }
                    return due;
                });
        if (id <= highest.get() + MARGIN) {
            return Verdict.MAY_EXIST;
        }
        return justRead ? Verdict.OUT_OF_RANGE_JUST_NOW : Verdict.OUT_OF_RANGE;
    }

    private long readHighest() {
        long read = sql.numbers("SELECT COALESCE(MAX(id), 0) FROM " + table).get(0);
        highest.accumulateAndGet(read, Math::max);
        highestIsCurrent = Deadline.in(Duration.ofSeconds(1));
        return read;
    }
}
