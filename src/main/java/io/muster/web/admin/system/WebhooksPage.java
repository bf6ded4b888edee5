package io.muster.web.admin.system;

import io.muster.delivery.partner.HostKey;
import io.muster.notification.webhook.Webhook;
import io.muster.notification.webhook.Webhooks;
import io.muster.platform.text.Texts;
import io.muster.web.admin.AdminView;
import io.muster.web.admin.Pager;
import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.util.List;

/** Where events are sent. */
@Named
@ViewScoped
@AdminView("/admin/system/webhooks")
public class WebhooksPage extends SystemPage {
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
        HostKey host = PartnerOptions.hostIn(form);
        String made = webhooks.create(
                        caller(),
                        new Webhooks.NewWebhook(
                                host.environment(),
                                host.service(),
                                form.text("path").strip(),
                                Texts.tidyOrNull(form.text("credential")),
                                form.parse("organizationId", Long::valueOf).orElse(null),
                                form.parse("events", text -> List.of(text.split("[\\s,]+")))
                                        .orElse(null)))
                .secret();
        form.values().clear();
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
