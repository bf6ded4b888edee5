package io.muster.web.admin.system;

import io.muster.delivery.partner.Credentials;
import io.muster.delivery.partner.HostKey;
import io.muster.delivery.partner.PartnerLogin;
import io.muster.web.Form;
import io.muster.web.admin.AdminView;
import io.muster.web.admin.Pager;
import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import jakarta.validation.constraints.NotEmpty;
import jakarta.validation.constraints.NotNull;
import org.jspecify.annotations.Nullable;

/** Partner logins and their state. Secrets go in and are never shown. */
@Named
@ViewScoped
@AdminView("/admin/system/credentials")
public class CredentialsPage extends SystemPage {
    static final class CredentialForm extends Form {
        public String name = "";

        @NotEmpty
        public String host = "";

        @NotNull
        public PartnerLogin.Grant grant = PartnerLogin.Grant.CLIENT_CREDENTIALS;

        public PartnerLogin.ClientAuth clientAuth = PartnerLogin.ClientAuth.BASIC;
        public String tokenPath = "";
        public String clientId = "";
        public String clientSecret = "";
        public String scope = "";
        public String refreshToken = "";
        public String username = "";
        public String password = "";
        public String usernameField = "";
        public String passwordField = "";
        public String tokenPointer = "";
        public String checkPath = "";
        public @Nullable Integer maxAgeSeconds;
    }

    CredentialForm form = new CredentialForm();

    @Inject
    Credentials credentials;

    private final Pager<Credentials.CredentialDetails> list = pager(paging -> credentials.list(caller(), paging));

    public void save() {
        HostKey host = PartnerOptions.hostOf(form.host);
        credentials.put(
                caller(),
                form.name.strip(),
                new PartnerLogin(
                        host.environment(),
                        host.service(),
                        Form.orNull(form.tokenPath),
                        form.grant,
                        Form.orNull(form.clientId),
                        Form.orNull(form.clientSecret),
                        form.clientAuth,
                        Form.orNull(form.scope),
                        Form.orNull(form.refreshToken),
                        Form.orNull(form.username),
                        Form.orNull(form.password),
                        Form.orNull(form.usernameField),
                        Form.orNull(form.passwordField),
                        Form.orNull(form.tokenPointer),
                        Form.orNull(form.checkPath),
                        form.maxAgeSeconds));
        form = new CredentialForm();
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
