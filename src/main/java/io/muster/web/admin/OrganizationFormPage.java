package io.muster.web.admin;

import io.muster.people.organization.Organizations;
import io.muster.web.Fields;
import io.muster.web.Form;
import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;

/** Edits an organization's name, zone, reply address, slug and encoding. */
@Named
@ViewScoped
@AdminView("/admin/organization")
public class OrganizationFormPage extends AdminPage {
    static final class OrganizationForm extends Form {
        public String name = "";
        public String timeZone = "";
        public String replyTo = "";
        public String slug = "";
        public String encoding = "";
    }

    final OrganizationForm form = new OrganizationForm();

    private long id;

    @Inject
    Organizations organizations;

    @Inject
    CurrentOrganization currentOrganization;

    @Override
    protected void prepare(Fields address) {
        id = address.textOrNull("id") == null
                ? currentOrganization.organizationId().orElse(0L)
                : address.id("id");
        caller().require(right(), id);
        form.follow(organizations.get(id));
    }

    public void save() {
        organizations.edit(caller(), id, form.changes());
        doneAt("/admin/organizations", "saved");
    }

    public long id() {
        return id;
    }
}
