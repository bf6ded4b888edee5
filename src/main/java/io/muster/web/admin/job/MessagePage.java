package io.muster.web.admin.job;

import io.muster.notification.notice.RosterMessages;
import io.muster.platform.Right;
import io.muster.platform.concurrent.Workload;
import io.muster.platform.http.Lane;
import io.muster.web.Form;
import io.muster.web.admin.AdminView;
import io.muster.web.admin.OpenTo;
import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;

/** Writes to everybody on a job. */
@Named
@ViewScoped
@AdminView("/admin/message")
@Lane(Workload.MESSAGES)
@OpenTo(Right.PLAN)
public class MessagePage extends JobPage {
    static final class MessageForm extends Form {
        public String subject = "";
        public String text = "";
        public boolean includeWaitlist;
    }

    final MessageForm form = new MessageForm();

    @Inject
    RosterMessages messages;

    public void send() {
        int recipients = messages.write(
                        caller(),
                        jobId,
                        new RosterMessages.RosterMessage(form.subject, form.text, form.includeWaitlist))
                .recipients();
        if (recipients > 0) {
            form.subject = "";
            form.text = "";
        }
        done(recipients == 0 ? texts.of("nobodyToWriteTo") : texts.of("told", recipients));
    }
}
