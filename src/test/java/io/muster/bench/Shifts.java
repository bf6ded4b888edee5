package io.muster.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.LongSupplier;
import java.util.function.ObjIntConsumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** New jobs, each on a day of its own, and what the workers who asked for them were told. */
final class Shifts {
    static final String API = "/api/v1";

    private static final LocalDate FIRST_DAY = LocalDate.of(2200, 1, 1);
    private static int days;

    private final Stage stage;
    private final List<Long> jobs;
    private final List<String> granted = new ArrayList<>();
    private final Set<Long> sentOn = new LinkedHashSet<>();
    private final Map<String, Integer> refusals = new TreeMap<>();
    private final SplittableRandom random = new SplittableRandom(1);

    /** All at the same time, so that no worker's earlier rounds overlap them. */
    Shifts(Stage stage, int count, int capacity) {
        this(stage, count, capacity, "closed = FALSE");
    }

    /** {@code changes} are set in each job's row before a node has seen it. */
    Shifts(Stage stage, int count, int capacity, String changes) {
        this.stage = stage;
        String day = FIRST_DAY.plusDays(days++).toString();
        stage.database().update("""
                INSERT INTO job (organization_id, title, starts_at, ends_at, time_zone, start_date, closed, cancelled, auto_admit, capacity, remaining)
                SELECT 1, 'Packing', ?, ?, 'UTC', ?, FALSE, FALSE, FALSE, ?, ? FROM account LIMIT ?""", day + " 08:00", day + " 16:00", day, capacity, capacity, count);
        stage.database().update("UPDATE job SET " + changes + " WHERE start_date = ?", day);
        jobs = stage.database().column("SELECT id FROM job WHERE start_date = ?", day).stream()
                .map(Long::valueOf)
                .toList();
        // A worker looks at a job before signing up for it.
        Iterator<Long> each = jobs.iterator();
        Load.times(
                count,
                List.of(stage.one()),
                1,
                () -> get(API + "/jobs/" + each.next(), Seed.tokenOf(Seed.FIRST_WORKER), 200));
    }

    static Load.Request get(String path, String token, int expected) {
        return new Load.Request("GET", path, token, (body, status) -> {
            if (status != expected) {
                throw new AssertionError(path + " answered " + status + " " + body);
            }
        });
    }

    long id() {
        return jobs.get(0);
    }

    /** Each from another worker. {@code route} stands before {@code /jobs/ID/sign-ups}. */
    Supplier<Load.Request> signUps(String route) {
        return signUps(route, stage::nextWorker);
    }

    Supplier<Load.Request> signUps(String route, LongSupplier workers) {
        return () -> {
            long worker = workers.getAsLong();
            long job = jobs.get(random.nextInt(jobs.size()));
            return new Load.Request(
                    "POST", route + "/jobs/" + job + "/sign-ups", Seed.tokenOf(worker), (body, status) -> {
                        if (status == 201) {
                            granted.add(job + ":" + worker);
                        } else {
                            refusals.merge(
                                    body.contains("job-full")
                                            ? "job-full"
                                            : body.contains("already-signed-up") ? "already-signed-up" : body,
                                    1,
                                    Integer::sum);
                        }
                    });
        };
    }

    /** The same by the page's form. Whoever gets in goes on to the page that says so, and whoever does not is shown the job's. */
    Supplier<Load.Request> forms(LongSupplier workers) {
        return () -> {
            long worker = workers.getAsLong();
            return form(id(), worker, (body, status) -> {
                        if (status == 303) {
                            sentOn.add(worker);
                        } else {
                            refusals.merge(
                                    status == 409 && body.contains("Join the waitlist") ? "job-full" : body,
                                    1,
                                    Integer::sum);
                        }
                    })
                    .then(() -> sentOn.contains(worker) ? page(worker, "notice good") : null);
        };
    }

    static Load.Request form(long job, long worker, ObjIntConsumer<String> answered) {
        return new Load.Request(
                "POST", "/jobs/" + job, Seed.tokenOf(worker), "waitlist=false&csrf=" + Stage.csrfOf(worker), answered);
    }

    /** Worker 0 is not logged in. */
    Load.Request page(long worker, String expected) {
        return new Load.Request(
                "GET", "/jobs/" + id(), worker == 0 ? null : Seed.tokenOf(worker), "", (body, status) -> {
                    if (status != 200 || !body.contains(expected)) {
                        throw new AssertionError("The page of worker " + worker + " is " + status + " " + body);
                    }
                });
    }

    int granted() {
        return granted.size();
    }

    /** Exactly those who were told so have a place, the counts add up, and nobody was refused for another reason. */
    void check(String... expectedRefusals) {
        // A winner who presses again is sent on again.
        sentOn.stream()
                .map(worker -> id() + ":" + worker)
                .filter(Predicate.not(Set.copyOf(granted)::contains))
                .forEach(granted::add);
        assertThat(List.of(expectedRefusals))
                .as("the refusals were %s", refusals)
                .containsAll(refusals.keySet());
        assertThat(stage
                        .database()
                        .column("SELECT CONCAT(job_id, ':', worker_id) FROM sign_up WHERE job_id IN " + ids())
                        .stream()
                        .sorted()
                        .toList())
                .as("the stored sign-ups")
                .isEqualTo(granted.stream().sorted().toList());
        assertThat(stage.database()
                        .number(
                                "SELECT COUNT(*) FROM job j WHERE capacity - remaining <> (SELECT COUNT(*) FROM sign_up WHERE job_id = j.id) AND id IN "
                                        + ids()))
                .as("jobs whose places do not add up")
                .isZero();
    }

    void checkHistory() {
        assertThat(stage.database()
                        .number(
                                "SELECT COUNT(*) FROM history h JOIN sign_up s ON s.id = h.sign_up_id AND s.worker_id = h.actor_id WHERE h.job_id IN "
                                        + ids()))
                .as("history entries")
                .isEqualTo(granted.size());
    }

    private String ids() {
        return jobs.stream().map(String::valueOf).collect(Collectors.joining(", ", "(", ")"));
    }
}
