package io.muster.bench;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.math.Quantiles;
import io.muster.money.billing.Customer;
import io.muster.money.payrun.Agency;
import io.muster.testing.Employer;
import io.muster.testing.Reply;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** A month's bill of 2,000 and of 20,000 shifts, and the year's figures with the larger one in them. */
@Timeout(value = 30, unit = TimeUnit.MINUTES)
class BillBench {
    @Test
    void twoThousandAndTwentyThousandLines() {
        Customer small = withShifts(2000);
        Customer large = withShifts(20_000);
        var smalls = new ArrayList<Double>();
        var larges = new ArrayList<Double>();
        var reports = new ArrayList<Double>();
        for (int round = 0; round < 7; round++) {
            smalls.add(issue(small, 2000));
            larges.add(issue(large, 20_000));
            reports.add(SizeBench.seconds(() -> large.employer()
                    .coordinator()
                    .get(large.employer().path() + "/reports?from=2020-01-01&to=2020-12-31")
                    .expect(200)));
        }
        // The first two rounds warm up.
        List<Double> medians = Stream.of(smalls, larges, reports)
                .map(all -> Quantiles.median().compute(all.subList(2, 7)))
                .toList();
        Report.add(String.format(
                Locale.ROOT,
                "%n## Bills%n%n2,000 lines: %.2f s. 20,000: %.2f s. The year's figures over those: %.2f s.%n",
                medians.toArray()));
        Report.atMost(12, "A bill, ten times the size", medians.get(1) / medians.get(0));
    }

    /** Issues the bill, and voids it again. Returns the seconds that issuing it took. */
    private static double issue(Customer customer, int lines) {
        var made = new AtomicReference<Reply>();
        double seconds = SizeBench.seconds(() -> made.set(customer.bill(1, 30).expect(201)));
        assertThat(made.get().text("total")).isEqualTo(210L * lines + ".00");
        customer.employer()
                .coordinator()
                .post("/bills/" + made.get().id() + "/void")
                .expect(200);
        return seconds;
    }

    private static Customer withShifts(int lines) {
        var customer = Customer.of(Employer.on(Stage.SHARED.one()), "billingRate", "28");
        PayRunBench.addShifts(new Agency(customer.employer()), lines, "clientId", customer.id());
        return customer;
    }
}
