package io.muster.delivery.partner;

import io.muster.platform.Refusal;
import io.muster.platform.Starting;
import io.muster.platform.db.Entities;
import io.muster.platform.db.SealedColumns;
import io.muster.platform.db.Sql;
import io.muster.platform.security.Encryption;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import jakarta.persistence.LockModeType;
import jakarta.persistence.TypedQuery;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;

/** Reads credentials together with the database's clock, in one statement. */
@ApplicationScoped
class CredentialStore {
    private static final String SELECT =
            "SELECT c, SQL('" + Sql.NOW_IN_MICROS.replace("'", "''") + "') FROM Credential c WHERE ";

    @Inject
    Entities entities;

    @Inject
    Encryption encryption;

    Credential get(String name) {
        return find(name).orElseThrow(() -> Refusal.notFound("credential", name));
    }

    Optional<Credential> find(String name) {
        return open(select("c.name = :name", name)).stream().findFirst();
    }

    /** Holds the row's lock until the transaction ends. */
    Credential lock(String name) {
        return open(select("c.name = :name", name).setLockMode(LockModeType.PESSIMISTIC_WRITE)).stream()
                .findFirst()
                .orElseThrow(() -> Refusal.notFound("credential", name));
    }

    /** Also those whose key is lost, so that they can be found and replaced. */
    List<Credentials.CredentialDetails> after(String name, int limit) {
        return select("c.name > :name ORDER BY c.name", name).setMaxResults(limit).getResultList().stream()
                .map(found -> open(found).map(Credential::details).orElseGet(((Credential) found[0])::unreadable))
                .toList();
    }

    private TypedQuery<Object[]> select(String where, String name) {
        return entities.query(SELECT + where, Object[].class)
                .setParameter("name", name)
                // Outside a transaction, a second read would otherwise get the state of the first.
                .setHint("eclipselink.refresh", true);
    }

    private List<Credential> open(TypedQuery<Object[]> query) {
        return query.getResultList().stream()
                .map(found -> open(found).orElseThrow(Encryption::unreadable))
                .toList();
    }

    private Optional<Credential> open(Object[] found) {
        return ((Credential) found[0])
                .open(encryption, Instant.EPOCH.plus(((Number) found[1]).longValue(), ChronoUnit.MICROS));
    }

    void declare(@Observes Starting starting, SealedColumns columns) {
        columns.add("credential", "login", "credential {name}", "name");
        columns.add("credential", "tokens", "credential {name}", "name");
    }
}
