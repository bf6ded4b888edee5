package io.muster.people.account.sso;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.muster.people.account.Accounts;
import io.muster.people.account.ListedAccounts;
import io.muster.people.account.Profile;
import io.muster.people.account.Tokens;
import io.muster.people.account.WayIn;
import io.muster.platform.Caller;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.Starting;
import io.muster.platform.StoreFailure;
import io.muster.platform.Transactions;
import io.muster.platform.config.Setting;
import io.muster.platform.config.Settings;
import io.muster.platform.db.ReadModel;
import io.muster.platform.db.SealedColumns;
import io.muster.platform.db.Sql;
import io.muster.platform.json.Json;
import io.muster.platform.security.Encryption;
import io.muster.platform.security.Secrets;
import io.muster.platform.text.Contact;
import io.muster.platform.text.Language;
import io.muster.platform.text.Texts;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.net.URI;
import java.security.MessageDigest;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Logs a browser in through the identity provider, or connects its account to it. What must be remembered meanwhile is sealed and kept by the browser, so any node can finish. */
@ApplicationScoped
@ReadModel("access_token")
public class SingleSignOn {
    public static final String CALLBACK = "/sso/callback";
    public static final Duration TIME_TO_LOG_IN = Duration.ofMinutes(15);

    private static final String ATTEMPT = "single sign-on";
    private static final String LOG_OUT = "provider's log-out";

    /** Where the browser goes, and what it must bring back. */
    public record Departure(URI address, String sealed) {}

    /** {@code token} is that of a new login; null where an account was connected. */
    public record Arrival(@Nullable String token, String next) {}

    /** {@code tokenId} is the login that asked to connect its account, or 0. */
    private record Attempt(IdentityProvider.Challenge challenge, String next, long tokenId, Instant until) {}

    @Inject
    IdentityProvider provider;

    @Inject
    Identities identities;

    @Inject
    Accounts accounts;

    @Inject
    ListedAccounts listed;

    @Inject
    Tokens tokens;

    @Inject
    Encryption encryption;

    @Inject
    Transactions transactions;

    @Inject
    Settings settings;

    @Inject
    Sql sql;

    @Inject
    Clock clock;

    /** What the pages call the provider. Empty if there is none. */
    public String name() {
        return settings.find(Setting.OIDC_ISSUER).isEmpty() ? "" : settings.get(Setting.OIDC_NAME);
    }

    public Departure logIn(String next) {
        return begin(next, 0);
    }

    public Departure connect(Caller caller, String next) {
        return begin(next, caller.tokenId());
    }

    /** {@code code} is empty if the provider has refused. */
    public Arrival finish(Optional<Caller> present, String sealed, String state, String code, Language language) {
        Attempt attempt = open(sealed);
        if (!MessageDigest.isEqual(attempt.challenge().state().getBytes(UTF_8), state.getBytes(UTF_8))
                || clock.instant().isAfter(attempt.until())
                || code.isBlank()) {
            throw failed();
        }
        IdentityProvider.Vouched vouched = provider.redeem(code, attempt.challenge());
        Supplier<Arrival> arrival = () -> transactions.call(() -> {
            if (attempt.tokenId() == 0) {
                return new Arrival(enter(vouched, language), attempt.next());
            }
            attach(
                    present.filter(caller -> caller.tokenId() == attempt.tokenId())
                            .orElseThrow(SingleSignOn::failed),
                    vouched.person());
            return new Arrival(null, attempt.next());
        });
        try {
            return arrival.get();
        } catch (StoreFailure failure) {
            if (!Identities.ONCE.violatedIn(failure) && !ListedAccounts.lostARace(failure)) {
                throw failure;
            }
            // Their first login, in two tabs.
            return arrival.get();
        }
    }

    /** Where the caller's login is also ended, if it came through the provider. Ask before revoking it. */
    public Optional<URI> logOutOf(Caller caller) {
        return sql.first(String.class, "SELECT logout_url FROM provider_login WHERE token_id = ?", caller.tokenId())
                .flatMap(url -> encryption.decrypt(LOG_OUT, url))
                .map(URI::create);
    }

