package io.muster.people.account.factor;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.net.InetAddresses;
import com.webauthn4j.WebAuthnManager;
import com.webauthn4j.converter.AttestedCredentialDataConverter;
import com.webauthn4j.converter.util.ObjectConverter;
import com.webauthn4j.credential.CredentialRecordImpl;
import com.webauthn4j.data.AuthenticationData;
import com.webauthn4j.data.AuthenticationParameters;
import com.webauthn4j.data.PublicKeyCredentialParameters;
import com.webauthn4j.data.PublicKeyCredentialType;
import com.webauthn4j.data.RegistrationData;
import com.webauthn4j.data.RegistrationParameters;
import com.webauthn4j.data.attestation.authenticator.AttestedCredentialData;
import com.webauthn4j.data.attestation.statement.COSEAlgorithmIdentifier;
import com.webauthn4j.data.client.Origin;
import com.webauthn4j.data.client.challenge.Challenge;
import com.webauthn4j.server.ServerProperty;
import io.muster.people.account.Profile;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.config.Settings;
import io.muster.platform.db.Installation;
import io.muster.platform.json.Json;
import io.muster.platform.security.Encryption;
import io.muster.platform.security.Secrets;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.net.URI;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;

/** WebAuthn, for the host of the public URL. A challenge is a sealed text with its account and its time, so no node keeps anything. */
@ApplicationScoped
public class Passkeys {
    private static final String CHALLENGE = "passkey challenge";
    private static final Duration TIME_TO_ANSWER = Duration.ofMinutes(30);
    private static final ObjectConverter CONVERTER = new ObjectConverter();
    private static final AttestedCredentialDataConverter KEYS = new AttestedCredentialDataConverter(CONVERTER);
    private static final WebAuthnManager WEB_AUTHN = WebAuthnManager.createNonStrictWebAuthnManager(CONVERTER);
    private static final List<COSEAlgorithmIdentifier> ALGORITHMS =
            List.of(COSEAlgorithmIdentifier.ES256, COSEAlgorithmIdentifier.RS256);
    private static final Base64.Encoder BASE64 = Base64.getUrlEncoder().withoutPadding();

    /** {@code accountId} is 0 on the login page. */
    private record Asked(long accountId, Instant at) {}

    /** A signature that is right. */
    record Signed(Instant askedAt, long signatures) {}

    @Inject
    Encryption encryption;

    @Inject
    Installation installation;

    @Inject
    Settings settings;

    @Inject
    Clock clock;

    /** Browsers want a host's name, and https unless that is {@code localhost}. */
    public boolean work() {
        URI url = settings.publicUrl();
        return !InetAddresses.isUriInetAddress(url.getHost())
                && (url.getScheme().equals("https") || url.getHost().equals("localhost"));
    }

    /** For {@code navigator.credentials.get}, where nobody has said yet who they are. Empty where passkeys do not work. */
    public String optionsToLogIn() {
        return optionsToAsk(0, List.of());
    }

    String optionsToAsk(long accountId, List<String> keys) {
        return !work()
                ? ""
                : Json.write(Map.of(
                        "challenge",
                        challengeFor(accountId),
                        "rpId",
                        host(),
                        "allowCredentials",
                        descriptorsOf(keys),
                        "userVerification",
                        accountId == 0 ? "required" : "discouraged"));
    }

    String optionsToCreate(Profile account, List<String> keys) {
        return !work()
                ? ""
                : Json.write(Map.of(
                        "challenge", challengeFor(account.id()),
                        "rp", Map.of("id", host(), "name", "Muster"),
                        "user",
                                Map.of(
                                        "id",
                                        BASE64.encodeToString(Secrets.hash(installation.id() + account.id())
                                                .getBytes(UTF_8)),
                                        "name",
                                        account.login().isEmpty() ? account.name() : account.login(),
                                        "displayName",
                                        account.name()),
                        "pubKeyCredParams",
                                ALGORITHMS.stream()
                                        .map(algorithm -> Map.of("type", "public-key", "alg", algorithm.getValue()))
                                        .toList(),
                        "excludeCredentials", descriptorsOf(keys),
                        "authenticatorSelection", Map.of("residentKey", "preferred", "userVerification", "preferred")));
    }

