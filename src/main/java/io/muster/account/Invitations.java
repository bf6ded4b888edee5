package io.muster.account;

import io.muster.platform.Caller;
import io.muster.platform.Page;
import io.muster.platform.Paging;
import io.muster.platform.db.Sql;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Instant;

/** Shows a coordinator the invitations that are still open. */
@ApplicationScoped
public class Invitations {
    /** Only the address that the coordinator typed: the name may be a stranger's account's. */
    public record OpenInvitation(String email, Instant expiresAt) {}

    @Inject
    Sql sql;

    /** In order of address. */
    public Page<OpenInvitation> open(Caller caller, long organizationId, Paging paging) {
        caller.requireCoordinatorOf(organizationId);
        return paging.byName(
                sql.list(
                        "SELECT email_key, MAX(expires_at) FROM mailed_link WHERE organization_id = ? AND email_key > ?"
                                + " AND expires_at > CURRENT_TIMESTAMP(6) GROUP BY email_key ORDER BY email_key LIMIT ?",
                        row -> new OpenInvitation(row.text(0), row.instant(1)),
                        organizationId,
                        paging.afterName(),
                        paging.fetchSize()),
                OpenInvitation::email);
    }
}
