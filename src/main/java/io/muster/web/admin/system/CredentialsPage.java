package io.muster.web.admin.system;

import io.muster.delivery.partner.Credentials;
import io.muster.delivery.partner.HostKey;
import io.muster.delivery.partner.PartnerLogin;
import io.muster.platform.json.Json;
import io.muster.web.admin.AdminView;
import io.muster.web.admin.Pager;
import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.util.List;
import tools.jackson.databind.node.ObjectNode;

/** Partner logins and their state. Secrets go in and are never shown. */
@Named
@ViewScoped
@AdminView("/admin/system/credentials")
public class CredentialsPage extends SystemPage {
    private static final List<String> TEXTS = List.of(
            "tokenPath",
            "grant",
            "clientId",
            "clientSecret",
            "clientAuth",
            "scope",
            "refreshToken",
            "username",
            "password",
            "usernameField",
            "passwordField",
            "tokenPointer",
            "checkPath");

    @Inject
    Credentials credentials;

    private final Pager<Credentials.CredentialDetails> list = pager(paging -> credentials.list(caller(), paging));

    public void save() {
        HostKey host = PartnerOptions.hostIn(form);
        ObjectNode login = Json.parse(new byte[0])
                .put("environment", host.environment())
                .put("service", host.service())
                .put("maxAgeSeconds", form.integer("maxAgeSeconds").orElse(null));
        TEXTS.forEach(name -> login.put(name, form.textOrNull(name)));
        credentials.put(caller(), form.text("name").strip(), Json.bind(login, PartnerLogin.class));
        form.values().clear();
        done(texts.of("done.saved"));
    }

    public void refreshNow(String name) {
        credentials.refreshNow(caller(), name);
        done(texts.of("done.refreshed"));
    }

    public void remove(String name) {
        credentials.delete(caller(), name);
        done(texts.of("done.removed"));
    }

    public Pager<Credentials.CredentialDetails> list() {
        return list;
    }
}
