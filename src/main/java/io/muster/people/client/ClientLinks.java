package io.muster.people.client;

import io.muster.people.organization.Feature;
import io.muster.people.organization.Organizations;
import io.muster.platform.Caller;
import io.muster.platform.Refusal;
import io.muster.platform.Right;
import io.muster.platform.Starting;
import io.muster.platform.Transactions;
import io.muster.platform.config.Settings;
import io.muster.platform.db.Housekeeping;
import io.muster.platform.db.Sql;
import io.muster.platform.security.Secrets;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The links by which a client acts without an account. Only a hash of each is stored. */
@ApplicationScoped
public class ClientLinks {
    public static final String PAGE = "/client";
    private static final Duration USUAL_LIFE = Duration.ofDays(90);
    private static final Duration LONGEST_LIFE = Duration.ofDays(366);

    /** Without an end, it works for 90 days. */
    public record NewClientLink(@Nullable Instant expiresAt) {}

    /** {@code url} is given only when the link is made. */
    public record ClientLink(long id, @Nullable String url, Instant createdAt, Instant expiresAt) {}

    @Inject
    Organizations organizations;

    @Inject
    Clients clients;

    @Inject
    Transactions transactions;

    @Inject
    Settings settings;

    @Inject
    Sql sql;

    @Inject
    Clock clock;

    public ClientLink create(Caller caller, long organizationId, long clientId, NewClientLink terms) {
        caller.require(Right.MONEY, organizationId);
        caller.requireUnscoped();
        organizations.requireFeatures(organizationId, Set.of(Feature.CLIENTS));
        Instant now = clock.instant();
        Instant end = Objects.requireNonNullElse(terms.expiresAt(), now.plus(USUAL_LIFE));
        if (!end.isAfter(now) || end.isAfter(now.plus(LONGEST_LIFE))) {
            throw Refusal.invalid("expiresAt", "must be within the coming year");
        }
        String token = Secrets.token();
        return transactions.call(() -> {
            clients.lock(organizationId, clientId);
            long id = sql.insertForIds(
                            "client_link (client_id, hash, created_at, expires_at)",
                            List.of(List.of(clientId, Secrets.hash(token), now, end)))
                    .get(0);
            return new ClientLink(id, settings.publicUrl() + PAGE + "?token=" + token, now, end);
        });
    }

    /** Those that work, oldest first. */
    public List<ClientLink> list(Caller caller, long organizationId, long clientId) {
        caller.require(Right.MONEY, organizationId);
        return sql.list(
                ClientLink.class,
                "SELECT id, NULL AS url, created_at, expires_at FROM client_link WHERE client_id = ? AND expires_at > ? ORDER BY id",
                clients.get(caller, organizationId, clientId).id(),
                clock.instant());
    }

    /** Safe to repeat. */
    public void revoke(Caller caller, long organizationId, long clientId, long id) {
        caller.require(Right.MONEY, organizationId);
        transactions.run(() -> sql.update(
                "DELETE FROM client_link WHERE id = ? AND client_id = ?",
                id,
                clients.lock(organizationId, clientId).id()));
    }

    /** Whose link it is. Refuses one that has ended or was revoked. */
    public Client holderOf(String token) {
        return clients
                .select(
                        "id = (SELECT client_id FROM client_link WHERE hash = ? AND expires_at > ?)",
                        Secrets.hash(token.strip()),
                        clock.instant())
                .stream()
                .findAny()
                .orElseThrow(Refusal::deadLink);
    }

    void register(@Observes Starting starting, Housekeeping housekeeping) {
        housekeeping.prune("client_link", "expires_at", Duration.ofDays(1));
    }

    /** A client could go on ordering, and nobody would see it. */
    void keep(@Observes Feature.Ending ending) {
        ending.refuseIf(
                Feature.CLIENTS,
                () -> sql.exists(
                        "SELECT l.id FROM client_link l JOIN client c ON c.id = l.client_id WHERE c.organization_id = ? AND l.expires_at > ?",
                        ending.organizationId(),
                        clock.instant()));
    }
}
