package io.muster.people.account;

import static java.util.Objects.requireNonNull;

import io.muster.people.access.AccessAction;
import io.muster.people.access.AccessLog;
import io.muster.people.account.password.PasswordChecks;
import io.muster.platform.Caller;
import io.muster.platform.Page;
import io.muster.platform.Paging;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.Starting;
import io.muster.platform.TokenRight;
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
import io.muster.platform.text.Texts;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** Logins, and what they share with API tokens. Only a token's hash is stored, so it is shown once, when it is made. */
@ApplicationScoped
public class Tokens {

    /** What a person logs in with. {@code login} is an address or a number, and {@code email} an older name for it. {@code code} is a one-time password or a recovery code. */
    public record Credentials(
            @Size(max = 254) @Nullable String login,
            @Size(max = 254) @Nullable String email,
            @NotNull @Size(max = Texts.MAX_PASSWORD) String password,
            @Size(max = 100) @Nullable String code) {}

    /** Whose a token is. Their language comes with it, which spares each page a look at the account. */
    public record Bearer(Caller caller, Language language) {}

    /** A login's token. */
    public record Login(String token, Instant expiresAt) {}

    /** The login of somebody who came by a link or a code. */
    public record Entered(long accountId, String token, Instant expiresAt) {}

    /** A token without its secret. {@code kind} is {@code LOGIN} or {@code API}. An API token's {@code lastUsedAt} can be a minute behind. */
    public record TokenDetails(
            long id,
            String kind,
            @Nullable String name,
            @Nullable String scope,
            Instant createdAt,
            @Nullable Instant expiresAt,
            @Nullable Instant lastUsedAt,
            List<TokenRight> rights) {}

    /** A login, which is {@code pending} until its second factor is shown. */
    public record Entering(long accountId, long tokenId, boolean pending) {}

    @Inject
    AccessLog log;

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
    ApiTokens apiTokens;

    /** The login is pending if the account has a second factor. */
    public Login logIn(String client, Credentials credentials) {
        requireOpen(WayIn.PASSWORD);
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
    public Login logInAs(long accountId, WayIn way) {
        requireOpen(way);
        Account account = accounts.lock(accountId);
        if (account.profile().disabled()) {
            throw Refusal.of(RefusalCode.DISABLED_AT_LOGIN);
        }
        account.occupy();
        Instant now = clock.instant();
        boolean pending = account.hasSecondFactor() && way != WayIn.PASSKEY;
        var login = new Login(
                Secrets.token(), now.plus(pending ? FreshLogins.FRESH : settings.get(Setting.LOGIN_LIFETIME)));
        var token = new AccessToken(
                accountId,
                login.token(),
                pending ? AccessToken.Kind.PENDING : AccessToken.Kind.LOGIN,
                null,
                now,
                login.expiresAt());
        token.enteredBy(way);
        entities.add(token);
        if (!pending) {
            recordLogin(token);
        }
        return login;
    }

    /** Empty for an API token, and for one that has ended. */
    public Optional<Entering> entering(String token) {
        return entities.query("SELECT t FROM AccessToken t WHERE t.hash = :hash", AccessToken.class)
                .setParameter("hash", Secrets.hash(token))
                .getResultStream()
                .findAny()
                .filter(found -> found.isLoginAt(clock.instant()))
                .map(found -> new Entering(found.accountId(), found.id(), found.kind() == AccessToken.Kind.PENDING));
    }

    /** In the transaction in which its holder has shown who they are, with the account locked. A pending login gets a new token. */
    public Login confirm(Entering entering, String token) {
        accounts.get(entering.accountId()).profile().requireEnabled();
        AccessToken stored = entities.find(AccessToken.class, entering.tokenId())
                .orElseThrow(() -> Refusal.of(RefusalCode.LOGIN_JUST_ENDED));
        stored.confirm(clock.instant());
        if (!entering.pending()) {
            return new Login(token, requireNonNull(stored.expiresAt()));
        }
        var login = new Login(Secrets.token(), clock.instant().plus(settings.get(Setting.LOGIN_LIFETIME)));
        stored.complete(login);
        recordLogin(stored);
        return login;
    }

    /** Refuses a wrong one as a login does, and within the same limits. */
    public void requirePassword(String client, long accountId, String password) {
        requireOpen(WayIn.PASSWORD);
        requirePassword(client, accounts.get(accountId), password);
    }

    void requirePassword(String client, Account account, String password) {
        if (password.length() > Texts.MAX_PASSWORD
                || !passwords.matches(client, account.profile().login(), password, account.passwordHash())) {
            throw PasswordChanges.wrongPassword();
        }
    }

    /** Without passwords every other way is closed too, or somebody whom the provider has shut out could still get in. */
    public void requireOpen(WayIn way) {
        if (way != WayIn.SSO && !settings.get(Setting.PASSWORDS)) {
            throw Refusal.of(RefusalCode.SSO_ONLY);
        }
    }

    private void recordLogin(AccessToken token) {
        log.addForStaff(
                new Caller(token.accountId(), token.id(), false, Set.of(), null),
                AccessAction.LOGIN,
                token.accountId(),
                Texts.slug(requireNonNull(token.way())));
    }

    /** The same, for a caller who does not know the account's id. */
    public Entered enter(long accountId, WayIn way) {
        Login login = logInAs(accountId, way);
        return new Entered(accountId, login.token(), login.expiresAt());
    }

    private Login start(long id, @Nullable String hash) {
        return transactions.call(() -> {
            // A password that was changed while this one was being checked must end this login too.
            if (!Objects.equals(accounts.lock(id).passwordHash(), hash)) {
                throw wrongLogin();
            }
            return logInAs(id, WayIn.PASSWORD);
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

    public Page<TokenDetails> list(Caller caller, long accountId, Paging paging) {
        caller.requireSelfOrAdministrator(accountId);
        return paging.byId(
                entities.query("""
                                SELECT t FROM AccessToken t
                                WHERE t.accountId = :account AND t.kind <> :pending AND t.id > :after AND (t.expiresAt IS NULL OR t.expiresAt > :now)
                                ORDER BY t.id""", AccessToken.class)
                        .setParameter("account", accounts.get(accountId).id())
                        .setParameter("pending", AccessToken.Kind.PENDING)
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
            entities.find(AccessToken.class, tokenId)
                    .filter(token -> token.kind() == AccessToken.Kind.API)
                    .ifPresent(token -> apiTokens.record(caller, AccessAction.TOKEN_REVOKED, token));
            if (sql.update("DELETE FROM access_token WHERE id = ? AND account_id = ?", tokenId, accountId) == 0) {
                throw Refusal.notFound("token", tokenId);
            }
            cache.rightsChanged(accountId);
        });
    }

    /** Ends the account's logins but the one given, in the current transaction. Returns how many API tokens it keeps. */
    public long endLogins(long accountId, long exceptTokenId) {
        cache.rightsChanged(accountId);
        sql.update(
                "DELETE FROM access_token WHERE account_id = ? AND kind <> ? AND id <> ?",
                accountId,
                AccessToken.Kind.API,
                exceptTokenId);
        return apiTokens.countOf(accountId);
    }

    /** Ends every login and API token but the one given, in the current transaction. */
    void endAll(long accountId, long exceptTokenId) {
        cache.rightsChanged(accountId);
        sql.update("DELETE FROM access_token WHERE account_id = ? AND id <> ?", accountId, exceptTokenId);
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
