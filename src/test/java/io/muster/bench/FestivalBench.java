package io.muster.bench;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.testing.Database;
import io.muster.testing.Employer;
import io.muster.testing.Node;
import java.time.LocalDate;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.ObjIntConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** A festival with rules opens 300 shifts, and 600 volunteers each take one on each of its four days, all at once. */
@Timeout(value = 30, unit = TimeUnit.MINUTES)
class FestivalBench {
    private static final int VOLUNTEERS = 600;
    private static final int DAYS = 4;
    private static final int SHIFTS_A_DAY = 75;

    private final Stage stage = Stage.SHARED;
    private final Node node = stage.one();
    private final Database database = stage.database();
    private final SplittableRandom random = new SplittableRandom(1);
    private int busy;
    private int festivals;

    /** One request of a volunteer, and the status that lets them go on. */
    private record Step(Function<ObjIntConsumer<String>, Load.Request> request, int status, String shows) {}

    @Test
    void byThePagesAndByTheApi() {
        var contest =
                new Contest("600 volunteers take 4 of 300 shifts; an operation is one volunteer", VOLUNTEERS, node);
        Figures api = contest.enter("By the API", (time, volunteers) -> open(false, volunteers));
        Figures pages = contest.enter("By the pages", (time, volunteers) -> open(true, volunteers));
        contest.run();
        Report.atMost(1.5, "Time of the pages / the API", api.perSecond() / pages.perSecond());
        Report.atMost(20, "Statements for each place, by the pages", pages.statements() / DAYS);
        Report.atMost(0, "Answers of 503, also while warming up", busy);
    }

    private Sample open(boolean byPages, int connections) {
        int volunteers = Math.max(connections, 20);
        Employer employer = Employer.on(node);
        employer.rules("minRestMinutes", 480, "maxMinutesPerDay", 600, "maxMinutesPerWeek", 2880);
        String programme = "/o/" + employer.coordinator().get(employer.path()).text("slug");
        LocalDate first = LocalDate.of(2150, 1, 1).plusDays(30L * festivals++);
        database.update("""
                INSERT INTO job (organization_id, title, location, starts_at, ends_at, time_zone, start_date, last_date, closed, cancelled, auto_admit, capacity, remaining)
                WITH RECURSIVE up (n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM up WHERE n + 1 < ?)
                SELECT ?, CONCAT('Shift ', n), CONCAT('Bar ', n % 25), day + INTERVAL 8 + n % 3 * 4 HOUR, day + INTERVAL 12 + n % 3 * 4 HOUR, 'UTC', day, day, FALSE, FALSE, FALSE, 40, 40
                FROM (SELECT n, CAST(? AS DATE) + INTERVAL n DIV ? DAY AS day FROM up) days ORDER BY n""", DAYS * SHIFTS_A_DAY, employer.id(), first.toString(), SHIFTS_A_DAY);
        List<Long> jobs =
                database.column("SELECT id FROM job WHERE organization_id = ? ORDER BY id", employer.id()).stream()
                        .map(Long::valueOf)
                        .toList();
        node.anonymous().get("/" + programme).expect(200);

        Sample sample = Sample.of(() -> Load.times(volunteers, List.of(node), connections, () -> {
            long worker = stage.nextWorker();
            var steps = new ArrayDeque<Step>();
            for (int day = 0; day < DAYS; day++) {
                long job = jobs.get(day * SHIFTS_A_DAY + random.nextInt(SHIFTS_A_DAY));
                if (byPages) {
                    steps.add(page(programme + "?on=" + first.plusDays(day), worker, "name=\"csrf\""));
                    steps.add(new Step(answered -> Shifts.form(job, worker, answered), 303, ""));
                    steps.add(page("/jobs/" + job, worker, "notice good"));
                } else {
                    steps.add(new Step(
                            answered -> new Load.Request(
                                    "POST", Shifts.API + "/jobs/" + job + "/sign-ups", Seed.tokenOf(worker), answered),
                            201,
                            ""));
                }
            }
            return next(steps);
        }));
        assertThat(database.number(
                        "SELECT COUNT(*) FROM job j JOIN sign_up s ON s.job_id = j.id WHERE j.organization_id = ?",
                        employer.id()))
                .isEqualTo((long) volunteers * DAYS)
                .isEqualTo(database.number(
                        "SELECT SUM(capacity - remaining) FROM job WHERE organization_id = ?", employer.id()));
        return sample;
    }

    private static Step page(String address, long worker, String shows) {
        return new Step(answered -> new Load.Request("GET", address, Seed.tokenOf(worker), "", answered), 200, shows);
    }

    /** After a 503 they ask again at once. */
    private Load.Request next(Deque<Step> steps) {
        Step step = steps.peek();
        return step == null
                ? null
                : step.request()
                        .apply((body, status) -> {
                            if (status == 503) {
                                busy++;
                            } else if (status == step.status() && body.contains(step.shows())) {
                                steps.remove();
                            } else {
                                throw new AssertionError(status + " " + body);
                            }
                        })
                        .then(() -> next(steps));
    }
}
