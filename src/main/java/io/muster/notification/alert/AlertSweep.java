package io.muster.notification.alert;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.collect.Table;
import io.muster.platform.Starting;
import io.muster.platform.Transactions;
import io.muster.platform.concurrent.Sweeps;
import io.muster.platform.config.Setting;
import io.muster.platform.config.Settings;
import io.muster.platform.db.Sql;
import io.muster.staffing.eligibility.readers.OpeningsReader;
import io.muster.staffing.job.EarlyAccess;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.job.JobEvent;
import io.muster.staffing.job.JobReader;
import io.muster.staffing.job.JobStatus;
import io.muster.staffing.planning.Candidates;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Event;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Tells each worker with an alert once of each new job, when it opens to them. A job waits in {@code unannounced_job} until it is open to all.
 * Every node looks; the transaction that writes the notices also moves those rows on, so it happens once.
 */
@ApplicationScoped
public class AlertSweep {
    /** More jobs than this at once make a second notice. */
    private static final int MOST = 1000;

    /** Fired in the transaction, with each worker's jobs in order of start. */
    public record Opened(long organizationId, Map<Long, List<JobDetails>> jobsByWorker) {}

    private record Waiting(
            long jobId, Instant dueAt, @Nullable Instant toldUntil) {}

    @Inject
    Alerts alerts;

    @Inject
    JobReader jobs;

    @Inject
    Candidates candidates;

    @Inject
    OpeningsReader openings;

    @Inject
    Event<Opened> events;

    @Inject
    Transactions transactions;

    @Inject
    Settings settings;

    @Inject
    Sql sql;

    @Inject
    Clock clock;

    void schedule(@Observes Starting starting, Sweeps sweeps) {
        sweeps.every(
                Duration.ofSeconds(2),
                "alerts",
                () -> Sweeps.each(
                        sql.numbers(
                                "SELECT DISTINCT organization_id FROM unannounced_job WHERE due_at <= ?",
                                clock.instant()),
                        this::announce));
    }

    /** A job that opens at once waits a little, for the others that are being entered with it. */
    void follow(@Observes JobEvent.Changed event) {
        Instant soon = clock.instant().plus(settings.get(Setting.ALERT_DELAY));
        if (event.kind() == JobEvent.Kind.CREATED) {
            var watched = new HashMap<Long, Boolean>();
            sql.insert(
                    "unannounced_job (job_id, organization_id, due_at)",
                    event.revisions().stream()
                            .map(JobEvent.Revision::after)
                            .filter(job -> !job.hasBegun(clock.instant()))
                            .filter(job -> job.status() != JobStatus.OPEN
                                    || job.opensInStages(clock.instant())
                                    || watched.computeIfAbsent(job.organizationId(), alerts::anyIn))
                            .map(job -> Arrays.<@Nullable Object>asList(
                                    job.id(),
                                    job.organizationId(),
                                    job.status() == JobStatus.OPEN ? soon : nextOpening(job, clock.instant())))
                            .toList());
        } else {
            List<Long> moved = event.edits().stream()
                    .filter(edit -> !openingOf(requireNonNull(edit.before())).equals(openingOf(edit.after())))
                    .map(edit -> edit.after().id())
                    .toList();
            if (!moved.isEmpty()) {
                sql.update("UPDATE unannounced_job SET due_at = ? WHERE job_id IN (?)", clock.instant(), moved);
            }
        }
    }

