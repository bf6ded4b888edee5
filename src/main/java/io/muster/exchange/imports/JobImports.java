package io.muster.exchange.imports;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.muster.job.JobDetails;
import io.muster.job.JobDraft;
import io.muster.job.JobStatus;
import io.muster.job.NewJobs;
import io.muster.platform.Caller;
import io.muster.platform.concurrent.Workload;
import io.muster.platform.concurrent.Workloads;
import io.muster.platform.security.Secrets;
import io.muster.qualification.Qualifications;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Imports a file of jobs: all rows or none, and no row twice. */
@ApplicationScoped
public class JobImports {
    /**
     * A row's job. On a dry run, one that would be created has the id 0.
     *
     * @param existing whether it was there before; it is then shown, and left, as it is now
     */
    public record ImportedJob(
            int row, boolean existing, @JsonUnwrapped JobDetails job) {}

    /**
     * What was made, or would be.
     *
     * @param warnings the rows that were skipped, or that were imported before and now differ from their job
     * @param guessedEncoding set if the file's letters rest on a guess, and so should be looked at
     */
    public record ImportResult(
            boolean dryRun,
            int created,
            List<ImportedJob> jobs,
            List<String> ignoredColumns,
            List<RowError> warnings,
            @Nullable String guessedEncoding) {}

    @Inject
    Workloads workloads;

    @Inject
    NewJobs newJobs;

    @Inject
    Qualifications qualifications;

    @Inject
    Clock clock;

    public ImportResult run(Caller caller, long organizationId, byte[] bytes, ImportOptions options) {
        newJobs.requireMayCreate(caller, organizationId);
        return workloads.run(
                Workload.IMPORTS,
                () -> store(
                        caller,
                        organizationId,
                        JobFile.read(
                                bytes,
                                organizationId,
                                options,
                                qualifications.of(organizationId),
                                LocalDate.now(clock).getYear(),
                                newJobs::check),
                        options.dryRun()));
    }

    private ImportResult store(Caller caller, long organizationId, JobFile file, boolean dryRun) {
        List<JobDraft> drafts = List.copyOf(file.jobs().values());
        List<String> keys = keysOf(drafts.stream());
        Map<Integer, JobDetails> earlier = existing(organizationId, drafts, keys, file.namesZones());
        List<NewJobs.Keyed> fresh = IntStream.range(0, drafts.size())
                .filter(index -> !earlier.containsKey(index))
                .mapToObj(index -> new NewJobs.Keyed(keys.get(index), drafts.get(index)))
                .toList();
        Iterator<JobDetails> made = (dryRun
                        ? fresh.stream()
                                .map(row -> newJobs.preview(row.draft()))
                                .toList()
                        : newJobs.importAll(caller, fresh))
                .iterator();
        var jobs = new ArrayList<ImportedJob>();
        var warnings = new ArrayList<>(file.warnings());
        file.jobs().forEach((number, draft) -> {
            JobDetails existing = earlier.get(jobs.size());
            jobs.add(new ImportedJob(number, existing != null, existing == null ? made.next() : existing));
            if (existing != null
                    && (existing.status() == JobStatus.CANCELLED
                            || !existing.draft().equals(newJobs.preview(draft).draft()))) {
                warnings.add(
                        existing.timeZone().equals(draft.timeZone())
                                ? RowError.at(number, null, "differs", existing.id())
                                : RowError.at(number, null, "otherZone", existing.id(), existing.timeZone()));
            }
        });
        return new ImportResult(
                dryRun, dryRun ? 0 : fresh.size(), jobs, file.ignoredColumns(), warnings, file.guessedEncoding());
    }

    /** The job that each draft already has, by the draft's index: the one that its row made, in whatever zone, or one just like it. */
    private Map<Integer, JobDetails> existing(
            long organizationId, List<JobDraft> drafts, List<String> keys, boolean zonesAreCertain) {
        var found = new HashMap<Integer, JobDetails>();
        addImported(keys, found, job -> true);
        for (ZoneId zone : zonesAreCertain ? List.<ZoneId>of() : newJobs.importedZones(organizationId)) {
            if (!zone.getId().equals(drafts.get(0).timeZone())) {
                addImported(
                        keysOf(drafts.stream().map(draft -> draft.readIn(zone))),
                        found,
                        job -> job.timeZone().equals(zone.getId()));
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
        Map<String, Iterator<JobDetails>> alike =
                newJobs
                        .lookAlikes(
                                organizationId, rest.stream().map(drafts::get).toList())
                        .entrySet()
                        .stream()
                        .collect(Collectors.toMap(
                                Map.Entry::getKey,
                                same -> same.getValue().stream()
                                        .filter(job -> !taken.contains(job.id()))
                                        .iterator()));
        for (int index : alike.isEmpty() ? List.<Integer>of() : rest) {
            Iterator<JobDetails> jobs = alike.getOrDefault(drafts.get(index).identity(), Collections.emptyIterator());
            if (jobs.hasNext()) {
                found.put(index, jobs.next());
            }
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

    /** Equal rows are counted, so each is a job of its own. */
    private static List<String> keysOf(Stream<JobDraft> drafts) {
        var twins = new HashMap<String, Integer>();
        return drafts.map(JobDraft::identity)
                .map(identity -> Secrets.hash(identity + twins.merge(identity, 1, Integer::sum)))
                .toList();
    }
}
