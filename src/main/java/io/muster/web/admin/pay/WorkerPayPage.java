package io.muster.web.admin.pay;

import static java.util.Objects.requireNonNull;

import io.muster.money.payrun.Adjustments;
import io.muster.money.payrun.Balances;
import io.muster.money.payrun.LineKind;
import io.muster.money.payrun.PayeeNames;
import io.muster.money.payrun.Payees;
import io.muster.money.payrun.PayoutDetails;
import io.muster.money.payrun.Statements;
import io.muster.people.account.FreshLogins;
import io.muster.people.member.Contract;
import io.muster.people.member.Contracts;
import io.muster.people.organization.Feature;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.Right;
import io.muster.platform.json.Json;
import io.muster.web.Fields;
import io.muster.web.Form;
import io.muster.web.Redirects;
import io.muster.web.admin.AdminView;
import io.muster.web.admin.OpenTo;
import io.muster.web.admin.OrganizationPage;
import io.muster.web.admin.Pager;
import io.muster.web.admin.PartOf;
import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import jakarta.validation.constraints.NotNull;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One worker's pay: what is open, adjustments, contract, payout details and statements. They may have left the organization. */
@Named
@ViewScoped
@AdminView("/admin/worker-pay")
@PartOf(Feature.PAY)
@OpenTo(Right.MONEY)
public class WorkerPayPage extends OrganizationPage {
    @SuppressWarnings("MultipleNullnessAnnotations") // null until something is typed
    static final class AdjustmentForm extends Form {
        @NotNull
        public LineKind kind = LineKind.BONUS;

        @NotNull
        public @Nullable BigDecimal amount;

        public String currency = "";
        public String label = "";
    }

    final AdjustmentForm form = new AdjustmentForm();

    static final class PayoutForm extends Form {
        public String holder = "";
        public String iban = "";
        public String alipay = "";
        public String bankAccount = "";
        public String bankName = "";
    }

    final PayoutForm payoutForm = new PayoutForm();

    @SuppressWarnings("MultipleNullnessAnnotations") // null until something is typed
    static final class ContractForm extends Form {
        public String personnelNumber = "";
        public @Nullable Integer maxDaysPerYear;
        public @Nullable Integer daysElsewhere;
        public @Nullable BigDecimal maxPayPerMonth;
        public String currency = "";
    }

    final ContractForm contractForm = new ContractForm();
    private boolean member;
    private String currency = "";
    private long id;
    private String name = "";
    private boolean unreadable;
    private boolean fresh;
    private List<Balances.Balance> sums = List.of();
    private PayoutDetails shown = PayoutDetails.NONE;

    @Inject
    FreshLogins freshLogins;

    @Inject
    Contracts contracts;

    @Inject
    Balances balances;

    @Inject
    Adjustments adjustments;

    @Inject
    Payees payees;

    @Inject
    Statements statements;

    @Inject
    PayeeNames names;

    private final Pager<Adjustments.AdjustmentDetails> adjusted =
            pager(paging -> adjustments.list(caller(), organizationId, id, paging));
    private final Pager<Statements.Statement> settled =
            pager(paging -> statements.of(caller(), organizationId, id, paging));

    @Override
    protected void prepare(Fields address) {
        id = address.id("id");
        currency = jobReader.usualCurrency(organizationId);
        form.currency = currency;
    }

    @Override
    protected void refresh() {
        sums = balances.of(caller(), organizationId, id);
        Optional<Contract> contract = contracts.of(caller(), organizationId, id);
        member = contract.isPresent();
        contract.ifPresent(contractForm::follow);
        shown = payees.of(caller(), organizationId, id).orElse(PayoutDetails.NONE);
        fresh = freshLogins.isTrustedWithPayouts(caller());
        unreadable = payees.areUnreadable(caller(), organizationId, id);
        name = names.of(organizationId, Set.of(id)).getOrDefault(id, "");
        payoutForm.follow(shown);
        super.refresh();
    }

    public void adjust() {
        adjustments.add(
                caller(),
                organizationId,
                new Adjustments.NewAdjustment(id, form.kind, requireNonNull(form.amount), form.currency, form.label));
        form.amount = null;
        form.label = "";
        done(texts.of("done.saved"));
    }

    public void withdraw(long adjustmentId) {
        adjustments.withdraw(caller(), organizationId, adjustmentId);
        done(texts.of("done.removed"));
    }

    /** A stale page must not put back an account that the worker has just replaced. */
    public void saveDetails() {
        if (!shown.equals(payees.of(caller(), organizationId, id).orElse(PayoutDetails.NONE))) {
            throw Refusal.of(RefusalCode.PAYOUT_DETAILS_CHANGED);
        }
        var typed = new PayoutDetails(
                payoutForm.holder, payoutForm.iban, payoutForm.alipay, payoutForm.bankAccount, payoutForm.bankName);
        payees.set(caller(), organizationId, id, typed.equals(PayoutDetails.NONE) ? null : typed);
        done(texts.of("done.saved"));
    }

    /** Only what was changed here replaces what is stored. */
    public void saveContract() {
        if (contractForm.maxPayPerMonth != null && contractForm.currency.isBlank()) {
            contractForm.currency = currency;
        }
        contracts.put(
                caller(),
                organizationId,
                id,
                Json.patch(
                        contracts.of(caller(), organizationId, id).orElse(Contract.NONE),
                        contractForm.changes(),
                        Contract.class));
        contractForm.forgetShown();
        done(texts.of("done.saved"));
    }

    public String currency() {
        return currency;
    }

    public PayoutDetails shown() {
        return shown;
    }

    public boolean member() {
        return member;
    }

    public long id() {
        return id;
    }

    public String name() {
        return name + " #" + id;
    }

    public boolean unreadable() {
        return unreadable;
    }

    public List<Balances.Balance> sums() {
        return sums;
    }

    public Pager<Adjustments.AdjustmentDetails> adjusted() {
        return adjusted;
    }

    public Pager<Statements.Statement> settled() {
        return settled;
    }

    /** Empty unless they must confirm who they are before they change the details. */
    public String verifyLink() {
        return fresh ? "" : Redirects.leadingOn("/verify", visit.here());
    }
}
