package io.muster.web.admin;

import jakarta.faces.event.PhaseEvent;
import jakarta.faces.event.PhaseId;
import jakarta.faces.event.PhaseListener;

/** A page is drawn for the organization that it was opened for, as that is after the action. */
public class OwnerPresenter implements PhaseListener {
    @Override
    public PhaseId getPhaseId() {
        return PhaseId.RENDER_RESPONSE;
    }

    @Override
    public void beforePhase(PhaseEvent event) {
        if (event.getFacesContext().isPostback()) {
            AdminPage.current(event.getFacesContext()).ifPresent(AdminPage::present);
        }
    }
}
