package io.muster.people.account;

import com.google.common.base.Joiner;
import com.google.common.base.Splitter;
import com.google.common.collect.Sets;
import io.muster.platform.TokenRight;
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
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

@Entity
@Table(name = "access_token")
@SuppressWarnings("UnusedVariable") // some fields are read only by JPA
class AccessToken {
    enum Kind {
        LOGIN,
        /** A login that opens nothing until its second factor is shown. */
        PENDING,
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

    /** The names, with commas between them. Null for the usual ones. */
    private @Nullable String rights;

    @Enumerated(EnumType.STRING)
    private @Nullable WayIn way;

    /** When its holder last showed a password or a second factor. */
    @Column(name = "confirmed_at")
    private @Nullable Instant confirmedAt;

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
        return new Tokens.TokenDetails(
                id, kind.name(), name, scope, createdAt, expiresAt, lastUsedAt, List.copyOf(rightsIn(rights)));
    }

    void restrictTo(@Nullable String scope, Set<TokenRight> allowed) {
        this.scope = scope;
        rights = allowed.equals(TokenRight.USUAL) ? null : Joiner.on(',').join(allowed);
    }

    static Set<TokenRight> rightsIn(@Nullable String names) {
        return names == null
                ? TokenRight.USUAL
                : Splitter.on(',').splitToStream(names).map(TokenRight::valueOf).collect(Sets.toImmutableEnumSet());
    }

    void enteredBy(WayIn chosen) {
        way = chosen;
        confirmedAt = kind == Kind.LOGIN ? createdAt : null;
    }

    long accountId() {
        return accountId;
    }

    Kind kind() {
        return kind;
    }

    @Nullable
    WayIn way() {
        return way;
    }

    @Nullable
    Instant expiresAt() {
        return expiresAt;
    }

    boolean isLoginAt(Instant now) {
        return kind != Kind.API && expiresAt != null && expiresAt.isAfter(now);
    }

    boolean isFreshAt(Instant now) {
        return confirmedAt != null && confirmedAt.plus(FreshLogins.FRESH).isAfter(now);
    }

    void confirm(Instant now) {
        confirmedAt = now;
    }

    /** Under a new secret, because nodes remember for some seconds that the old one opens nothing. */
    void complete(Tokens.Login login) {
        kind = Kind.LOGIN;
        hash = Secrets.hash(login.token());
        expiresAt = login.expiresAt();
    }
}
