package io.muster.web.admin;

import io.muster.people.organization.Organizations;
import io.muster.web.Fields;
import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.util.List;
import java.util.Map;

/** Edits an organization's name, zone, reply address and slug. */
@Named
@ViewScoped
@AdminView("/admin/organization")
public class OrganizationFormPage extends AdminPage {
    private static final List<String> FIELDS = List.of("name", "timeZone", "replyTo", "slug");

    private long id;
    private Map<String, Object> shown = Map.of();

    @Inject
    Organizations organizations;

    @Inject
    CurrentOrganization currentOrganization;

    @Override
    protected void prepare(Fields address) {
        id = address.textOrNull("id") == null
                ? currentOrganization.organizationId().orElse(0L)
                : address.id("id");
        caller().requireCoordinatorOf(id);
        Organizations.OrganizationDetails organization = organizations.get(id);
        form.set("name", organization.name());
        form.set("timeZone", organization.timeZone());
        form.set("replyTo", organization.replyTo());
        form.set("slug", organization.slug());
        shown = Map.copyOf(form.values());
    }

    public void save() {
        organizations.edit(caller(), id, form.changedSince(shown, FIELDS));
        doneAt("/admin/organizations", "saved");
    }

    public long id() {
        return id;
    }
}
