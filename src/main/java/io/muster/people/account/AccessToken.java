package io.muster.people.account;

import io.muster.platform.security.Secrets;
import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

@Entity
@Table(name = "access_token")
@SuppressWarnings("UnusedVariable") // some fields are read only by JPA
class AccessToken {
    enum Kind {
        LOGIN,
        API
    }

    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    private long id;

    @Column(name = "account_id")
    private long accountId;

    @Column(name = "token_hash")
    private String hash;

    @Enumerated(EnumType.STRING)
    private Kind kind;

    private @Nullable String name;
    private @Nullable String scope;

    @Column(name = "created_at")
    private Instant createdAt;

    @Column(name = "expires_at")
    private @Nullable Instant expiresAt;

    @Column(name = "last_used_at", insertable = false, updatable = false)
    private @Nullable Instant lastUsedAt;

    protected AccessToken() {}

    AccessToken(
            long accountId,
            String token,
            Kind kind,
            @Nullable String name,
            Instant createdAt,
            @Nullable Instant expiresAt) {
        this.accountId = accountId;
        this.hash = Secrets.hash(token);
        this.kind = kind;
        this.name = name;
        this.createdAt = createdAt;
        this.expiresAt = expiresAt;
    }

    long id() {
        return id;
    }

    Tokens.TokenDetails details() {
        return new Tokens.TokenDetails(id, kind.name(), name, scope, createdAt, expiresAt, lastUsedAt);
    }

    void restrictTo(@Nullable String scope) {
        this.scope = scope;
    }
}
