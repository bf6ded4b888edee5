package io.muster.people.proof;

import io.muster.lock.ClusterLock;
import io.muster.lock.Fences;
import io.muster.lock.LeaseTerms;
import io.muster.platform.Starting;
import io.muster.platform.Transactions;
import io.muster.platform.config.Setting;
import io.muster.platform.config.Settings;
import io.muster.platform.db.Housekeeping;
import io.muster.platform.db.Sql;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.time.Duration;
import java.time.Instant;

/** At most one mail or code of a kind for one person in {@code MUSTER_MAIL_COOLDOWN}, across the cluster. */
@ApplicationScoped
public class Cooldowns {
    private static final LeaseTerms TERMS = new LeaseTerms.Fixed(Duration.ofSeconds(15));
    private static final Duration WAIT = Duration.ofSeconds(2);

    @Inject
    ClusterLock locks;

    @Inject
    Fences fences;

    @Inject
    Transactions transactions;

    @Inject
    Sql sql;

    @Inject
    Settings settings;

    /**
     * Runs {@code queue} in the transaction that starts the cooldown, unless one was running. What counts is when
     * the request was made, so clicks that waited in a backlog do not each get a mail later.
     */
    public void once(String name, Instant requestedAt, Runnable queue) {
        if (cooling(name, requestedAt)) {
            return;
        }
        locks.callLocked(
                name,
                TERMS,
                WAIT,
                lease -> transactions.call(() -> {
                    fences.require(lease);
                    if (cooling(name, requestedAt)) {
                        return false;
                    }
                    // The message first: however long this node stalls here, the cooldown then counts from after it.
                    queue.run();
                    end(name);
                    sql.update(
                            "INSERT INTO mail_cooldown (name, ends_at) VALUES (?, " + Sql.NOW_PLUS + ")",
                            name,
                            Sql.micros(settings.get(Setting.MAIL_COOLDOWN)));
                    return true;
                }));
    }

    void register(@Observes Starting starting, Housekeeping housekeeping) {
        housekeeping.prune("mail_cooldown", "ends_at", Duration.ofDays(1));
    }

    public boolean running(String name) {
        return sql.exists("SELECT name FROM mail_cooldown WHERE name = ? AND ends_at > CURRENT_TIMESTAMP(6)", name);
    }

    /** In the current transaction. */
    public void end(String name) {
        sql.update("DELETE FROM mail_cooldown WHERE name = ?", name);
    }

    private boolean cooling(String name, Instant at) {
        return sql.exists("SELECT name FROM mail_cooldown WHERE name = ? AND ends_at > ?", name, at);
    }
}
