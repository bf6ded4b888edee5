package io.muster.organization;

import io.muster.platform.text.Texts;
import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import org.jspecify.annotations.Nullable;

@Entity
@Table(name = "organization")
class Organization {
    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    private long id;

    private String name;

    @Column(name = "time_zone")
    private @Nullable String timeZone;

    @Column(name = "reply_to")
    private @Nullable String replyTo;

    protected Organization() {}

    Organization(OrganizationDraft draft) {
        describe(draft);
    }

    final void describe(OrganizationDraft draft) {
        name = draft.name();
        timeZone = draft.timeZone();
        replyTo = draft.replyTo();
    }

    void forget(String email) {
        if (replyTo != null && Texts.emailKey(replyTo).equals(Texts.emailKey(email))) {
            replyTo = null;
        }
    }

    OrganizationDraft draft() {
        return new OrganizationDraft(name, timeZone, replyTo);
    }

    Organizations.OrganizationDetails details() {
        return new Organizations.OrganizationDetails(id, name, timeZone, replyTo);
    }
}
