package io.muster.web.admin.system;

import io.muster.web.Option;
import io.muster.web.admin.AccessList;
import io.muster.web.admin.AdminView;
import io.muster.web.admin.Pager;
import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.util.List;

/** The installation's access log. */
@Named
@ViewScoped
@AdminView("/admin/system/log")
public class SystemLogPage extends SystemPage {
    final AccessList.AccessForm form = new AccessList.AccessForm();

    @Inject
    AccessList entries;

    private final Pager<AccessList.AccessRow> list = pager(paging -> entries.read(caller(), 0, form, paging));

    public Pager<AccessList.AccessRow> list() {
        return list;
    }

    public List<Option> actions() {
        return entries.actions(true);
    }
}
