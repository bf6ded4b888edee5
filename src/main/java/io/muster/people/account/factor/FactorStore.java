package io.muster.people.account.factor;

import com.google.common.io.BaseEncoding;
import io.muster.platform.Starting;
import io.muster.platform.db.Entities;
import io.muster.platform.db.SealedColumns;
import io.muster.platform.db.Sql;
import io.muster.platform.privacy.Erasure;
import io.muster.platform.security.Encryption;
import io.muster.platform.security.Secrets;
import io.muster.platform.text.Search;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Second factors, with their secrets sealed, and the hashes of recovery codes. A write needs the account's lock. Checks no rights. */
@ApplicationScoped
class FactorStore {
    private static final int RECOVERY_CODES = 10;

    @Inject
    Entities entities;

    @Inject
    Encryption encryption;

    @Inject
    Sql sql;

    @Inject
    Clock clock;

    List<SecondFactor> of(long accountId) {
        return entities.query(
                        "SELECT f FROM SecondFactor f WHERE f.accountId = :account ORDER BY f.id", SecondFactor.class)
                .setParameter("account", accountId)
                .getResultList();
    }

    List<SecondFactor> of(long accountId, SecondFactors.FactorKind kind) {
        return of(accountId).stream()
                .filter(factor -> factor.details().kind() == kind)
                .toList();
    }

    /** Past the persistence context, which must not hold the factor before its account is locked. */
    Optional<Long> ownerOf(String identity) {
        return sql.first(Long.class, "SELECT account_id FROM second_factor WHERE hash = ?", Secrets.hash(identity));
    }

    Optional<SecondFactor> find(long accountId, String identity) {
        return entities.query(
                        "SELECT f FROM SecondFactor f WHERE f.accountId = :account AND f.hash = :hash",
                        SecondFactor.class)
                .setParameter("account", accountId)
                .setParameter("hash", Secrets.hash(identity))
                .getResultStream()
                .findAny();
    }

    SecondFactor add(long accountId, String name, SecondFactor.Enrolled enrolled) {
        return entities.add(new SecondFactor(
                accountId,
                name,
                enrolled,
                encryption.encrypt("factor " + accountId, enrolled.secret()),
                clock.instant()));
    }

    void remove(SecondFactor factor) {
        entities.remove(factor);
    }

    Optional<String> secretOf(SecondFactor factor) {
        return encryption.decrypt("factor " + factor.accountId(), factor.sealedSecret());
    }

    List<String> passkeysOf(long accountId) {
        return of(accountId, SecondFactors.FactorKind.PASSKEY).stream()
                .flatMap(factor -> secretOf(factor).stream())
                .toList();
    }

    /** Each has 80 random bits, so a plain hash is enough, and they outlast a lost secret key. */
    List<String> renewRecoveryCodes(long accountId) {
        List<String> codes = Stream.generate(() ->
                        BaseEncoding.base32().lowerCase().withSeparator("-", 4).encode(Secrets.bytes(10)))
                .limit(RECOVERY_CODES)
                .toList();
        deleteRecoveryCodes(accountId);
        sql.insert(
                "recovery_code (account_id, hash)",
                codes.stream()
                        .map(code -> List.<Object>of(accountId, hashOf(code)))
                        .toList());
        return codes;
    }

    boolean useRecoveryCode(long accountId, String typed) {
        return sql.update("DELETE FROM recovery_code WHERE account_id = ? AND hash = ?", accountId, hashOf(typed)) == 1;
    }

    long recoveryCodesLeft(long accountId) {
        return sql.numbers("SELECT COUNT(*) FROM recovery_code WHERE account_id = ?", accountId)
                .get(0);
    }

    void deleteRecoveryCodes(long accountId) {
        sql.update("DELETE FROM recovery_code WHERE account_id = ?", accountId);
    }

    private static String hashOf(String code) {
        return Secrets.hash(Search.fold(code).replaceAll("[^a-z0-9]", ""));
    }

    void declare(@Observes Starting starting, SealedColumns columns) {
        columns.add("second_factor", "sealed", "factor {account_id}", "id");
    }

    void erase(@Observes Erasure erased) {
        sql.update("DELETE FROM second_factor WHERE account_id = ?", erased.accountId());
        deleteRecoveryCodes(erased.accountId());
    }
}
