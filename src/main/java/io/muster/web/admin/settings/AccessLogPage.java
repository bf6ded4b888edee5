package io.muster.web.admin.settings;

import io.muster.people.organization.Feature;
import io.muster.web.Option;
import io.muster.web.admin.AccessList;
import io.muster.web.admin.AdminView;
import io.muster.web.admin.OrganizationPage;
import io.muster.web.admin.Pager;
import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.util.List;

/** An organization's access log. */
@Named
@ViewScoped
@AdminView("/admin/access-log")
public class AccessLogPage extends OrganizationPage {
    final AccessList.AccessForm form = new AccessList.AccessForm();

    @Inject
    AccessList entries;

    private final Pager<AccessList.AccessRow> list =
            pager(paging -> entries.read(caller(), organizationId, form, paging));

    public Pager<AccessList.AccessRow> list() {
        return list;
    }

    public List<Option> actions() {
        return entries.actions(uses(Feature.PAY));
    }
}
