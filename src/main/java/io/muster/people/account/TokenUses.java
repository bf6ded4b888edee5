package io.muster.people.account;

import com.google.common.collect.Lists;
import io.muster.platform.Starting;
import io.muster.platform.Transactions;
import io.muster.platform.concurrent.Sweeps;
import io.muster.platform.db.Sql;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** When each API token was last used. It is written beside the requests, and for one token at most once a minute. */
@ApplicationScoped
class TokenUses {
    private static final Duration CLOSE_ENOUGH = Duration.ofMinutes(1);

    private final Set<Long> due = ConcurrentHashMap.newKeySet();

    @Inject
    Transactions transactions;

    @Inject
    Sql sql;

    @Inject
    Clock clock;

    void note(long tokenId, @Nullable Instant stored) {
        if (stored == null || stored.plus(CLOSE_ENOUGH).isBefore(clock.instant())) {
            due.add(tokenId);
        }
    }

    void schedule(@Observes Starting starting, Sweeps sweeps) {
        sweeps.every(Duration.ofSeconds(2), "uses of tokens", this::write);
    }

    private void write() {
        for (List<Long> batch : Lists.partition(due.stream().sorted().toList(), 500)) {
            transactions.run(() ->
                    sql.update("UPDATE access_token SET last_used_at = ? WHERE id IN (?)", clock.instant(), batch));
            batch.forEach(due::remove);
        }
    }
}
