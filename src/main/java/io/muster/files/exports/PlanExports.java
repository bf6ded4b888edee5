package io.muster.files.exports;

import io.muster.platform.Starting;
import io.muster.platform.Transactions;
import io.muster.platform.db.Housekeeping;
import io.muster.platform.db.Sql;
import io.muster.platform.json.Json;
import io.muster.platform.security.Secrets;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.HexFormat;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Remembers what each downloaded plan said, or has said at its last import. A cell that differs from that is one that somebody has edited. */
@ApplicationScoped
public class PlanExports {
    private static final Duration KEPT = Duration.ofDays(180);

    /** By job, its {@link PlanCells#digests}: as they were downloaded, and as the last import had them. */
    public record Export(Map<Long, Map<String, String>> downloaded, Map<Long, Map<String, String>> imported) {
        public Optional<Map<String, String>> latestOf(long jobId) {
            return Optional.ofNullable(imported.getOrDefault(jobId, downloaded.get(jobId)));
        }
    }

    private record Stored(String id, String cells) {}

    @Inject
    Sql sql;

    @Inject
    Transactions transactions;

    /** By id, those of the organization that are still known. */
    public Map<String, Export> among(long organizationId, Set<String> ids) {
        return sql
                .list(
                        Stored.class,
                        "SELECT id, cells FROM plan_export WHERE id IN (?) AND organization_id = ?",
                        ids,
                        organizationId)
                .stream()
                .collect(Collectors.toMap(Stored::id, stored -> Json.read(stored.cells(), Export.class)));
    }

    /** In the transaction of an import, so that a cell which is changed back later counts as edited. */
    public void replace(String id, Export export) {
        sql.update("UPDATE plan_export SET cells = ? WHERE id = ?", Json.write(export), id);
    }

    /** Returns its id. */
    String add(long organizationId, Export export) {
        String id = HexFormat.of().formatHex(Secrets.bytes(5));
        transactions.run(() -> sql.update(
                "INSERT INTO plan_export (id, organization_id, cells, created_at) VALUES (?, ?, ?, CURRENT_TIMESTAMP(6))",
                id,
                organizationId,
                Json.write(export)));
        return id;
    }

    void register(@Observes Starting starting, Housekeeping housekeeping) {
        housekeeping.prune("plan_export", "created_at", KEPT);
    }
}
