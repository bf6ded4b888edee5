package io.muster.delivery.sms;

import io.muster.platform.Starting;
import io.muster.platform.db.Housekeeping;
import io.muster.platform.db.Sql;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;

/** Counts that hold for the whole cluster: of a UTC day, and of the segments in a minute. */
@ApplicationScoped
public class SmsCounts {
    @Inject
    Sql sql;

    @Inject
    Clock clock;

    /** Uses one of today's, in the current transaction. Returns false if none is left. */
    public boolean take(String name, int limit) {
        String today = today(name);
        sql.update(
                "INSERT INTO sms_count (name, used, started_at) VALUES (?, 0, CURRENT_TIMESTAMP(6)) ON DUPLICATE KEY UPDATE used = used",
                today);
        return sql.update("UPDATE sms_count SET used = used + 1 WHERE name = ? AND used < ?", today, limit) == 1;
    }

    /** In the current transaction. */
    void addSegments(int segments) {
        sql.update(
                "INSERT INTO sms_count (name, used, started_at) VALUES (?, ?, CURRENT_TIMESTAMP(6)) ON DUPLICATE KEY UPDATE used = used + ?",
                thisMinute(),
                segments,
                segments);
    }

    long segmentsThisMinute() {
        return sql.first(Long.class, "SELECT used FROM sms_count WHERE name = ?", thisMinute())
                .orElse(0L);
    }

    void giveBack(String name) {
        sql.update("UPDATE sms_count SET used = used - 1 WHERE name = ? AND used > 0", today(name));
    }

    void register(@Observes Starting starting, Housekeeping housekeeping) {
        housekeeping.prune("sms_count", "started_at", Duration.ofDays(2));
    }

    private String thisMinute() {
        return clock.instant().truncatedTo(ChronoUnit.MINUTES) + " segments";
    }

    private String today(String name) {
        return LocalDate.ofInstant(clock.instant(), ZoneOffset.UTC) + " " + name;
    }
}
