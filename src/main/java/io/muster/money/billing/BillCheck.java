package io.muster.money.billing;

import io.muster.platform.Caller;
import io.muster.platform.concurrent.Workload;
import io.muster.platform.concurrent.Workloads;
import io.muster.platform.db.Sql;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;

/** Checks that {@code billable = in live bills + open} for every client and currency, and that bills add up and have no gaps. */
@ApplicationScoped
public class BillCheck {
    /** Each violation is a sentence. */
    public record BillReport(boolean ok, int billsChecked, List<String> violations) {}

    @Inject
    BillableShifts shifts;

    @Inject
    Workloads workloads;

    @Inject
    Sql sql;

    /** It reads every bill, and locks nothing. */
    public BillReport run(Caller caller) {
        caller.requireAdministrator();
        return workloads.run(Workload.EXPORTS, () -> {
            var found = new ArrayList<String>();
            sql.numbers("SELECT organization_id FROM bill GROUP BY organization_id HAVING MAX(number) <> COUNT(*)")
                    .forEach(id -> found.add("The numbers of organization " + id + " have a gap"));
            sql.numbers(
                            "SELECT b.id FROM bill b LEFT JOIN bill_line l ON l.bill_id = b.id GROUP BY b.id, b.net, b.status HAVING COUNT(l.id) = 0 OR SUM(l.amount) <> b.net OR COUNT(l.live) <> CASE WHEN b.status = 'VOID' THEN 0 ELSE COUNT(l.id) END")
                    .forEach(id -> found.add("Bill " + id + " and its lines differ"));
            record Account(long organizationId, long clientId, String currency, int bills) {}
            List<Account> accounts = sql.list(
                    Account.class,
                    "SELECT organization_id, client_id, currency, COUNT(*) AS bills FROM bill GROUP BY organization_id, client_id, currency");
            for (Account account : accounts) {
                var differing = new TreeSet<Long>();
                shifts.forEach(
                        account.organizationId(),
                        sql.numbers(
                                "SELECT DISTINCT sign_up_id FROM bill_line WHERE client_id = ? AND currency = ? AND live = 1",
                                account.clientId(),
                                account.currency()),
                        shift -> {
                            if (shift.open(account.clientId(), account.currency())
                                            .signum()
                                    != 0) {
                                differing.add(shift.work().id());
                            }
                        });
                // Afterwards, so that it has a correction that was made meanwhile.
                shifts.changed(account.clientId(), account.currency()).forEach(differing::remove);
                differing.forEach(id -> found.add("Sign-up " + id + " is worth something else than client "
                        + account.clientId() + " was billed, and no bill would have the difference"));
            }
            return new BillReport(
                    found.isEmpty(), accounts.stream().mapToInt(Account::bills).sum(), found);
        });
    }
}
