package io.muster.web.admin.pay;

import io.muster.money.payrun.PayBook;
import io.muster.money.payrun.PayRunSummary;
import io.muster.money.payrun.PayRuns;
import io.muster.people.account.Accounts;
import io.muster.people.organization.Feature;
import io.muster.platform.Right;
import io.muster.platform.concurrent.Workload;
import io.muster.platform.http.Lane;
import io.muster.platform.text.Texts;
import io.muster.web.Fields;
import io.muster.web.Form;
import io.muster.web.admin.AdminPage;
import io.muster.web.admin.AdminView;
import io.muster.web.admin.OpenTo;
import io.muster.web.admin.PartOf;
import jakarta.faces.application.FacesMessage;
import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One pay run: its files, and marking it as paid or voiding it. */
@Named
@ViewScoped
@AdminView("/admin/pay-run")
@PartOf(Feature.PAY)
@Lane(Workload.PAY_RUNS)
@OpenTo(Right.MONEY)
public class PayRunPage extends AdminPage {

    /** What became of a worker's money. */
    public enum Outcome {
        PAID,
        UNPAID
    }

    /** Null until somebody says. */
    public static final class OutcomeForm extends Form {
        public @Nullable Outcome outcome;
    }

    /** For those in no file who have no answer of their own. */
    final OutcomeForm others = new OutcomeForm();

    private final Map<Long, OutcomeForm> outcomes = new HashMap<>();
    private long id;
    private boolean mayMark;
    private PayRunSummary.@Nullable PayRunDetails details;

    private boolean hasPayer;
    private String outdated = "";

    @Inject
    PayRuns runs;

    @Inject
    PayBook book;

    @Inject
    Accounts accounts;

    @Override
    protected void prepare(Fields address) {
        id = address.id("id");
        currentOrganization.choose(runs.head(caller(), id).organizationId());
    }

    @Override
    protected void refresh() {
        details = runs.get(caller(), id);
        PayRunSummary run = details.run();
        mayMark = run.status() == PayRunSummary.RunStatus.OPEN && !runs.needsAnotherPerson(caller(), run);
        outdated = hasFiles() && run.status() == PayRunSummary.RunStatus.OPEN
                ? Texts.shorten(String.join(", ", runs.withOtherDetailsNow(run)), 500)
                : "";
        hasPayer = book.payer(caller(), run.organizationId())
                .filter(PayBook.Payer::fitsSepa)
                .isPresent();
    }

    /** Nobody who is in no file is told that they were paid, unless the coordinator has said so. */
    public void markPaid() {
        var unpaid = new ArrayList<Long>();
        for (PayRunSummary.Payout payout : details().workers()) {
            Outcome outcome =
                    Optional.ofNullable(formOf(payout).outcome).orElse(isAsked(payout) ? others.outcome : Outcome.PAID);
            if (outcome == null) {
                say(FacesMessage.SEVERITY_ERROR, texts.of("sayIfPaid", payout.workerName()));
                return;
            } else if (outcome == Outcome.UNPAID) {
                unpaid.add(payout.workerId());
            }
        }
        runs.markPaid(caller(), id, new PayRuns.Payment(unpaid));
        done(texts.of(unpaid.isEmpty() ? "closedRun.PAID" : "paidButFor", unpaid.size()));
    }

    public void markUnpaid(long workerId) {
        runs.markPaid(caller(), id, new PayRuns.Payment(List.of(workerId)));
        done(texts.of("linesOpenAgain"));
    }

    public void markVoid() {
        runs.markVoid(caller(), id);
        done(texts.of("closedRun.VOID"));
    }

    public OutcomeForm formOf(PayRunSummary.Payout payout) {
        return outcomes.computeIfAbsent(payout.workerId(), workerId -> new OutcomeForm());
    }

    public boolean isAsked(PayRunSummary.Payout payout) {
        return !payout.inFile() && payout.amount().signum() > 0 && !run().paidElsewhere();
    }

    public BigDecimal unpaid() {
        return details().workers().stream()
                .filter(payout -> payout.unpaidAt() != null)
                .map(PayRunSummary.Payout::amount)
                .reduce(BigDecimal.ZERO, BigDecimal::add);
    }

    public long asked() {
        return details().workers().stream().filter(this::isAsked).count();
    }

    /** Also those who would be, once there is a payer. */
    public long inFile() {
        return details().workers().stream()
                .filter(payout ->
                        payout.inFile() || (!hasPayer && run().currency().equals("EUR") && payout.payable()))
                .count();
    }

    public PayRunSummary.PayRunDetails details() {
        return Objects.requireNonNull(details);
    }

    public PayRunSummary run() {
        return details().run();
    }

    public boolean hasFiles() {
        return run().status() != PayRunSummary.RunStatus.VOID && !run().paidElsewhere();
    }

    public boolean hasPayer() {
        return hasPayer;
    }

    public String nameOf(long accountId) {
        return accounts.profile(accountId).label();
    }

    /** Who has changed their payout details since. */
    public String outdated() {
        return outdated;
    }

    public boolean mayMark() {
        return mayMark;
    }
}
