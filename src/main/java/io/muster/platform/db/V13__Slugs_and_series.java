package io.muster.platform.db;

import io.muster.platform.text.Search;
import io.muster.platform.text.Slugs;
import java.sql.SQLException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.HashSet;
import org.flywaydb.core.api.migration.BaseJavaMigration;
import org.flywaydb.core.api.migration.Context;
import org.jspecify.annotations.Nullable;

/** Gives organizations their slugs, and jobs their last days, their search texts and their series. */
final class V13__Slugs_and_series extends BaseJavaMigration {
    private record Organization(long id, String name) implements Backfill.Identified {}

    private record Job(long id, String title, @Nullable String location, Instant endsAt, String timeZone)
            implements Backfill.Identified {}

    @Override
    public void migrate(Context context) throws SQLException {
        var rows = new Backfill(context.getConnection());
        var slugs = new HashSet<String>();
        rows.forEach(
                Organization.class,
                "SELECT id, name FROM organization",
                organization -> rows.update(
                        "UPDATE organization SET slug = ? WHERE id = ?",
                        Slugs.candidates(organization.name(), organization.id())
                                .filter(slugs::add)
                                .findFirst()
                                .orElseThrow(),
                        organization.id()));
        rows.forEach(
                Job.class,
                "SELECT id, title, location, ends_at, time_zone FROM job",
                job -> rows.update(
                        "UPDATE job SET search_text = ?, last_date = ? WHERE id = ?",
                        Search.ofJob(job.title(), null, job.location()),
                        LocalDate.ofInstant(job.endsAt().minusNanos(1), ZoneId.of(job.timeZone())),
                        job.id()));
        for (long first : rows.list(
                Long.class,
                "SELECT copy_of FROM job WHERE copy_of IS NOT NULL GROUP BY copy_of HAVING COUNT(*) > 1 ORDER BY copy_of")) {
            rows.update("UPDATE job SET series_id = ? WHERE id = ? OR copy_of = ?", first, first, first);
        }
        rows.update(
                "UPDATE job SET edited_alone = TRUE WHERE series_id IS NOT NULL AND EXISTS (SELECT h.id FROM history h WHERE h.job_id = job.id AND h.sign_up_id IS NULL AND h.action = 'updated')");
    }
}
