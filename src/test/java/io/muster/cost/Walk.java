package io.muster.cost;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.util.concurrent.Uninterruptibles;
import io.muster.platform.concurrent.Sweeps;
import io.muster.staffing.allocation.ballot.Ballot;
import io.muster.testing.AgedAgency;
import io.muster.testing.Client;
import io.muster.testing.Database;
import io.muster.testing.Employer;
import io.muster.testing.Node;
import io.muster.testing.Reply;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.inject.spi.BeanManager;
import jakarta.enterprise.inject.spi.CDI;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executor;
import java.util.function.BiPredicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Asks a node for what the budgets list, one at a time and with empty caches, and counts what MySQL does for its user. The node's sweeps
 * rest meanwhile.
 */
public final class Walk {
    /** {@code rows} are those that MySQL has examined. */
    public record Cost(long statements, long rows) {}

    private static final String COUNTS = """
            SELECT CONCAT(SUM(count_star), ' ', SUM(sum_rows_examined)) FROM performance_schema.events_statements_summary_by_user_by_event_name
            WHERE user = ? AND event_name RLIKE '^statement/sql/(select|insert|update|delete)'""";
    private static final String DIGESTS =
            "SELECT CONCAT(sum_rows_examined, ' ', digest_text) FROM performance_schema.events_statements_summary_by_digest WHERE schema_name = DATABASE() AND digest_text NOT LIKE '%performance_schema%'";
    private static final Pattern VALUE = Pattern.compile("\\{(\\w+)}");

    /** Inside the node. */
    private static volatile CountDownLatch resting;

    private final Node node;
    private final Database database;
    private final String user;
    private final AgedAgency agency;
    private final Map<String, Supplier<Object>> values = new HashMap<>();
    private int freeDay = 20;

    /** {@code user} is the one that the node alone has in MySQL. The agency must have been aged. */
    public Walk(Node node, Database database, String user, AgedAgency agency) {
        this.node = node;
        this.database = database;
        this.user = user;
        this.agency = agency;
        Employer employer = agency.employer;
        long signUp = agency.signUp(1);
        long worker = agency.workerOf(signUp);
        Map.<String, Object>ofEntries(
                        Map.entry("organization", employer.id()),
                        Map.entry(
                                "slug",
                                employer.coordinator().get(employer.path()).text("slug")),
                        Map.entry("colour", "7a3fb8"),
                        Map.entry("job", agency.job(1)),
                        Map.entry("signUp", signUp),
                        Map.entry("worker", worker),
                        Map.entry("pastJob", agency.job(-2)),
                        Map.entry("pastSignUp", agency.signUp(-2) + 1),
                        Map.entry("handOver", agency.handOver(1)),
                        Map.entry("run", agency.lastRun()),
                        Map.entry("client", agency.client()),
                        Map.entry(
                                "bill",
                                employer.coordinator()
                                        .post(
                                                employer.path() + "/bills",
                                                Map.of(
                                                        "clientId",
                                                        agency.client(),
                                                        "from",
                                                        agency.today.minusDays(7),
                                                        "to",
                                                        agency.today.minusDays(1),
                                                        "currency",
                                                        "EUR"))
                                        .expect(201)
                                        .id()),
                        Map.entry(
                                "clientLink",
                                employer.coordinator()
                                        .post(employer.path() + "/clients/" + agency.client() + "/links")
                                        .expect(201)
                                        .text("url")
                                        .replaceFirst(".*=", "")),
                        Map.entry("lastYear", agency.today.minusYears(1)),
                        Map.entry("ballot", Ballot.of(employer, 1).jobId()),
                        Map.entry("today", agency.today),
                        Map.entry("lastWeek", agency.today.minusDays(7)),
                        Map.entry("qualification", employer.qualification("Forklift")),
                        Map.entry(
                                "link",
                                employer.coordinator()
                                        .post(employer.path() + "/join-links")
                                        .expect(201)
                                        .id()),
                        Map.entry(
                                "feed",
                                clientOf(worker)
                                        .post("/accounts/" + worker + "/calendar")
                                        .text("url")
                                        .replaceFirst(".*/(.*)\\.ics", "$1")))
                .forEach((name, value) -> values.put(name, () -> value));
        values.put("newJob", () -> {
            Instant start = agency.today
                    .plusDays(freeDay += 20)
                    .atStartOfDay(ZoneOffset.UTC)
                    .toInstant();
            return employer.job(5, "startsAt", start, "endsAt", start.plus(Duration.ofHours(8)));
        });
    }

