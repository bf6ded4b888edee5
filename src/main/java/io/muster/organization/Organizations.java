package io.muster.organization;

import io.muster.platform.Caller;
import io.muster.platform.Page;
import io.muster.platform.Paging;
import io.muster.platform.Refusal;
import io.muster.platform.Transactions;
import io.muster.platform.db.Entities;
import io.muster.platform.db.Sql;
import io.muster.platform.text.Inputs;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.stream.Stream;

/** Organizations and their coordinators. Names are public, as the jobs that carry them are. */
@ApplicationScoped
public class Organizations {
    /** An employer, an agency or an event. */
    public record OrganizationDetails(long id, String name) {}

    /** An organization that an account is a {@code coordinator} or an {@code invited} worker of. */
    public record Tie(long organizationId, String role) {}

    /** Only the id: a coordinator may appoint any account, and must not learn a stranger's address by it. */
    public record Coordinator(long accountId) {}

    @Inject
    Entities entities;

    @Inject
    Transactions transactions;

    @Inject
    Sql sql;

    @Inject
    Inputs inputs;

    public OrganizationDetails create(Caller caller, Name input) {
        caller.requireAdministrator();
        inputs.check(input);
        return transactions.change(caller, () -> add(input));
    }

    /** With its first coordinator. For other features. Checks no rights. */
    public OrganizationDetails found(Name input, long coordinatorId) {
        inputs.check(input);
        return transactions.call(() -> {
            OrganizationDetails organization = add(input);
            appoint(organization.id(), coordinatorId);
            return organization;
        });
    }

    public OrganizationDetails get(long id) {
        return entities.find(Organization.class, id)
                .orElseThrow(() -> Refusal.notFound("organization", id))
                .details();
    }

    public Page<OrganizationDetails> list(Paging paging) {
        return paging.byId(
                entities.query("SELECT o FROM Organization o WHERE o.id > :after ORDER BY o.id", Organization.class)
                        .setParameter("after", paging.afterId())
                        .setMaxResults(paging.fetchSize())
                        .getResultStream()
                        .map(Organization::details)
                        .toList(),
                OrganizationDetails::id);
    }

    public Page<Coordinator> coordinators(Caller caller, long id, Paging paging) {
        caller.requireCoordinatorOf(id);
        return paging.byId(
                sql.list(
                        "SELECT account_id FROM coordinator WHERE organization_id = ? AND account_id > ? ORDER BY account_id LIMIT ?",
                        row -> new Coordinator(row.number(0)),
                        get(id).id(),
                        paging.afterId(),
                        paging.fetchSize()),
                Coordinator::accountId);
    }

    public List<Tie> tiesOf(Caller caller, long accountId) {
        caller.requireSelfOrAdministrator(accountId);
        return Stream.concat(
                        sql
                                .list(
                                        "SELECT organization_id FROM coordinator WHERE account_id = ?",
                                        row -> new Tie(row.number(0), "coordinator"),
                                        accountId)
                                .stream(),
                        sql
                                .list(
                                        "SELECT organization_id FROM invited_worker WHERE account_id = ?",
                                        row -> new Tie(row.number(0), "invited"),
                                        accountId)
                                .stream())
                .toList();
    }

    /** Whether the worker has accepted an invitation from the organization. */
    public boolean hasWorker(long id, long accountId) {
        return sql.exists(
                "SELECT account_id FROM invited_worker WHERE organization_id = ? AND account_id = ?", id, accountId);
    }

    /** Call with the account locked. Checks no rights. */
    public void setCoordinator(long id, long accountId, boolean coordinator) {
        sql.update("DELETE FROM coordinator WHERE account_id = ? AND organization_id = ?", accountId, id);
        if (coordinator) {
            appoint(id, accountId);
        }
    }

    /** Call with the account locked. */
    public void addWorker(long id, long accountId) {
        if (!hasWorker(id, accountId)) {
            sql.update("INSERT INTO invited_worker (organization_id, account_id) VALUES (?, ?)", id, accountId);
        }
    }

    private OrganizationDetails add(Name input) {
        return entities.add(new Organization(input)).details();
    }

    private void appoint(long id, long accountId) {
        sql.update("INSERT INTO coordinator (account_id, organization_id) VALUES (?, ?)", accountId, id);
    }
}
