package io.muster.web.admin.system;

import io.muster.allocation.PlacesCheck;
import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import org.jspecify.annotations.Nullable;

/** Checks that the places of every job add up. It reads them all, so only when asked. */
@Named
@ViewScoped
public class PlacesPage extends SystemPage {
    private PlacesCheck.@Nullable PlacesReport report;

    @Inject
    PlacesCheck check;

    public void run() {
        report = check.run(caller());
    }

    public PlacesCheck.@Nullable PlacesReport report() {
        return report;
    }
}
