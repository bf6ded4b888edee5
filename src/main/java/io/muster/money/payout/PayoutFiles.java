package io.muster.money.payout;

import io.muster.money.payrun.PayBook;
import io.muster.money.payrun.PayRunSummary;
import io.muster.money.payrun.PayRuns;
import io.muster.money.payrun.PayoutDetails;
import io.muster.people.access.AccessAction;
import io.muster.people.access.AccessLog;
import io.muster.platform.Caller;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.concurrent.Workload;
import io.muster.platform.concurrent.Workloads;
import io.muster.platform.sheet.Sheet;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A run as files for a bank or for Alipay. Muster moves no money itself. */
@ApplicationScoped
public class PayoutFiles {

    private static final List<@Nullable Object> BANK = List.of(
            "Worker id",
            "Name",
            "Account holder",
            "IBAN",
            "Bank account",
            "Bank",
            "Alipay",
            "Amount",
            "Currency",
            "Reference");
    private static final List<@Nullable Object> ALIPAY =
            List.of("序号（必填）", "收款方支付宝账号（必填）", "收款方姓名（必填）", "金额（必填，单位：元）", "备注（选填）");

    @Inject
    AccessLog log;

    @Inject
    PayRuns runs;

    @Inject
    PayBook book;

    @Inject
    Workloads workloads;

    @Inject
    Clock clock;

    /** Everybody, also those without details, who are then paid by hand. */
    public Sheet bank(Caller caller, long runId) {
        PayRunSummary run = runs.head(caller, runId);
        List<PayRuns.Transfer> all = workloads.run(Workload.EXPORTS, () -> runs.transfers(run));
        log.add(caller, run.organizationId(), AccessAction.PAYOUT_READ, null, "pay-run-" + runId);
        return new Sheet(
                "pay-run-" + runId,
                "",
                BANK,
                rows -> all.forEach(transfer -> {
                    PayoutDetails to = Objects.requireNonNullElse(transfer.details(), PayoutDetails.NONE);
                    rows.accept(Arrays.asList(
                            transfer.workerId(),
                            transfer.workerName(),
                            to.holder(),
                            to.iban(),
                            to.bankAccount(),
                            to.bankName(),
                            to.alipay(),
                            transfer.amount(),
                            run.currency(),
                            referenceOf(run)));
                }));
    }

    /** Those who have an Alipay account. Its first row is a title, so the header comes as a row. */
    public Sheet alipay(Caller caller, long runId) {
        PayRunSummary run = runs.head(caller, runId);
        List<PayRuns.Transfer> reached = reached(caller, run, "CNY", "an Alipay account");
        return new Sheet("pay-run-" + runId + "-alipay", "", List.of("支付宝批量付款文件模板（前面两行请勿删除）"), rows -> {
            rows.accept(ALIPAY);
            for (int i = 0; i < reached.size(); i++) {
                PayoutDetails to = Objects.requireNonNull(reached.get(i).details());
                rows.accept(Arrays.asList(
                        i + 1,
                        to.alipay(),
                        to.holder(),
                        reached.get(i).amount(),
                        "报酬 " + run.from() + " 至 " + run.to() + " #" + runId));
            }
        });
    }

    /** Those whose transfer a bank can take. */
    public SepaFile sepa(Caller caller, long runId) {
        PayRunSummary run = runs.head(caller, runId);
        Optional<PayBook.Payer> payer = book.payer(caller, run.organizationId()).filter(PayBook.Payer::fitsSepa);
        if (run.currency().equals("EUR") && payer.isEmpty()) {
            run.requireFiles();
            throw Refusal.of(RefusalCode.NO_PAYER);
        }
        List<PayRuns.Transfer> reached = reached(
                caller, run, "EUR", "an IBAN in the SEPA area; outside the EEA the payer's address is needed too");
        return new SepaFile(run, payer.orElseThrow(), reached, LocalDate.now(clock));
    }

    static String referenceOf(PayRunSummary run) {
        return "Pay " + run.from() + " to " + run.to() + ", run " + run.id();
    }

    private List<PayRuns.Transfer> reached(Caller caller, PayRunSummary run, String currency, String what) {
        run.requireFiles();
        List<PayRuns.Transfer> reached = run.currency().equals(currency)
                ? workloads.run(Workload.EXPORTS, () -> runs.transfersInFile(run))
                : List.of();
        if (reached.isEmpty()) {
            throw Refusal.of(RefusalCode.NO_SUCH_FILE, currency, what);
        }
        log.add(caller, run.organizationId(), AccessAction.PAYOUT_READ, null, "pay-run-" + run.id());
        return reached;
    }
}
