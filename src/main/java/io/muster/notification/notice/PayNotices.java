package io.muster.notification.notice;

import io.muster.money.payrun.PayRunSummary;
import io.muster.money.payrun.PayRuns;
import io.muster.money.payrun.Payees;
import io.muster.people.organization.Organizations;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;

/** Tells workers that they were paid, and that their payout details have changed. */
@ApplicationScoped
class PayNotices {

    @Inject
    Notifier notifier;

    @Inject
    Organizations organizations;

    void paid(@Observes PayRuns.Changed event) {
        PayRunSummary run = event.run();
        if (run.status() == PayRunSummary.RunStatus.PAID && !run.paidElsewhere()) {
            String organization = organizations.get(run.organizationId()).name();
            notifier.send(
                    NoticeKind.PAID,
                    event.amounts().entrySet().stream()
                            .filter(payout -> payout.getValue().signum() > 0)
                            .map(payout -> Notifier.Draft.of(
                                    payout.getKey(),
                                    NoticeKind.PAID,
                                    Map.of(
                                            "organization",
                                            organization,
                                            "amount",
                                            payout.getValue().toPlainString() + " " + run.currency(),
                                            "from",
                                            run.from().toString(),
                                            "to",
                                            run.to().toString())))
                            .toList(),
                    null);
        }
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
}
