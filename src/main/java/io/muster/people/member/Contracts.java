package io.muster.people.member;

import io.muster.people.account.Accounts;
import io.muster.people.organization.Feature;
import io.muster.people.organization.Organizations;
import io.muster.platform.Caller;
import io.muster.platform.Right;
import io.muster.platform.Transactions;
import io.muster.platform.db.Sql;
import io.muster.platform.json.Json;
import io.muster.platform.privacy.DataExport;
import io.muster.platform.privacy.Erasure;
import io.muster.platform.text.Inputs;
import io.muster.platform.text.Money;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Each member's personnel number and ceilings. */
@ApplicationScoped
public class Contracts {
    private static final String COLUMNS =
            "personnel_number, max_days_per_year, days_elsewhere, max_pay_per_month, contract_currency AS currency";
    private static final String ASSIGNMENTS =
            "personnel_number = ?, max_days_per_year = ?, days_elsewhere = ?, max_pay_per_month = ?, contract_currency = ?";

    @Inject
    Organizations organizations;

    @Inject
    Members members;

    @Inject
    Accounts accounts;

    @Inject
    Transactions transactions;

    @Inject
    Inputs inputs;

    @Inject
    Sql sql;

    /** For the member too. Empty for somebody who has never been one. */
    public Optional<Contract> of(Caller caller, long organizationId, long accountId) {
        if (!caller.isInPerson(accountId)) {
            caller.require(Right.WAGES, organizationId);
        }
        return find(organizationId, accountId);
    }

    /** Replaces it whole. Places that the member has stay, and those over a new ceiling are flagged. */
    public Contract put(Caller caller, long organizationId, long accountId, Contract contract) {
        caller.require(Right.MONEY, organizationId);
        inputs.check(contract);
        if (contract.maxPayPerMonth() != null || contract.currency() != null) {
            Money.requireCurrency(contract.currency());
        }
        members.get(caller, organizationId, accountId);
        organizations.requireFeatures(organizationId, Set.of(Feature.PAY));
        return transactions.change(caller, () -> {
            accounts.lock(List.of(accountId));
            write(organizationId, accountId, contract);
            return find(organizationId, accountId).orElseThrow();
        });
    }

    /** By account, of those who have one. Checks no rights. */
    public Map<Long, String> personnelNumbers(long organizationId) {
        record Numbered(long accountId, String personnelNumber) {}
        return sql
                .list(
                        Numbered.class,
                        "SELECT account_id, personnel_number FROM member WHERE organization_id = ? AND personnel_number IS NOT NULL",
                        organizationId)
                .stream()
                .collect(Collectors.toMap(Numbered::accountId, Numbered::personnelNumber));
    }

    /** A ceiling would go on barring its member, and no page would have it. */
    void keep(@Observes Feature.Ending ending) {
        ending.refuseIf(
                Feature.PAY,
                () -> sql.exists(
                        "SELECT account_id FROM member WHERE organization_id = ? AND status = 'ACTIVE' AND (max_days_per_year IS NOT NULL OR max_pay_per_month IS NOT NULL) LIMIT 1",
                        ending.organizationId()));
    }

    /** The member gets what they lack. */
    void move(@Observes Merging merging) {
        ObjectNode own =
                Json.tree(find(merging.organizationId(), merging.keptId()).orElse(Contract.NONE));
        own.removeIf(JsonNode::isNull);
        Contract twins = find(merging.organizationId(), merging.twinId()).orElse(Contract.NONE);
        if (twins.maxPayPerMonth() != null && !own.has("maxPayPerMonth")) {
            own.remove("currency");
        }
        write(merging.organizationId(), merging.keptId(), Json.patch(twins, own, Contract.class));
    }

    void erase(@Observes Erasure erased) {
        sql.update(
                "UPDATE member SET " + ASSIGNMENTS.replace("?", "NULL") + " WHERE account_id = ?", erased.accountId());
    }

    /** By the id of the organization. */
    @Schema
    public record ContractsPart(Map<Long, Contract> contracts) implements DataExport.Part {}

    void export(@Observes DataExport export) {
        var contracts = new TreeMap<Long, Contract>();
        for (long id : sql.numbers("SELECT organization_id FROM member WHERE account_id = ?", export.accountId())) {
            find(id, export.accountId())
                    .filter(contract -> !contract.equals(Contract.NONE))
                    .ifPresent(contract -> contracts.put(id, contract));
        }
        export.add(new ContractsPart(contracts));
    }

    private Optional<Contract> find(long organizationId, long accountId) {
        return sql.first(
                        Contract.class,
                        "SELECT " + COLUMNS + " FROM member WHERE organization_id = ? AND account_id = ?",
                        organizationId,
                        accountId)
                .map(row -> new Contract(
                        row.personnelNumber(),
                        row.maxDaysPerYear(),
                        row.daysElsewhere(),
                        Money.plainOrNull(row.maxPayPerMonth(), row.currency()),
                        row.currency()));
    }

    private void write(long organizationId, long accountId, Contract contract) {
        sql.update(
                "UPDATE member SET " + ASSIGNMENTS + " WHERE organization_id = ? AND account_id = ?",
                contract.personnelNumber(),
                contract.maxDaysPerYear(),
                contract.daysElsewhere(),
                contract.maxPayPerMonth(),
                contract.currency(),
                organizationId,
                accountId);
    }
}
