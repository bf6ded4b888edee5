package io.muster.staffing.job;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import io.muster.people.organization.Organizations;
import io.muster.platform.Caller;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.Right;
import io.muster.platform.StoreFailure;
import io.muster.platform.Transactions;
import io.muster.platform.db.Entities;
import io.muster.platform.db.Sql;
import io.muster.platform.db.UniqueKey;
import io.muster.platform.json.Json;
import io.muster.platform.text.Inputs;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Event;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Creates jobs, one or many, all or none. */
@ApplicationScoped
public class NewJobs {
    /** A job from a file. Its key is the same whenever the same row is imported for the same organization. */
    public record Keyed(String importKey, JobDraft draft) {}

    private static final int BATCH = 500;
    private static final String INTO = JobField.stored().stream()
            .map(JobField::column)
            .collect(
                    Collectors.joining(
                            ", ",
                            "job (",
                            ", import_key, organization_id, start_date, last_date, search_text, seed, remaining, early_opens_at, closed, cancelled)"));
    private static final UniqueKey IMPORTED_ONCE = new UniqueKey("job", "job_imported_once");

    @Inject
    JobClients clients;

    @Inject
    Entities entities;

    @Inject
    Organizations organizations;

    @Inject
    JobCache cache;

    @Inject
    Requirements requirements;

    @Inject
    Transactions transactions;

    @Inject
    Inputs inputs;

    @Inject
    Event<JobEvent> events;

    @Inject
    Sql sql;

    @Inject
    Clock clock;

    public JobDetails create(Caller caller, JobDraft draft) {
        requireValid(caller, draft);
        return transactions.change(
                caller,
                () -> add(caller, List.of(new Job(clients.resolve(draft)))).get(0));
    }

    /** All or none. A refusal has the {@code row}, from 1. So has that of a job which is there already, as when a form is sent twice. */
    public List<JobDetails> createAll(Caller caller, long organizationId, List<JobDraft> drafts) {
        caller.remit(Right.PLAN, organizationId);
        byRow(drafts, draft -> requireValid(caller, draft));
        return transactions.call(() -> {
            organizations.lock(organizationId);
            var known = new ArrayList<JobDraft>();
            lookAlikes(organizationId, drafts).values().forEach(alike -> alike.forEach(job -> known.add(job.draft())));
            byRow(drafts, draft -> {
                if (known.stream()
                        .anyMatch(other ->
                                other.identity().equals(draft.identity()) && other.couldShareATeamWith(draft))) {
                    throw Refusal.of(RefusalCode.JOB_EXISTS);
                }
                known.add(draft);
            });
            return add(
                    caller,
                    drafts.stream()
                            .map(draft -> new Job(clients.resolve(draft)))
                            .toList());
        });
    }

    private static void byRow(List<JobDraft> drafts, Consumer<JobDraft> check) {
        for (int i = 0; i < drafts.size(); i++) {
            try {
                check.accept(drafts.get(i));
            } catch (Refusal refusal) {
                throw refusal.with("row", i + 1);
            }
        }
    }

    private void requireValid(Caller caller, JobDraft draft) {
        check(draft);
        JobRights.requireMayCreate(caller, draft);
        organizations.get(draft.organizationId());
        requirements.check(draft);
        draft.requireDrawAhead(clock.instant());
    }

    /** For a draft that has the terms of another job. Like a copy, it keeps prices that the caller may not see. Call in a transaction. */
    public JobDetails addLikeAnother(Caller caller, JobDraft draft, boolean open) {
        check(draft);
        JobRights.requireMayCreate(caller, draft.withoutPrices());
        var job = new Job(clients.resolve(draft));
        if (!open) {
            job.close();
        }
        return add(caller, List.of(job)).get(0);
    }

    /** The job as it would be, with the id 0. */
    public JobDetails preview(JobDraft draft) {
        return new Job(draft).detailsAs(0, null, clock.instant());
    }

