package io.muster.web.admin.people;

import static java.util.Objects.requireNonNull;

import io.muster.people.joining.JoinLinks;
import io.muster.platform.Right;
import io.muster.platform.security.Encryption;
import io.muster.web.Fields;
import io.muster.web.admin.AdminView;
import io.muster.web.admin.OpenTo;
import io.muster.web.admin.OrganizationPage;
import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import org.jspecify.annotations.Nullable;

/** A join link as a sheet to print. */
@Named
@ViewScoped
@AdminView("/admin/poster")
@OpenTo(Right.MEMBERS)
public class PosterPage extends OrganizationPage {
    private JoinLinks.@Nullable JoinLinkDetails link;

    @Inject
    JoinLinks links;

    @Override
    protected void prepare(Fields address) {
        link = links.get(caller(), organizationId, address.id("id"));
        if (link.url().isEmpty()) {
            throw Encryption.unreadable();
        }
    }

    public JoinLinks.JoinLinkDetails link() {
        return requireNonNull(link);
    }
}
