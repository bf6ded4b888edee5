package io.muster.web.admin.settings;

import static java.util.Objects.requireNonNullElse;

import io.muster.people.organization.Colour;
import io.muster.people.organization.Logos;
import io.muster.people.organization.Organizations;
import io.muster.platform.concurrent.Workload;
import io.muster.platform.http.BodyLimit;
import io.muster.platform.http.Lane;
import io.muster.web.Fields;
import io.muster.web.Form;
import io.muster.web.admin.AdminView;
import io.muster.web.admin.OrganizationPage;
import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import jakarta.servlet.http.Part;
import java.io.IOException;
import java.io.InputStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An organization's logo, colour, welcome, imprint and privacy notice. */
@Named
@ViewScoped
@AdminView("/admin/look")
@Lane(Workload.IMPORTS)
@BodyLimit(megabytes = 11)
public class LookPage extends OrganizationPage {
    static final class LookForm extends Form {
        public String colour = "";
        public String intro = "";
        public String imprint = "";
        public String privacyNotice = "";
    }

    final LookForm form = new LookForm();

    private @Nullable Part logo;

    @Inject
    Organizations organizations;

    @Inject
    Logos logos;

    @Override
    protected void prepare(Fields address) {
        Organizations.OrganizationDetails stored = organizations.get(organizationId);
        // The browser's picker has no empty value.
        form.follow(name -> name.equals("colour")
                ? requireNonNullElse(stored.colour(), Colour.MUSTER.toString())
                : Form.valueIn(stored, name));
    }

    /** A file that is no picture stops it all, and what was typed stays. */
    public void save() throws IOException {
        Part sent = logo;
        logo = null;
        if (sent != null && !requireNonNullElse(sent.getSubmittedFileName(), "").isEmpty()) {
            try (InputStream bytes = sent.getInputStream()) {
                logos.put(caller(), organizationId, bytes.readAllBytes());
            }
        }
        // A browser sends other line ends than it was given, which is no change.
        Stream.of("intro", "imprint", "privacyNotice")
                .forEach(name -> form.set(name, String.valueOf(form.get(name)).replace("\r\n", "\n")));
        organizations.edit(caller(), organizationId, form.changes());
        doneAt("/admin/look?organization=" + organizationId, "saved");
    }

    public void removeLogo() {
        logos.delete(caller(), organizationId);
        done(texts.of("done.removed"));
    }

    public @Nullable Part getLogo() {
        return logo;
    }

    public void setLogo(@Nullable Part logo) {
        this.logo = logo;
    }
}
