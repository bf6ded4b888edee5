package io.muster.web.admin.plan;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.muster.platform.Refusal;
import io.muster.platform.Right;
import io.muster.platform.concurrent.Workload;
import io.muster.platform.http.Lane;
import io.muster.platform.text.Search;
import io.muster.platform.text.Texts;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.planning.Plans;
import io.muster.web.Fields;
import io.muster.web.Option;
import io.muster.web.admin.AdminView;
import io.muster.web.admin.OpenTo;
import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.net.URLEncoder;
import java.util.List;
import java.util.stream.IntStream;

/** A sheet for each location and day, to print and to sign. */
@Named
@ViewScoped
@AdminView("/admin/door-lists")
@Lane(value = Workload.REPORTS, methods = "GET")
@OpenTo(Right.READ)
public class DoorListsPage extends PeriodPage {
    private List<Plans.DoorList> all = List.of();
    private String location = "";
    private String tooMuch = "";

    @Inject
    Plans plans;

    @Override
    protected void prepare(Fields address) {
        super.prepare(address);
        location = Texts.tidy(address.text("location"));
        try {
            all = plans.doorLists(caller(), organizationId, from(), to());
        } catch (Refusal refusal) {
            tooMuch = explained(refusal);
        }
    }

    public List<Plans.DoorList> lists() {
        return all.stream()
                .filter(list -> location.isEmpty()
                        || Search.locationKey(list.location()).equals(Search.locationKey(location)))
                .toList();
    }

    /** Each with the query that shows it alone, or all of them again. */
    public List<Option> locations() {
        return all.stream()
                .map(Plans.DoorList::location)
                .filter(name -> !name.isEmpty())
                .distinct()
                .sorted()
                .map(name -> new Option(
                        at(from(), days())
                                + (name.equals(location) ? "" : "&location=" + URLEncoder.encode(name, UTF_8)),
                        name))
                .toList();
    }

    /** Empty lines for walk-ins. */
    public List<Integer> spare(JobDetails job) {
        return IntStream.range(0, Math.min(5, job.remaining() + 1)).boxed().toList();
    }

    public String location() {
        return location;
    }

    public String tooMuch() {
        return tooMuch;
    }
}
