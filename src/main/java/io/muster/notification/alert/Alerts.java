package io.muster.notification.alert;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.muster.people.account.Accounts;
import io.muster.people.member.MembersChanged;
import io.muster.people.member.Merging;
import io.muster.people.organization.Organizations;
import io.muster.platform.Caller;
import io.muster.platform.Transactions;
import io.muster.platform.db.Sql;
import io.muster.platform.json.Json;
import io.muster.platform.privacy.DataExport;
import io.muster.platform.privacy.Erasure;
import io.muster.platform.text.Inputs;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.annotations.media.Schema;

/** Each worker's alerts. Anybody with an account can have one, and hears only of jobs that they may take. */
@ApplicationScoped
public class Alerts {
    /** A worker's wishes for one organization. */
    public record Alert(long organizationId, @JsonUnwrapped Wishes wishes) {}

    @Schema
    public record AlertsPart(List<Alert> alerts) implements DataExport.Part {}

    private record Stored(long accountId, long organizationId, String wishes) {
        Wishes read() {
            return Json.read(wishes, Wishes.class);
        }
    }

    @Inject
    Accounts accounts;

    @Inject
    Organizations organizations;

    @Inject
    Transactions transactions;

    @Inject
    Inputs inputs;

    @Inject
    Sql sql;

    /** Replaces the one that they had there. */
    public Alert put(Caller caller, long organizationId, Wishes wishes) {
        inputs.check(wishes);
        organizations.get(organizationId);
        String json = Json.write(wishes);
        transactions.run(() -> {
            accounts.lock(List.of(caller.accountId()));
            accounts.profile(caller.accountId()).requireEnabled();
            sql.update(
                    "INSERT INTO alert (account_id, organization_id, wishes) VALUES (?, ?, ?) ON DUPLICATE KEY UPDATE wishes = ?",
                    caller.accountId(),
                    organizationId,
                    json,
                    json);
        });
        return new Alert(organizationId, wishes);
    }

    public void delete(Caller caller, long organizationId) {
        transactions.run(() -> end(organizationId, List.of(caller.accountId())));
    }

    public List<Alert> of(Caller caller) {
        return ofAccount(caller.accountId());
    }

    /** By account. */
    Map<Long, Wishes> in(long organizationId) {
        return select("organization_id = ?", organizationId).collect(Collectors.toMap(Stored::accountId, Stored::read));
    }

    boolean anyIn(long organizationId) {
        return sql.exists("SELECT account_id FROM alert WHERE organization_id = ? LIMIT 1", organizationId);
    }

    /** Whoever has left wants to hear no more. */
    void follow(@Observes MembersChanged event) {
        if (Set.of(MembersChanged.Action.LEFT, MembersChanged.Action.REMOVED, MembersChanged.Action.DECLINED)
                .contains(event.action())) {
            end(event.organizationId(), event.accountIds());
        }
    }

    void merge(@Observes Merging merging) {
        if (ofAccount(merging.keptId()).stream()
                .noneMatch(alert -> alert.organizationId() == merging.organizationId())) {
            sql.update(
                    "UPDATE alert SET account_id = ? WHERE account_id = ? AND organization_id = ?",
                    merging.keptId(),
                    merging.twinId(),
                    merging.organizationId());
        }
    }

    void export(@Observes DataExport export) {
        export.add(new AlertsPart(ofAccount(export.accountId())));
    }

    void erase(@Observes Erasure erased) {
        sql.update("DELETE FROM alert WHERE account_id = ?", erased.accountId());
    }

    private void end(long organizationId, List<Long> accountIds) {
        sql.update("DELETE FROM alert WHERE organization_id = ? AND account_id IN (?)", organizationId, accountIds);
    }

    private List<Alert> ofAccount(long accountId) {
        return select("account_id = ?", accountId)
                .map(stored -> new Alert(stored.organizationId(), stored.read()))
                .toList();
    }

    private Stream<Stored> select(String where, long id) {
        return sql
                .list(Stored.class, "SELECT account_id, organization_id, wishes FROM alert WHERE " + where, id)
                .stream();
    }
}
