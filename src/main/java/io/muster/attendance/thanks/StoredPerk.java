package io.muster.attendance.thanks;

import io.muster.platform.Refusal;
import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import jakarta.persistence.Version;
import org.jspecify.annotations.Nullable;

@Entity
@Table(name = "perk")
@SuppressWarnings("UnusedVariable") // some fields are read only by JPA
class StoredPerk {

    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    private long id;

    @Column(name = "organization_id")
    private long organizationId;

    private String name;

    @Column(name = "after_minutes")
    private @Nullable Integer afterMinutes;

    @Column(name = "every_minutes")
    private @Nullable Integer everyMinutes;

    @Version
    private int version;

    protected StoredPerk() {}

    StoredPerk(long organizationId, Perks.PerkDraft draft) {
        this.organizationId = organizationId;
        describe(draft);
    }

    final void describe(Perks.PerkDraft draft) {
        if ((draft.afterMinutes() == null) == (draft.everyMinutes() == null)) {
            throw Refusal.invalid("afterMinutes", "must be given, or else everyMinutes, and not both");
        }
        name = draft.name();
        afterMinutes = draft.afterMinutes();
        everyMinutes = draft.everyMinutes();
    }

    boolean belongsTo(long organization) {
        return organizationId == organization;
    }

    Perks.PerkDraft draft() {
        return new Perks.PerkDraft(name, afterMinutes, everyMinutes);
    }

    Perk details() {
        return new Perk(id, name, afterMinutes, everyMinutes);
    }
}
