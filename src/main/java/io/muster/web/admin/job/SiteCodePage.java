package io.muster.web.admin.job;

import io.muster.attendance.door.Position;
import io.muster.attendance.door.SiteCodes;
import io.muster.platform.Refusal;
import io.muster.platform.Right;
import io.muster.web.Form;
import io.muster.web.admin.AdminView;
import io.muster.web.admin.OpenTo;
import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The code by which workers check themselves in: on this screen, or as a sheet to print. */
@Named
@ViewScoped
@AdminView("/admin/site-code")
@OpenTo(Right.DOOR)
public class SiteCodePage extends JobPage {
    static final class PosterForm extends Form {
        public String position = "";
    }

    private static final Pattern POSITION = Pattern.compile("(-?\\d{1,2}[.,]\\d+)[,，;\\s]+(-?\\d{1,3}[.,]\\d+)");

    final PosterForm form = new PosterForm();

    private String url = "";
    private boolean printed;

    @Inject
    SiteCodes codes;

    @Override
    protected void refresh() {
        super.refresh();
        if (!printed || !job().selfCheckIn()) {
            url = job().selfCheckIn() ? codes.forAScreen(caller(), jobId).url() : "";
        }
    }

    public void watch() {
        refresh();
    }

    public void makePoster() {
        Matcher parts = POSITION.matcher(form.position.strip());
        double latitude = parts.matches() ? degreesIn(parts.group(1)) : Double.NaN;
        double longitude = parts.matches() ? degreesIn(parts.group(2)) : Double.NaN;
        if (!(Math.abs(latitude) <= 90 && Math.abs(longitude) <= 180)) {
            throw Refusal.invalid("position", "must be a latitude and a longitude");
        }
        url = codes.toPrint(caller(), jobId, new Position(latitude, longitude)).url();
        printed = true;
    }

    /** Empty if the job has no self check-in. */
    public String url() {
        return url;
    }

    public boolean printed() {
        return printed;
    }

    private static double degreesIn(String typed) {
        return Double.parseDouble(typed.replace(',', '.'));
    }
}