    SecondFactor.Enrolled enrol(long accountId, String answer) {
        return checked(() -> {
            RegistrationData data = WEB_AUTHN.parseRegistrationResponseJSON(answer);
            Challenge challenge = requireNonNull(data.getCollectedClientData()).getChallenge();
            Instant askedAt = timeOf(challenge, accountId);
            WEB_AUTHN.verify(
                    data,
                    new RegistrationParameters(
                            server(challenge),
                            ALGORITHMS.stream()
                                    .map(algorithm -> new PublicKeyCredentialParameters(
                                            PublicKeyCredentialType.PUBLIC_KEY, algorithm))
                                    .toList(),
                            false));
            var made = requireNonNull(data.getAttestationObject()).getAuthenticatorData();
            AttestedCredentialData key = requireNonNull(made.getAttestedCredentialData());
            return new SecondFactor.Enrolled(
                    SecondFactors.FactorKind.PASSKEY,
                    BASE64.encodeToString(key.getCredentialId()),
                    BASE64.encodeToString(KEYS.convert(key)),
                    made.getSignCount(),
                    askedAt);
        });
    }

    /** Which passkey has answered. */
    String identityIn(String answer) {
        return checked(() -> BASE64.encodeToString(
                WEB_AUTHN.parseAuthenticationResponseJSON(answer).getCredentialId()));
    }

    /** An answer to the login page's challenge stands for both factors, so the device must have checked who holds it. */
    Signed verify(long askedAccountId, String answer, String key, long signatures) {
        return checked(() -> {
            AuthenticationData data = WEB_AUTHN.parseAuthenticationResponseJSON(answer);
            Challenge challenge = requireNonNull(data.getCollectedClientData()).getChallenge();
            Instant askedAt = timeOf(challenge, askedAccountId);
            var stored =
                    new CredentialRecordImpl(null, null, null, null, signatures, keyIn(key), null, null, null, null);
            WEB_AUTHN.verify(data, new AuthenticationParameters(server(challenge), stored, null, askedAccountId == 0));
            return new Signed(
                    askedAt, requireNonNull(data.getAuthenticatorData()).getSignCount());
        });
    }

    static Refusal refused() {
        return Refusal.of(RefusalCode.PASSKEY_REFUSED);
    }

    private String challengeFor(long accountId) {
        return BASE64.encodeToString(encryption
                .encrypt(CHALLENGE, Json.write(new Asked(accountId, clock.instant())))
                .getBytes(UTF_8));
    }

    private Instant timeOf(Challenge challenge, long accountId) {
        return encryption
                .decrypt(CHALLENGE, new String(challenge.getValue(), UTF_8))
                .map(json -> Json.read(json, Asked.class))
                .filter(asked -> asked.accountId() == accountId
                        && asked.at().plus(TIME_TO_ANSWER).isAfter(clock.instant()))
                .orElseThrow(Passkeys::refused)
                .at();
    }

    private ServerProperty server(Challenge challenge) {
        URI url = settings.publicUrl();
        return ServerProperty.builder()
                .origin(new Origin(
                        url.getScheme() + "://" + url.getRawAuthority().toLowerCase(Locale.ROOT)))
                .rpId(host())
                .challenge(challenge)
                .build();
    }

    private String host() {
        return settings.publicUrl().getHost().toLowerCase(Locale.ROOT);
    }

    private static List<Map<String, String>> descriptorsOf(List<String> keys) {
        return keys.stream()
                .map(key -> Map.of(
                        "type",
                        "public-key",
                        "id",
                        BASE64.encodeToString(keyIn(key).getCredentialId())))
                .toList();
    }

    private static AttestedCredentialData keyIn(String stored) {
        return KEYS.convert(Base64.getUrlDecoder().decode(stored));
    }

    /** The library has many kinds of exception for a malformed answer. */
    private static <T> T checked(Supplier<T> reading) {
        try {
            return reading.get();
        } catch (Refusal refusal) {
            throw refusal;
        } catch (RuntimeException wrong) {
            throw refused();
        }
    }
}
