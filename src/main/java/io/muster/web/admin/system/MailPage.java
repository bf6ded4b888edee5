package io.muster.web.admin.system;

import io.muster.mail.MailServer;
import io.muster.mail.Mails;
import io.muster.outbox.OutboxEntry;
import io.muster.outbox.OutboxState;
import io.muster.platform.Page;
import io.muster.platform.Paging;
import io.muster.platform.text.Texts;
import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import org.jspecify.annotations.Nullable;

/** The mail outbox. */
@Named
@ViewScoped
public class MailPage extends OutboxPage {
    @Inject
    Mails mails;

    @Inject
    MailServer server;

    @Override
    Page<OutboxEntry> entries(@Nullable OutboxState state, Paging paging) {
        return mails.list(caller(), state, Texts.tidyOrNull(form.text("recipient")), paging);
    }

    @Override
    @Nullable
    String contentOf(long id) {
        return mails.get(caller(), id).text();
    }

    @Override
    void sendAgain(long id) {
        mails.retry(caller(), id);
    }

    public boolean sends() {
        return server.configured();
    }
}
