package io.muster.demo;

import io.muster.money.payrun.Adjustments;
import io.muster.money.payrun.LineKind;
import io.muster.money.payrun.PayBook;
import io.muster.money.payrun.PayRuns;
import io.muster.money.payrun.Payees;
import io.muster.money.payrun.PayoutDetails;
import io.muster.people.account.Accounts;
import io.muster.people.retention.Retentions;
import io.muster.platform.Caller;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;

/** The demo's settlement: payout details, an advance, and a paid run for the first day, of which one transfer failed. The days since are open. */
@ApplicationScoped
class DemoPay {

    /** The example that the IBAN's documentation uses. */
    private static final String IBAN = "DE89370400440532013000";

    @Inject
    Retentions retentions;

    @Inject
    Payees payees;

    @Inject
    PayBook book;

    @Inject
    Adjustments adjustments;

    @Inject
    PayRuns runs;

    @Inject
    Accounts accounts;

    void add(Caller coordinator, long organizationId, List<Caller> workers, LocalDate firstDay) {
        retentions.put(coordinator, organizationId, new Retentions.Periods(24, 120));
        book.setPayer(
                coordinator,
                organizationId,
                new PayBook.Payer("Harbour Staffing", IBAN, null, "Hafenstraße 1", "20457", "Hamburg", "DE"));
        workers.subList(0, 7)
                .forEach(worker -> payees.set(
                        worker,
                        organizationId,
                        worker.accountId(),
                        new PayoutDetails(accounts.profile(worker.accountId()).name(), IBAN, null, null, null)));
        adjustments.add(
                coordinator,
                organizationId,
                new Adjustments.NewAdjustment(
                        workers.get(0).accountId(),
                        LineKind.ADVANCE,
                        new BigDecimal("40"),
                        "EUR",
                        "Cash for the train"));
        runs.markPaid(
                coordinator,
                runs.make(coordinator, organizationId, new PayRuns.RunRequest(firstDay, firstDay, "EUR", null, null))
                        .run()
                        .id(),
                new PayRuns.Payment(List.of(workers.get(1).accountId())));
    }
}
