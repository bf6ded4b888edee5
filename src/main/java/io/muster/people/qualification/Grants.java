package io.muster.people.qualification;

import io.muster.platform.db.Sql;
import io.muster.platform.privacy.Erasure;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The {@code qualification_grant} table. A write needs the account's lock. Checks no rights. */
@ApplicationScoped
public class Grants {

    @Inject
    Sql sql;

    /** Those of the organization's that these accounts hold, by account. */
    public Map<Long, List<Grant>> of(long organizationId, Collection<Long> accountIds) {
        return sql
                .list(
                        Grant.class,
                        "SELECT account_id, qualification_id, valid_until FROM qualification_grant WHERE account_id IN (?) AND qualification_id IN (SELECT id FROM qualification WHERE organization_id = ?) ORDER BY account_id, qualification_id",
                        accountIds,
                        organizationId)
                .stream()
                .collect(Collectors.groupingBy(Grant::accountId));
    }

    /** None of them may be there yet. */
    public void add(List<Grant> grants) {
        sql.insert(
                "qualification_grant (account_id, qualification_id, valid_until)",
                grants.stream()
                        .map(grant -> Arrays.<@Nullable Object>asList(
                                grant.accountId(), grant.qualificationId(), grant.validUntil()))
                        .toList());
    }

    /** Returns how many there were. */
    public int remove(long qualificationId, Collection<Long> accountIds) {
        return sql.update(
                "DELETE FROM qualification_grant WHERE qualification_id = ? AND account_id IN (?)",
                qualificationId,
                accountIds);
    }

    void erase(@Observes Erasure erased) {
        sql.update("DELETE FROM qualification_grant WHERE account_id = ?", erased.accountId());
    }
}
