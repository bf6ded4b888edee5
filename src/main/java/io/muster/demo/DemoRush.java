package io.muster.demo;

import static java.util.Objects.requireNonNull;

import io.muster.people.account.Accounts;
import io.muster.people.account.Profile;
import io.muster.people.organization.Organizations;
import io.muster.platform.Caller;
import io.muster.platform.Failures;
import io.muster.platform.Paging;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.Right;
import io.muster.platform.Starting;
import io.muster.platform.concurrent.Threads;
import io.muster.platform.config.Setting;
import io.muster.platform.config.Settings;
import io.muster.staffing.allocation.SignUps;
import io.muster.staffing.job.JobReader;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Sends the demo's workers at one of its jobs, through the one way to sign up. */
@ApplicationScoped
public class DemoRush {
    private static final int THREADS = 8;
    private static final Duration LENGTH = Duration.ofSeconds(10);

    @Inject
    Settings settings;

    @Inject
    Accounts accounts;

    @Inject
    Organizations organizations;

    @Inject
    JobReader jobs;

    @Inject
    SignUps signUps;

    private volatile @Nullable ScheduledExecutorService crowd;

    /** Only with the flag, and only for the organization that it made: a real job never gets made-up workers. */
    public boolean offeredFor(long organizationId) {
        return crowd != null
                && accounts.list(Caller.MUSTER, DemoWeek.COORDINATOR, new Paging(1, null)).items().stream()
                        .flatMap(account -> organizations.tiesOf(Caller.MUSTER, account.id()).stream())
                        .anyMatch(tie -> tie.organizationId() == organizationId);
    }

    /** Returns at once, with the number of workers on their way. Every tenth would rather wait than be turned away. */
    public int start(Caller caller, long jobId) {
        long organizationId = jobs.organizationOf(caller, jobId);
        caller.require(Right.ORGANIZE, organizationId);
        if (!offeredFor(organizationId)) {
            throw Refusal.notFound("demo for job", jobId);
        }
        List<Profile> workers = accounts.search(Caller.MUSTER, DemoWeek.WORKERS, new Paging(100, null))
                .items();
        for (Profile worker : workers) {
            var unused = requireNonNull(crowd)
                    .schedule(
                            () -> tap(worker, jobId),
                            ThreadLocalRandom.current().nextLong(LENGTH.toMillis()),
                            TimeUnit.MILLISECONDS);
        }
        return workers.size();
    }

    void gather(@Observes Starting starting, Threads threads) {
        if (settings.get(Setting.DEMO)) {
            crowd = threads.pool(THREADS);
        }
    }

    private void tap(Profile worker, long jobId) {
        try {
            signUps.signUp(Caller.of(worker.id()), jobId, SignUps.SignUpRequest.own(worker.id() % 10 == 0));
        } catch (RuntimeException failure) {
            if (!(failure instanceof Refusal turnedAway && turnedAway.kind() == RefusalCode.Kind.CONFLICT)) {
                Failures.log("A simulated sign-up failed", failure);
            }
        }
    }
}