    static Refusal failed() {
        return Refusal.of(RefusalCode.SSO_FAILED);
    }

    private Departure begin(String next, long tokenId) {
        if (name().isEmpty()) {
            throw Refusal.notFound("identity provider", "here");
        }
        var attempt = new Attempt(
                IdentityProvider.Challenge.random(),
                next,
                tokenId,
                clock.instant().plus(TIME_TO_LOG_IN));
        // Whoever connects must see whose identity it is, and not get that of the last person at this browser.
        return new Departure(
                provider.logIn(attempt.challenge(), tokenId != 0), encryption.encrypt(ATTEMPT, Json.write(attempt)));
    }

    private Attempt open(String sealed) {
        return Json.read(encryption.decrypt(ATTEMPT, sealed).orElseThrow(SingleSignOn::failed), Attempt.class);
    }

    private String enter(IdentityProvider.Vouched vouched, Language language) {
        OutsidePerson person = vouched.person();
        long accountId =
                identities.accountOf(person.issuer(), person.subject()).orElseGet(() -> register(vouched, language));
        person.verifiedAddress().ifPresent(address -> listed.prove(accountId, address, 0));
        String token = tokens.logInAs(accountId, WayIn.SSO).token();
        if (vouched.logOut() != null) {
            sql.update(
                    "INSERT INTO provider_login (token_id, logout_url) SELECT id, ? FROM access_token WHERE token_hash = ?",
                    encryption.encrypt(LOG_OUT, vouched.logOut().toString()),
                    Secrets.hash(token));
        }
        return token;
    }

    /** A coordinator can get into an unproven account by a login link, and must not stay in it this way. */
    private void attach(Caller caller, OutsidePerson person) {
        long accountId = caller.accountId();
        accounts.lock(List.of(accountId));
        Profile account = accounts.profile(accountId);
        account.requireEnabled();
        if (listed.isUnvouched(accountId)
                && person.verifiedAddress()
                        .filter(email -> email.key().equals(Texts.emailKey(account.email())))
                        .isEmpty()) {
            throw Refusal.of(RefusalCode.NOT_PROVEN);
        }
        Optional<Long> owner = identities.accountOf(person.issuer(), person.subject());
        if (owner.isEmpty()) {
            identities.add(accountId, person.issuer(), person.subject());
        } else if (owner.get() != accountId) {
            throw Refusal.of(RefusalCode.IDENTITY_TAKEN);
        }
        person.verifiedAddress().ifPresent(address -> listed.prove(accountId, address, caller.tokenId()));
    }

    /** While there are passwords, an address never leads to the account that has it. Its owner is told to log in and connect, which spares them a second account. */
    private long register(IdentityProvider.Vouched vouched, Language language) {
        OutsidePerson person = vouched.person();
        if (!vouched.complete() && person.address() == null) {
            throw IdentityProvider.unavailable();
        }
        List<Contact> address = Stream.ofNullable(person.address()).toList();
        Optional<ListedAccounts.Holding> holder =
                listed.holdersOf(address).values().stream().findAny();
        // Without passwords they could not log in to connect it, and the provider's word is all that there is.
        if (!settings.get(Setting.PASSWORDS)
                && person.verifiedAddress().isPresent()
                && holder.filter(held -> (held.proven() || held.vacant())
                                && identities
                                        .of(Caller.MUSTER, held.accountId())
                                        .isEmpty())
                        .isPresent()) {
            accounts.lock(List.of(holder.get().accountId()));
            identities.add(holder.get().accountId(), person.issuer(), person.subject());
            return holder.get().accountId();
        } else if (holder.isPresent()) {
            throw Refusal.of(RefusalCode.CONNECT_FIRST);
        } else if (!settings.takesStrangers()) {
            throw Refusal.of(RefusalCode.NOT_CONNECTED);
        }
        long id = listed.create(null, List.of(new ListedAccounts.Listed(person.name(), address, language)))
                .get(0);
        identities.add(id, person.issuer(), person.subject());
        return id;
    }

    void declare(@Observes Starting starting, SealedColumns columns) {
        columns.add("provider_login", "logout_url", LOG_OUT, "token_id");
    }
}
