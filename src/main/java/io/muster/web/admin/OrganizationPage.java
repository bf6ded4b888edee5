package io.muster.web.admin;

import io.muster.staffing.job.JobReader;
import io.muster.web.Fields;
import jakarta.inject.Inject;
import java.time.LocalDate;

/** A page about one organization. It stays with the one that it was opened for, whatever another tab chooses. */
public abstract class OrganizationPage extends AdminPage {
    protected long organizationId;

    @Inject
    protected CurrentOrganization currentOrganization;

    @Inject
    protected JobReader jobReader;

    @Override
    public void open() {
        Fields address = Fields.of(request());
        if (address.textOrNull("organization") != null) {
            currentOrganization.choose(address.id("organization"));
        }
        currentOrganization
                .organizationId()
                .ifPresentOrElse(
                        id -> {
                            organizationId = id;
                            super.open();
                        },
                        () -> goTo("/admin/organizations"));
    }

    /** The address of a page about one of the organization's records, which opens whatever another tab has chosen. */
    public String addressOf(String page, long id) {
        return "/admin/" + page + "?organization=" + organizationId + "&id=" + id;
    }

    protected LocalDate dateToday() {
        return currentOrganization.today(organizationId);
    }
}
