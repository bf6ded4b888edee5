package io.muster.web.admin.system;

import io.muster.web.Fields;
import io.muster.web.admin.AdminPage;

/** A page for administrators. */
public abstract class SystemPage extends AdminPage {
    @Override
    protected void prepare(Fields address) {
        caller().requireAdministrator();
    }
}
