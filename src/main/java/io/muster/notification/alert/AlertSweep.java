package io.muster.notification.alert;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.HashMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import com.google.common.collect.SetMultimap;
import io.muster.platform.Starting;
import io.muster.platform.Transactions;
import io.muster.platform.concurrent.Sweeps;
import io.muster.platform.config.Setting;
import io.muster.platform.config.Settings;
import io.muster.platform.db.Sql;
import io.muster.platform.json.Json;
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
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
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
            long jobId, Instant dueAt, @Nullable String told) {}

    @Inject
    Alerts alerts;

    @Inject
    JobReader jobs;

    @Inject
    Candidates candidates;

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
        sweeps.every(Duration.ofSeconds(2), "alerts", this::run);
    }

    void run() {
        Sweeps.each(
                sql.numbers("SELECT DISTINCT organization_id FROM unannounced_job WHERE due_at <= ?", clock.instant()),
                this::announce);
    }

    /** A job that opens at once waits a little, for the others that are being entered with it. */
    void follow(@Observes JobEvent.Changed event) {
        Instant now = clock.instant();
        Instant soon = now.plus(settings.get(Setting.ALERT_DELAY));
        if (event.kind() == JobEvent.Kind.CREATED) {
            var watched = new HashMap<Long, Boolean>();
            sql.insert(
                    "unannounced_job (job_id, organization_id, due_at)",
                    event.revisions().stream()
                            .map(JobEvent.Revision::after)
                            .filter(job -> !job.hasBegun(now))
                            .filter(job -> job.status() != JobStatus.OPEN
                                    || job.opensInStages(now)
                                    || watched.computeIfAbsent(job.organizationId(), alerts::anyIn))
                            .map(job -> Arrays.<@Nullable Object>asList(
                                    job.id(),
                                    job.organizationId(),
                                    job.status() == JobStatus.OPEN ? soon : nextOpening(job, now)))
                            .toList());
        } else {
            event.edits().stream()
                    .filter(edit -> !openingOf(requireNonNull(edit.before())).equals(openingOf(edit.after())))
                    .map(JobEvent.Revision::after)
                    .collect(Collectors.groupingBy(
                            job -> job.status() == JobStatus.OPEN
                                    ? soon
                                    : requireNonNullElse(nextOpening(job, now), now),
                            Collectors.mapping(JobDetails::id, Collectors.toList())))
                    .forEach((due, ids) ->
                            sql.update("UPDATE unannounced_job SET due_at = ? WHERE job_id IN (?)", due, ids));
        }
    }

    /** Once one job's time has come, all that are open go with it. */
    private void announce(long organizationId) {
        transactions.run(() -> {
            Instant now = clock.instant();
            // By id, so that the rows of a job that is being made or edited are not waited for with others in hand.
            List<Waiting> waiting = sql.list(
                    Waiting.class,
                    "SELECT job_id, due_at, told FROM unannounced_job WHERE job_id IN (?) AND due_at IS NOT NULL ORDER BY job_id FOR UPDATE",
                    sql.numbers(
                            "SELECT job_id FROM unannounced_job WHERE organization_id = ? AND due_at <= ? ORDER BY due_at LIMIT ?",
                            organizationId,
                            now.plus(settings.get(Setting.ALERT_DELAY)),
                            MOST));
            if (waiting.stream().allMatch(one -> one.dueAt().isAfter(now))) {
                return;
            }
            SetMultimap<Long, Long> told = HashMultimap.create();
            waiting.forEach(one -> told.putAll(one.jobId(), Json.readList(one.told(), Long[].class)));
            List<JobDetails> found =
                    jobs.fresh(waiting.stream().map(Waiting::jobId).collect(Collectors.toSet())).values().stream()
                            .sorted(JobDetails.BY_START)
                            .toList();
            tell(
                    organizationId,
                    found.stream()
                            .filter(job -> job.status() == JobStatus.OPEN && job.remaining() > 0)
                            .toList(),
                    told);
            moveOn(found, told, now);
        });
    }

    /** It adds to {@code told}, which has the workers by job. */
    private void tell(long organizationId, List<JobDetails> open, SetMultimap<Long, Long> told) {
        Map<Long, Wishes> wishes = open.isEmpty() ? Map.of() : alerts.in(organizationId);
        for (List<Long> workers : Lists.partition(List.copyOf(wishes.keySet()), 200)) {
            var news = new HashMap<Long, List<JobDetails>>();
            candidates.openTo(organizationId, open, workers).forEach((worker, allowed) -> {
                for (JobDetails job : allowed) {
                    if (requireNonNull(wishes.get(worker)).match(job) && told.put(job.id(), worker)) {
                        news.computeIfAbsent(worker, first -> new ArrayList<>()).add(job);
                    }
                }
            });
            events.fire(new Opened(organizationId, news));
        }
    }

    private void moveOn(List<JobDetails> found, SetMultimap<Long, Long> told, Instant now) {
        record Next(@Nullable Instant dueAt, Set<Long> told) {}
        var over = new ArrayList<Long>();
        ListMultimap<Next, Long> later = ArrayListMultimap.create();
        for (JobDetails job : found) {
            Instant next = nextOpening(job, now);
            if (job.status() == JobStatus.CANCELLED
                    || job.isOver(now)
                    || (job.status() == JobStatus.OPEN && next == null)) {
                over.add(job.id());
            } else {
                later.put(new Next(next, told.get(job.id())), job.id());
            }
        }
        sql.update("DELETE FROM unannounced_job WHERE job_id IN (?)", over);
        later.asMap()
                .forEach((next, ids) -> sql.update(
                        "UPDATE unannounced_job SET due_at = ?, told = ? WHERE job_id IN (?)",
                        next.dueAt(),
                        Json.writeList(List.copyOf(next.told())),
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
