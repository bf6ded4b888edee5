package io.muster.web.admin.system;

import io.muster.lock.HeldLock;
import io.muster.lock.LockAdministration;
import io.muster.web.admin.AdminView;
import io.muster.web.admin.Pager;
import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;

/** The leases that are held now. */
@Named
@ViewScoped
@AdminView("/admin/system/locks")
public class LocksPage extends SystemPage {
    @Inject
    LockAdministration locks;

    private final Pager<HeldLock> list = pager(paging -> locks.held(caller(), paging));

    public void release(String name) {
        locks.forceRelease(caller(), name);
        done(texts.of("done.released"));
    }

    public Pager<HeldLock> list() {
        return list;
    }
}
