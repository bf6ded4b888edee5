package io.muster.web.admin.billing;

import io.muster.money.billing.Bill;
import io.muster.money.billing.Bills;
import io.muster.money.payrun.PayRunSummary;
import io.muster.people.account.Accounts;
import io.muster.people.organization.Feature;
import io.muster.platform.Right;
import io.muster.platform.concurrent.Workload;
import io.muster.platform.http.Lane;
import io.muster.web.BillView;
import io.muster.web.Fields;
import io.muster.web.admin.AdminPage;
import io.muster.web.admin.AdminView;
import io.muster.web.admin.OpenTo;
import io.muster.web.admin.PartOf;
import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One bill, to print, to mark as paid or to void. */
@Named
@ViewScoped
@AdminView("/admin/bill")
@PartOf(Feature.CLIENTS)
@Lane(Workload.PAY_RUNS)
@OpenTo(Right.MONEY)
public class BillPage extends AdminPage {

    private long id;
    private @Nullable BillView view;

    @Inject
    Bills bills;

    @Inject
    Accounts accounts;

    @Override
    protected void prepare(Fields address) {
        id = address.id("id");
        currentOrganization.choose(bills.head(caller(), id).organizationId());
    }

    @Override
    protected void refresh() {
        Bill.BillDetails details = bills.get(caller(), id);
        view = BillView.of(
                details,
                organizationNames.masthead(details.bill().organizationId()).name());
    }

    public void mark(PayRunSummary.RunStatus status) {
        bills.mark(caller(), id, status);
        done(texts.of("markedBill." + status));
    }

    public BillView view() {
        return Objects.requireNonNull(view);
    }

    public String nameOf(long accountId) {
        return accounts.profile(accountId).label();
    }
}
