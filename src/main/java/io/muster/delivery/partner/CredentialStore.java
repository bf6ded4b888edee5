package io.muster.delivery.partner;

import io.muster.platform.Refusal;
import io.muster.platform.db.Row;
import io.muster.platform.db.Sql;
import io.muster.platform.json.Json;
import io.muster.platform.security.Encryption;
import io.muster.platform.text.Texts;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The {@code credential} table. Every write for a token names the revision that it was made for. */
@ApplicationScoped
class CredentialStore {
    private static final String SELECT =
            "SELECT name, revision, login, tokens, fresh_until, expires_at, refreshed_at, failures, retry_at, last_error, CURRENT_TIMESTAMP(6) FROM credential";
    private static final String SAME_REVISION = " WHERE name = ? AND revision = ?";

    @Inject
    Sql sql;

    @Inject
    Encryption encryption;

    Credential get(String name) {
        return find(name).orElseThrow(() -> Refusal.notFound("credential", name));
    }

    Optional<Credential> find(String name) {
        return sql.first(SELECT + " WHERE name = ?", this::read, name);
    }

    List<Credential> after(String name, int limit) {
        return sql.list(SELECT + " WHERE name > ? ORDER BY name LIMIT ?", this::read, name, limit);
    }

    /** Returns whether it is new. */
    boolean put(String name, PartnerLogin login) {
        boolean created = !delete(name);
        sql.update(
                "INSERT INTO credential (name, revision, login, tokens, failures) VALUES (?, ?, ?, ?, 0)",
                name,
                UUID.randomUUID().toString(),
                seal(name, login),
                seal(name, new Credential.Tokens(null, login.refreshToken(), null)));
        return created;
    }

    boolean delete(String name) {
        return sql.update("DELETE FROM credential WHERE name = ?", name) == 1;
    }

    /** One statement, so a rotated refresh token is stored before anybody can read the access token that came with it. */
    void storeTokens(Credential credential, Credential.Tokens tokens, Instant freshUntil, @Nullable Instant expiresAt) {
        sql.update(
                "UPDATE credential SET tokens = ?, fresh_until = ?, expires_at = ?, refreshed_at = ?, failures = 0, retry_at = NULL, last_error = NULL"
                        + SAME_REVISION,
                seal(credential.name(), tokens),
                freshUntil,
                expiresAt,
                credential.readAt(),
                credential.name(),
                credential.revision());
    }

    /** Keeps the tokens given, which may be fewer or newer than before. */
    void storeFailure(Credential credential, Credential.Tokens tokens, String error, Duration pause) {
        sql.update(
                "UPDATE credential SET tokens = ?, failures = failures + 1, last_error = ?, retry_at = " + Sql.NOW_PLUS
                        + SAME_REVISION,
                seal(credential.name(), tokens),
                Texts.shorten(error, 500),
                Sql.micros(pause),
                credential.name(),
                credential.revision());
    }

    private String seal(String name, Record secret) {
        return encryption.encrypt("credential " + name, Json.write(secret));
    }

    private Credential read(Row row) {
        String context = "credential " + row.text(0);
        return new Credential(
                row.text(0),
                row.text(1),
                Json.read(encryption.decrypt(context, row.text(2)), PartnerLogin.class),
                Json.read(encryption.decrypt(context, row.text(3)), Credential.Tokens.class),
                row.instantOrNull(4),
                row.instantOrNull(5),
                row.instantOrNull(6),
                row.integer(7),
                row.instantOrNull(8),
                row.textOrNull(9),
                row.instant(10));
    }
}