    /** Once one job's time has come, all that are open go with it. */
    private void announce(long organizationId) {
        transactions.run(() -> {
            Instant now = clock.instant();
            // By id, so that the rows of a job that is being made or edited are not waited for with others in hand.
            List<Waiting> waiting = sql.list(
                    Waiting.class,
                    "SELECT job_id, due_at, told_until FROM unannounced_job WHERE job_id IN (?) AND due_at IS NOT NULL ORDER BY job_id FOR UPDATE",
                    sql.numbers(
                            "SELECT job_id FROM unannounced_job WHERE organization_id = ? AND due_at <= ? ORDER BY due_at LIMIT ?",
                            organizationId,
                            now.plus(settings.get(Setting.ALERT_DELAY)),
                            MOST));
            if (waiting.stream().allMatch(one -> one.dueAt().isAfter(now))) {
                return;
            }
            Map<Long, Waiting> byId = Maps.uniqueIndex(waiting, Waiting::jobId);
            List<JobDetails> found = jobs.fresh(byId.keySet()).values().stream()
                    .sorted(JobDetails.BY_START)
                    .toList();
            tell(
                    organizationId,
                    found.stream()
                            .filter(job -> job.status() == JobStatus.OPEN && job.remaining() > 0)
                            .toList(),
                    byId,
                    now);
            moveOn(found, now);
        });
    }

    private void tell(long organizationId, List<JobDetails> open, Map<Long, Waiting> waiting, Instant now) {
        Map<Long, Wishes> wishes = open.isEmpty() ? Map.of() : alerts.in(organizationId);
        List<Long> staged = open.stream()
                .filter(job -> !job.draft().early().isEmpty())
                .map(JobDetails::id)
                .toList();
        for (List<Long> workers : Lists.partition(List.copyOf(wishes.keySet()), 200)) {
            Table<Long, Long, Instant> times = openings.on(staged, workers).byJobAndWorker();
            Map<Long, List<JobDetails>> news = Maps.transformEntries(
                    candidates.openTo(open, workers),
                    (worker, allowed) -> allowed.stream()
                            .filter(requireNonNull(wishes.get(worker))::match)
                            .filter(job -> isNews(
                                    times.get(job.id(), worker),
                                    requireNonNull(waiting.get(job.id())).toldUntil(),
                                    now))
                            .toList());
            events.fire(new Opened(organizationId, Map.copyOf(Maps.filterValues(news, some -> !some.isEmpty()))));
        }
    }

    /** {@code opensToThem} is null on a job without early access. */
    static boolean isNews(@Nullable Instant opensToThem, @Nullable Instant toldUntil, Instant now) {
        return opensToThem == null
                || (!opensToThem.isAfter(now) && (toldUntil == null || opensToThem.isAfter(toldUntil)));
    }

    private void moveOn(List<JobDetails> found, Instant now) {
        record Next(Optional<Instant> dueAt, boolean told) {}
        Map<Boolean, List<JobDetails>> over = found.stream()
                .collect(Collectors.partitioningBy(job -> job.status() == JobStatus.CANCELLED
                        || job.isOver(now)
                        || (job.status() == JobStatus.OPEN && nextOpening(job, now) == null)));
        sql.update(
                "DELETE FROM unannounced_job WHERE job_id IN (?)",
                Lists.transform(over.getOrDefault(true, List.of()), JobDetails::id));
        over.getOrDefault(false, List.of()).stream()
                .collect(Collectors.groupingBy(
                        job -> new Next(Optional.ofNullable(nextOpening(job, now)), job.status() == JobStatus.OPEN),
                        Collectors.mapping(JobDetails::id, Collectors.toList())))
                .forEach((next, ids) -> sql.update(
                        "UPDATE unannounced_job SET due_at = ?, told_until = COALESCE(?, told_until) WHERE job_id IN (?)",
                        next.dueAt().orElse(null),
                        next.told() ? now : null,
                        ids));
    }

    /** Null for a job that is closed, or open to all. */
    private static @Nullable Instant nextOpening(JobDetails job, Instant now) {
        return job.status() == JobStatus.CLOSED
                ? null
                : Stream.concat(
                                job.draft().early().stream().map(EarlyAccess::opensAt),
                                Stream.ofNullable(job.opensAt()))
                        .filter(now::isBefore)
                        .min(Comparator.naturalOrder())
                        .orElse(null);
    }

    private static List<?> openingOf(JobDetails job) {
        return Arrays.asList(job.status(), job.opensAt(), job.draft().early());
    }
}
