package io.muster.web.admin.system;

import io.muster.delivery.partner.HostKey;
import io.muster.delivery.partner.Hosts;
import io.muster.web.admin.AdminView;
import io.muster.web.admin.Pager;
import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;

/** The directory of partners' base URLs. */
@Named
@ViewScoped
@AdminView("/admin/system/hosts")
public class HostsPage extends SystemPage {
    @Inject
    Hosts hosts;

    private final Pager<Hosts.Host> list = pager(paging -> hosts.list(caller(), paging));

    public void save() {
        hosts.put(
                caller(),
                new HostKey(
                        form.text("environment").strip(), form.text("service").strip()),
                new Hosts.HostAddress(form.text("url")));
        form.clear("service", "url");
        done(texts.of("done.saved"));
    }

    public void remove(Hosts.Host host) {
        hosts.delete(caller(), new HostKey(host.environment(), host.service()));
        done(texts.of("done.removed"));
    }

    public Pager<Hosts.Host> list() {
        return list;
    }
}
