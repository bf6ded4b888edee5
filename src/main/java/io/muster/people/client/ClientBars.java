package io.muster.people.client;

import io.muster.people.member.Members;
import io.muster.people.member.Merging;
import io.muster.platform.Caller;
import io.muster.platform.Right;
import io.muster.platform.Transactions;
import io.muster.platform.db.Sql;
import io.muster.platform.privacy.DataExport;
import io.muster.platform.privacy.Erasure;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.util.Comparator;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;

/** The members whom a client does not want. They get no new place on its jobs, and one that they have is flagged. */
@ApplicationScoped
public class ClientBars {
    /** A member whom the client does not want. */
    public record Unwanted(long accountId, String name) {}

    @Inject
    Clients clients;

    @Inject
    Members members;

    @Inject
    Transactions transactions;

    @Inject
    Sql sql;

    public List<Unwanted> list(Caller caller, long organizationId, long clientId) {
        caller.require(Right.MEMBERS, organizationId);
        List<Long> ids = sql.numbers(
                "SELECT account_id FROM client_bar WHERE client_id = ?",
                clients.get(caller, organizationId, clientId).id());
        return members.namesOf(organizationId, ids).entrySet().stream()
                .map(member -> new Unwanted(member.getKey(), member.getValue()))
                .sorted(Comparator.comparing(Unwanted::name))
                .toList();
    }

    /** Safe to repeat. */
    public void set(Caller caller, long organizationId, long clientId, long accountId, boolean unwanted) {
        caller.require(Right.MEMBERS, organizationId);
        members.get(caller, organizationId, accountId);
        transactions.run(() -> {
            clients.lock(organizationId, clientId);
            if (unwanted) {
                add(accountId, organizationId, List.of(clientId));
            } else {
                sql.update("DELETE FROM client_bar WHERE account_id = ? AND client_id = ?", accountId, clientId);
            }
        });
    }

    void move(@Observes Merging merging) {
        add(
                merging.keptId(),
                merging.organizationId(),
                sql.numbers(
                        "SELECT client_id FROM client_bar WHERE account_id = ? AND organization_id = ?",
                        merging.twinId(),
                        merging.organizationId()));
    }

    void erase(@Observes Erasure erased) {
        sql.update("DELETE FROM client_bar WHERE account_id = ?", erased.accountId());
    }

    /** The ids of the organizations that have such a client. */
    @Schema
    public record ClientBarsPart(List<Long> unwantedByAClientOf) implements DataExport.Part {}

    void export(@Observes DataExport export) {
        export.add(new ClientBarsPart(sql.numbers(
                "SELECT DISTINCT organization_id FROM client_bar WHERE account_id = ? ORDER BY organization_id",
                export.accountId())));
    }

    private void add(long accountId, long organizationId, List<Long> clientIds) {
        sql.insert(
                "client_bar (account_id, organization_id, client_id)",
                "(?)",
                " ON DUPLICATE KEY UPDATE client_id = client_id",
                clientIds.stream()
                        .map(id -> List.of(accountId, organizationId, id))
                        .toList());
    }
}
