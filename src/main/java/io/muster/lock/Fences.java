package io.muster.lock;

import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.db.Sql;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;

/** Refuses the writes of a holder whose lease has passed to another. It works with either back end. */
@ApplicationScoped
public class Fences {
    @Inject
    Sql sql;

    /**
     * Call first in the transaction that writes. From its commit on, no earlier lease on the name gets past here. A
     * holder that works from what it reads should also call this before it reads.
     */
    public void require(Lease lease) {
        if (lease.over()) {
            throw lost(lease);
        }
        requireNoSuccessor(lease);
    }

    /** As {@link #require}, but lets a lease that has ended write as long as no later one has been through the fence. */
    public void requireNoSuccessor(Lease lease) {
        // An upsert that changes nothing, for the row's lock: it makes the check and the write one step.
        sql.update(
                "INSERT INTO lock_fence (name, fencing_token, used_at) VALUES (?, 0, CURRENT_TIMESTAMP(6)) ON DUPLICATE KEY UPDATE name = name",
                lease.name());
        if (sql.update(
                        "UPDATE lock_fence SET fencing_token = ?, used_at = CURRENT_TIMESTAMP(6) WHERE name = ? AND fencing_token <= ?",
                        lease.fencingToken(),
                        lease.name(),
                        lease.fencingToken())
                == 0) {
            throw lost(lease);
        }
    }

    private static Refusal lost(Lease lease) {
        return Refusal.of(RefusalCode.LEASE_LOST, lease.name());
    }
}
