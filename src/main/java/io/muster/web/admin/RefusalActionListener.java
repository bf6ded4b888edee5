package io.muster.web.admin;

import io.muster.platform.Failures;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.web.PageTexts;
import io.muster.web.Redirects;
import io.muster.web.Visit;
import jakarta.enterprise.inject.spi.CDI;
import jakarta.faces.application.FacesMessage;
import jakarta.faces.component.UIInput;
import jakarta.faces.context.FacesContext;
import jakarta.faces.event.ActionEvent;
import jakarta.faces.event.ActionListener;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.primefaces.component.commandbutton.CommandButton;

/** Runs every action, and shows a refusal beside the field that it names, or else at the top of the page. */
public class RefusalActionListener implements ActionListener {
    private final ActionListener standard;

    public RefusalActionListener(ActionListener standard) {
        this.standard = standard;
    }

    @Override
    public void processAction(ActionEvent event) {
        FacesContext context = event.getFacesContext();
        try {
            if (event.getComponent() instanceof CommandButton && AdminPage.missedAnAnswer(context)) {
                throw Refusal.of(RefusalCode.ANSWER_LOST);
            }
            standard.processAction(event);
        } catch (RuntimeException failure) {
            if (!context.isPostback()) {
                throw failure;
            }
            Refusal refusal = Failures.refusalFor(failure);
            Optional<String> verify = Redirects.toVerify(
                    refusal,
                    Redirects.noting(CDI.current().select(Visit.class).get().here(), "verifiedAgain"));
            if (verify.isPresent()) {
                AdminPage.goTo(verify.get());
                return;
            }
            PageTexts.Complaint complaint =
                    CDI.current().select(PageTexts.class).get().explain(refusal);
            Optional.ofNullable(complaint.above()).ifPresent(text -> show(context, null, text));
            complaint.beside().forEach((field, text) -> show(context, inputOf(event, field), text));
            if (complaint.beside().isEmpty()) {
                // What was refused may have been changed by somebody else.
                AdminPage.current(context).ifPresent(AdminPage::refresh);
            }
        }
    }

    private static @Nullable UIInput inputOf(ActionEvent event, String field) {
        return field.matches("\\w+") && event.getComponent().findComponent(field) instanceof UIInput input
                ? input
                : null;
    }

    private static void show(FacesContext context, @Nullable UIInput input, String text) {
        if (input != null) {
            input.setValid(false);
        }
        context.addMessage(
                input == null ? null : input.getClientId(context),
                new FacesMessage(FacesMessage.SEVERITY_ERROR, text, text));
    }
}
