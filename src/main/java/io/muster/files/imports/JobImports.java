package io.muster.files.imports;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import io.muster.files.exports.PlanCells;
import io.muster.files.exports.PlanExports;
import io.muster.files.exports.PlanKey;
import io.muster.people.organization.Organizations;
import io.muster.people.qualification.Qualification;
import io.muster.people.qualification.Qualifications;
import io.muster.people.team.Teams;
import io.muster.platform.Caller;
import io.muster.platform.Refusal;
import io.muster.platform.Right;
import io.muster.platform.Transactions;
import io.muster.platform.concurrent.Workload;
import io.muster.platform.concurrent.Workloads;
import io.muster.platform.security.Secrets;
import io.muster.staffing.job.AffectedWorker;
import io.muster.staffing.job.JobBatch;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.job.JobDraft;
import io.muster.staffing.job.JobReader;
import io.muster.staffing.job.JobStatus;
import io.muster.staffing.job.Jobs;
import io.muster.staffing.job.NewJobs;
import io.muster.staffing.planning.PlanResult;
import io.muster.staffing.planning.Selections;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Imports a file of jobs: all rows or none, and no row twice. A row from an exported plan edits its job. */
@ApplicationScoped
public class JobImports {
    private static final int MOST_EXPORTS = 20;

    /**
     * A row's job. On a dry run, one that would be created has the id 0.
     *
     * @param existing whether it was there before; it is then shown as it was
     */
    public record ImportedJob(
            int row, boolean existing, @JsonUnwrapped JobDetails job) {}

    /**
     * What was made, or would be.
     *
     * @param warnings the rows that were skipped, or that were imported before and now differ from their job
     * @param guessedEncoding set if the file's letters rest on a guess, and so should be looked at
     * @param readings then a word as it was read, and as each other likely encoding has it
     * @param changes what the rows of an exported plan do to their jobs
     * @param missing that plan's coming jobs whose rows are gone; they stay, unless they are named to be cancelled
     * @param revised the jobs that are changed or cancelled, as they then are
     */
    public record ImportResult(
            boolean dryRun,
            int created,
            List<ImportedJob> jobs,
            List<String> ignoredColumns,
            List<RowError> warnings,
            @Nullable String guessedEncoding,
            List<Reading> readings,
            List<PlanChanges.RowChange> changes,
            List<JobDetails> missing,
            List<Long> cancelled,
            List<JobDetails> revised,
            List<AffectedWorker> affected) {}

    @Inject
    Teams teams;

    @Inject
    Workloads workloads;

    @Inject
    NewJobs newJobs;

    @Inject
    Qualifications qualifications;

    @Inject
    Clock clock;

    @Inject
    JobReader jobReader;

    @Inject
    Jobs jobs;

    @Inject
    PlanExports exports;

    @Inject
    Organizations organizations;

    @Inject
    Transactions transactions;

    public ImportResult run(Caller caller, long organizationId, byte[] bytes, ImportOptions options, Set<Long> cancel) {
        newJobs.requireMayCreate(caller, organizationId);
        return workloads.run(
                Workload.IMPORTS,
                () -> store(
                        caller,
                        organizationId,
                        JobFile.read(
                                bytes,
                                organizationId,
                                options.preferring(
                                        organizations.get(organizationId).encoding()),
                                qualifications.of(organizationId),
                                teams.of(organizationId),
                                LocalDate.now(clock).getYear(),
                                newJobs::check),
                        options.dryRun(),
                        cancel));
    }

