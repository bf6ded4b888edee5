package io.muster.web.admin.job;

import io.muster.signup.RosterChanges;
import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;

/** Writes to everybody on a job. */
@Named
@ViewScoped
public class MessagePage extends JobPage {
    @Inject
    RosterChanges rosters;

    public void send() {
        int recipients = rosters.write(
                        caller(),
                        jobId,
                        new RosterChanges.RosterMessage(
                                form.text("subject"), form.text("text"), form.flag("includeWaitlist")))
                .recipients();
        form.clear("subject", "text");
        done(words.count("mailsQueued", recipients));
    }
}
