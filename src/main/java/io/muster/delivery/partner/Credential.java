package io.muster.delivery.partner;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.muster.delivery.partner.Credentials.CredentialDetails;
import io.muster.delivery.partner.Credentials.CredentialState;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.concurrent.Backoff;
import io.muster.platform.http.Problem;
import io.muster.platform.json.Json;
import io.muster.platform.security.Encryption;
import io.muster.platform.text.Texts;
import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import jakarta.persistence.Transient;
import jakarta.persistence.Version;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A login to a partner, with the token that all nodes share. Its times are judged by the database's clock, as it was at the read. */
@Entity
@Table(name = "credential")
class Credential {
    private static final Duration DEFAULT_AGE = Duration.ofHours(1);
    private static final Duration LONGEST_PAUSE = Duration.ofMinutes(5);

    /**
     * What the partner gave last.
     *
     * @param renewBy when nine tenths of the access token's stated life are over
     */
    record Tokens(
            @Nullable String access,
            @Nullable String refresh,
            @Nullable Instant renewBy) {
        Tokens withoutAccess() {
            return new Tokens(null, refresh, null);
        }

        @Override
        public String toString() {
            return "tokens";
        }
    }

    @Id
    private String name;

    @Version
    private long version;

    /** New with each login. The version cannot stand in for it, because that starts again when a deleted name is used again. */
    private String revision;

    @Column(name = "login")
    private String sealedLogin;

    @Column(name = "tokens")
    private String sealedTokens;

    /** Until then the token is served without a question. */
    @Column(name = "fresh_until")
    private @Nullable Instant freshUntil;

    /** When the token stops working, if that is known. */
    @Column(name = "expires_at")
    private @Nullable Instant expiresAt;

    @Column(name = "refreshed_at")
    private @Nullable Instant refreshedAt;

    private int failures;

    @Column(name = "retry_at")
    private @Nullable Instant retryAt;

    @Column(name = "last_error")
    private @Nullable String lastError;

    @Transient
    private PartnerLogin login;

    @Transient
    private Tokens tokens;

    @Transient
    private Instant readAt = Instant.EPOCH;

    protected Credential() {}

    @SuppressWarnings("NullAway.Init") // replaceLogin sets the rest
    Credential(String name, PartnerLogin login, Encryption encryption) {
        this.name = name;
        replaceLogin(login, encryption);
    }

    /** Decrypts one that has just been read. Empty if its key is lost. */
    Optional<Credential> open(Encryption encryption, Instant databaseTime) {
        return encryption
                .decrypt(context(), sealedLogin)
                .flatMap(loginJson -> encryption
                        .decrypt(context(), sealedTokens)
                        .map(tokensJson -> {
                            login = Json.read(loginJson, PartnerLogin.class);
                            tokens = Json.read(tokensJson, Tokens.class);
                            readAt = databaseTime;
                            return this;
                        }));
    }

    /** All that is known of one that cannot be opened. Its grant is not. */
    CredentialDetails unreadable() {
        return new CredentialDetails(
                name,
                "",
                "",
                "",
                PartnerLogin.Grant.KEY,
                null,
                null,
                CredentialState.FAILING,
                refreshedAt,
                null,
                failures,
                null,
                Problem.detailOf(Encryption.unreadable()));
    }

    /** Drops all that came of the old login. It need not be open, so one whose key is lost can be replaced. */
    void replaceLogin(PartnerLogin next, Encryption encryption) {
        revision = UUID.randomUUID().toString();
        login = next;
        sealedLogin = encryption.encrypt(context(), Json.write(next));
        keep(new Tokens(null, next.refreshToken(), null), encryption);
        freshUntil = null;
        expiresAt = null;
        refreshedAt = null;
        forgetFailures();
    }

    /** The token's age counts from when the partner was asked. */
    void refreshed(Tokens next, Instant asked, @Nullable Instant expiry, Encryption encryption) {
        keep(next, encryption);
        freshUntil = Stream.concat(
                        Stream.ofNullable(login.maxAgeSeconds()).map(asked::plusSeconds),
                        Stream.ofNullable(next.renewBy()))
                .min(Comparator.naturalOrder())
                .orElse(asked.plus(DEFAULT_AGE));
        expiresAt = expiry;
        refreshedAt = asked;
        forgetFailures();
    }

    /** Keeps the tokens given, which may be fewer or newer than before. */
    void failed(Tokens left, String error, Encryption encryption) {
        keep(left, encryption);
        failures++;
        lastError = Texts.shorten(error, 500);
        // From two seconds, so that a node that waited for the lock still finds the failure standing.
        retryAt = readAt.plus(Backoff.after(failures + 1, LONGEST_PAUSE));
    }

    boolean hasLoginOf(Credential earlier) {
        return revision.equals(earlier.revision);
    }

    boolean fresh() {
        return tokens.access() != null && isAhead(freshUntil);
    }

    /** Past its age, but the partner said that it lasts longer. */
    boolean unexpired() {
        return tokens.access() != null && isAhead(expiresAt);
    }

    /** A check would pass now, and the token would die in the hands of whoever was given it. */
    boolean nearItsEnd() {
        return tokens.renewBy() != null && !isAhead(tokens.renewBy());
    }

    boolean failing() {
        return failures > 0;
    }

    boolean backingOff() {
        return isAhead(retryAt);
    }

    /** While the partner or the lock fails, a token that has aged but not expired is better than none. */
    Credentials.PartnerToken lend() {
        String token = tokens.access();
        if (token == null || (failing() && !fresh() && !unexpired())) {
            throw whyNoToken();
        }
        return new Credentials.PartnerToken(token, requireNonNull(expiresAt == null ? freshUntil : expiresAt));
    }

    Refusal whyNoToken() {
        return retryAt == null
                ? Refusal.of(RefusalCode.CREDENTIAL_JUST_REPLACED, name)
                : Refusal.of(RefusalCode.PARTNER_FAILED, name, lastError).retryAfter(Duration.between(readAt, retryAt));
    }

    CredentialDetails details() {
        return new CredentialDetails(
                name,
                login.environment(),
                login.service(),
                requireNonNullElse(login.tokenPath(), ""),
                login.grant(),
                login.clientId(),
                login.checkPath(),
                state(),
                refreshedAt,
                freshUntil,
                failures,
                retryAt,
                lastError);
    }

    PartnerLogin login() {
        return login;
    }

    Tokens tokens() {
        return tokens;
    }

    @Nullable
    Instant expiresAt() {
        return expiresAt;
    }

    Instant readAt() {
        return readAt;
    }

    private CredentialState state() {
        if (failing()) {
            return CredentialState.FAILING;
        } else if (login.grant() == PartnerLogin.Grant.KEY || fresh()) {
            return CredentialState.FRESH;
        }
        return tokens.access() == null ? CredentialState.EMPTY : CredentialState.STALE;
    }

    /** Both in one column, so a rotated refresh token is stored before anybody can read the access token that came with it. */
    private void keep(Tokens next, Encryption encryption) {
        tokens = next;
        sealedTokens = encryption.encrypt(context(), Json.write(next));
    }

    private void forgetFailures() {
        failures = 0;
        retryAt = null;
        lastError = null;
    }

    private String context() {
        return "credential " + name;
    }

    private boolean isAhead(@Nullable Instant time) {
        return time != null && time.isAfter(readAt);
    }
}
