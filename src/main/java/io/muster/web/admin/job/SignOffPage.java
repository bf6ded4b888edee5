package io.muster.web.admin.job;

import io.muster.money.billing.SignOffs;
import io.muster.people.organization.Feature;
import io.muster.platform.Right;
import io.muster.web.Form;
import io.muster.web.admin.AdminView;
import io.muster.web.admin.OpenTo;
import io.muster.web.admin.PartOf;
import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A job's hours as its client sees them, and their consent if they gave it elsewhere. */
@Named
@ViewScoped
@AdminView("/admin/sign-off")
@PartOf(Feature.CLIENTS)
@OpenTo(Right.WAGES)
public class SignOffPage extends JobPage {

    static final class SignatureForm extends Form {
        public String signedBy = "";
    }

    final SignatureForm form = new SignatureForm();
    private SignOffs.JobHours hours = new SignOffs.JobHours(0, "", List.of());

    @Inject
    SignOffs signOffs;

    @Override
    protected void refresh() {
        super.refresh();
        hours = signOffs.of(caller(), jobId);
    }

    public void signAll() {
        sign(null);
    }

    public void sign(@Nullable Long signUpId) {
        signOffs.sign(caller(), jobId, new SignOffs.Signature(form.signedBy, hours.digest(), signUpId));
        done(texts.of("done.signedOff"));
    }

    public SignOffs.JobHours hours() {
        return hours;
    }
}
