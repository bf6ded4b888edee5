package io.muster.people.account;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Maps;
import io.muster.cache.CachePolicy;
import io.muster.cache.Caches;
import io.muster.cache.ReadThrough;
import io.muster.platform.Caller;
import io.muster.platform.Limits;
import io.muster.platform.Post;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.StaffRole;
import io.muster.platform.Starting;
import io.muster.platform.Transactions;
import io.muster.platform.Unit;
import io.muster.platform.concurrent.Batcher;
import io.muster.platform.config.Setting;
import io.muster.platform.config.Settings;
import io.muster.platform.db.Entities;
import io.muster.platform.db.ReadModel;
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
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Profiles, shared by all nodes, and what each token may do, which is kept only in this node and only for seconds. */
@ApplicationScoped
@ReadModel({"coordinator", "member", "organization", "team_member"})
class AccountCache {
    private record TokenRights(
            Tokens.Bearer bearer, @Nullable Instant expiresAt) {}

    /** A token has one for each combination of its account's three kinds of post. */
    private record TokenRow(
            String tokenHash,
            long accountId,
            long tokenId,
            boolean administrator,
            @Nullable String scope,
            @Nullable Instant expiresAt,
            @Nullable Long coordinatedId,
            @Nullable Long staffedId,
            @Nullable StaffRole role,
            @Nullable Long teamOrganizationId,
            @Nullable Long teamId,
            @Nullable StaffRole teamRole,
            AccessToken.Kind kind,
            @Nullable Instant lastUsedAt,
            Language language,
            @Nullable String rights,
            @Nullable WayIn way,
            boolean hasSecondFactor,
            @Nullable Boolean coordinatedGuarded,
            @Nullable Boolean staffedGuarded,
            @Nullable Boolean teamGuarded) {
        /** Those of its organizations that want a second factor, which the account lacks. */
        Stream<Long> awaiting() {
            return hasSecondFactor
                    ? Stream.empty()
                    : Stream.of(
                                    Boolean.TRUE.equals(coordinatedGuarded) ? coordinatedId : null,
                                    Boolean.TRUE.equals(staffedGuarded) ? staffedId : null,
                                    Boolean.TRUE.equals(teamGuarded) ? teamOrganizationId : null)
                            .filter(Objects::nonNull);
        }

        Stream<Post> posts() {
            return Stream.of(
                            Optional.ofNullable(coordinatedId).map(Post::coordinatorOf),
                            Optional.ofNullable(staffedId).map(id -> new Post(requireNonNull(role), Unit.whole(id))),
                            Optional.ofNullable(teamOrganizationId)
                                    .map(id -> new Post(requireNonNull(teamRole), new Unit(id, teamId))))
                    .flatMap(Optional::stream);
        }
    }