    private ImportResult store(Caller caller, long organizationId, JobFile file, boolean dryRun, Set<Long> cancel) {
        if (file.jobs().values().stream().anyMatch(JobDraft::priced)) {
            caller.require(Right.MONEY, organizationId);
        }
        PlanChanges plan = changesIn(caller, organizationId, file);
        List<JobDraft> drafts = List.copyOf(Maps.filterKeys(file.jobs(), row -> !plan.matched.containsKey(row))
                .values());
        Set<Long> tied = plan.matched.values().stream().map(JobDetails::id).collect(Collectors.toSet());
        List<String> keys = keysWithinTeams(drafts, newJobs.importKeysOf(tied));
        Map<Integer, JobDetails> earlier = drafts.isEmpty()
                ? Map.of()
                : Map.copyOf(Maps.transformValues(
                        existing(organizationId, drafts, keys, tied, file.namesZones()), job -> job.seenBy(caller)));
        requireDrawsAhead(file, plan, earlier.keySet());
        List<JobDetails> missing = missing(plan, earlier.values()).stream()
                .map(job -> job.seenBy(caller))
                .toList();
        // One that is cancelled already may be from this very request, sent twice.
        if (!Stream.concat(
                        missing.stream(),
                        jobReader.get(cancel).stream()
                                .filter(job ->
                                        job.organizationId() == organizationId && job.status() == JobStatus.CANCELLED))
                .map(JobDetails::id)
                .collect(Collectors.toSet())
                .containsAll(cancel)) {
            throw Refusal.invalid("cancel", "must be ids of jobs that the result lists as missing");
        }
        List<Long> cancelled =
                missing.stream().map(JobDetails::id).filter(cancel::contains).toList();
        List<NewJobs.Keyed> fresh = IntStream.range(0, drafts.size())
                .filter(index -> !earlier.containsKey(index))
                .mapToObj(index -> new NewJobs.Keyed(keys.get(index), drafts.get(index)))
                .toList();
        var outcome = new AtomicReference<>(new JobBatch.Outcome(List.of(), List.of()));
        if (dryRun && !plan.matched.isEmpty()) {
            outcome.set(transactions.rehearse(() -> apply(caller, plan, cancelled)));
        }
        Iterator<JobDetails> made = (dryRun
                        ? fresh.stream()
                                .map(row -> newJobs.preview(row.draft()))
                                .toList()
                        : newJobs.importAll(caller, fresh, () -> outcome.set(apply(caller, plan, cancelled))))
                .iterator();
        var rows = new ArrayList<ImportedJob>();
        var warnings = new ArrayList<>(file.warnings());
        warnings.addAll(plan.warnings);
        Maps.filterKeys(file.jobs(), row -> !plan.matched.containsKey(row)).forEach((number, draft) -> {
            JobDetails existing = earlier.get(rows.size());
            rows.add(new ImportedJob(number, existing != null, existing == null ? made.next() : existing));
            if (existing != null
                    && (existing.status() == JobStatus.CANCELLED
                            || !existing.draft()
                                    .isAsTyped(newJobs.preview(draft).draft()))) {
                warnings.add(
                        existing.timeZone().equals(draft.timeZone())
                                ? RowError.at(number, null, "differs", existing.id())
                                : RowError.at(number, null, "otherZone", existing.id(), existing.timeZone()));
            }
        });
        plan.matched.forEach((number, job) -> rows.add(new ImportedJob(number, true, job)));
        rows.sort(Comparator.comparing(ImportedJob::row));
        return new ImportResult(
                dryRun,
                dryRun ? 0 : fresh.size(),
                rows,
                file.ignoredColumns(),
                warnings,
                Reading.encodingOf(file.readings()),
                file.readings(),
                plan.changes,
                missing,
                cancelled,
                requireNonNull(outcome.get()).jobs(),
                requireNonNull(outcome.get()).affected());
    }

    /** A key of another organization's job, or of a deleted one, ties its row to nothing. */
    private PlanChanges changesIn(Caller caller, long organizationId, JobFile file) {
        Set<Long> ids = file.keys().values().stream().map(PlanKey::jobId).collect(Collectors.toSet());
        Set<String> exportIds =
                file.keys().values().stream().map(PlanKey::exportId).collect(Collectors.toSet());
        if (ids.size() > Selections.MOST) {
            throw RowError.inFile("tooManyKeys", Selections.MOST);
        } else if (exportIds.size() > MOST_EXPORTS) {
            throw RowError.inFile("tooManyExports", MOST_EXPORTS);
        }
        return new PlanChanges(
                file,
                Map.copyOf(Maps.transformValues(
                        Maps.filterValues(jobReader.fresh(ids), job -> job.organizationId() == organizationId),
                        job -> job.seenBy(caller))),
                exportIds.isEmpty() ? Map.of() : exports.among(organizationId, exportIds),
                new PlanCells.Names(
                        qualifications.of(organizationId).stream()
                                .collect(Collectors.toMap(Qualification::id, Qualification::name)),
                        teams.namesOf(organizationId)),
                draft -> {
                    newJobs.check(draft);
                    return newJobs.preview(draft).draft();
                },
                clock.instant());
    }

    private List<JobDetails> missing(PlanChanges plan, Collection<JobDetails> others) {
        Set<Long> present = Stream.concat(plan.matched.values().stream(), others.stream())
                .map(JobDetails::id)
                .collect(Collectors.toSet());
        return jobReader.fresh(Set.copyOf(Sets.difference(plan.exportedJobs(), present))).values().stream()
                .filter(job ->
                        job.status() != JobStatus.CANCELLED && job.startsAt().isAfter(clock.instant()))
                .sorted(JobDetails.BY_START)
                .toList();
    }

    private JobBatch.Outcome apply(Caller caller, PlanChanges plan, List<Long> cancelled) {
        JobBatch batch = jobs.lock(
                caller,
                Stream.concat(plan.changes.stream().map(change -> change.job().id()), cancelled.stream())
                        .toList());
        plan.changes.forEach(change ->
                PlanResult.naming(change.job(), () -> batch.edit(change.job().id(), change.edit(), false)));
        cancelled.forEach(batch::cancel);
        new TreeMap<>(plan.exportsAsTyped()).forEach(exports::replace);
        return batch.finish();
    }

