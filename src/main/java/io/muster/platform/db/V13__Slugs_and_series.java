package io.muster.platform.db;

import io.muster.platform.text.Search;
import io.muster.platform.text.Slugs;
import java.sql.SQLException;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.HashSet;
import org.flywaydb.core.api.migration.BaseJavaMigration;
import org.flywaydb.core.api.migration.Context;

/** Gives organizations their slugs, and jobs their last days, their search texts and their series. */
final class V13__Slugs_and_series extends BaseJavaMigration {
    @Override
    public void migrate(Context context) throws SQLException {
        var rows = new Backfill(context.getConnection());
        var slugs = new HashSet<String>();
        rows.forEach(
                "SELECT id, name FROM organization",
                organization -> rows.update(
                        "UPDATE organization SET slug = ? WHERE id = ?",
                        Slugs.candidates(organization.text(1), organization.number(0))
                                .filter(slugs::add)
                                .findFirst()
                                .orElseThrow(),
                        organization.number(0)));
        rows.forEach(
                "SELECT id, title, location, ends_at, time_zone FROM job",
                job -> rows.update(
                        "UPDATE job SET search_text = ?, last_date = ? WHERE id = ?",
                        Search.ofJob(job.text(1), null, job.textOrNull(2)),
                        LocalDate.ofInstant(job.instant(3).minusNanos(1), ZoneId.of(job.text(4))),
                        job.number(0)));
        for (Row repeated : rows.query(
                "SELECT copy_of FROM job WHERE copy_of IS NOT NULL GROUP BY copy_of HAVING COUNT(*) > 1 ORDER BY copy_of")) {
            long first = repeated.number(0);
            rows.update("UPDATE job SET series_id = ? WHERE id = ? OR copy_of = ?", first, first, first);
        }
        rows.update(
                "UPDATE job SET edited_alone = TRUE WHERE series_id IS NOT NULL AND EXISTS (SELECT h.id FROM history h WHERE h.job_id = job.id AND h.sign_up_id IS NULL AND h.action = 'updated')");
    }
}
