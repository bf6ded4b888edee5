package io.muster.people.organization;

import io.muster.platform.Caller;
import io.muster.platform.Page;
import io.muster.platform.Paging;
import io.muster.platform.Refusal;
import io.muster.platform.Transactions;
import io.muster.platform.db.Sql;
import io.muster.platform.json.Json;
import io.muster.platform.text.Inputs;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** Each organization's rules, and who set them when.   */
@ApplicationScoped
public class RuleBook {

    /** The rules as somebody set them. */
    public record RuleChange(long id, long actorId, Instant at, OrganizationRules rules) {}

    @Inject
    Organizations organizations;

    @Inject
    Transactions transactions;

    @Inject
    Inputs inputs;

    @Inject
    Sql sql;

    @Inject
    Clock clock;

    public OrganizationRules of(long organizationId) {
        return Optional.ofNullable(of(Set.of(organizationId)).get(organizationId))
                .orElseThrow(() -> Refusal.notFound("organization", organizationId));
    }

    /** For its coordinators. */
    public OrganizationRules get(Caller caller, long organizationId) {
        caller.requireCoordinatorOf(organizationId);
        return of(organizationId);
    }

    /** By organization. */
    public Map<Long, OrganizationRules> of(Set<Long> organizationIds) {
        return sql
                .list(
                        "SELECT " + OrganizationRules.COLUMNS + ", o.id FROM organization o WHERE o.id IN (?)",
                        Function.identity(),
                        organizationIds)
                .stream()
                .collect(Collectors.toMap(row -> row.number(7), OrganizationRules::read));
    }

    /** Nobody loses a place by it. Safe to repeat. */
    public OrganizationRules change(Caller caller, long organizationId, UnaryOperator<OrganizationRules> change) {
        caller.requireCoordinatorOf(organizationId);
        return transactions.call(() -> {
            Organization organization = organizations.locked(organizationId);
            OrganizationRules rules = change.apply(organization.rules());
            inputs.check(rules);
            if (!rules.equals(organization.rules())) {
                organization.adopt(rules);
                sql.update(
                        "INSERT INTO rule_history (organization_id, actor_id, rules, created_at) VALUES (?, ?, ?, ?)",
                        organizationId,
                        caller.accountId(),
                        Json.write(rules),
                        clock.instant());
            }
            return rules;
        });
    }

    /** Newest first. */
    public Page<RuleChange> history(Caller caller, long organizationId, Paging paging) {
        caller.requireCoordinatorOf(organizationId);
        return paging.byId(
                sql.list(
                        "SELECT id, actor_id, created_at, rules FROM rule_history WHERE organization_id = ? AND id < ? ORDER BY id DESC LIMIT ?",
                        row -> new RuleChange(
                                row.number(0),
                                row.number(1),
                                row.instant(2),
                                Json.read(row.text(3), OrganizationRules.class)),
                        organizations.get(organizationId).id(),
                        paging.beforeId(),
                        paging.fetchSize()),
                RuleChange::id);
    }
}
