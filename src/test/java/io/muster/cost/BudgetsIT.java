package io.muster.cost;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.testing.AgedAgency;
import io.muster.testing.Database;
import io.muster.testing.MySql;
import io.muster.testing.Node;
import io.muster.testing.OwnNodes;
import io.muster.testing.Slow;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Walks every page and list at an agency's age of 73 days, and again at 730. The counts are left in {@code target/it/budgets}. */
@OwnNodes
@Slow
class BudgetsIT {
    private static final double GROWTH = 1.2;

    /** For those that read next to nothing, and the node's heartbeat. */
    private static final int FEW_ROWS = 15;

    @Test
    void nothingPassesItsBudgetOrGrowsWithAge() throws Exception {
        Database owned = MySql.require().ownedDatabase("budgets");
        Database database = MySql.require().database("budgets");
        try (Node node = new Node("budgets").withTests().with(owned.settings()).start()) {
            var agency = new AgedAgency(node, database, 120, 4, 10).aged(AgedAgency.YOUNG);
            var walk = new Walk(node, database, owned.user(), agency);
            node.assertPlacesAddUp();
            node.assertPayAddsUp();
            Map<Budget, Walk.Cost> young = walk.over(Budget.all(), BudgetsIT::isWithin);

            agency.aged(AgedAgency.OLD);
            BiPredicate<Budget, Walk.Cost> fine = (budget, cost) -> isWithin(budget, young.get(budget))
                    && isWithin(budget, cost)
                    && (!budget.grows().isEmpty()
                            || cost.rows() <= GROWTH * young.get(budget).rows() + FEW_ROWS);
            Map<Budget, Walk.Cost> old = walk.over(Budget.all(), fine);

            Function<Budget, String> counts =
                    budget -> "%s | %s | %s".formatted(budget, young.get(budget), old.get(budget));
            Files.write(
                    node.data().resolve("counts.txt"),
                    old.keySet().stream().map(counts).toList());
            assertThat(old.keySet().stream()
                            .filter(budget -> !fine.test(budget, old.get(budget)))
                            .map(budget -> "\n" + counts.apply(budget) + walk.explain(budget)))
                    .as("over their budgets, or dearer at 730 days than at 73")
                    .isEmpty();
            assertThat(node.admin().get("/pay-check?all=true").texts("ok", "balancesChecked"))
                    .containsExactly("true", "120");
        }
    }

    @Test
    void aListOfFiveThousandByHoursCostsTheSameAtBothAges() throws Exception {
        Database owned = MySql.require().ownedDatabase("many_members");
        Database database = MySql.require().database("many_members");
        try (Node node =
                new Node("many-members").withTests().with(owned.settings()).start()) {
            var agency = new AgedAgency(node, database, 5000, 8, 10).aged(AgedAgency.YOUNG);
            agency.employer.rules("targetMinutes", 525_600);
            var walk = new Walk(node, database, owned.user(), agency);
            List<Budget> lists = Stream.of("/admin/members", "/api/v1/organizations/{organization}/members")
                    .map(list -> new Budget(
                            "coordinator",
                            list + "?accepted=true&underTarget=true&sort=-minutesBooked",
                            200,
                            40,
                            40_000,
                            ""))
                    .toList();
            Map<Budget, Walk.Cost> young = walk.over(lists, BudgetsIT::isWithin);
            agency.aged(AgedAgency.OLD);
            Map<Budget, Walk.Cost> old = walk.over(lists, BudgetsIT::isWithin);
            Files.write(
                    node.data().resolve("counts.txt"),
                    lists.stream()
                            .map(list -> "%s | %s | %s".formatted(list, young.get(list), old.get(list)))
                            .toList());
            assertThat(lists).allSatisfy(list -> {
                assertThat(List.of(young.get(list), old.get(list)))
                        .as("%s", list)
                        .allMatch(cost -> isWithin(list, cost));
                assertThat(old.get(list).rows())
                        .isBetween(5000L, (long) (GROWTH * young.get(list).rows()));
            });
        }
    }

    private static boolean isWithin(Budget budget, Walk.Cost cost) {
        return cost.statements() <= budget.statements() && cost.rows() <= budget.rows();
    }
}