    /** Refuses by field. */
    public void check(JobDraft draft) {
        draft.check(inputs);
    }

    /** For a file or a sync, which may set pay and name any team. */
    public void requireMayCreate(Caller caller, long organizationId) {
        caller.require(Right.PAY_TERMS, organizationId);
        organizations.get(organizationId);
    }

    /** The jobs that were imported under these keys before, by key. */
    public Map<String, JobDetails> imported(List<String> keys) {
        var found = new HashMap<String, JobDetails>();
        for (List<String> batch : Lists.partition(keys, BATCH)) {
            entities.query("SELECT j FROM Job j WHERE j.importKey IN :keys", Job.class)
                    .setParameter("keys", batch)
                    .getResultStream()
                    .forEach(job -> found.put(requireNonNull(job.importKey()), job.details(clock.instant())));
        }
        return found;
    }

    /** Of those of the jobs that were imported. */
    public Set<String> importKeysOf(Collection<Long> jobIds) {
        return Set.copyOf(sql.list(String.class, "SELECT import_key FROM job WHERE id IN (?)", jobIds));
    }

    /** The organization's jobs that a person would take for these, by their {@link JobDraft#identity}, oldest first. */
    public Map<String, List<JobDetails>> lookAlikes(long organizationId, List<JobDraft> drafts) {
        Set<String> wanted = drafts.stream().map(JobDraft::identity).collect(Collectors.toSet());
        return Lists.partition(
                        drafts.stream().map(JobDraft::startsAt).distinct().toList(), BATCH)
                .stream()
                .flatMap(starts -> entities.query(
                                "SELECT j FROM Job j WHERE j.organizationId = :organization AND j.startsAt IN :starts AND j.cancelled = FALSE ORDER BY j.id",
                                Job.class)
                        .setParameter("organization", organizationId)
                        .setParameter("starts", starts)
                        .getResultStream())
                .map(job -> job.details(clock.instant()))
                .filter(job -> wanted.contains(job.draft().identity()))
                .collect(Collectors.groupingBy(job -> job.draft().identity()));
    }

    /** The zones of the organization's imported jobs. */
    public List<ZoneId> importedZones(long organizationId) {
        return entities.query(
                        "SELECT DISTINCT j.timeZone FROM Job j WHERE j.organizationId = :organization AND j.importKey IS NOT NULL",
                        String.class)
                .setParameter("organization", organizationId)
                .getResultStream()
                .map(ZoneId::of)
                .toList();
    }

    /** For drafts that have been checked. Returns the jobs in their order. {@code first} runs in the same transaction. One shift on several days becomes a series. */
    public List<JobDetails> importAll(Caller caller, List<Keyed> rows, Runnable first) {
        rows.forEach(row -> JobRights.requireMayCreate(caller, row.draft()));
        Map<String, String> leaders = seriesAmong(rows);
        try {
            return transactions.call(() -> {
                first.run();
                var ids = new HashMap<String, Long>();
                return Lists.partition(rows, BATCH).stream()
                        .flatMap(batch -> insert(caller, batch, leaders, ids).stream())
                        .toList();
            });
        } catch (StoreFailure failure) {
            throw IMPORTED_ONCE.violatedIn(failure) ? Refusal.of(RefusalCode.JOBS_JUST_IMPORTED) : failure;
        }
    }

    /** Call in a transaction. */
    List<JobDetails> add(Caller caller, List<Job> jobs) {
        jobs.forEach(entities::add);
        return announce(
                caller, jobs.stream().map(job -> job.details(clock.instant())).toList());
    }

