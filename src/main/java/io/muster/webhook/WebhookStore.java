package io.muster.webhook;

import static java.util.Objects.requireNonNullElse;

import io.muster.platform.Encryption;
import io.muster.platform.Sql;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;

/** The {@code webhook} table. */
@ApplicationScoped
class WebhookStore {
    private static final String CONTEXT = "webhook secret";

    @Inject
    Sql sql;

    @Inject
    Encryption encryption;

    List<Webhook> all() {
        return select("TRUE ORDER BY id");
    }

    List<Webhook> select(String where, Object... arguments) {
        return sql.list(
                "SELECT id, environment, service, path, credential, organization_id, events FROM webhook WHERE "
                        + where,
                row -> new Webhook(
                        row.number(0),
                        row.text(1),
                        row.text(2),
                        row.text(3),
                        row.textOrNull(4),
                        row.numberOrNull(5),
                        row.text(6).isEmpty() ? List.of() : List.of(row.text(6).split(","))),
                arguments);
    }

    Optional<String> secret(long id) {
        return sql.first(
                "SELECT secret FROM webhook WHERE id = ?", row -> encryption.decrypt(CONTEXT, row.text(0)), id);
    }

    Webhook add(Webhooks.NewWebhook input, String secret) {
        String sealed = encryption.encrypt(CONTEXT, secret);
        sql.update(
                "INSERT INTO webhook (environment, service, path, credential, organization_id, events, secret) VALUES (?, ?, ?, ?, ?, ?, ?)",
                input.environment(),
                input.service(),
                input.path(),
                input.credential(),
                input.organizationId(),
                String.join(",", new TreeSet<>(requireNonNullElse(input.events(), List.of()))),
                sealed);
        return select("secret = ?", sealed).get(0);
    }

    boolean delete(long id) {
        return sql.update("DELETE FROM webhook WHERE id = ?", id) == 1;
    }
}
