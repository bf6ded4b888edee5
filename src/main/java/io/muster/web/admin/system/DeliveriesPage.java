package io.muster.web.admin.system;

import io.muster.delivery.outbox.OutboxEntry;
import io.muster.delivery.outbox.OutboxState;
import io.muster.notification.webhook.Webhooks;
import io.muster.platform.Affected;
import io.muster.platform.Page;
import io.muster.platform.Paging;
import io.muster.web.Fields;
import io.muster.web.admin.AdminView;
import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import org.jspecify.annotations.Nullable;

/** The webhooks' deliveries. */
@Named
@ViewScoped
@AdminView("/admin/system/deliveries")
public class DeliveriesPage extends OutboxPage {
    @Inject
    Webhooks webhooks;

    @Override
    Page<OutboxEntry> entries(@Nullable OutboxState state, Paging paging) {
        return webhooks.deliveries(
                caller(),
                state,
                Fields.parse("recipient", form.recipient, Long::valueOf).orElse(null),
                paging);
    }

    @Override
    @Nullable
    String contentOf(long id) {
        return webhooks.delivery(caller(), id).payload();
    }

    @Override
    void sendAgain(long id) {
        webhooks.sendAgain(caller(), id);
    }

    @Override
    void delete(long id) {
        webhooks.dismiss(caller(), id);
    }

    @Override
    Affected sendFailedAgain() {
        return webhooks.retryFailed(caller());
    }

    @Override
    Affected deleteFailed() {
        return webhooks.dismissFailed(caller());
    }
}
