package io.muster.notification.notice;

import static java.util.Objects.requireNonNullElse;

import io.muster.money.payrun.Differences;
import io.muster.money.payrun.PayQueries;
import io.muster.money.payrun.PayRunSummary;
import io.muster.money.payrun.PayRuns;
import io.muster.money.payrun.Payees;
import io.muster.people.organization.Organizations;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;

/** Tells workers whether they were paid, and that their pay or their payout details have changed. */
@ApplicationScoped
class PayNotices {

    @Inject
    Notifier notifier;

    @Inject
    Organizations organizations;

    void paid(@Observes PayRuns.Changed event) {
        if (event.run().status() == PayRunSummary.RunStatus.PAID) {
            tell(NoticeKind.PAID, event.run(), event.amounts());
        }
    }

    void notPaid(@Observes PayRuns.NotPaid event) {
        tell(NoticeKind.TRANSFER_FAILED, event.run(), event.amounts());
    }

    void corrected(@Observes Differences.Arisen event) {
        String organization = organizations.get(event.job().organizationId()).name();
        notifier.send(
                NoticeKind.PAY_CHANGED,
                event.differences().stream()
                        .map(difference -> Notifier.Draft.of(
                                difference.signUp().workerId(),
                                NoticeKind.PAY_CHANGED,
                                Map.of(
                                        "organization", organization,
                                        "title", event.job().title(),
                                        "day", event.job().date().toString(),
                                        "was",
                                                inWords(
                                                        difference.before().amount(),
                                                        difference.before().currency()),
                                        "amount",
                                                inWords(
                                                        difference.after().amount(),
                                                        difference.after().currency()),
                                        "reason",
                                                requireNonNullElse(
                                                        difference.signUp().reason(), ""))))
                        .toList(),
                null);
    }

    void answered(@Observes PayQueries.Answered event) {
        PayQueries.PayQuery query = event.query();
        notifier.send(
                NoticeKind.QUERY_ANSWERED,
                List.of(Notifier.Draft.of(
                        query.workerId(),
                        NoticeKind.QUERY_ANSWERED,
                        Map.of(
                                "organization",
                                organizations.get(query.organizationId()).name(),
                                "text",
                                requireNonNullElse(query.answer(), "")))),
                null);
    }

    void detailsChanged(@Observes Payees.Changed event) {
        notifier.send(
                NoticeKind.PAYOUT_CHANGED,
                List.of(Notifier.Draft.of(
                        event.accountId(),
                        NoticeKind.PAYOUT_CHANGED,
                        Map.of(
                                "organization",
                                organizations.get(event.organizationId()).name()))),
                null);
    }

    private void tell(NoticeKind kind, PayRunSummary run, Map<Long, BigDecimal> amounts) {
        if (run.paidElsewhere()) {
            return;
        }
        String organization = organizations.get(run.organizationId()).name();
        notifier.send(
                kind,
                amounts.entrySet().stream()
                        .filter(payout -> payout.getValue().signum() > 0)
                        .map(payout -> Notifier.Draft.of(
                                payout.getKey(),
                                kind,
                                Map.of(
                                        "organization",
                                        organization,
                                        "amount",
                                        inWords(payout.getValue(), run.currency()),
                                        "from",
                                        run.from().toString(),
                                        "to",
                                        run.to().toString())))
                        .toList(),
                null);
    }

    private static String inWords(BigDecimal amount, String currency) {
        return amount.toPlainString() + " " + currency;
    }
}
