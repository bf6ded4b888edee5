package io.muster.web.admin.system;

import io.muster.delivery.outbox.Outbox;
import io.muster.delivery.outbox.OutboxEntry;
import io.muster.delivery.outbox.OutboxState;
import io.muster.delivery.sms.SmsOutbox;
import io.muster.platform.Affected;
import io.muster.platform.Page;
import io.muster.platform.Paging;
import io.muster.web.admin.AdminView;
import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import org.jspecify.annotations.Nullable;

/** The SMS outbox. */
@Named
@ViewScoped
@AdminView("/admin/system/sms")
public class SmsPage extends OutboxPage {
    @Inject
    SmsOutbox messages;

    @Override
    Page<OutboxEntry> entries(@Nullable OutboxState state, Paging paging) {
        return messages.list(caller(), new Outbox.Filter(state, null, form.recipient), paging);
    }

    @Override
    @Nullable
    String contentOf(long id) {
        return messages.get(caller(), id).text();
    }

    @Override
    void sendAgain(long id) {
        messages.retry(caller(), id);
    }

    @Override
    void delete(long id) {
        messages.dismiss(caller(), id);
    }

    @Override
    Affected sendFailedAgain() {
        return messages.retryFailed(caller());
    }

    @Override
    Affected deleteFailed() {
        return messages.dismissFailed(caller());
    }

    /** The key of what must be said about the provider, or empty. */
    public String caveat() {
        return messages.pretends() ? "demoSms" : messages.areSent() ? "" : "noSmsProvider";
    }
}
