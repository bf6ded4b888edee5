package io.muster.web.admin;

import io.muster.job.JobBoard;
import jakarta.inject.Inject;
import java.time.LocalDate;

/** A page about one organization. It stays with the one that it was opened for, whatever another tab chooses. */
public abstract class OrganizationPage extends AdminPage {
    protected long organizationId;

    @Inject
    protected CurrentOrganization currentOrganization;

    @Inject
    protected JobBoard board;

    @Override
    public void open() {
        currentOrganization
                .organizationId()
                .ifPresentOrElse(
                        id -> {
                            organizationId = id;
                            super.open();
                        },
                        () -> goTo("/admin/organizations"));
    }

    LocalDate dateToday() {
        return currentOrganization.today(organizationId);
    }
}