    /** The job that each draft already has, by the draft's index: the one that its row made, in whatever zone, or one just like it. Those that are {@code tied} belong to other rows. */
    private Map<Integer, JobDetails> existing(
            long organizationId, List<JobDraft> drafts, List<String> keys, Set<Long> tied, boolean zonesAreCertain) {
        var found = new HashMap<Integer, JobDetails>();
        addImported(keys, found, job -> true);
        for (ZoneId zone : zonesAreCertain ? List.<ZoneId>of() : newJobs.importedZones(organizationId)) {
            if (!zone.getId().equals(drafts.get(0).timeZone())) {
                addImported(
                        keysOf(drafts.stream().map(draft -> draft.readIn(zone)), Set.of()),
                        found,
                        job -> job.timeZone().equals(zone.getId()) && !tied.contains(job.id()));
            }
        }
        List<Integer> rest = IntStream.range(0, drafts.size())
                .filter(index -> !found.containsKey(index))
                .boxed()
                .toList();
        Set<Long> taken = found.entrySet().stream()
                .filter(row -> drafts.get(row.getKey())
                        .identity()
                        .equals(row.getValue().draft().identity()))
                .map(row -> row.getValue().id())
                .collect(Collectors.toSet());
        Map<String, List<JobDetails>> alike =
                newJobs
                        .lookAlikes(
                                organizationId, rest.stream().map(drafts::get).toList())
                        .entrySet()
                        .stream()
                        .collect(Collectors.toMap(
                                Map.Entry::getKey,
                                same -> same.getValue().stream()
                                        .filter(job -> !taken.contains(job.id()) && !tied.contains(job.id()))
                                        .collect(Collectors.toCollection(ArrayList::new))));
        for (int index : alike.isEmpty() ? List.<Integer>of() : rest) {
            List<JobDetails> jobs = alike.getOrDefault(drafts.get(index).identity(), List.of());
            jobs.stream()
                    .filter(job -> job.draft().couldShareATeamWith(drafts.get(index)))
                    .findFirst()
                    .ifPresent(job -> {
                        jobs.remove(job);
                        found.put(index, job);
                    });
        }
        return found;
    }

    private void addImported(List<String> keys, Map<Integer, JobDetails> found, Predicate<JobDetails> counts) {
        Map<String, JobDetails> imported = newJobs.imported(keys);
        IntStream.range(0, keys.size())
                .forEach(index -> Optional.ofNullable(imported.get(keys.get(index)))
                        .filter(counts)
                        .ifPresent(job -> found.putIfAbsent(index, job)));
    }

    /** A key does not depend on the team, so that a file can gain that column. A row passes over the keys of other teams' jobs instead. */
    private List<String> keysWithinTeams(List<JobDraft> drafts, Set<String> held) {
        List<String> keys = keysOf(drafts.stream(), held);
        Map<String, JobDetails> imported =
                drafts.stream().allMatch(draft -> draft.teamId() == null) ? Map.of() : newJobs.imported(keys);
        Set<String> others = IntStream.range(0, keys.size())
                .filter(index -> Optional.ofNullable(imported.get(keys.get(index)))
                        .filter(job -> !job.draft().couldShareATeamWith(drafts.get(index)))
                        .isPresent())
                .mapToObj(keys::get)
                .collect(Collectors.toSet());
        return others.isEmpty() ? keys : keysWithinTeams(drafts, Set.copyOf(Sets.union(held, others)));
    }

    /** Equal rows are counted, so each is a job of its own. The count skips the keys that other rows' jobs hold. */
    private static List<String> keysOf(Stream<JobDraft> drafts, Set<String> held) {
        var twins = new HashMap<String, Integer>();
        return drafts.map(JobDraft::identity)
                .map(identity -> Stream.generate(() -> Secrets.hash(identity + twins.merge(identity, 1, Integer::sum)))
                        .filter(key -> !held.contains(key))
                        .findFirst()
                        .orElseThrow())
                .toList();
    }

    /** {@code known} has the indexes, among the rows without a key, of those whose jobs exist. */
    private void requireDrawsAhead(JobFile file, PlanChanges plan, Set<Integer> known) {
        var errors = new ArrayList<RowError>();
        int index = 0;
        for (Map.Entry<Integer, JobDraft> row : file.jobs().entrySet()) {
            Instant drawAt = row.getValue().drawAt();
            if (!plan.matched.containsKey(row.getKey())
                    && !known.contains(index++)
                    && drawAt != null
                    && !drawAt.isAfter(clock.instant())) {
                errors.add(RowError.at(row.getKey(), null, "drawIsPast"));
            }
        }
        if (!errors.isEmpty()) {
            throw RowError.refusal(errors);
        }
    }
}
