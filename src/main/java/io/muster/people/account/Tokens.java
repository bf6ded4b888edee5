package io.muster.people.account;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Sets;
import io.muster.people.access.AccessAction;
import io.muster.people.access.AccessLog;
import io.muster.people.account.password.PasswordChecks;
import io.muster.people.organization.Feature;
import io.muster.people.organization.Organizations;
import io.muster.platform.Affected;
import io.muster.platform.Caller;
import io.muster.platform.Page;
import io.muster.platform.Paging;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.Right;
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
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** Logins and API tokens. Only a token's hash is stored, so it is shown once, when it is made. */
@ApplicationScoped
public class Tokens {
    /** For so long after a password or a second factor was shown, a login may do what is dearest. */
    public static final Duration FRESH = Duration.ofMinutes(10);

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

    /** A token with a scope can do that one thing, and nothing else that its account can. Without {@code rights} it has all but {@code payout}. */
    public record TokenRequest(
            @NotBlank @Size(max = 200) @SingleLine String name,

            @SingleLine
            @Pattern(
                    regexp = "metrics|credential:.{1,100}|organization:[1-9]\\d{0,17}",
                    message = "must be metrics, credential:NAME or organization:ID")
            @Size(max = 200)
            @Nullable
            String scope,

            @Size(min = 1, max = 20) @Nullable List<TokenRight> rights,
            @Nullable Instant expiresAt) {
        public TokenRequest {
            name = Texts.tidy(name);
        }
    }

    /** The login of somebody who came by a link or a code. */
    public record Entered(long accountId, String token, Instant expiresAt) {}

