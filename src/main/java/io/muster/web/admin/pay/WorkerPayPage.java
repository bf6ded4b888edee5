package io.muster.web.admin.pay;

import io.muster.money.payrun.Adjustments;
import io.muster.money.payrun.Balances;
import io.muster.money.payrun.LineKind;
import io.muster.money.payrun.Payees;
import io.muster.money.payrun.PayoutDetails;
import io.muster.money.payrun.Statements;
import io.muster.people.account.Accounts;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.json.Json;
import io.muster.web.Fields;
import io.muster.web.admin.AdminView;
import io.muster.web.admin.OrganizationPage;
import io.muster.web.admin.Pager;
import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** One worker's pay: what is open, adjustments, payout details and statements. They may have left the organization. */
@Named
@ViewScoped
@AdminView("/admin/worker-pay")
public class WorkerPayPage extends OrganizationPage {

    private long id;
    private List<Balances.Balance> sums = List.of();
    private Map<String, Object> shown = Map.of();

    @Inject
    Balances balances;

    @Inject
    Adjustments adjustments;

    @Inject
    Payees payees;

    @Inject
    Statements statements;

    @Inject
    Accounts accounts;

    private final Pager<Adjustments.Adjustment> adjusted =
            pager(paging -> adjustments.list(caller(), organizationId, id, paging));
    private final Pager<Statements.Statement> settled =
            pager(paging -> statements.of(caller(), organizationId, id, paging));

    @Override
    protected void prepare(Fields address) {
        id = address.id("id");
        board.lastOf(organizationId).ifPresent(last -> form.set("currency", last.currency()));
    }

    @Override
    protected void refresh() {
        sums = balances.of(caller(), organizationId, id);
        var stored = new Fields();
        Json.tree(payees.of(caller(), organizationId, id).orElse(PayoutDetails.NONE))
                .forEachEntry((name, value) -> stored.set(name, value.isNull() ? null : value.asString()));
        shown = form.follow(shown, stored);
        super.refresh();
    }

    public void adjust() {
        adjustments.add(
                caller(),
                organizationId,
                new Adjustments.NewAdjustment(
                        id,
                        LineKind.valueOf(form.text("kind").toUpperCase(Locale.ROOT)),
                        form.decimal("amount").orElseThrow(() -> Refusal.invalid("amount", "must be given")),
                        form.text("currency"),
                        form.text("label")));
        form.clear("amount", "label");
        done(texts.of("done.saved"));
    }

    public void withdraw(long adjustmentId) {
        adjustments.withdraw(caller(), organizationId, adjustmentId);
        done(texts.of("done.removed"));
    }

    /** A stale page must not put back an account that the worker has just replaced. */
    public void saveDetails() {
        PayoutDetails seen = Json.read(Json.write(shown), PayoutDetails.class);
        if (!seen.equals(payees.of(caller(), organizationId, id).orElse(PayoutDetails.NONE))) {
            throw Refusal.of(RefusalCode.PAYOUT_DETAILS_CHANGED);
        }
        PayoutDetails typed = form.payoutDetails();
        payees.set(caller(), organizationId, id, typed.equals(PayoutDetails.NONE) ? null : typed);
        done(texts.of("done.saved"));
    }

    public String name() {
        return accounts.profile(id).label();
    }

    public List<Balances.Balance> sums() {
        return sums;
    }

    public Pager<Adjustments.Adjustment> adjusted() {
        return adjusted;
    }

    public Pager<Statements.Statement> settled() {
        return settled;
    }
}
