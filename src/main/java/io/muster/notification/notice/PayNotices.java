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
        Organizations.OrganizationDetails organization =
                organizations.get(event.job().organizationId());
        notifier.send(
                NoticeKind.PAY_CHANGED,
                event.differences().stream()
                        .map(difference -> Notifier.Draft.of(
                                difference.signUp().workerId(),
                                NoticeKind.PAY_CHANGED,
                                Map.of(
                                        "organization", organization.name(),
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
                Notifier.Sender.aboutPay(organization));
    }

    void answered(@Observes PayQueries.Answered event) {
        PayQueries.PayQuery query = event.query();
        Organizations.OrganizationDetails organization = organizations.get(query.organizationId());
        notifier.send(
                NoticeKind.QUERY_ANSWERED,
                List.of(Notifier.Draft.of(
                        query.workerId(),
                        NoticeKind.QUERY_ANSWERED,
                        Map.of("organization", organization.name(), "text", requireNonNullElse(query.answer(), "")))),
                Notifier.Sender.aboutPay(organization));
    }

    void detailsChanged(@Observes Payees.Changed event) {
        Organizations.OrganizationDetails organization = organizations.get(event.organizationId());
        notifier.send(
                NoticeKind.PAYOUT_CHANGED,
                List.of(Notifier.Draft.of(
                        event.accountId(), NoticeKind.PAYOUT_CHANGED, Map.of("organization", organization.name()))),
                Notifier.Sender.aboutPay(organization));
    }

    private void tell(NoticeKind kind, PayRunSummary run, Map<Long, BigDecimal> amounts) {
        if (run.paidElsewhere()) {
            return;
        }
        Organizations.OrganizationDetails organization = organizations.get(run.organizationId());
        notifier.send(
                kind,
                amounts.entrySet().stream()
                        .filter(payout -> payout.getValue().signum() > 0)
                        .map(payout -> Notifier.Draft.of(
                                payout.getKey(),
                                kind,
                                Map.of(
                                        "organization",
                                        organization.name(),
                                        "amount",
                                        inWords(payout.getValue(), run.currency()),
                                        "from",
                                        run.from().toString(),
                                        "to",
                                        run.to().toString())))
                        .toList(),
                Notifier.Sender.aboutPay(organization));
    }

    private static String inWords(BigDecimal amount, String currency) {
        return amount.toPlainString() + " " + currency;
    }
}
