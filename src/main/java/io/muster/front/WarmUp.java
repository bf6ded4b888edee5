package io.muster.front;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.muster.platform.Causes;
import io.muster.platform.Logs;
import io.muster.platform.Paging;
import io.muster.platform.Starting;
import io.muster.platform.concurrent.Deadline;
import io.muster.platform.concurrent.Threads;
import io.muster.platform.config.Setting;
import io.muster.platform.config.Settings;
import io.muster.platform.runtime.Console;
import io.muster.platform.runtime.Drain;
import io.muster.platform.security.Secrets;
import io.muster.staffing.allocation.SignUpWarmUp;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.job.JobFilter;
import io.muster.staffing.job.JobReader;
import io.muster.web.Cookies;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.time.Clock;
import java.time.Duration;
import java.time.LocalDate;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.concurrent.locks.LockSupport;
import java.util.logging.Logger;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** For a while after its start, a node sends itself the requests of a rush, so that the JVM has compiled them. Their tokens are nobody's, so they change nothing. */
@ApplicationScoped
class WarmUp {
    private static final Logger LOG = Logs.of(WarmUp.class);

    /** A few, because a compiler that is starved by load gets nowhere. */
    private static final int CLIENTS = 2;

    private static final int SEATS = 30;

    /** With more requests in hand, a real rush is doing the work. */
    private static final int QUIET = 10;

    @Inject
    Settings settings;

    @Inject
    Cookies cookies;

    @Inject
    JobReader jobs;

    @Inject
    SignUpWarmUp signUpWarmUp;

    @Inject
    Drain drain;

    @Inject
    Clock clock;

    void begin(@Observes Starting starting, Threads threads) {
        if (Console.TERMINAL && settings.get(Setting.WARM_UP_SECONDS) > 0) {
            Executor pool = threads.pool(CLIENTS);
            IntStream.range(0, CLIENTS).forEach(client -> pool.execute(() -> run(client == 0)));
        }
    }

    private void run(boolean leads) {
        try {
            while (!Console.serving(settings) && !drain.stopping()) {
                LockSupport.parkNanos(Duration.ofMillis(100).toNanos());
            }
            // Without a job to come there is no rush, and a new installation's ids begin at 1.
            Optional<Long> job =
                    jobs
                            .list(new JobFilter(null, LocalDate.now(clock), null, null), new Paging(100, null))
                            .items()
                            .stream()
                            .filter(coming -> !coming.membersOnly())
                            .map(JobDetails::id)
                            .findFirst();
            Deadline end = Deadline.in(Duration.ofSeconds(settings.get(Setting.WARM_UP_SECONDS)));
            for (int turn = 0;
                    job.isPresent() && !end.passed() && !drain.stopping() && drain.inHand() <= QUIET;
                    turn++) {
                if (leads && turn < SEATS) {
                    signUpWarmUp.seat();
                }
                signUpWarmUp.look(job.get());
                send("/jobs/" + job.get(), null);
                send("/jobs/" + job.get(), "waitlist=false&csrf=none");
                // The sign-up ends at its token, so only the reading goes all the way through JAX-RS.
                send("/api/v1/jobs/" + job.get(), null);
                send("/api/v1/jobs/" + job.get() + "/sign-ups", "");
            }
            if (leads && job.isPresent() && end.passed()) {
                LOG.info("Warmed up");
            }
        } catch (IOException | RuntimeException failure) {
            LOG.warning(() -> "The warm-up has ended early: " + Causes.summary(failure));
        }
    }

    private void send(String path, @Nullable String body) throws IOException {
        HttpURLConnection connection = Console.connect(settings, path);
        // The first page is compiled while this waits, on a machine that may be busy.
        connection.setReadTimeout(60_000);
        connection.setRequestProperty("Accept", path.startsWith("/api/") ? "*/*" : "text/html");
        connection.setRequestProperty("Authorization", "Bearer " + Secrets.token());
        connection.setRequestProperty("Cookie", cookies.nameOf(Cookies.Kind.LOGIN) + "=" + Secrets.token());
        if (body != null) {
            connection.setRequestProperty(
                    "Content-Type",
                    path.startsWith("/api/") ? "application/json" : "application/x-www-form-urlencoded");
            connection.setDoOutput(true);
            connection.getOutputStream().write(body.getBytes(UTF_8));
        }
        // Read to its end, the connection is used again.
        try (InputStream answer =
                connection.getResponseCode() < 400 ? connection.getInputStream() : connection.getErrorStream()) {
            if (answer != null) {
                answer.readAllBytes();
            }
        }
    }
}
