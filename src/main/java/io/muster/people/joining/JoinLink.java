package io.muster.people.joining;

import io.muster.people.member.Memberships;
import io.muster.platform.Refusal;
import io.muster.platform.security.Secrets;
import io.muster.platform.text.Texts;
import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

@Entity
@Table(name = "join_link")
@SuppressWarnings("UnusedVariable") // some fields are read only by JPA
class JoinLink {
    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    private long id;

    @Column(name = "organization_id")
    private long organizationId;

    @Column(name = "token_hash")
    private String hash;

    @Column(name = "sealed_token")
    private String sealedToken;

    @Column(name = "max_uses")
    private @Nullable Integer maxUses;

    private int uses;

    @Column(name = "needs_acceptance")
    private boolean needsAcceptance;

    private @Nullable String intro;

    @Column(name = "expires_at")
    private @Nullable Instant expiresAt;

    @Column(name = "created_at")
    private Instant createdAt;

    protected JoinLink() {}

    JoinLink(long organizationId, JoinLinks.NewJoinLink terms, String token, String sealedToken, Instant now) {
        expiresAt = terms.expiresAt();
        if (hasExpired(now)) {
            throw Refusal.invalid("expiresAt", "must be in the future");
        }
        this.organizationId = organizationId;
        this.hash = Secrets.hash(token);
        this.sealedToken = sealedToken;
        this.maxUses = terms.maxUses();
        this.needsAcceptance = Boolean.TRUE.equals(terms.needsAcceptance());
        this.intro = Texts.tidyOrNull(terms.intro());
        this.createdAt = now;
    }

    /** Stands for an organization's open joining. It is never stored, and has no end. */
    static JoinLink openTo(long organizationId, Instant now) {
        return new JoinLink(organizationId, new JoinLinks.NewJoinLink(null, null, null, null), "", "", now);
    }

    boolean isStored() {
        return id != 0;
    }

    /** Anybody can find a job's page, so it gives no more than a sign-up there would. */
    Memberships.Way way() {
        return !isStored()
                ? Memberships.Way.SIGN_UP
                : needsAcceptance ? Memberships.Way.APPLICATION : Memberships.Way.LINK;
    }

    long id() {
        return id;
    }

    long organizationId() {
        return organizationId;
    }

    boolean needsAcceptance() {
        return needsAcceptance;
    }

    @Nullable
    String intro() {
        return intro;
    }

    String sealedToken() {
        return sealedToken;
    }

    boolean works(Instant now) {
        return !hasExpired(now) && (maxUses == null || uses < maxUses);
    }

    /** Call with the row locked. */
    void use(Instant now) {
        if (!works(now)) {
            throw Refusal.deadLink();
        }
        uses++;
    }

    JoinLinks.JoinLinkDetails details(String token, String url, Instant now) {
        return new JoinLinks.JoinLinkDetails(
                id, token, url, expiresAt, maxUses, uses, works(now), createdAt, needsAcceptance, intro);
    }

    private boolean hasExpired(Instant now) {
        return expiresAt != null && !expiresAt.isAfter(now);
    }
}
