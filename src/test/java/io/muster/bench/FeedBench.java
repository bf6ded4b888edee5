package io.muster.bench;

import com.google.common.util.concurrent.Uninterruptibles;
import io.muster.testing.Employer;
import io.muster.testing.Follower;
import io.muster.testing.Node;
import io.muster.testing.Together;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** One hot job while a program follows its organization's changes, beside one that nobody follows. */
@Timeout(value = 30, unit = TimeUnit.MINUTES)
class FeedBench {
    private final Node node = Stage.SHARED.one();

    @Test
    void aHotJobWithAFollower() {
        var employer = new Employer(node.admin(), 1, node.admin());
        var contest = new Contest(
                "Accepted sign-ups on one job, with and without a follower of its changes",
                HttpBench.CONNECTIONS,
                node);
        Figures followed = contest.enter("Followed", (time, connections) -> {
            var job = new Shifts(Stage.SHARED, 1, 1_000_000);
            var follower = new Follower(employer);
            var rush = Together.inBackground(
                    () -> Sample.of(() -> Load.during(time, List.of(node), connections, job.signUps(Shifts.API))));
            while (!rush.isDone()) {
                // As the manual's follower does: at once while there is more, and else after a pause.
                if (!follower.step(node, 500)) {
                    Uninterruptibles.sleepUninterruptibly(Duration.ofSeconds(1));
                }
            }
            job.check();
            follower.catchUp(node).assertSameRosters(Stage.SHARED.database(), List.of(job.id()));
            return rush.join();
        });
        Figures alone = contest.enter("Not followed", Turns.muster(1, node));
        contest.run();
        Report.rate(0.9, followed, alone);
    }
}
