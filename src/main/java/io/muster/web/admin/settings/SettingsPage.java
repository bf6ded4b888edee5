package io.muster.web.admin.settings;

import io.muster.people.joining.Joining;
import io.muster.people.organization.Feature;
import io.muster.people.organization.Organizations;
import io.muster.web.Fields;
import io.muster.web.Form;
import io.muster.web.admin.AdminView;
import io.muster.web.admin.OrganizationPage;
import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** An organization's name, zone and addresses, what it uses, and what its members may do. */
@Named
@ViewScoped
@AdminView("/admin/organization")
public class SettingsPage extends OrganizationPage {
    static final class SettingsForm extends Form {
        public String name = "";
        public String timeZone = "";
        public String replyTo = "";
        public String slug = "";
        public String encoding = "";
        public String currency = "";
        public boolean autoAdmit;
        public boolean showNames;
        public boolean openJoining;
    }

    final SettingsForm form = new SettingsForm();

    private final Map<Feature, Boolean> ticked = new EnumMap<>(Feature.class);
    private List<Feature> shown = List.of();

    @Inject
    Joining joining;

    @Inject
    Organizations organizations;

    @Override
    protected void prepare(Fields address) {
        Organizations.OrganizationDetails stored = organizations.get(organizationId);
        form.follow(stored);
        shown = stored.features();
        features().forEach(feature -> ticked.put(feature, shown.contains(feature)));
    }

    /** A box that was left as it was undoes nothing that somebody else has switched meanwhile. */
    public void save() {
        ObjectNode changes = form.changes();
        List<Feature> stored = organizations.get(organizationId).features();
        ArrayNode on = changes.putArray("features");
        for (Feature feature : features()) {
            boolean wanted = ticked.getOrDefault(feature, false);
            if (wanted == shown.contains(feature) ? stored.contains(feature) : wanted) {
                on.add(feature.slug());
            }
        }
        organizations.edit(caller(), organizationId, changes);
        doneAt("/admin/organization?organization=" + organizationId, "saved");
    }

    public List<Feature> features() {
        return List.of(Feature.values());
    }

    public Map<Feature, Boolean> ticked() {
        return ticked;
    }

    public boolean takesStrangers() {
        return joining.takesStrangers();
    }
}
