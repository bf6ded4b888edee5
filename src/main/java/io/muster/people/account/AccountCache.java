package io.muster.people.account;

import com.google.common.collect.Maps;
import io.muster.cache.CachePolicy;
import io.muster.cache.Caches;
import io.muster.cache.ReadThrough;
import io.muster.platform.Caller;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.Starting;
import io.muster.platform.Transactions;
import io.muster.platform.concurrent.Batcher;
import io.muster.platform.db.Entities;
import io.muster.platform.db.Row;
import io.muster.platform.db.Sql;
import io.muster.platform.runtime.BatchWindow;
import io.muster.platform.security.Secrets;
import io.muster.platform.text.Language;
import jakarta.annotation.PostConstruct;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Profiles, shared by all nodes, and what each token may do, which is kept only in this node and only for seconds. */
@ApplicationScoped
class AccountCache {
    private record Grant(Tokens.Bearer bearer, @Nullable Instant expiresAt) {}

    @Inject
    Entities entities;

    @Inject
    Caches caches;

    @Inject
    Sql sql;

    @Inject
    Clock clock;

    @Inject
    BatchWindow window;

    @Inject
    Transactions transactions;

    @Inject
    TokenUses uses;

    private ReadThrough<Long, Profile> profiles;
    private ReadThrough<String, Grant> grants;

    @PostConstruct
    void create() {
        profiles = caches.createForTable(
                "account",
                Profile.class,
                ids -> entities.query("SELECT a FROM Account a WHERE a.id IN :ids", Account.class)
                        .setParameter("ids", ids)
                        .getResultStream()
                        .collect(Collectors.toMap(Account::id, Account::profile)));
        // In a rush every request brings a token that this node has not seen.
        var lookUps = new Batcher<Set<String>, Map<String, Grant>>(
                asked -> loadGrants(asked.stream().flatMap(Set::stream).collect(Collectors.toSet())),
                window::end,
                Duration.ofMillis(100));
        grants = caches.create(
                "token",
                Grant.class,
                CachePolicy.local(Duration.ofSeconds(4)).withSecretKeys(),
                hashes -> transactions.active()
                        ? loadGrants(hashes)
                        : Maps.filterKeys(lookUps.call(hashes), hashes::contains));
    }

    Map<Long, Profile> profiles(Set<Long> ids) {
        return profiles.getAll(ids);
    }

    Optional<Tokens.Bearer> bearerOf(String token) {
        return grants.get(Secrets.hash(token))
                .filter(grant -> grant.expiresAt() == null || grant.expiresAt().isAfter(clock.instant()))
                .map(Grant::bearer);
    }

    /** Call in a transaction that hands out rights, so that the seconds for which a revoked one lingers cannot make it permanent. */
    void requireCurrent(Caller caller) {
        if (caller.tokenId() == 0) {
            // No request stands behind it.
            return;
        }
        Set<String> hash = Set.copyOf(
                sql.list("SELECT token_hash FROM access_token WHERE id = ?", row -> row.text(0), caller.tokenId()));
        if (loadGrants(hash).values().stream()
                .map(grant -> grant.bearer().caller())
                .noneMatch(now -> (now.administrator() || !caller.administrator())
                        && now.organizations().containsAll(caller.organizations()))) {
            throw Refusal.of(RefusalCode.RIGHTS_JUST_CHANGED);
        }
    }

    void profileChanged(long accountId) {
        profiles.invalidate(accountId);
        rightsChanged(accountId);
    }

    void profilesChanged(List<Long> accountIds) {
        profiles.invalidateAll(accountIds);
    }

    void rightsChanged(long accountId) {
        grants.invalidateIf(grant -> grant.bearer().caller().accountId() == accountId);
    }

    private Map<String, Grant> loadGrants(Set<String> hashes) {
        return sql.list("""
                        SELECT t.token_hash, a.id, t.id AS token_id, a.administrator, t.scope, t.expires_at, c.organization_id, m.organization_id AS door_id, t.kind, t.last_used_at, a.language
                        FROM access_token t
                        JOIN account a ON a.id = t.account_id
                        LEFT JOIN coordinator c ON c.account_id = a.id
                        LEFT JOIN member m ON m.account_id = a.id AND m.door = TRUE
                        WHERE t.token_hash IN (?) AND a.disabled = FALSE""", Function.identity(), hashes).stream()
                .collect(Collectors.groupingBy(
                        row -> row.text(0), Collectors.collectingAndThen(Collectors.toList(), this::grant)));
    }

    /** A scoped token has none of its account's rights, except those in the organization that it names. */
    private Grant grant(List<Row> rows) {
        Row token = rows.get(0);
        if (token.text(8).equals(AccessToken.Kind.API.name())) {
            uses.note(token.number(2), token.instantOrNull(9));
        }
        String scope = token.textOrNull(4);
        IntFunction<Set<Long>> organizationsIn = column -> rows.stream()
                .filter(row -> !row.isNull(column))
                .map(row -> row.number(column))
                .collect(Collectors.toUnmodifiableSet());
        Set<Long> coordinated = organizationsIn.apply(6);
        return new Grant(
                new Tokens.Bearer(
                        scope == null
                                ? new Caller(
                                        token.number(1),
                                        token.number(2),
                                        token.flag(3),
                                        coordinated,
                                        organizationsIn.apply(7),
                                        null,
                                        null)
                                : new Caller(
                                        token.number(1),
                                        token.number(2),
                                        false,
                                        Caller.organizationIn(scope)
                                                .filter(id -> token.flag(3) || coordinated.contains(id))
                                                .map(Set::of)
                                                .orElse(Set.of()),
                                        scope,
                                        null),
                        Language.valueOf(token.text(10))),
                token.instantOrNull(5));
    }

    /** Makes the bean at start-up, so that its metrics exist before its first use. */
    void start(@Observes Starting starting) {}
}
