package io.muster.platform.db;

import io.muster.platform.text.Search;
import io.muster.platform.text.Texts;
import java.sql.SQLException;
import org.flywaydb.core.api.migration.BaseJavaMigration;
import org.flywaydb.core.api.migration.Context;
import org.jspecify.annotations.Nullable;

/** Makes clients of the names that jobs have. Of several spellings, the oldest job's is kept. */
final class V29__Clients extends BaseJavaMigration {
    private record Job(
            long id, long organizationId, @Nullable String client) implements Backfill.Identified {}

    @Override
    public void migrate(Context context) throws SQLException {
        var rows = new Backfill(context.getConnection());
        rows.forEach(Job.class, "SELECT id, organization_id, client FROM job", job -> {
            String name = Texts.tidy(job.client());
            if (!name.isEmpty()) {
                String key = Search.nameKey(name);
                String find = "SELECT id FROM client WHERE organization_id = ? AND name_key = ?";
                if (rows.list(Long.class, find, job.organizationId(), key).isEmpty()) {
                    rows.update(
                            "INSERT INTO client (organization_id, name, name_key) VALUES (?, ?, ?)",
                            job.organizationId(),
                            name,
                            key);
                }
                rows.update(
                        "UPDATE job SET client_id = (" + find + ") WHERE id = ?", job.organizationId(), key, job.id());
            }
        });
    }
}
