package io.muster.people.account;

import com.google.common.collect.Sets;
import io.muster.people.access.AccessAction;
import io.muster.people.access.AccessLog;
import io.muster.people.organization.Organizations;
import io.muster.platform.Affected;
import io.muster.platform.Caller;
import io.muster.platform.Refusal;
import io.muster.platform.Right;
import io.muster.platform.TokenRight;
import io.muster.platform.Transactions;
import io.muster.platform.db.Entities;
import io.muster.platform.db.Sql;
import io.muster.platform.security.Secrets;
import io.muster.platform.text.Inputs;
import io.muster.platform.text.SingleLine;
import io.muster.platform.text.Texts;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.Pattern;
import jakarta.validation.constraints.Size;
import java.time.Clock;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The tokens that programs have. Each is shown once, when it is made. */
@ApplicationScoped
public class ApiTokens {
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

    /** An API token, which lasts until it expires or is revoked. */
    public record NewToken(
            long id,
            String name,
            String token,
            List<TokenRight> rights,
            @Nullable Instant expiresAt) {}

    @Inject
    Entities entities;

    @Inject
    AccountStore accounts;

    @Inject
    AccountCache cache;

    @Inject
    FreshLogins freshLogins;

    @Inject
    Organizations organizations;

    @Inject
    AccessLog log;

    @Inject
    Transactions transactions;

    @Inject
    Inputs inputs;

    @Inject
    Sql sql;

    @Inject
    Clock clock;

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
            freshLogins.requireTrustedWithPayouts(caller);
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

    /** No login ends by it. */
    public Affected revokeAll(Caller caller, long accountId) {
        caller.requireSelfOrAdministrator(accountId);
        return transactions.call(
                () -> new Affected(endAllOf(caller, accounts.lock(accountId).id())));
    }

    /** Those that were made for an organization which is gone, in the current transaction. */
    public void endAllFor(long organizationId) {
        sql.update("DELETE FROM access_token WHERE scope = ?", "organization:" + organizationId);
    }

    /** In the current transaction. Returns how many there were. */
    int endAllOf(Caller caller, long accountId) {
        of(accountId).forEach(token -> record(caller, AccessAction.TOKEN_REVOKED, token));
        cache.rightsChanged(accountId);
        return sql.update(
                "DELETE FROM access_token WHERE account_id = ? AND kind = ?", accountId, AccessToken.Kind.API);
    }

    long countOf(long accountId) {
        return of(accountId).size();
    }

    void record(Caller caller, AccessAction action, AccessToken token) {
        Tokens.TokenDetails made = token.details();
        String detail = "#" + made.id() + " "
                + made.rights().stream().map(TokenRight::slug).collect(Collectors.joining(","));
        if (made.scope() == null) {
            log.addForStaff(caller, action, token.accountId(), detail);
        } else {
            Optional<Long> organizationId = Caller.organizationIn(made.scope());
            log.add(
                    caller,
                    organizationId.orElse(null),
                    action,
                    token.accountId(),
                    organizationId.isEmpty() ? "#" + made.id() + " " + made.scope() : detail);
        }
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

    private List<AccessToken> of(long accountId) {
        return entities.query(
                        "SELECT t FROM AccessToken t WHERE t.accountId = :account AND t.kind = :kind",
                        AccessToken.class)
                .setParameter("account", accountId)
                .setParameter("kind", AccessToken.Kind.API)
                .getResultList();
    }
}