    /** In their order. One that is not {@code within} its bounds is asked again, because a late piece of other work can add to a count. */
    public Map<Budget, Cost> over(List<Budget> budgets, BiPredicate<Budget, Cost> within) {
        node.runInside(Walk::restTheSweeps);
        try {
            var costs = new LinkedHashMap<Budget, Cost>();
            for (Budget budget : budgets) {
                Cost cost = costOf(budget);
                costs.put(budget, within.test(budget, cost) ? cost : costOf(budget));
            }
            return costs;
        } finally {
            node.runInside(() -> resting.countDown());
        }
    }

    /** With what the node has cached by now. */
    public Cost again(Budget budget) {
        return costOf(request(budget), budget);
    }

    /** Its three statements that read most, for a failure's message. */
    String explain(Budget budget) {
        Supplier<Reply> request = request(budget);
        node.admin().delete("/caches").expect(204);
        Map<String, Long> before = rowsByStatement();
        request.get().expect(budget.status());
        return rowsByStatement().entrySet().stream()
                .map(after -> Map.entry(after.getKey(), after.getValue() - before.getOrDefault(after.getKey(), 0L)))
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                .limit(3)
                .map(statement -> "\n    " + statement.getValue() + " rows: "
                        + statement
                                .getKey()
                                .replace("`", "")
                                .replace(" . ", ".")
                                .replaceFirst("^SELECT .{80,}? FROM", "SELECT ... FROM"))
                .collect(Collectors.joining());
    }

    private Cost costOf(Budget budget) {
        Supplier<Reply> request = request(budget);
        node.admin().delete("/caches").expect(204);
        return costOf(request, budget);
    }

    private Cost costOf(Supplier<Reply> request, Budget budget) {
        Cost before = soFar();
        assertThat(request.get().status()).as("%s", budget).isEqualTo(budget.status());

        Cost after = soFar();
        return new Cost(after.statements() - before.statements(), after.rows() - before.rows());
    }

    private Supplier<Reply> request(Budget budget) {
        String address = VALUE.matcher(budget.address())
                .replaceAll(name -> String.valueOf(values.get(name.group(1)).get()));
        Client client = switch (budget.who()) {
            case "anybody" -> node.anonymous();
            case "worker" -> clientOf((Long) values.get("worker").get());
            case "coordinator" -> agency.employer.coordinator();
            case "admin" -> node.admin();
            default -> throw new IllegalArgumentException(budget.who());
        };
        if (address.startsWith("POST ")) {
            return () -> client.post(address.replace("POST /api/v1", ""));
        } else if (address.startsWith("/api/v1")) {
            return () -> client.get(address.replace("/api/v1", ""));
        }
        String token = client.headers().getOrDefault("Authorization", "").replace("Bearer ", "");
        Client browser = node.anonymous().with("Accept", "text/html");
        return () -> (token.isEmpty() ? browser : browser.with("Cookie", "muster-login=" + token)).get("/" + address);
    }

    private Client clientOf(long worker) {
        return node.anonymous().as(worker, AgedAgency.tokenOf(worker));
    }

    private Cost soFar() {
        String[] counts = database.column(COUNTS, user).get(0).split(" ", 2);
        return new Cost(Long.parseLong(counts[0]), Long.parseLong(counts[1]));
    }

    private Map<String, Long> rowsByStatement() {
        return database.column(DIGESTS).stream()
                .map(row -> row.split(" ", 2))
                .collect(Collectors.toMap(row -> row[1], row -> Long.valueOf(row[0]), Long::sum));
    }

    /** Each has one thread, which is given something to wait for. */
    private static void restTheSweeps() throws Exception {
        var latch = new CountDownLatch(1);
        resting = latch;
        BeanManager beans = CDI.current().getBeanManager();
        Object sweeps = beans.getContext(ApplicationScoped.class).get(beans.resolve(beans.getBeans(Sweeps.class)));
        for (Object sweep : (List<?>) fieldOf(Sweeps.class, sweeps, "all")) {
            if (!List.of("deadlines", "the database", "Redis", "cache invalidations", "this node's heartbeat")
                    .contains(fieldOf(sweep.getClass(), sweep, "name"))) {
                var rests = new CountDownLatch(1);
                ((Executor) fieldOf(sweep.getClass(), sweep, "executor")).execute(() -> {
                    rests.countDown();
                    Uninterruptibles.awaitUninterruptibly(latch);
                });
                rests.await();
            }
        }
    }

    private static Object fieldOf(Class<?> type, Object owner, String name) throws ReflectiveOperationException {
        java.lang.reflect.Field field = type.getDeclaredField(name);
        field.setAccessible(true);
        return field.get(owner);
    }
}
