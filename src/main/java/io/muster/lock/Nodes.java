package io.muster.lock;

import io.muster.platform.Caller;
import io.muster.platform.Page;
import io.muster.platform.Paging;
import io.muster.platform.db.Sql;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Instant;

/** Shows the cluster's nodes to administrators. */
@ApplicationScoped
public class Nodes {
    /** A node that stopped in order is not listed. One that died is, as not {@code live}, for a week. {@code key} names its {@code MUSTER_SECRET_KEY}. */
    public record NodeDetails(
            String name,
            String lock,
            Instant startedAt,
            Instant seenAt,
            boolean live,
            boolean self,
            String version,
            String key) {}

    @Inject
    NodeRegistry nodeRegistry;

    @Inject
    Sql sql;

    public Page<NodeDetails> list(Caller caller, Paging paging) {
        caller.requireAdministrator();
        return paging.byName(
                sql.list(
                        NodeDetails.class,
                        "SELECT name, version, LEFT(key_check, 8) AS `key`, lock_kind AS `lock`, started_at, seen_at, seen_at > "
                                + Sql.NOW_PLUS
                                + " AS live, name = ? AS self FROM node WHERE name > ? ORDER BY name LIMIT ?",
                        -Sql.micros(NodeRegistry.SILENCE),
                        nodeRegistry.nodeName(),
                        paging.afterName(),
                        paging.fetchSize()),
                NodeDetails::name);
    }
}