    /** By key, the key of the first row of its series. Of two equal rows on one day, each is in a series of its own. */
    private static Map<String, String> seriesAmong(List<Keyed> rows) {
        Multiset<String> twins = HashMultiset.create();
        var series = new HashMap<String, List<String>>();
        for (Keyed row : rows) {
            JobDraft job = row.draft();
            ZoneId zone = ZoneId.of(job.timeZone());
            String shift = Json.write(Arrays.asList(
                    job.title(),
                    job.location(),
                    job.role(),
                    job.timeZone(),
                    LocalTime.ofInstant(job.startsAt(), zone).toString(),
                    LocalTime.ofInstant(job.endsAt(), zone).toString()));
            series.computeIfAbsent(shift + twins.add(shift + job.startsAt(), 1), name -> new ArrayList<>())
                    .add(row.importKey());
        }
        var leaders = new HashMap<String, String>();
        series.values().stream()
                .filter(keys -> keys.size() > 1)
                .forEach(keys -> keys.forEach(key -> leaders.put(key, keys.get(0))));
        return leaders;
    }

    /** As entities, each job would take two statements, and stay in memory until the commit. It adds their {@code ids}, by key. */
    private List<JobDetails> insert(
            Caller caller, List<Keyed> batch, Map<String, String> leaders, Map<String, Long> ids) {
        Map<String, Job> jobs = batch.stream()
                .collect(Collectors.toMap(
                        Keyed::importKey,
                        row -> new Job(clients.resolve(row.draft())),
                        (one, same) -> one,
                        LinkedHashMap::new));
        sql.insert(
                INTO,
                "(?, FALSE, FALSE)",
                jobs.entrySet().stream()
                        .map(row -> valuesOf(row.getKey(), row.getValue()))
                        .toList());
        record Inserted(String importKey, long id) {}
        sql.list(Inserted.class, "SELECT import_key, id FROM job WHERE import_key IN (?)", jobs.keySet())
                .forEach(row -> ids.put(row.importKey(), row.id()));
        List<JobDetails> made = jobs.entrySet().stream()
                .map(row -> row.getValue()
                        .detailsAs(
                                requireNonNull(ids.get(row.getKey())),
                                ids.get(leaders.get(row.getKey())),
                                clock.instant()))
                .toList();
        List<JobDetails> repeated =
                made.stream().filter(job -> job.seriesId() != null).toList();
        if (!repeated.isEmpty()) {
            sql.update(
                    "UPDATE job SET series_slot = start_date, series_id = CASE id"
                            + " WHEN ? THEN ?".repeat(repeated.size()) + " END WHERE id IN (?)",
                    Stream.concat(
                                    repeated.stream().flatMap(job -> Stream.of(job.id(), job.seriesId())),
                                    Stream.of(repeated.stream()
                                            .map(JobDetails::id)
                                            .toList()))
                            .toArray());
        }
        return announce(caller, made);
    }

    private static List<@Nullable Object> valuesOf(String importKey, Job job) {
        JobDraft draft = job.draft();
        var values = new ArrayList<@Nullable Object>();
        JobField.stored().forEach(field -> values.add(field.storedIn(draft)));
        values.add(importKey);
        values.addAll(job.derivedColumns());
        return values;
    }

    private List<JobDetails> announce(Caller caller, List<JobDetails> made) {
        cache.changed(made.stream().map(JobDetails::id).toList());
        events.fire(new JobEvent.Changed(
                caller.accountId(),
                JobEvent.Kind.CREATED,
                made.stream().map(job -> new JobEvent.Revision(null, job)).toList()));
        return made.stream().map(job -> job.seenBy(caller)).toList();
    }

    /** For a transaction that will be rolled back. It has one place, and its organization has the same id. */
    public void insertForWarmUp(long id, Instant start) {
        sql.update(
                "INSERT INTO job (id, organization_id, title, starts_at, ends_at, time_zone, start_date, closed, cancelled, auto_admit, capacity, remaining) VALUES (?, ?, '', ?, ?, 'UTC', ?, FALSE, FALSE, TRUE, 1, 1)",
                id,
                id,
                start,
                start.plusSeconds(3600),
                LocalDate.ofInstant(start, ZoneOffset.UTC).toString());
    }
}
