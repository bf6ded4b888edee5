package io.muster.web.admin.people;

import io.muster.people.member.Welcomes;
import io.muster.platform.concurrent.Workload;
import io.muster.platform.http.Lane;
import io.muster.platform.text.Search;
import io.muster.web.admin.AdminView;
import io.muster.web.admin.OrganizationPage;
import io.muster.web.admin.Pager;
import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.util.Comparator;
import java.util.List;

/** The welcomes that could not be sent, to print and cut apart. */
@Named
@ViewScoped
@AdminView("/admin/slips")
@Lane(value = Workload.REPORTS, methods = "GET")
public class SlipsPage extends OrganizationPage {

    @Inject
    Welcomes welcomes;

    private final Pager<Welcomes.Slip> slips = pager(120, paging -> welcomes.slips(caller(), organizationId, paging));

    /** In order of name, as they are handed out. */
    public List<Welcomes.Slip> sorted() {
        return slips.items().stream()
                .sorted(Comparator.comparing(slip -> Search.fold(slip.name())))
                .toList();
    }

    public Pager<Welcomes.Slip> slips() {
        return slips;
    }
}
