package io.muster.lock;

import io.muster.platform.Caller;
import io.muster.platform.Logs;
import io.muster.platform.Page;
import io.muster.platform.Paging;
import io.muster.platform.Refusal;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.logging.Logger;

/** What administrators may do with locks. */
@ApplicationScoped
public class LockAdministration {
    private static final Logger LOG = Logs.of(LockAdministration.class);

    @Inject
    ClusterLock locks;

    /** In order of name. */
    public Page<HeldLock> held(Caller caller, Paging paging) {
        caller.requireAdministrator();
        return paging.sortedByName(locks.held(), HeldLock::name);
    }

    public void forceRelease(Caller caller, String name) {
        caller.requireAdministrator();
        if (!locks.forceRelease(name)) {
            throw Refusal.notFound("lease on", name);
        }
        LOG.warning(() -> "Account " + caller.accountId() + " forced the release of the lock " + name);
    }
}
