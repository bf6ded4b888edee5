package io.muster.web;

import static java.util.Objects.requireNonNullElse;

import jakarta.faces.component.UIViewRoot;
import jakarta.faces.event.PhaseEvent;
import jakarta.faces.event.PhaseId;
import jakarta.faces.event.PhaseListener;

/** Marks the site's views as transient before they are built, or PrimeFaces would open a session for its nonce. */
public class StatelessViews implements PhaseListener {
    public static final String FOLDER = "/WEB-INF/views/";

    @Override
    public PhaseId getPhaseId() {
        return PhaseId.RESTORE_VIEW;
    }

    @Override
    public void afterPhase(PhaseEvent event) {
        UIViewRoot view = event.getFacesContext().getViewRoot();
        if (view != null && requireNonNullElse(view.getViewId(), "").startsWith(FOLDER)) {
            view.setTransient(true);
        }
    }
}
