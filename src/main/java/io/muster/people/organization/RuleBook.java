package io.muster.people.organization;

import io.muster.platform.Caller;
import io.muster.platform.Page;
import io.muster.platform.Paging;
import io.muster.platform.Refusal;
import io.muster.platform.Right;
import io.muster.platform.Transactions;
import io.muster.platform.db.Entities;
import io.muster.platform.db.Sql;
import io.muster.platform.text.Inputs;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Each organization's rules, and who set them when. */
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
    Entities entities;

    @Inject
    Sql sql;

    @Inject
    Clock clock;

    public OrganizationRules of(long organizationId) {
        return Optional.ofNullable(of(Set.of(organizationId)).get(organizationId))
                .orElseThrow(() -> Refusal.notFound("organization", organizationId));
    }

    public OrganizationRules get(Caller caller, long organizationId) {
        caller.require(Right.MEMBERS, organizationId);
        return of(organizationId);
    }

    /** By organization. */
    public Map<Long, OrganizationRules> of(Set<Long> organizationIds) {
        record Ruled(
                long id,
                @Nullable Integer minRestMinutes,
                @Nullable Integer maxMinutesPerDay,
                @Nullable Integer maxMinutesPerWeek,
                @Nullable Integer cancelUntilMinutes,
                @Nullable Integer noShowLimit,
                @Nullable Integer noShowDays,
                @Nullable String cancelContact,
                @Nullable Integer targetMinutes,
                @Nullable String minors) {
            OrganizationRules rules() {
                return new OrganizationRules(
                        minRestMinutes,
                        maxMinutesPerDay,
                        maxMinutesPerWeek,
                        cancelUntilMinutes,
                        noShowLimit,
                        noShowDays,
                        cancelContact,
                        targetMinutes,
                        OrganizationRules.Minors.read(minors));
            }
        }
        return sql
                .list(
                        Ruled.class,
                        "SELECT o.id, " + OrganizationRules.COLUMNS + " FROM organization o WHERE o.id IN (?)",
                        organizationIds)
                .stream()
                .collect(Collectors.toMap(Ruled::id, Ruled::rules));
    }

    /** Nobody loses a place by it. Safe to repeat. */
    public OrganizationRules change(Caller caller, long organizationId, UnaryOperator<OrganizationRules> change) {
        caller.require(Right.ORGANIZE, organizationId);
        return transactions.call(() -> {
            Organization organization = organizations.locked(organizationId);
            caller.precondition().require(organization.rules());
            OrganizationRules rules = change.apply(organization.rules());
            inputs.check(rules);
            Optional.ofNullable(rules.minors()).ifPresent(OrganizationRules.Minors::check);
            if (!rules.equals(organization.rules())) {
                organizations.requireFeatures(organizationId, rules.features());
                organization.adopt(rules);
                entities.add(new StoredRuleChange(organizationId, caller.accountId(), rules, clock.instant()));
            }
            return rules;
        });
    }

    /** Newest first. */
    public Page<RuleChange> history(Caller caller, long organizationId, Paging paging) {
        caller.require(Right.MEMBERS, organizationId);
        return paging.byId(
                entities.query(
                                "SELECT c FROM StoredRuleChange c WHERE c.organizationId = :organization AND c.id < :before ORDER BY c.id DESC",
                                StoredRuleChange.class)
                        .setParameter(
                                "organization",
                                organizations.get(organizationId).id())
                        .setParameter("before", paging.beforeId())
                        .setMaxResults(paging.fetchSize())
                        .getResultStream()
                        .map(StoredRuleChange::details)
                        .toList(),
                RuleChange::id);
    }
}