    /** An API token, which lasts until it expires or is revoked. */
    public record NewToken(
            long id,
            String name,
            String token,
            List<TokenRight> rights,
            @Nullable Instant expiresAt) {}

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
    Organizations organizations;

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
        var login = new Login(Secrets.token(), now.plus(pending ? FRESH : settings.get(Setting.LOGIN_LIFETIME)));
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
        Account account = accounts.get(accountId);
        if (password.length() > Texts.MAX_PASSWORD
                || !passwords.matches(client, account.profile().login(), password, account.passwordHash())) {
            throw PasswordChanges.wrongPassword();
        }
    }

    private boolean isFresh(Caller caller) {
        return entities.find(AccessToken.class, caller.tokenId())
                .filter(token -> token.isFreshAt(clock.instant()))
                .isPresent();
    }

    /** An API token never is. */
    public void requireFresh(Caller caller) {
        if (!isFresh(caller)) {
            throw Refusal.of(RefusalCode.FRESH_LOGIN_NEEDED);
        }
    }

    /** For changing where money goes, or what guards that: a fresh login, or a token that was made for it. */
    public boolean isTrustedWithPayouts(Caller caller) {
        return caller.tokenId() == 0 || caller.limits().hasAny(TokenRight.PAYOUT) || isFresh(caller);
    }

    public void requireTrustedWithPayouts(Caller caller) {
        if (!isTrustedWithPayouts(caller)) {
            throw entities.find(AccessToken.class, caller.tokenId())
                            .filter(token -> token.kind() == AccessToken.Kind.API)
                            .isPresent()
                    ? Refusal.of(RefusalCode.TOKEN_LACKS_RIGHT, TokenRight.PAYOUT.slug())
                    : Refusal.of(RefusalCode.FRESH_LOGIN_NEEDED);
        }
    }

    /** For a step that could lead a member's pay elsewhere, if the organization pays anybody. */
    public void requireTrustedWithPayouts(Caller caller, long organizationId) {
        if (organizations.get(organizationId).features().contains(Feature.PAY)) {
            requireTrustedWithPayouts(caller);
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
        Set<TokenRight> rights = rightsOf(input);
        if (rights.contains(TokenRight.PAYOUT)) {
            requireTrustedWithPayouts(caller);
        }
        Instant expiresAt = expiryOf(caller, input.expiresAt());
        String secret = Secrets.token();
        return transactions.call(() -> {
            accounts.lock(accountId).profile().requireEnabled();
            var token =
                    new AccessToken(accountId, secret, AccessToken.Kind.API, input.name(), clock.instant(), expiresAt);
            cache.requireCurrent(caller);
            token.restrictTo(input.scope(), rights);
            record(caller, AccessAction.TOKEN_CREATED, entities.add(token));
            return new NewToken(token.id(), input.name(), secret, List.copyOf(rights), expiresAt);
        });
    }

    private static Set<TokenRight> rightsOf(TokenRequest input) {
        List<TokenRight> wanted = input.rights();
        if (wanted == null) {
            return TokenRight.USUAL;
        } else if (wanted.stream().anyMatch(Objects::isNull)) {
            throw Refusal.invalid("rights", "must be a list of rights");
        } else if (input.scope() != null && Caller.organizationIn(input.scope()).isEmpty()) {
            throw Refusal.invalid("rights", "must be left out with this scope");
        }
        return Sets.immutableEnumSet(wanted);
    }

    /** A token that expires makes none that outlasts it. */
    private @Nullable Instant expiryOf(Caller caller, @Nullable Instant wanted) {
        if (wanted != null && !wanted.isAfter(clock.instant())) {
            throw Refusal.invalid("expiresAt", "must be in the future");
        }
        return Stream.concat(
                        Stream.ofNullable(wanted),
                        entities
                                .find(AccessToken.class, caller.tokenId())
                                .filter(own -> own.kind() == AccessToken.Kind.API)
                                .map(AccessToken::expiresAt)
                                .stream())
                .min(Comparator.naturalOrder())
                .orElse(null);
    }

    private void record(Caller caller, AccessAction action, AccessToken token) {
        TokenDetails made = token.details();
        String detail = "#" + made.id() + " "
                + made.rights().stream().map(TokenRight::slug).collect(Collectors.joining(","));
        if (made.scope() == null) {
            log.addForStaff(caller, action, token.accountId(), detail);
        } else {
            log.add(
                    caller,
                    Caller.organizationIn(made.scope()).orElse(null),
                    action,
                    token.accountId(),
                    Caller.organizationIn(made.scope()).isEmpty() ? "#" + made.id() + " " + made.scope() : detail);
        }
    }

    private List<AccessToken> apiTokensOf(long accountId) {
        return entities.query(
                        "SELECT t FROM AccessToken t WHERE t.accountId = :account AND t.kind = :kind",
                        AccessToken.class)
                .setParameter("account", accountId)
                .setParameter("kind", AccessToken.Kind.API)
                .getResultList();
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
                    .ifPresent(token -> record(caller, AccessAction.TOKEN_REVOKED, token));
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
                () -> new Affected(endApiTokens(caller, accounts.lock(accountId).id())));
    }

    /** In the current transaction. Returns how many there were. */
    int endApiTokens(Caller caller, long accountId) {
        apiTokensOf(accountId).forEach(token -> record(caller, AccessAction.TOKEN_REVOKED, token));
        cache.rightsChanged(accountId);
        return sql.update(
                "DELETE FROM access_token WHERE account_id = ? AND kind = ?", accountId, AccessToken.Kind.API);
    }

    /** Ends the account's logins but the one given, in the current transaction. Returns how many API tokens it keeps. */
    public long endLogins(long accountId, long exceptTokenId) {
        cache.rightsChanged(accountId);
        sql.update(
                "DELETE FROM access_token WHERE account_id = ? AND kind <> ? AND id <> ?",
                accountId,
                AccessToken.Kind.API,
                exceptTokenId);
        return countApiTokens(accountId);
    }

    /** Those that were made for an organization which is gone, in the current transaction. */
    public void endAllFor(long organizationId) {
        sql.update("DELETE FROM access_token WHERE scope = ?", "organization:" + organizationId);
    }

    /** Ends every login and API token but the one given, in the current transaction. */
    void endAll(long accountId, long exceptTokenId) {
        cache.rightsChanged(accountId);
        sql.update("DELETE FROM access_token WHERE account_id = ? AND id <> ?", accountId, exceptTokenId);
    }

    long countApiTokens(long accountId) {
        return apiTokensOf(accountId).size();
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
