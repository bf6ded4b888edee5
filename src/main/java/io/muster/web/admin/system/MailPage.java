package io.muster.web.admin.system;

import static java.util.Objects.requireNonNull;

import io.muster.delivery.mail.MailServer;
import io.muster.delivery.mail.Mails;
import io.muster.delivery.outbox.Outbox;
import io.muster.delivery.outbox.OutboxEntry;
import io.muster.delivery.outbox.OutboxState;
import io.muster.platform.Affected;
import io.muster.platform.Page;
import io.muster.platform.Paging;
import io.muster.platform.Refusal;
import io.muster.web.admin.AdminView;
import jakarta.faces.application.FacesMessage;
import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import org.jspecify.annotations.Nullable;

/** The mail outbox. */
@Named
@ViewScoped
@AdminView("/admin/system/mail")
public class MailPage extends OutboxPage {
    @Inject
    Mails mails;

    @Inject
    MailServer server;

    @Override
    Page<OutboxEntry> entries(@Nullable OutboxState state, Paging paging) {
        return mails.list(caller(), new Outbox.Filter(state, null, form.recipient), paging);
    }

    @Override
    @Nullable
    String contentOf(long id) {
        if (!sends()) {
            // Reading it here is how it is delivered.
            try {
                mails.renew(caller(), id);
            } catch (Refusal outdated) {
                say(
                        FacesMessage.SEVERITY_WARN,
                        requireNonNull(texts.explain(outdated).above()));
            }
        }
        return mails.get(caller(), id).text();
    }

    @Override
    void sendAgain(long id) {
        mails.retry(caller(), id);
    }

    public boolean sends() {
        return server.configured();
    }

    @Override
    void delete(long id) {
        mails.dismiss(caller(), id);
    }

    @Override
    Affected sendFailedAgain() {
        return mails.retryFailed(caller());
    }

    @Override
    Affected deleteFailed() {
        return mails.dismissFailed(caller());
    }

    @Override
    String retryNote() {
        return sends() ? super.retryNote() : "noSmtp";
    }
}
