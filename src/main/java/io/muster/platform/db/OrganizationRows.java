package io.muster.platform.db;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableListMultimap;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import io.muster.platform.Starting;
import io.muster.platform.StoreFailure;
import io.muster.platform.Transactions;
import io.muster.platform.security.Encryption;
import jakarta.annotation.Resource;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import javax.sql.DataSource;
import tools.jackson.databind.node.ObjectNode;

/**
 * All rows of one organization, in whichever room's table. A row is found by its table's first column in {@link #PARENTS},
 * so a new table that is named as the others are needs no entry here.
 */
@ApplicationScoped
public class OrganizationRows {
    private static final String ORGANIZATION = "organization";

    private static final ImmutableMap<String, String> PARENTS = ImmutableMap.<String, String>builder()
            .put("organization_id", ORGANIZATION)
            .put("run_id", "pay_run")
            .put("bill_id", "bill")
            .put("job_id", "job")
            .put("sign_up_id", "sign_up")
            .put("question_id", "question")
            .put("qualification_id", "qualification")
            .put("perk_id", "perk")
            .put("crew_id", "crew")
            .put("call_id", "urgent_call")
            .put("hand_over_id", "hand_over")
            .put("client_id", "client")
            .buildOrThrow();

    /** The columns that say whom a row is about. */
    private static final ImmutableList<String> SUBJECTS =
            ImmutableList.of("account_id", "worker_id", "leader_id", "to_worker_id", "subject_id");

    private static final ImmutableList<String> ACTORS = ImmutableList.of(
            "actor_id",
            "created_by",
            "closed_by",
            "withdrawn_by",
            "unpaid_by",
            "answered_by",
            "changed_by",
            "details_changed_by");

    /** Muster's own workings, and what would let somebody in. */
    private static final Pattern NOT_EXPORTED = Pattern.compile(
            "(mailed_link|login_link|poster_claim|webhook|alert|unique_answer|erased_member|change_\\w+|plan_export|unannounced_job|reservation)\\..*|.*\\.\\w*(hash|token|seed|search_text|_key)");

    /** Money first, so that what is left adds up after each step. */
    private static final ImmutableList<String> DELETED_FIRST = ImmutableList.of("pay_run", "bill", "hand_over", "job");

    /** Rows of other tables refer to them. */
    private static final ImmutableList<String> DELETED_LAST = ImmutableList.of("client", "team");

    private static final int DELETED_AT_ONCE = 20;

    @Resource(lookup = Sql.DATASOURCE)
    DataSource dataSource;

    @Inject
    SealedColumns sealedColumns;

    @Inject
    Encryption encryption;

    @Inject
    Transactions transactions;

    @Inject
    Sql sql;

    private ListMultimap<String, String> columns = ImmutableListMultimap.of();

    /** Takes a table's rows. */
    public interface Tables {
        TableRows.Sink begin(String table) throws IOException;
    }

    void readSchema(@Observes Starting starting) throws SQLException {
        try (Connection connection = dataSource.getConnection()) {
            columns = new TableRows(connection).columns();
        }
    }

    /** As they are at one moment, with sealed values opened. */
    public void export(long organizationId, Tables into) throws IOException {
        try (Connection connection = dataSource.getConnection();
                TableRows.Snapshot moment = new TableRows(connection).snapshot()) {
            for (String table : tables()) {
                List<String> shown = new ArrayList<>(columns.get(table).stream()
                        .filter(column ->
                                !NOT_EXPORTED.matcher(table + "." + column).matches())
                        .toList());
                if (shown.isEmpty()) {
                    continue;
                }
                List<SealedColumns.Column> closed = sealedColumns.of(table).stream()
                        .filter(column -> shown.contains(column.name()))
                        .toList();
                closed.forEach(column -> shown.add(column.contextInSql() + " AS " + column.name() + "_context"));
                TableRows.Sink sink = into.begin(table);
                new TableRows(connection).read(table, shown, belongs(table, organizationId), row -> {
                    closed.forEach(column -> open(row, column.name()));
                    sink.accept(row);
                });
            }
        } catch (SQLException failure) {
            throw StoreFailure.of(failure);
        }
    }

