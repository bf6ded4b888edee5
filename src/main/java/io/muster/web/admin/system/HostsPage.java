package io.muster.web.admin.system;

import io.muster.delivery.partner.HostKey;
import io.muster.delivery.partner.Hosts;
import io.muster.web.Form;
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
    static final class HostForm extends Form {
        public String environment = "";
        public String service = "";
        public String url = "";
    }

    final HostForm form = new HostForm();

    @Inject
    Hosts hosts;

    private final Pager<Hosts.Host> list = pager(paging -> hosts.list(caller(), paging));

    public void save() {
        hosts.put(
                caller(), new HostKey(form.environment.strip(), form.service.strip()), new Hosts.HostAddress(form.url));
        form.service = "";
        form.url = "";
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
