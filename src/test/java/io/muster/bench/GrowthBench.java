package io.muster.bench;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.testing.Client;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.Supplier;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** The same work on 1,000,000 accounts, 100,000 jobs and 5,000,000 sign-ups, and on a tenth of that. */
@Timeout(value = 60, unit = TimeUnit.MINUTES)
class GrowthBench {
    private static final int CROWD = 3000;

    @AfterAll
    static void makeRoom() {
        Stage.WHOLE.one().assertPlacesAddUp();
        Stage.WHOLE.one().stop();
    }

    @Test
    void theRush() {
        var contest = contest("3,000 workers rush 30 places", HttpBench.CONNECTIONS);
        var figures = pair(contest, "The rush", stage -> (time, connections) -> {
            var job = new Shifts(stage, 1, 30);
            Sample sample =
                    Sample.of(() -> Load.times(CROWD, List.of(stage.one()), connections, job.signUps(Shifts.API)));
            job.check("job-full");
            assertThat(job.granted()).isEqualTo(30);
            return sample;
        });
        contest.run();
        compare(figures);
    }

    @Test
    void listsAndRosters() {
        var random = new SplittableRandom(1);
        String jobs = Shifts.API + "/jobs";
        var contest = contest("a page of 50, for one client", 1);
        var pairs = List.of(
                pair(
                        contest,
                        "Jobs from today",
                        stage -> pages(stage, () -> jobs + "?limit=50&from=" + LocalDate.now(ZoneOffset.UTC))),
                pair(contest, "Available jobs", stage -> pages(stage, () -> jobs + "?limit=50&available=true")),
                pair(contest, "A roster", stage -> {
                    long count = stage.database().number("SELECT MAX(id) FROM job WHERE capacity = 60");
                    return pages(stage, () -> jobs + "/" + (1 + random.nextLong(count)) + "/sign-ups");
                }));
        contest.run();
        pairs.forEach(GrowthBench::compare);
    }

    private static Contest contest(String title, int connections) {
        return new Contest("Growth: " + title, connections, Stage.WHOLE.one(), Stage.TENTH.one());
    }

    private static List<Figures> pair(Contest contest, String name, Function<Stage, Contest.Turn> turn) {
        return List.of(
                contest.enter(name + ", whole", turn.apply(Stage.WHOLE)),
                contest.enter(name + ", a tenth", turn.apply(Stage.TENTH)));
    }

    private static Contest.Turn pages(Stage stage, Supplier<String> paths) {
        Client admin = stage.one().admin();
        String page = paths.get().substring(Shifts.API.length());
        assertThat(admin.get(page).expect(200).json().get("items")).as(page).hasSize(50);
        String token = admin.headers().get("Authorization").substring("Bearer ".length());
        return Turns.reads(stage.one(), () -> Shifts.get(paths.get(), token, 200));
    }

    private static void compare(List<Figures> pair) {
        Report.atMost(
                1.5,
                "Time of " + pair.get(0).name() + " / a tenth",
                pair.get(1).perSecond() / pair.get(0).perSecond());
    }
}
