package io.muster.exchange.imports;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.muster.job.JobDetails;
import io.muster.job.JobStatus;
import io.muster.job.NewJobs;
import io.muster.platform.Caller;
import io.muster.platform.concurrent.Permits;
import io.muster.platform.json.Json;
import io.muster.platform.security.Secrets;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.text.Normalizer;
import java.time.Clock;
import java.time.Duration;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;

/** Imports a file of jobs: all rows or none, and no row twice. */
@ApplicationScoped
public class JobImports {
    /**
     * A row's job. On a dry run, one that would be created has the id 0.
     *
     * @param existing whether an earlier import made it; it is then shown, and left, as it is now
     */
    public record ImportedJob(
            int row, boolean existing, @JsonUnwrapped JobDetails job) {}

    /**
     * What was made, or would be.
     *
     * @param warnings the rows that were imported before and now differ from their job
     * @param guessedEncoding set if the file's letters rest on a guess, and so should be looked at
     */
    public record ImportResult(
            boolean dryRun,
            int created,
            List<ImportedJob> jobs,
            List<String> ignoredColumns,
            List<RowError> warnings,
            @Nullable String guessedEncoding) {}

    /** A file at the limit takes a good part of a small heap. */
    private final Semaphore oneAtATime = new Semaphore(1, true);

    @Inject
    NewJobs newJobs;

    @Inject
    Clock clock;

    public ImportResult run(Caller caller, long organizationId, byte[] bytes, ImportOptions options) {
        newJobs.requireMayCreate(caller, organizationId);
        return Permits.with(
                oneAtATime,
                Duration.ofSeconds(30),
                "Another import is running.",
                () -> store(
                        caller,
                        JobFile.read(
                                bytes,
                                organizationId,
                                options,
                                LocalDate.now(clock).getYear(),
                                newJobs::check),
                        options.dryRun()));
    }

    private ImportResult store(Caller caller, JobFile file, boolean dryRun) {
        var twins = new HashMap<String, Integer>();
        List<NewJobs.Keyed> rows = file.jobs().values().stream()
                .map(draft -> {
                    // Without capacity and pay, so that correcting those in the file does not double the job. Equal
                    // rows are counted.
                    String identity = Normalizer.normalize(
                            Json.write(List.of(
                                    draft.organizationId(),
                                    draft.title(),
                                    requireNonNullElse(draft.location(), ""),
                                    draft.startsAt(),
                                    draft.endsAt())),
                            Normalizer.Form.NFC);
                    return new NewJobs.Keyed(Secrets.hash(identity + twins.merge(identity, 1, Integer::sum)), draft);
                })
                .toList();
        Map<String, JobDetails> earlier = newJobs.imported(rows);
        List<NewJobs.Keyed> fresh = rows.stream()
                .filter(row -> !earlier.containsKey(row.importKey()))
                .toList();
        Iterator<JobDetails> made = (dryRun
                        ? fresh.stream()
                                .map(row -> newJobs.preview(row.draft()))
                                .toList()
                        : newJobs.importAll(caller, fresh))
                .iterator();

        var jobs = new ArrayList<ImportedJob>();
        var warnings = new ArrayList<RowError>();
        Iterator<Integer> numbers = file.jobs().keySet().iterator();
        for (NewJobs.Keyed row : rows) {
            int number = numbers.next();
            JobDetails existing = earlier.get(row.importKey());
            jobs.add(new ImportedJob(number, existing != null, existing == null ? made.next() : existing));
            if (existing != null
                    && (existing.status() == JobStatus.CANCELLED
                            || !existing.draft()
                                    .equals(newJobs.preview(row.draft()).draft()))) {
                warnings.add(new RowError(
                        number,
                        null,
                        "It was imported before as job " + existing.id()
                                + ", which now differs from it. The job was left as it is."));
            }
        }
        return new ImportResult(
                dryRun, dryRun ? 0 : fresh.size(), jobs, file.ignoredColumns(), warnings, file.guessedEncoding());
    }
}
