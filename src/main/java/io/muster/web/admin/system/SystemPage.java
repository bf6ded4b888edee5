package io.muster.web.admin.system;

import io.muster.platform.Right;
import io.muster.web.Fields;
import io.muster.web.admin.AdminPage;
import io.muster.web.admin.OpenTo;

/** A page for administrators. */
@OpenTo(Right.ADMINISTER)
public abstract class SystemPage extends AdminPage {
    @Override
    protected void prepare(Fields address) {
        caller().requireAdministrator();
    }
}
