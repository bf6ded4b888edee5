package io.muster.attendance.thanks;

import io.muster.people.member.Memberships;
import io.muster.people.organization.Feature;
import io.muster.people.organization.Organizations;
import io.muster.platform.Caller;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.Right;
import io.muster.platform.Transactions;
import io.muster.platform.db.Entities;
import io.muster.platform.json.Json;
import io.muster.platform.text.Inputs;
import io.muster.platform.text.Search;
import io.muster.platform.text.SingleLine;
import io.muster.platform.text.Texts;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.Size;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/** An organization's perks. */
@ApplicationScoped
public class Perks {

    private static final int MOST = 30;

    /** With one of the two figures. After 0 minutes, it is for every accepted member. */
    public record PerkDraft(
            @NotBlank @Size(max = 100) @SingleLine String name,
            @Min(0) @Max(525_600) @Nullable Integer afterMinutes,
            @Min(1) @Max(525_600) @Nullable Integer everyMinutes) {
        public PerkDraft {
            name = Texts.tidy(name);
        }
    }

    @Inject
    Entities entities;

    @Inject
    Organizations organizations;

    @Inject
    Memberships memberships;

    @Inject
    Transactions transactions;

    @Inject
    Inputs inputs;

    public Perk create(Caller caller, long organizationId, PerkDraft draft) {
        caller.require(Right.ORGANIZE, organizationId);
        inputs.check(draft);
        organizations.requireFeatures(organizationId, Set.of(Feature.PERKS));
        return transactions.change(caller, () -> {
            organizations.lock(organizationId);
            if (others(organizationId, 0, draft).size() >= MOST) {
                throw Refusal.of(RefusalCode.TOO_MANY_PERKS, MOST);
            }
            return entities.add(new StoredPerk(organizationId, draft)).details();
        });
    }

    /** What was handed out stays so. */
    public Perk edit(Caller caller, long organizationId, long id, ObjectNode changes) {
        caller.require(Right.ORGANIZE, organizationId);
        return transactions.call(() -> {
            organizations.lock(organizationId);
            StoredPerk perk = locked(organizationId, id);
            PerkDraft after = Json.patch(perk.draft(), changes, PerkDraft.class);
            inputs.check(after);
            others(organizationId, id, after);
            perk.describe(after);
            return perk.details();
        });
    }

    /** With the record of who has had it. */
    public void delete(Caller caller, long organizationId, long id) {
        caller.require(Right.ORGANIZE, organizationId);
        transactions.run(() -> entities.remove(locked(organizationId, id)));
    }

    /** For its members and its coordinators. */
    public List<Perk> list(Caller caller, long organizationId) {
        if (!caller.may(Right.ORGANIZE, organizationId) && !memberships.isActive(organizationId, caller.accountId())) {
            throw Caller.lacking(Right.ORGANIZE);
        }
        return of(organizations.get(organizationId).id());
    }

    /** Oldest first. Checks no rights. */
    public List<Perk> of(long organizationId) {
        return entities.query(
                        "SELECT p FROM StoredPerk p WHERE p.organizationId = :organization ORDER BY p.id",
                        StoredPerk.class)
                .setParameter("organization", organizationId)
                .getResultStream()
                .map(StoredPerk::details)
                .toList();
    }

    private List<Perk> others(long organizationId, long id, PerkDraft draft) {
        List<Perk> others =
                of(organizationId).stream().filter(other -> other.id() != id).toList();
        if (others.stream().anyMatch(other -> Search.fold(other.name()).equals(Search.fold(draft.name())))) {
            throw Refusal.of(RefusalCode.PERK_EXISTS);
        }
        return others;
    }

    private StoredPerk locked(long organizationId, long id) {
        return entities.lock(StoredPerk.class, id)
                .filter(perk -> perk.belongsTo(organizationId))
                .orElseThrow(() -> Refusal.notFound("perk", id));
    }

    void keep(@Observes Feature.Ending ending) {
        ending.refuseIf(Feature.PERKS, () -> !of(ending.organizationId()).isEmpty());
    }
}
