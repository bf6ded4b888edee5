package io.muster.people.account.sso;

import io.muster.people.account.Accounts;
import io.muster.people.account.ListedAccounts;
import io.muster.people.account.Tokens;
import io.muster.platform.Caller;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.Transactions;
import io.muster.platform.db.Entities;
import io.muster.platform.db.Sql;
import io.muster.platform.db.UniqueKey;
import io.muster.platform.privacy.DataExport;
import io.muster.platform.privacy.Erasure;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.eclipse.microprofile.openapi.annotations.media.Schema;

/** Which account each outside identity belongs to. An identity is its issuer and subject, and never its address. */
@ApplicationScoped
public class Identities {
    static final UniqueKey ONCE = new UniqueKey("outside_identity", "identity_once");

    /** Somebody at an identity provider who can log in to the account. */
    public record Identity(long id, String issuer, String subject, Instant createdAt) {}

    @Inject
    Accounts accounts;

    @Inject
    ListedAccounts listed;

    @Inject
    Tokens tokens;

    @Inject
    Transactions transactions;

    @Inject
    Entities entities;

    @Inject
    Sql sql;

    @Inject
    Clock clock;

    public List<Identity> of(Caller caller, long accountId) {
        return entities.query(
                        "SELECT i FROM OutsideIdentity i WHERE i.accountId = :account ORDER BY i.id",
                        OutsideIdentity.class)
                .setParameter("account", accounts.get(caller, accountId).id())
                .getResultStream()
                .map(OutsideIdentity::details)
                .toList();
    }

    /** Its logins end with it, except the caller's own. An owner must keep another way in. Safe to repeat. */
    public void remove(Caller caller, long accountId, long id) {
        accounts.get(caller, accountId);
        transactions.run(() -> {
            accounts.lock(List.of(accountId));
            if (sql.update("DELETE FROM outside_identity WHERE id = ? AND account_id = ?", id, accountId) == 0) {
                return;
            } else if (caller.accountId() == accountId
                    && !listed.hasPassword(accountId)
                    && of(caller, accountId).isEmpty()) {
                throw Refusal.of(RefusalCode.LAST_WAY_IN);
            }
            tokens.endLogins(accountId, caller.tokenId());
        });
    }

    Optional<Long> accountOf(String issuer, String subject) {
        return entities.query("SELECT i.accountId FROM OutsideIdentity i WHERE i.hash = :hash", Long.class)
                .setParameter("hash", OutsideIdentity.hashOf(issuer, subject))
                .getResultStream()
                .findAny();
    }

    /** With the account locked. */
    void add(long accountId, String issuer, String subject) {
        entities.add(new OutsideIdentity(accountId, issuer, subject, clock.instant()));
    }

    void erase(@Observes Erasure erased) {
        sql.update("DELETE FROM outside_identity WHERE account_id = ?", erased.accountId());
    }

    @Schema
    public record IdentitiesPart(List<Identity> identities) implements DataExport.Part {}

    void export(@Observes DataExport export) {
        export.add(new IdentitiesPart(of(export.caller(), export.accountId())));
    }
}
