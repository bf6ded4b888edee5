package io.muster.bench;

import io.muster.cost.Budget;
import io.muster.cost.Walk;
import io.muster.testing.AgedAgency;
import io.muster.testing.Node;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.Timeout;

/** Two agencies with 5,000 members, 675 shifts a day and rules, of which one is 73 days old and the other 730. */
@Timeout(value = 30, unit = TimeUnit.MINUTES)
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class AgeBench {
    private static final int MEMBERS = 5000;

    private final Stage stage = Stage.SHARED;
    private final Node node = stage.one();
    private final AgedAgency young = agency(AgedAgency.YOUNG);
    private final AgedAgency old = agency(AgedAgency.OLD);

    @Test
    @Order(2)
    void theRush() {
        var contest = new Contest("An agency's members take one job", HttpBench.CONNECTIONS, node);
        Figures first = contest.enter("At 73 days", rush(young));
        Figures later = contest.enter("At 730 days", rush(old));
        contest.runLonger();
        Report.rate(0.9, later, first);
    }

    /** First, because the rushes leave both agencies tens of thousands of coming places. */
    @Test
    @Order(1)
    void whatEachPageReads() {
        node.assertPlacesAddUp();
        node.assertPayAddsUp();
        // What the administrator sees is of both agencies at once.
        List<Budget> pages = Budget.all().stream()
                .filter(budget -> !budget.who().equals("admin"))
                .toList();
        Map<Budget, Walk.Cost> first = walkOf(young).over(pages, (budget, cost) -> true);
        Walk walk = walkOf(old);
        Map<Budget, Walk.Cost> later = walk.over(
                pages, (budget, cost) -> cost.rows() <= 1.2 * first.get(budget).rows());
        Report.table(
                "What a request reads, with empty caches",
                "| Who | Address | Statements | Rows at 73 days | At 730 |\n|---|---|--:|--:|--:|",
                pages.stream()
                        .map(page -> String.format(
                                Locale.ROOT,
                                "| %s | %d | %,d | %,d |",
                                page,
                                later.get(page).statements(),
                                first.get(page).rows(),
                                later.get(page).rows()))
                        .toList());
        Budget worst = pages.stream()
                .filter(page -> page.grows().isEmpty() && later.get(page).rows() >= 100)
                .max(Comparator.comparingDouble(page -> (double) later.get(page).rows()
                        / (double) first.get(page).rows()))
                .orElseThrow();
        Report.atMost(
                1.2,
                "The most growth among those that read 100 rows, " + worst,
                (double) later.get(worst).rows() / (double) first.get(worst).rows());
        Budget overview = pages.stream()
                .filter(page -> page.address().equals("/admin"))
                .findAny()
                .orElseThrow();
        walk.again(overview);
        Report.atMost(20_000, "Rows of the old agency's overview, within ten minutes of another", (double)
                walk.again(overview).rows());
    }

    private AgedAgency agency(int days) {
        return new AgedAgency(node, stage.database(), MEMBERS, 27, 25).aged(days);
    }

    private Walk walkOf(AgedAgency agency) {
        return new Walk(node, stage.database(), stage.user(), agency);
    }

    private Contest.Turn rush(AgedAgency agency) {
        return (time, connections) -> {
            var job = new Shifts(stage, 1, MEMBERS, "organization_id = " + agency.employer.id());
            var turns = new AtomicLong();
            Sample sample = Sample.of(() -> Load.times(
                    connections < 10 ? MEMBERS / 20 : MEMBERS,
                    List.of(node),
                    connections,
                    job.signUps(Shifts.API, () -> agency.member(turns.getAndIncrement()))));
            job.check();
            return sample;
        };
    }
}