    /** In the current transaction, gives what the organization has about one account to another, which must have nothing. Finding what {@code staff} did for others takes a look at every row. */
    public void reassign(long organizationId, long fromId, long toId, boolean staff) {
        List<Long> signUpIds = sql.numbers(
                "SELECT id FROM sign_up WHERE worker_id = ? AND " + belongs("sign_up", organizationId), fromId);
        for (String table : tables()) {
            String raising = columns.containsEntry(table, "version") ? ", version = version + 1" : "";
            for (String actor : among(table, ACTORS)) {
                String set = "UPDATE " + table + " SET " + actor + " = ? WHERE " + actor + " = ? AND ";
                if (staff) {
                    sql.update(set + belongs(table, organizationId), toId, fromId);
                    continue;
                }
                for (String subject : among(table, SUBJECTS)) {
                    sql.update(set + subject + " = ? AND " + belongs(table, organizationId), toId, fromId, fromId);
                }
                if (columns.containsEntry(table, "sign_up_id")) {
                    sql.update(set + "sign_up_id IN (?)", toId, fromId, signUpIds);
                }
            }
            for (String subject : among(table, SUBJECTS)) {
                sql.update(
                        "UPDATE " + table + " SET " + subject + " = ?" + raising + " WHERE " + subject + " = ? AND "
                                + belongs(table, organizationId),
                        toId,
                        fromId);
            }
        }
    }

    /** All but the organization's own row and the tables that are spared, in small transactions. Safe to repeat. */
    public void delete(long organizationId, Set<String> spared) {
        List<String> ordered = childrenOf(ORGANIZATION).stream()
                .filter(table -> !spared.contains(table))
                .sorted(Comparator.comparingInt(OrganizationRows::turnOf))
                .toList();
        for (String table : ordered) {
            if (PARENTS.containsValue(table)) {
                Lists.partition(
                                sql.numbers(
                                        "SELECT id FROM " + table + " WHERE organization_id = ? ORDER BY id DESC",
                                        organizationId),
                                DELETED_AT_ONCE)
                        .forEach(ids -> transactions.run(() -> deleteWithChildren(table, ids)));
            } else {
                while (transactions.call(() -> sql.update(
                                "DELETE FROM " + table + " WHERE organization_id = ? LIMIT 1000", organizationId))
                        > 0) {
                    // Until none is left.
                }
            }
        }
    }

    private static int turnOf(String table) {
        return DELETED_FIRST.contains(table)
                ? DELETED_FIRST.indexOf(table)
                : DELETED_FIRST.size() + (DELETED_LAST.contains(table) ? 1 : 0);
    }

    private void deleteWithChildren(String table, List<Long> ids) {
        for (String child : childrenOf(table)) {
            String where = " FROM " + child + " WHERE " + linkOf(child).orElseThrow() + " IN (?)";
            if (PARENTS.containsValue(child)) {
                Lists.partition(sql.numbers("SELECT id" + where, ids), 1000)
                        .forEach(some -> deleteWithChildren(child, some));
            } else {
                sql.update("DELETE" + where, ids);
            }
        }
        sql.update("DELETE FROM " + table + " WHERE id IN (?)", ids);
    }

    private void open(ObjectNode row, String column) {
        String context = requireNonNull(row.remove(column + "_context")).asString();
        if (row.path(column).isString()) {
            row.put(
                    column,
                    encryption.decrypt(context, row.path(column).asString()).orElse(null));
        }
    }

    private List<String> tables() {
        return columns.keySet().stream()
                .filter(table -> table.equals(ORGANIZATION) || linkOf(table).isPresent())
                .toList();
    }

    private List<String> childrenOf(String parent) {
        return columns.keySet().stream()
                .filter(table -> linkOf(table).map(PARENTS::get).equals(Optional.of(parent)))
                .toList();
    }

    private List<String> among(String table, List<String> names) {
        return names.stream().filter(name -> columns.containsEntry(table, name)).toList();
    }

    private Optional<String> linkOf(String table) {
        return among(table, PARENTS.keySet().asList()).stream().findFirst();
    }

    private String belongs(String table, long organizationId) {
        String link = linkOf(table).orElse("id");
        String parent = PARENTS.getOrDefault(link, ORGANIZATION);
        return parent.equals(ORGANIZATION)
                ? table + "." + link + " = " + organizationId
                : "EXISTS (SELECT 1 FROM " + parent + " WHERE " + parent + ".id = " + table + "." + link + " AND "
                        + belongs(parent, organizationId) + ")";
    }
}
