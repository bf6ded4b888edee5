package io.muster.people.account;

import io.muster.people.account.password.PasswordChecks;
import io.muster.people.organization.Organizations;
import io.muster.platform.Affected;
import io.muster.platform.Caller;
import io.muster.platform.Page;
import io.muster.platform.Paging;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.Right;
import io.muster.platform.Starting;
import io.muster.platform.Transactions;
import io.muster.platform.config.Setting;
import io.muster.platform.config.Settings;
import io.muster.platform.db.Entities;
import io.muster.platform.db.Housekeeping;
import io.muster.platform.db.Sql;
import io.muster.platform.privacy.DataExport;
import io.muster.platform.security.Secrets;
import io.muster.platform.text.Inputs;
import io.muster.platform.text.Language;
import io.muster.platform.text.SingleLine;
import io.muster.platform.text.Texts;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Pattern;
import jakarta.validation.constraints.Size;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** Logins and API tokens. Only a token's hash is stored, so it is shown once, when it is made. */
@ApplicationScoped
public class Tokens {
    /** What a person logs in with. {@code login} is an address or a number, and {@code email} an older name for it. */
    public record Credentials(
            @Size(max = 254) @Nullable String login,
            @Size(max = 254) @Nullable String email,
            @NotNull @Size(max = Texts.MAX_PASSWORD) String password) {}

    /** Whose a token is. Their language comes with it, which spares each page a look at the account. */
    public record Bearer(Caller caller, Language language) {}

    /** A login's token. */
    public record Login(String token, Instant expiresAt) {}

    /** A token with a scope can do that one thing, and nothing else that its account can. */
    public record TokenRequest(
            @NotBlank @Size(max = 200) @SingleLine String name,

            @SingleLine
            @Pattern(
                    regexp = "metrics|credential:.{1,100}|organization:[1-9]\\d{0,17}",
                    message = "must be metrics, credential:NAME or organization:ID")
            @Size(max = 200)
            @Nullable
            String scope) {
        public TokenRequest {
            name = Texts.tidy(name);
        }
    }

    /** The login of somebody who came by a link or a code. */
    public record Entered(long accountId, String token, Instant expiresAt) {}

    /** An API token, which lasts until it is revoked. */
    public record NewToken(long id, String name, String token) {}

    /** A token without its secret. {@code kind} is {@code LOGIN} or {@code API}. An API token's {@code lastUsedAt} can be a minute behind. */
    public record TokenDetails(
            long id,
            String kind,
            @Nullable String name,
            @Nullable String scope,
            Instant createdAt,
            @Nullable Instant expiresAt,
            @Nullable Instant lastUsedAt) {}

    @Inject
    Entities entities;

    @Inject
    AccountStore accounts;

    @Inject
    PasswordChecks passwords;

    @Inject
    Transactions transactions;

    @Inject
    Sql sql;

    @Inject
    Inputs inputs;

    @Inject
    Settings settings;

    @Inject
    AccountCache cache;

    @Inject
    Clock clock;

    @Inject
    Organizations organizations;

    public Login logIn(String client, Credentials credentials) {
        String login = Texts.address(credentials.login() == null ? credentials.email() : credentials.login());
        if (login.isEmpty()) {
            throw Refusal.invalid("email", "must be given, or else login");
        }
        inputs.check(credentials);
        Optional<Account> account = accounts.byLogin(login);
        String hash = account.map(Account::passwordHash).orElse(null);
        if (!passwords.matches(client, login, credentials.password(), hash)) {
            throw wrongLogin();
        }
        return start(account.orElseThrow().id(), hash);
    }

    /** For somebody who has just shown that the account is theirs. Call in that transaction. Checks no rights. */
    public Login logInAs(long accountId) {
        Account account = accounts.lock(accountId);
        if (account.profile().disabled()) {
            throw Refusal.of(RefusalCode.DISABLED_AT_LOGIN);
        }
        account.occupy();
        Instant now = clock.instant();
        var login = new Login(Secrets.token(), now.plus(settings.get(Setting.LOGIN_LIFETIME)));
        entities.add(new AccessToken(accountId, login.token(), AccessToken.Kind.LOGIN, null, now, login.expiresAt()));
        return login;
    }

    /** The same, for a caller who does not know the account's id. */
    public Entered enter(long accountId) {
        Login login = logInAs(accountId);
        return new Entered(accountId, login.token(), login.expiresAt());
    }

    private Login start(long id, @Nullable String hash) {
        return transactions.call(() -> {
            // A password that was changed while this one was being checked must end this login too.
            if (!Objects.equals(accounts.lock(id).passwordHash(), hash)) {
                throw wrongLogin();
            }
            return logInAs(id);
        });
    }

    public Optional<Caller> authenticate(String token) {
        return bearerOf(token).map(Bearer::caller);
    }

