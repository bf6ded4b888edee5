package io.muster.web.admin.system;

import io.muster.money.payrun.PayCheck;
import io.muster.platform.concurrent.Workload;
import io.muster.platform.http.Lane;
import io.muster.staffing.allocation.PlacesCheck;
import io.muster.web.admin.AdminView;
import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import org.jspecify.annotations.Nullable;

/** Checks that the places of every job, and the pay of every worker, add up. It reads them all, so only when asked. */
@Named
@ViewScoped
@AdminView("/admin/system/places")
@Lane(Workload.EXPORTS)
public class PlacesPage extends SystemPage {
    private PlacesCheck.@Nullable PlacesReport report;
    private PayCheck.@Nullable PayReport pay;

    @Inject
    PlacesCheck check;

    @Inject
    PayCheck payCheck;

    public void run() {
        report = check.run(caller(), true);
        pay = payCheck.run(caller(), true);
    }

    public PlacesCheck.@Nullable PlacesReport report() {
        return report;
    }

    public PayCheck.@Nullable PayReport pay() {
        return pay;
    }
}
