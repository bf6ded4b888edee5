package io.muster.web.admin.system;

import io.muster.lock.Nodes;
import io.muster.web.admin.AdminView;
import io.muster.web.admin.Pager;
import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;

/** The cluster's nodes. */
@Named
@ViewScoped
@AdminView("/admin/system/nodes")
public class NodesPage extends SystemPage {
    @Inject
    Nodes nodes;

    private final Pager<Nodes.NodeDetails> list = pager(paging -> nodes.list(caller(), paging));

    public Pager<Nodes.NodeDetails> list() {
        return list;
    }
}
