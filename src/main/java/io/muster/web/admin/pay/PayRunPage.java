package io.muster.web.admin.pay;

import io.muster.money.payrun.PayBook;
import io.muster.money.payrun.PayRunSummary;
import io.muster.money.payrun.PayRuns;
import io.muster.money.payrun.PayoutDetails;
import io.muster.people.account.Accounts;
import io.muster.platform.concurrent.Workload;
import io.muster.platform.http.Lane;
import io.muster.platform.text.Texts;
import io.muster.web.Fields;
import io.muster.web.admin.AdminPage;
import io.muster.web.admin.AdminView;
import io.muster.web.admin.CurrentOrganization;
import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One pay run: its files, and marking it as paid or voiding it. */
@Named
@ViewScoped
@AdminView("/admin/pay-run")
@Lane(Workload.PAY_RUNS)
public class PayRunPage extends AdminPage {

    private long id;
    private PayRunSummary.@Nullable PayRunDetails details;
    private long bySepa;
    private long byAlipay;
    private boolean hasPayer;
    private String outdated = "";

    @Inject
    PayRuns runs;

    @Inject
    PayBook book;

    @Inject
    Accounts accounts;

    @Inject
    CurrentOrganization currentOrganization;

    @Override
    protected void prepare(Fields address) {
        id = address.id("id");
        currentOrganization.choose(runs.head(caller(), id).organizationId());
    }

    @Override
    protected void refresh() {
        details = runs.get(caller(), id);
        PayRunSummary run = details.run();
        List<PayoutDetails> known = hasFiles()
                ? runs.transfers(run).stream()
                        .flatMap(transfer -> Stream.ofNullable(transfer.details()))
                        .toList()
                : List.of();
        bySepa = run.currency().equals("EUR")
                ? known.stream().filter(to -> to.sepaIban() != null).count()
                : 0;
        byAlipay = run.currency().equals("CNY")
                ? known.stream().filter(to -> to.alipay() != null).count()
                : 0;
        outdated = hasFiles() && run.status() == PayRunSummary.RunStatus.OPEN
                ? Texts.shorten(String.join(", ", runs.withOtherDetailsNow(run)), 500)
                : "";
        hasPayer = book.payer(caller(), run.organizationId()).isPresent();
    }

    public void close(PayRunSummary.RunStatus status) {
        runs.close(caller(), id, status);
        done(texts.of("closedRun." + status));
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

    public long bySepa() {
        return bySepa;
    }

    public long byAlipay() {
        return byAlipay;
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
}
