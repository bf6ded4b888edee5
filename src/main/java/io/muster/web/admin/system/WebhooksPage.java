package io.muster.web.admin.system;

import io.muster.delivery.partner.HostKey;
import io.muster.notification.webhook.Webhook;
import io.muster.notification.webhook.Webhooks;
import io.muster.platform.text.Texts;
import io.muster.web.Fields;
import io.muster.web.Form;
import io.muster.web.admin.AdminView;
import io.muster.web.admin.Pager;
import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import jakarta.validation.constraints.NotEmpty;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where events are sent. */
@Named
@ViewScoped
@AdminView("/admin/system/webhooks")
public class WebhooksPage extends SystemPage {
    static final class WebhookForm extends Form {
        @NotEmpty
        public String host = "";

        public String path = "";
        public String credential = "";
        public String events = "";
        public @Nullable Long organizationId;
    }

    WebhookForm form = new WebhookForm();
    private String secret = "";

    @Inject
    Webhooks webhooks;

    private final Pager<Webhook> list = pager(paging -> webhooks.list(caller(), paging));

    @Override
    protected void refresh() {
        secret = "";
        super.refresh();
    }

    public void create() {
        HostKey host = PartnerOptions.hostOf(form.host);
        String made = webhooks.create(
                        caller(),
                        new Webhooks.NewWebhook(
                                host.environment(),
                                host.service(),
                                form.path.strip(),
                                Texts.tidyOrNull(form.credential),
                                form.organizationId,
                                Fields.parse("events", form.events, text -> List.of(text.split("[\\s,]+")))
                                        .orElse(null)))
                .secret();
        form = new WebhookForm();
        done(texts.of("done.created"));
        secret = made;
    }

    public void renew(long id) {
        String made = webhooks.renewSecret(caller(), id).secret();
        done(texts.of("done.saved"));
        secret = made;
    }

    public void resume(long id) {
        webhooks.resume(caller(), id);
        done(texts.of("done.resumed"));
    }

    public void remove(long id) {
        webhooks.delete(caller(), id);
        done(texts.of("done.removed"));
    }

    /** A new one, until the next action. */
    public String secret() {
        return secret;
    }

    public String eventTypes() {
        return String.join(", ", webhooks.eventTypes());
    }

    public Pager<Webhook> list() {
        return list;
    }
}
