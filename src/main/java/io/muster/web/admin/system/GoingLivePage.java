package io.muster.web.admin.system;

import static java.util.Objects.requireNonNull;

import io.muster.delivery.trial.TestMessages;
import io.muster.platform.upkeep.ProductionCheck;
import io.muster.platform.upkeep.Readiness;
import io.muster.web.Form;
import io.muster.web.admin.AdminView;
import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import org.jspecify.annotations.Nullable;

/** What stands between this installation and production. */
@Named
@ViewScoped
@AdminView("/admin/system/going-live")
public class GoingLivePage extends SystemPage {
    static final class TestForm extends Form {
        public String contact = "";
    }

    final TestForm form = new TestForm();
    private @Nullable Readiness readiness;

    @Inject
    ProductionCheck check;

    @Inject
    TestMessages messages;

    @Override
    protected void refresh() {
        readiness = check.run(caller(), visit.language());
    }

    public void send() {
        messages.send(caller(), new TestMessages.TestMessage(form.contact), visit.language());
        done(texts.of("done.testSent"));
    }

    public Readiness readiness() {
        return requireNonNull(readiness);
    }
}
