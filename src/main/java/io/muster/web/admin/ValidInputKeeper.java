package io.muster.web.admin;

import jakarta.faces.event.PhaseEvent;
import jakarta.faces.event.PhaseId;
import jakarta.faces.event.PhaseListener;

/** Puts the valid inputs of a refused form into its bean. Left in their components, they would hide what a later action puts there. */
public class ValidInputKeeper implements PhaseListener {
    @Override
    public PhaseId getPhaseId() {
        return PhaseId.PROCESS_VALIDATIONS;
    }

    @Override
    public void afterPhase(PhaseEvent event) {
        if (event.getFacesContext().isValidationFailed()) {
            event.getFacesContext().getViewRoot().processUpdates(event.getFacesContext());
        }
    }
}
