package io.muster.web.admin.settings;

import static java.util.Objects.requireNonNull;

import io.muster.people.retention.Farewells;
import io.muster.people.retention.Retentions;
import io.muster.platform.Caller;
import io.muster.platform.concurrent.Workload;
import io.muster.platform.http.Lane;
import io.muster.web.Form;
import io.muster.web.admin.AdminView;
import io.muster.web.admin.OrganizationPage;
import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import org.jspecify.annotations.Nullable;

/** When an organization forgets people, its export, and its closing. Each step is previewed, and only the preview's button takes it. */
@Named
@ViewScoped
@AdminView("/admin/retention")
@Lane(Workload.MESSAGES)
public class RetentionPage extends OrganizationPage {
    static final class PeriodsForm extends Form {
        public @Nullable Integer memberMonths;
        public @Nullable Integer payMonths;
    }

    /** What a preview is of. */
    public enum Proposal {
        NONE,
        PERIODS,
        EVENT_OVER,
        FOR_GOOD
    }

    final PeriodsForm form = new PeriodsForm();
    private Proposal proposal = Proposal.NONE;
    private Retentions.@Nullable Outlook outlook;

    @Inject
    Retentions retentions;

    @Inject
    Farewells farewells;

    @Override
    protected void refresh() {
        proposal = Proposal.NONE;
        outlook = retentions.of(caller(), organizationId);
        form.follow(outlook);
    }

    public void preview(Proposal wanted) {
        outlook = run(caller().onADryRun(true), wanted, new Retentions.Periods(form.memberMonths, form.payMonths));
        proposal = wanted;
        reshaped();
    }

    public void confirm() {
        run(
                caller(),
                proposal,
                new Retentions.Periods(outlook().memberMonths(), outlook().payMonths()));
        done(texts.of("done.saved"));
    }

    public void stayOpen() {
        retentions.stayOpen(caller(), organizationId);
        done(texts.of("done.saved"));
    }

    public void keep(long accountId) {
        farewells.stay(caller(), organizationId, accountId);
        done(texts.of("done.saved"));
    }

    public Proposal proposal() {
        return proposal;
    }

    public Retentions.Outlook outlook() {
        return requireNonNull(outlook);
    }

    private Retentions.Outlook run(Caller caller, Proposal step, Retentions.Periods periods) {
        return switch (step) {
            case NONE -> outlook();
            case PERIODS -> retentions.put(caller, organizationId, periods);
            case EVENT_OVER, FOR_GOOD ->
                retentions.close(caller, organizationId, new Retentions.Closing(step == Proposal.FOR_GOOD));
        };
    }
}
