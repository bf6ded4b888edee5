package io.muster.people.account.sso;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.CharMatcher;
import com.nimbusds.openid.connect.sdk.claims.IDTokenClaimsSet;
import io.muster.people.account.Accounts;
import io.muster.people.account.ListedAccounts;
import io.muster.people.account.Profile;
import io.muster.people.account.Tokens;
import io.muster.platform.Caller;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.StoreFailure;
import io.muster.platform.Transactions;
import io.muster.platform.config.Setting;
import io.muster.platform.config.Settings;
import io.muster.platform.db.ReadModel;
import io.muster.platform.db.Sql;
import io.muster.platform.json.Json;
import io.muster.platform.security.Encryption;
import io.muster.platform.security.Secrets;
import io.muster.platform.text.Contact;
import io.muster.platform.text.Language;
import io.muster.platform.text.Texts;
import jakarta.enterprise.context.ApplicationScoped;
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
                            .orElseThrow(SingleSignOn::failed)
                            .accountId(),
                    vouched.claims());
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
                .map(url -> URI.create(encryption.decrypt(LOG_OUT, url)));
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
        try {
            return Json.read(encryption.decrypt(ATTEMPT, sealed), Attempt.class);
        } catch (Refusal | IndexOutOfBoundsException notOurs) {
            throw failed();
        }
    }

    private String enter(IdentityProvider.Vouched vouched, Language language) {
        IDTokenClaimsSet claims = vouched.claims();
        String token = tokens.logInAs(identities
                        .accountOf(
                                claims.getIssuer().getValue(),
                                claims.getSubject().getValue())
                        .orElseGet(() -> register(claims, language)))
                .token();
        if (vouched.logOut() != null) {
            sql.update(
                    "INSERT INTO provider_login (token_id, logout_url) SELECT id, ? FROM access_token WHERE token_hash = ?",
                    encryption.encrypt(LOG_OUT, vouched.logOut().toString()),
                    Secrets.hash(token));
        }
        return token;
    }

    /** A coordinator can get into an unproven account by a login link, and must not stay in it this way. */
    private void attach(long accountId, IDTokenClaimsSet claims) {
        accounts.lock(List.of(accountId));
        Profile account = accounts.profile(accountId);
        account.requireEnabled();
        if (listed.isUnvouched(accountId)
                && !(isVerified(claims)
                        && addressIn(claims).stream()
                                .anyMatch(email -> email.key().equals(Texts.emailKey(account.email()))))) {
            throw Refusal.of(RefusalCode.NOT_PROVEN);
        }
        Optional<Long> owner = identities.accountOf(
                claims.getIssuer().getValue(), claims.getSubject().getValue());
        if (owner.isEmpty()) {
            identities.add(
                    accountId,
                    claims.getIssuer().getValue(),
                    claims.getSubject().getValue());
        } else if (owner.get() != accountId) {
            throw Refusal.of(RefusalCode.IDENTITY_TAKEN);
        }
    }

    /** An address never leads to the account that has it. Its owner is told to log in and connect, which spares them a second account. */
    private long register(IDTokenClaimsSet claims, Language language) {
        List<Contact> address = addressIn(claims);
        if (!listed.holdersOf(address).isEmpty()) {
            throw Refusal.of(RefusalCode.CONNECT_FIRST);
        } else if (!settings.get(Setting.REGISTRATION).equals("open")) {
            throw Refusal.of(RefusalCode.NOT_CONNECTED);
        }
        String name = Stream.of("name", "preferred_username", "email", "sub")
                .map(claim -> Texts.tidy(CharMatcher.javaIsoControl()
                        .replaceFrom(Texts.shorten(Texts.tidy(claims.getStringClaim(claim)), 200), ' ')))
                .filter(text -> !text.isEmpty())
                .findFirst()
                .orElseThrow(SingleSignOn::failed);
        long id = listed.create(List.of(new ListedAccounts.Listed(name, address, language)))
                .get(0);
        if (isVerified(claims)) {
            address.forEach(email -> listed.prove(id, email));
        }
        identities.add(id, claims.getIssuer().getValue(), claims.getSubject().getValue());
        return id;
    }

    private static List<Contact> addressIn(IDTokenClaimsSet claims) {
        return Stream.ofNullable(claims.getStringClaim("email"))
                .map(Texts::address)
                .filter(email -> email.matches(Texts.EMAIL))
                .map(Contact::new)
                .toList();
    }

    private static boolean isVerified(IDTokenClaimsSet claims) {
        return Boolean.TRUE.equals(claims.getBooleanClaim("email_verified"));
    }
}