    public Optional<Bearer> bearerOf(String token) {
        return cache.bearerOf(token);
    }

    /** Without the database, and so only if this node has just seen the token. */
    public Optional<Bearer> knownBearerOf(String token) {
        return cache.knownBearerOf(token);
    }

    public NewToken create(Caller caller, long accountId, TokenRequest input) {
        caller.requireSelfOrAdministrator(accountId);
        inputs.check(input);
        Optional<Long> organizationId = Caller.organizationIn(input.scope());
        organizationId.ifPresent(id -> caller.require(Right.ORGANIZE, id));
        if (organizationId.isEmpty() && input.scope() != null) {
            caller.requireAdministrator();
        } else if (organizationId
                .map(id -> organizations.get(id).id())
                .filter(id -> !organizations.hasCoordinator(id, accountId)
                        && !accounts.get(accountId).isAdministrator())
                .isPresent()) {
            throw Refusal.invalid("scope", "must name an organization that the account coordinates");
        }
        String secret = Secrets.token();
        return transactions.call(() -> {
            accounts.lock(accountId).profile().requireEnabled();
            var token = new AccessToken(accountId, secret, AccessToken.Kind.API, input.name(), clock.instant(), null);
            cache.requireCurrent(caller);
            token.restrictTo(input.scope());
            entities.add(token);
            return new NewToken(token.id(), input.name(), secret);
        });
    }

    public Page<TokenDetails> list(Caller caller, long accountId, Paging paging) {
        caller.requireSelfOrAdministrator(accountId);
        return paging.byId(
                entities.query("""
                                SELECT t FROM AccessToken t
                                WHERE t.accountId = :account AND t.id > :after AND (t.expiresAt IS NULL OR t.expiresAt > :now)
                                ORDER BY t.id""", AccessToken.class)
                        .setParameter("account", accounts.get(accountId).id())
                        .setParameter("after", paging.afterId())
                        .setParameter("now", clock.instant())
                        .setMaxResults(paging.fetchSize())
                        .getResultStream()
                        .map(AccessToken::details)
                        .toList(),
                TokenDetails::id);
    }

    public void revoke(Caller caller, long accountId, long tokenId) {
        caller.requireSelfOrAdministrator(accountId);
        transactions.run(() -> {
            if (sql.update("DELETE FROM access_token WHERE id = ? AND account_id = ?", tokenId, accountId) == 0) {
                throw Refusal.notFound("token", tokenId);
            }
            cache.rightsChanged(accountId);
        });
    }

    /** Revokes every API token, and no login. */
    public Affected revokeAll(Caller caller, long accountId) {
        caller.requireSelfOrAdministrator(accountId);
        return transactions.call(
                () -> new Affected(endApiTokens(accounts.lock(accountId).id())));
    }

    /** In the current transaction. Returns how many there were. */
    int endApiTokens(long accountId) {
        cache.rightsChanged(accountId);
        return sql.update(
                "DELETE FROM access_token WHERE account_id = ? AND kind = ?", accountId, AccessToken.Kind.API);
    }

    /** Ends the account's logins but the one given, in the current transaction. Returns how many API tokens it keeps. */
    public long endLogins(long accountId, long exceptTokenId) {
        cache.rightsChanged(accountId);
        sql.update(
                "DELETE FROM access_token WHERE account_id = ? AND kind = ? AND id <> ?",
                accountId,
                AccessToken.Kind.LOGIN,
                exceptTokenId);
        return countApiTokens(accountId);
    }

    /** Ends every login and API token but the one given, in the current transaction. */
    void endAll(long accountId, long exceptTokenId) {
        cache.rightsChanged(accountId);
        sql.update("DELETE FROM access_token WHERE account_id = ? AND id <> ?", accountId, exceptTokenId);
    }

    long countApiTokens(long accountId) {
        return entities.query(
                        "SELECT COUNT(t) FROM AccessToken t WHERE t.accountId = :account AND t.kind = :kind",
                        Long.class)
                .setParameter("account", accountId)
                .setParameter("kind", AccessToken.Kind.API)
                .getSingleResult();
    }

    void register(@Observes Starting starting, Housekeeping housekeeping) {
        // A login that has run out opens nothing, but its push subscription lasts while it can still be revoked.
        housekeeping.prune("access_token", "expires_at", Duration.ofDays(180));
    }

    private static Refusal wrongLogin() {
        return Refusal.of(RefusalCode.INVALID_CREDENTIALS);
    }

    @Schema
    public record TokensPart(List<TokenDetails> tokens) implements DataExport.Part {}

    void export(@Observes DataExport export) {
        export.add(new TokensPart(Paging.all(page -> list(export.caller(), export.accountId(), page))
                .toList()));
    }
}
