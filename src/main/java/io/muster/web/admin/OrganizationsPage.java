package io.muster.web.admin;

import io.muster.people.organization.OrganizationDraft;
import io.muster.people.organization.OrganizationKind;
import io.muster.people.organization.Organizations;
import io.muster.platform.Right;
import io.muster.web.Form;
import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import jakarta.validation.constraints.NotNull;

/** Chooses the organization to work for. An administrator sees all of them, and creates more. */
@Named
@ViewScoped
@AdminView("/admin/organizations")
@OpenTo(Right.READ)
public class OrganizationsPage extends AdminPage {
    static final class OrganizationForm extends Form {
        public String name = "";
        public String timeZone = "";

        @NotNull
        public OrganizationKind kind = OrganizationKind.CLUB;
    }

    final OrganizationForm form = new OrganizationForm();

    @Inject
    Organizations organizations;

    private final Pager<Organizations.OrganizationDetails> list = pager(paging -> caller().administrator()
            ? organizations.list(paging)
            : paging.sortedById(
                    caller().organizationsWith(Right.READ).stream()
                            .map(organizations::get)
                            .toList(),
                    Organizations.OrganizationDetails::id));

    public void choose(long id) {
        currentOrganization.choose(id);
        goTo("/admin");
    }

    public boolean mayEdit(long id) {
        return caller().may(Right.ORGANIZE, id);
    }

    public void create() {
        caller().requireAdministrator();
        organizations.requireFreeName(form.name);
        currentOrganization.choose(organizations
                .create(caller(), OrganizationDraft.of(form.name, form.timeZone, form.kind), visit.language())
                .id());
        goTo("/admin/shifts");
    }

    public Pager<Organizations.OrganizationDetails> list() {
        return list;
    }
}
