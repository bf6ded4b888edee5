package io.muster.bench;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.testing.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.Timeout;

/** Sign-ups and reads over HTTP on one node, beside the usual designs and an endpoint that does nothing. */
@Timeout(value = 30, unit = TimeUnit.MINUTES)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class HttpBench {
    static final int CONNECTIONS = 128;

    private static final String BARE = "One transaction, bare";
    private static final String CHECKED = "One transaction, same checks and history";
    private static final String SKIP_LOCKED = "SKIP LOCKED, bare";
    private static final String EMPTY = "Empty endpoint";

    private final Node node = Stage.TENTH.one();

    @Test
    @Order(1)
    void oneHotJob() {
        var contest = new Contest("Accepted sign-ups on one job", CONNECTIONS, node);
        Figures muster = contest.enter("Muster", Turns.muster(1, node));
        Figures checked = contest.enter(CHECKED, Turns.checkedTransaction(1));
        Figures skipLockedChecked = contest.enter("SKIP LOCKED, same checks and history", Turns.skipLocked(true));
        Figures bare = contest.enter(BARE, Turns.bareTransaction());
        Figures skipLocked = contest.enter(SKIP_LOCKED, Turns.skipLocked(false));
        Figures empty = contest.enter(EMPTY, Turns.empty());
        contest.run();
        compare(muster, Figures.faster(checked, skipLockedChecked));
        compare(muster, Figures.faster(bare, skipLocked));
        Report.rate(0.4, muster, empty);
    }

    /** What a disk on the network, or one without a write cache, adds to a commit. */
    @Test
    @Order(2)
    void oneHotJobWithSlowerCommits() {
        var contest = new Contest("The same, with 1 ms added to each commit", CONNECTIONS, node);
        Figures muster = contest.enter("Muster", Turns.muster(1, node));
        Figures bare = contest.enter(BARE, Turns.bareTransaction());
        Figures skipLocked = contest.enter(SKIP_LOCKED, Turns.skipLocked(false));
        Stage.TENTH.database().update("SET GLOBAL binlog_group_commit_sync_delay = 1000");
        try {
            contest.run();
        } finally {
            Stage.TENTH.database().update("SET GLOBAL binlog_group_commit_sync_delay = 0");
        }
        Report.rate(muster, bare);
        Report.rate(muster, skipLocked);
    }

    @Test
    @Order(3)
    void answersThatWriteNothing() {
        String jobs = Shifts.API + "/jobs/";
        var unseen = new AtomicLong(1_000_000_000);
        var contest = new Contest("Answers that write nothing", CONNECTIONS, node);
        Figures full = contest.enter("Job full", Turns.full());
        Figures cached = contest.enter("A cached job", Turns.reads(node, () -> Shifts.get(jobs + 1, null, 200)));
        Figures absent = contest.enter(
                "An absent id, new each time",
                Turns.reads(node, () -> Shifts.get(jobs + unseen.incrementAndGet(), null, 404)));
        Figures empty = contest.enter(EMPTY, Turns.empty());
        Figures constant = contest.enter(
                "A constant job, among Muster's routes",
                Turns.reads(node, () -> Shifts.get(Shifts.API + "/usual/constant/1", null, 200)));
        contest.run();
        Report.rate(0.65, full, empty);
        Report.atMost(0.1, "Statements for one \"full\"", full.statements());
        Report.rate(0.8, cached, empty);
        Report.rate(0.8, absent, empty);
        Report.rate(constant, empty);
        Report.rate(cached, constant);
    }

    @Test
    @Order(4)
    void aThousandJobs() {
        var contest = new Contest("Sign-ups spread over 1,000 jobs", CONNECTIONS, node);
        Figures muster = contest.enter("Muster", Turns.muster(1000, node));
        Figures checked = contest.enter(CHECKED, Turns.checkedTransaction(1000));
        contest.run();
        Report.rate(0.8, muster, checked);
    }

    @Test
    @Order(5)
    void oneClientAlone() {
        var contest = new Contest("One client alone", 1, node);
        Figures muster = contest.enter("Muster", Turns.muster(1, node));
        Figures checked = contest.enter(CHECKED, Turns.checkedTransaction(1));
        contest.run();
        Report.atMost(2, "Median latency, Muster / one transaction", muster.millisAt(50) / checked.millisAt(50));
    }

    @Test
    @Order(6)
    void oneHotJobThatAdmitsAtOnce() {
        var contest = new Contest("Accepted sign-ups on one auto-admit job", CONNECTIONS, node);
        Figures admitting = contest.enter("Auto-admit, with a mail queued for each", Turns.autoAdmit());
        Figures pending = contest.enter("A job without auto-admit", Turns.muster(1, node));
        contest.run();
        Report.rate(admitting, pending);
    }

    @Test
    @Order(7)
    void tenThousandAtOnce() {
        var rounds = new ArrayList<Sample>();
        for (int round = 0; round < Contest.ROUNDS; round++) {
            var job = new Shifts(Stage.TENTH, 1, 30);
            rounds.add(Sample.of(() -> Load.times(10_000, List.of(node), 10_000, job.signUps(Shifts.API))));
            job.check("job-full");
            assertThat(job.granted()).isEqualTo(30);
        }
        Report.table(
                "10,000 workers at once on 30 places, each on a connection of their own",
                Figures.HEADING,
                List.of(new Figures("Muster", rounds).row()));
    }

    private static void compare(Figures muster, Figures usual) {
        Report.rate(5, muster, usual);
        Report.atMost(1, "p99, Muster / " + usual.name(), muster.millisAt(99) / usual.millisAt(99));
    }
}
