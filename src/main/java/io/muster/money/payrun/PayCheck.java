package io.muster.money.payrun;

import io.micrometer.core.instrument.Gauge;
import io.muster.platform.Caller;
import io.muster.platform.Starting;
import io.muster.platform.concurrent.Sweeps;
import io.muster.platform.db.ReadModel;
import io.muster.platform.db.Sql;
import io.muster.platform.runtime.Metrics;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Checks that {@code earned + adjustments = in live runs + still open} for every worker and currency. */
@ApplicationScoped
@ReadModel("account")
public class PayCheck {

    private static final int ACCOUNTS_AT_ONCE = 2000;

    /** The balances that do not add up. */
    public record PayReport(boolean ok, int balancesChecked, List<Balances.Balance> violations) {}

    @Inject
    Balances balances;

    @Inject
    Sql sql;

    @Inject
    Metrics metrics;

    /** How many were wrong when each range of accounts was last looked at, by its first id. */
    private final Map<Long, Integer> wrong = new ConcurrentHashMap<>();

    private volatile long next;

    /** Safe beside any work: it locks nothing. */
    public PayReport run(Caller caller) {
        caller.requireAdministrator();
        var violations = new ArrayList<Balances.Balance>();
        int checked = 0;
        for (long first = 0, last = lastAccount(); first <= last; first += ACCOUNTS_AT_ONCE) {
            checked += check(first, violations);
        }
        return new PayReport(violations.isEmpty(), checked, violations);
    }

    void watch(@Observes Starting starting, Sweeps sweeps) {
        Gauge.builder(
                        "muster.pay.violations",
                        () -> wrong.values().stream()
                                .mapToInt(Integer::intValue)
                                .sum())
                .register(metrics.registry());
        sweeps.every(Duration.ofMinutes(5), "pay check", () -> {
            long first = next;
            check(first, new ArrayList<>());
            next = first + ACCOUNTS_AT_ONCE > lastAccount() ? 0 : first + ACCOUNTS_AT_ONCE;
        });
    }

    /** Returns how many balances the range has. */
    private int check(long first, List<Balances.Balance> violations) {
        List<Balances.Balance> all = balances.between(first, first + ACCOUNTS_AT_ONCE - 1);
        List<Balances.Balance> found =
                all.stream().filter(balance -> !balance.addsUp()).toList();
        wrong.put(first, found.size());
        violations.addAll(found);
        return all.size();
    }

    private long lastAccount() {
        return sql.numbers("SELECT COALESCE(MAX(id), 0) FROM account").get(0);
    }
}
