package io.muster.people.organization;

import io.muster.platform.json.Json;
import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;

@Entity
@Table(name = "rule_history")
@SuppressWarnings("UnusedVariable") // some fields are read only by JPA
class StoredRuleChange {
    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    private long id;

    @Column(name = "organization_id")
    private long organizationId;

    @Column(name = "actor_id")
    private long actorId;

    /** As JSON. */
    private String rules;

    @Column(name = "created_at")
    private Instant createdAt;

    protected StoredRuleChange() {}

    StoredRuleChange(long organizationId, long actorId, OrganizationRules rules, Instant now) {
        this.organizationId = organizationId;
        this.actorId = actorId;
        this.rules = Json.write(rules);
        this.createdAt = now;
    }

    RuleBook.RuleChange details() {
        return new RuleBook.RuleChange(id, actorId, createdAt, Json.read(rules, OrganizationRules.class));
    }
}
