package io.muster.bench;

import io.muster.testing.Node;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** One hot job through two nodes. They share this machine's processors, so this shows what a second costs, not what it gains. */
@Timeout(value = 30, unit = TimeUnit.MINUTES)
class TwoNodesBench {
    @Test
    void oneHotJob() {
        Node one = Stage.SHARED.one();
        Node two = Stage.SHARED.two();
        var contest = new Contest("Accepted sign-ups on one job, by nodes", HttpBench.CONNECTIONS, one, two);
        Figures alone = contest.enter("One node", Turns.muster(1, one));
        Figures both = contest.enter("Two nodes", Turns.muster(1, one, two));
        contest.enter("The second node alone", Turns.muster(1, two));
        contest.run();
        Report.rate(both, alone);
    }
}
