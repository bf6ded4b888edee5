package io.muster.bench;

import io.muster.testing.Node;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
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

    private final Node node = Stage.SHARED.one();

    @Test
    @Order(1)
    void oneHotJob() {
        var contest = new Contest("Accepted sign-ups on one job", CONNECTIONS, node);
        Figures muster = contest.enter("Muster", Turns.muster(1, node));
        Figures checked = contest.enter(CHECKED, Turns.checkedTransaction(1));
        Figures skipLockedChecked = contest.enter("SKIP LOCKED, same checks and history", Turns.skipLocked(true));
        Figures bare = contest.enter(BARE, Turns.bareTransaction());
        Figures skipLocked = contest.enter(SKIP_LOCKED, Turns.skipLocked(false));
        Figures redisChecked = contest.enter("Redis counter, same checks and history", Turns.redisCounter(true));
        Figures redis = contest.enter("Redis counter, bare", Turns.redisCounter(false));
        Figures page = contest.enter("From the tap to the page that says so", Turns.form(Turns.PLENTY));
        contest.runLonger();
        Report.rate(6, muster, skipLockedChecked);
        Report.rate(1, muster, redis);
        Stream.of(checked, redisChecked, bare, skipLocked).forEach(usual -> Report.rate(muster, usual));
        Report.rate(0.5, page, muster);
        Report.rate(3, page, skipLockedChecked);
    }

    @Test
    @Order(2)
    void answersThatWriteNothing() {
        String jobs = Shifts.API + "/jobs/";
        var unseen = new AtomicLong(1_000_000_000);
        var looks = new AtomicLong();
        var coming = new Shifts(Stage.SHARED, 1, 30, "opens_at = '2199-01-01'");
        var contest = new Contest("Answers that write nothing", CONNECTIONS, node);
        Figures anonymous =
                contest.enter("A job's page, anonymous", Turns.reads(node, () -> coming.page(0, "Log in to sign up")));
        Figures loggedIn = contest.enter(
                "A job's page, logged in",
                Turns.reads(
                        node,
                        () -> coming.page(
                                Seed.FIRST_WORKER + looks.incrementAndGet() % OpeningBench.CROWD, "name=\"csrf\"")));
        Figures cached = contest.enter("A cached job", Turns.reads(node, () -> Shifts.get(jobs + 1, null, 200)));
        Figures absent = contest.enter(
                "An absent id, new each time",
                Turns.reads(node, () -> Shifts.get(jobs + unseen.incrementAndGet(), null, 404)));
        Figures full = contest.enter("Job full", Turns.full());
        Figures fullPage = contest.enter("Job full, by the form", Turns.form(30));
        Figures servlet =
                contest.enter("A plain servlet", Turns.reads(node, () -> Shifts.get("/health/live", null, 200)));
        Figures empty = contest.enter(EMPTY, Turns.empty());
        contest.run();
        Report.rate(0.3, anonymous, servlet);
        Report.rate(0.2, loggedIn, servlet);
        Report.rate(0.6, cached, servlet);
        Report.rate(absent, servlet);
        Report.rate(0.65, full, empty);
        Report.atMost(1.3, "Time of the form / the API, when full", full.perSecond() / fullPage.perSecond());
    }

    @Test
    @Order(3)
    void aThousandJobs() {
        var contest = new Contest("Sign-ups spread over 1,000 jobs", CONNECTIONS, node);
        Figures muster = contest.enter("Muster", Turns.muster(1000, node));
        Figures checked = contest.enter(CHECKED, Turns.checkedTransaction(1000));
        contest.run();
        Report.rate(0.8, muster, checked);
    }

    @Test
    @Order(4)
    void oneClientAlone() {
        var contest = new Contest("One client alone", 1, node);
        Figures muster = contest.enter("Muster", Turns.muster(1, node));
        Figures checked = contest.enter(CHECKED, Turns.checkedTransaction(1));
        contest.run();
        Report.atMost(2, "Median latency, Muster / one transaction", muster.millisAt(50) / checked.millisAt(50));
    }

    @Test
    @Order(5)
    void oneHotJobThatAdmitsAtOnce() {
        var contest = new Contest("Accepted sign-ups on one auto-admit job", CONNECTIONS, node);
        Figures admitting = contest.enter("Auto-admit, with a mail queued for each", Turns.autoAdmit());
        Figures pending = contest.enter("A job without auto-admit", Turns.muster(1, node));
        contest.run();
        Report.rate(admitting, pending);
    }
}
