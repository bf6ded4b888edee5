package io.muster.bench;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.math.Quantiles;
import io.muster.staffing.allocation.ballot.Ballot;
import io.muster.testing.Crowds;
import io.muster.testing.Database;
import io.muster.testing.Employer;
import io.muster.testing.Machine;
import java.sql.Connection;
import java.sql.Statement;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** A draw of a tenth of 1,000 entries, and of 10,000, with each entrant's notice and mail. */
@Timeout(value = 30, unit = TimeUnit.MINUTES)
class DrawBench {
    @Test
    void aThousandAndTenThousandEntries() {
        Employer employer = Employer.on(Stage.SHARED.one());
        var few = new ArrayList<Double>();
        var many = new ArrayList<Double>();
        for (int round = 0; round < 5; round++) {
            few.add(draw(employer, 1000));
            many.add(draw(employer, 10_000));
        }
        // The first two rounds warm up.
        double small = Quantiles.median().compute(few.subList(2, 5));
        double large = Quantiles.median().compute(many.subList(2, 5));
        Report.add(String.format(Locale.ROOT, "%n## Draws%n%n1,000 entries: %.2f s. 10,000: %.2f s.%n", small, large));
        Report.atMost(12, "A draw, ten times the size", large / small);
    }

    /** From the draw's entry in the history, which is its first write, until its commit is seen. */
    private static double draw(Employer employer, int entries) {
        Database database = Stage.SHARED.database();
        var ballot = Ballot.of(employer, entries / 10);
        new Crowds(database, employer.id()).onJob(ballot.jobId(), 0, entries);
        ballot.drawSoon();
        Instant seen = Machine.unchecked(() -> {
            try (Connection connection = database.connect();
                    Statement statement = connection.createStatement()) {
                while (!statement
                        .executeQuery("SELECT id FROM job WHERE drawn = TRUE AND id = " + ballot.jobId())
                        .next()) {
                    Thread.sleep(10);
                }
                return Instant.now();
            }
        });
        long began = database.number(
                "SELECT FLOOR(UNIX_TIMESTAMP(created_at) * 1000) FROM history WHERE job_id = ? AND action = 'drawn'",
                ballot.jobId());
        assertThat(database.number("SELECT COUNT(*) FROM ballot_entry WHERE job_id = ?", ballot.jobId()))
                .isEqualTo(entries);
        // Sending the mails would take the cores from the next draw.
        database.update("DELETE FROM outbox");
        return (seen.toEpochMilli() - began) / 1000.0;
    }
}