    @Inject
    Settings settings;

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
    private ReadThrough<String, TokenRights> rightsByHash;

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
        var lookUps = new Batcher<Set<String>, Map<String, TokenRights>>(
                asked -> loadRights(asked.stream().flatMap(Set::stream).collect(Collectors.toSet())),
                window::end,
                Duration.ofMillis(100));
        rightsByHash = caches.create(
                "token",
                TokenRights.class,
                CachePolicy.local(Duration.ofSeconds(4)).withSecretKeys(),
                hashes -> transactions.active()
                        ? loadRights(hashes)
                        : Maps.filterKeys(lookUps.call(hashes), hashes::contains));
    }

    Map<Long, Profile> profiles(Set<Long> ids) {
        return profiles.getAll(ids);
    }

    Optional<Tokens.Bearer> bearerOf(String token) {
        return unexpired(rightsByHash.get(Secrets.hash(token)));
    }

    Optional<Tokens.Bearer> knownBearerOf(String token) {
        return unexpired(rightsByHash.peek(Secrets.hash(token)));
    }

    private Optional<Tokens.Bearer> unexpired(Optional<TokenRights> found) {
        return found.filter(rights ->
                        rights.expiresAt() == null || rights.expiresAt().isAfter(clock.instant()))
                .map(TokenRights::bearer);
    }

    /** Call in a transaction that hands out rights, so that the seconds for which a revoked one lingers cannot make it permanent. */
    void requireCurrent(Caller caller) {
        if (caller.tokenId() == 0) {
            // No request stands behind it.
            return;
        }
        Set<String> hash = Set.copyOf(entities.query("SELECT t.hash FROM AccessToken t WHERE t.id = :id", String.class)
                .setParameter("id", caller.tokenId())
                .getResultList());
        if (loadRights(hash).values().stream()
                .map(rights -> rights.bearer().caller())
                .noneMatch(now -> (now.administrator() || !caller.administrator())
                        && now.posts().containsAll(caller.posts()))) {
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

    void rightsChangedIn(long organizationId) {
        rightsByHash.invalidateIf(rights -> rights.bearer().caller().isStaffOf(organizationId)
                || rights.bearer().caller().limits().awaitsSecondFactor());
    }

    void rightsChanged(long accountId) {
        rightsByHash.invalidateIf(rights -> rights.bearer().caller().accountId() == accountId);
    }

    private Map<String, TokenRights> loadRights(Set<String> hashes) {
        return sql.list(TokenRow.class, """
                        SELECT t.token_hash, t.account_id, t.id AS token_id, a.administrator, t.scope, t.expires_at, c.organization_id AS coordinated_id, m.organization_id AS staffed_id, m.role,
                          tm.organization_id AS team_organization_id, tm.team_id, tm.role AS team_role, t.kind, t.last_used_at, a.language, t.rights, t.way, a.has_second_factor,
                          (SELECT o.needs_second_factor FROM organization o WHERE o.id = c.organization_id) AS coordinated_guarded,
                          (SELECT o.needs_second_factor FROM organization o WHERE o.id = m.organization_id) AS staffed_guarded,
                          (SELECT o.needs_second_factor FROM organization o WHERE o.id = tm.organization_id) AS team_guarded
                        FROM access_token t
                        JOIN account a ON a.id = t.account_id
                        LEFT JOIN coordinator c ON c.account_id = a.id
                        LEFT JOIN member m ON m.account_id = a.id AND m.role <> 'WORKER'
                        LEFT JOIN team_member tm ON tm.account_id = a.id AND tm.role <> 'MEMBER'
                        WHERE t.token_hash IN (?) AND a.disabled = FALSE AND t.kind <> 'PENDING'""", hashes).stream()
                .filter(row ->
                        row.kind() == AccessToken.Kind.API || row.way() == WayIn.SSO || settings.get(Setting.PASSWORDS))
                .collect(Collectors.groupingBy(
                        TokenRow::tokenHash, Collectors.collectingAndThen(Collectors.toList(), this::rightsOf)));
    }

    /** A scoped token has none of its account's rights, except those in the organization that it names. */
    private TokenRights rightsOf(List<TokenRow> rows) {
        TokenRow token = rows.get(0);
        if (token.kind() == AccessToken.Kind.API) {
            uses.note(token.tokenId(), token.lastUsedAt());
        }
        Set<Long> awaiting = rows.stream().flatMap(TokenRow::awaiting).collect(Collectors.toSet());
        Set<Post> posts = rows.stream()
                .flatMap(TokenRow::posts)
                .filter(post ->
                        token.administrator() || !awaiting.contains(post.unit().organizationId()))
                .collect(Collectors.toUnmodifiableSet());
        Caller caller = token.scope() == null
                ? new Caller(token.accountId(), token.tokenId(), token.administrator(), posts, null)
                : new Caller(
                        token.accountId(),
                        token.tokenId(),
                        false,
                        Caller.organizationIn(token.scope())
                                .map(Post::coordinatorOf)
                                .filter(post -> token.administrator() || posts.contains(post))
                                .map(Set::of)
                                .orElse(Set.of()),
                        token.scope());
        var limits = new Limits(AccessToken.rightsIn(token.rights()), !awaiting.isEmpty() && !token.administrator());
        return new TokenRights(new Tokens.Bearer(caller.within(limits), token.language()), token.expiresAt());
    }

    /** Makes the bean at start-up, so that its metrics exist before its first use. */
    void start(@Observes Starting starting) {}
}
