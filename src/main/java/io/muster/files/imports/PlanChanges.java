package io.muster.files.imports;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import io.muster.files.exports.PlanCells;
import io.muster.files.exports.PlanExports;
import io.muster.files.exports.PlanKey;
import io.muster.platform.Refusal;
import io.muster.platform.http.Problem;
import io.muster.platform.json.Json;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.job.JobDraft;
import io.muster.staffing.job.JobField;
import io.muster.staffing.job.JobStatus;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import tools.jackson.databind.node.ObjectNode;

/** What the rows of an exported plan now say about their jobs. It writes nothing. */
public final class PlanChanges {
    /** One field, as the cells of the plan have it. */
    public record Difference(String field, String from, String to) {
        public static List<Difference> between(PlanCells before, PlanCells after) {
            return JobField.all().stream()
                    .map(JobField::name)
                    .map(field -> new Difference(field, before.text(field), after.text(field)))
                    .filter(one -> !one.from().equals(one.to()))
                    .toList();
        }
    }

    /**
     * A row that changes its job.
     *
     * @param job as it was before
     * @param editedMeanwhile one of these fields has been changed since the download, in Muster or by another copy of the file, which the row undoes
     */
    public record RowChange(
            int row,
            JobDetails job,
            List<Difference> differences,
            boolean editedMeanwhile,
            @JsonIgnore @Schema(hidden = true) ObjectNode edit) {}

    /** A start means nothing without its end and its zone, so the file's hold together or not at all. */
    private static final Set<String> TIMES = Set.of("startsAt", "endsAt", "timeZone");

    /** By row. */
    final Map<Integer, JobDetails> matched = new TreeMap<>();

    final List<RowChange> changes = new ArrayList<>();
    final List<RowError> warnings = new ArrayList<>();

    private final List<RowError> errors = new ArrayList<>();
    private final Map<Integer, JobDraft> drafts = new HashMap<>();
    private final JobFile file;
    private final Map<String, PlanExports.Export> exports;
    private final PlanCells.Names names;
    private final UnaryOperator<JobDraft> checked;
    private final Instant now;

    /**
     * Refuses with every row's errors, if any row has one.
     *
     * @param jobs those that the keys name, by id
     * @param exports those that the keys name, by id
     * @param checked refuses a draft, or returns it as it would be stored
     */
    PlanChanges(
            JobFile file,
            Map<Long, JobDetails> jobs,
            Map<String, PlanExports.Export> exports,
            PlanCells.Names names,
            UnaryOperator<JobDraft> checked,
            Instant now) {
        this.file = file;
        this.exports = exports;
        this.names = names;
        this.checked = checked;
        this.now = now;
        // A row that was copied to make a new job has its key too.
        file.keys().keySet().stream()
                .sorted()
                .filter(row -> jobs.containsKey(keyIn(row).jobId()))
                .collect(Collectors.groupingBy(
                        row -> requireNonNull(jobs.get(keyIn(row).jobId())), LinkedHashMap::new, Collectors.toList()))
                .forEach((job, rows) -> {
                    int original = originalAmong(rows, job);
                    matched.put(original, job);
                    rows.stream()
                            .filter(row -> row != original)
                            .forEach(row -> warnings.add(RowError.at(row, null, "copiedRow", original)));
                });
        refuseMixedUpKeys();
        matched.forEach(this::compare);
        if (!errors.isEmpty()) {
            throw RowError.refusal(errors);
        }
    }

    /** The ids of the jobs that were exported together with one of these rows. */
    Set<Long> exportedJobs() {
        return matched.keySet().stream()
                .map(row -> keyIn(row).exportId())
                .distinct()
                .flatMap(id -> Stream.ofNullable(exports.get(id)))
                .flatMap(export -> export.downloaded().keySet().stream())
                .collect(Collectors.toSet());
    }

    /** By id, the exports as this file has them now. */
    Map<String, PlanExports.Export> exportsAsTyped() {
        var revised = new HashMap<String, PlanExports.Export>();
        Maps.filterKeys(matched, row -> exports.containsKey(keyIn(row).exportId()))
                .forEach((row, job) -> revised.computeIfAbsent(
                                keyIn(row).exportId(),
                                id -> new PlanExports.Export(
                                        requireNonNull(exports.get(id)).downloaded(),
                                        new HashMap<>(
                                                requireNonNull(exports.get(id)).imported())))
                        .imported()
                        .put(job.id(), typedIn(row)));
        return revised;
    }

    /** The row that is untouched, or else the first that keeps the job's day, or else the first. */
    private int originalAmong(List<Integer> rows, JobDetails job) {
        Predicate<Integer> touched = row -> !differing(
                        exportOf(row)
                                .flatMap(export -> export.latestOf(job.id()))
                                .orElseGet(() -> cellsOf(job.draft()).digests()),
                        cellsOf(draftIn(row)).digests())
                .isEmpty();
        return Collections.min(
                rows,
                Comparator.comparing(touched::test)
                        .thenComparing(row -> !LocalDate.ofInstant(draftIn(row).startsAt(), job.zone())
                                .equals(job.date())));
    }

    /** A sort that leaves the key column out puts rows that nobody has touched beside one another's keys. Moving a daily shift on by a day looks alike, but keeps the titles and ends on a new day. */
    private void refuseMixedUpKeys() {
        Set<Map<String, String>> exported =
                matched.keySet().stream().map(this::exportedIn).collect(Collectors.toSet());
        List<Integer> strays = matched.keySet().stream()
                .filter(row -> exported.contains(typedIn(row)) && !editedIn(row).isEmpty())
                .toList();
        if (strays.stream().filter(row -> editedIn(row).contains("title")).count() > 1
                || (strays.size() > 1
                        && strays.stream()
                                .map(this::exportedIn)
                                .collect(Collectors.toSet())
                                .equals(strays.stream().map(this::typedIn).collect(Collectors.toSet())))) {
            throw RowError.inFile("keysMixedUp", strays.size());
        }
    }

    /** A cell that nobody has touched changes nothing, whatever has become of its job. */
    private void compare(int row, JobDetails job) {
        Map<String, String> stored = cellsOf(job.draft()).digests();
        Set<String> edited = editedIn(row);
        Set<String> fields = Sets.intersection(
                        Collections.disjoint(edited, TIMES) ? edited : Sets.union(edited, TIMES),
                        differing(stored, typedIn(row)))
                .immutableCopy();
        if (fields.isEmpty()) {
            return;
        } else if (job.status() == JobStatus.CANCELLED) {
            warnings.add(RowError.at(row, null, "jobCancelled"));
            return;
        }
        JobDraft wanted = draftIn(row);
        int taken = job.capacity() - job.remaining();
        if (fields.contains("startsAt")
                && !(job.startsAt().isAfter(now) && wanted.startsAt().isAfter(now))) {
            errors.add(RowError.at(row, null, job.startsAt().isAfter(now) ? "intoThePast" : "jobBegun"));
        } else if (fields.contains("capacity") && wanted.capacity() < taken) {
            errors.add(RowError.at(row, null, "belowHeadcount", taken, job.title()));
        } else if (fields.contains("drawAt")
                && (job.seed() != null
                        || (wanted.drawAt() != null && !wanted.drawAt().isAfter(now)))) {
            errors.add(RowError.at(row, null, "drawIsPast"));
        } else {
            add(
                    row,
                    job,
                    Json.tree(wanted).retain(fields.contains("timeZone") ? Sets.union(fields, TIMES) : fields),
                    !Collections.disjoint(fields, differing(stored, downloadedIn(row))));
        }
    }

    /** Its differences include the deadlines that follow the start. */
    private void add(int row, JobDetails job, ObjectNode edit, boolean editedMeanwhile) {
        try {
            PlanCells before = cellsOf(job.draft());
            PlanCells after = cellsOf(checked.apply(job.draft().edited(edit, now)));
            changes.add(new RowChange(row, job, Difference.between(before, after), editedMeanwhile, edit));
        } catch (Refusal wrong) {
            errors.add(new RowError(
                    row,
                    null,
                    Problem.detailOf(wrong),
                    language -> Problem.detailOf(wrong),
                    String.valueOf(wrong.facts().get("field"))));
        }
    }

    private Set<String> editedIn(int row) {
        return differing(exportedIn(row), typedIn(row));
    }

    /** A column that the file lacks counts as it was exported. */
    private Map<String, String> typedIn(int row) {
        var cells = new HashMap<>(
                Maps.filterKeys(exportedIn(row), field -> !file.fields().contains(field)));
        cells.putAll(Maps.filterKeys(cellsOf(draftIn(row)).digests(), file.fields()::contains));
        return cells;
    }

    private Map<String, String> downloadedIn(int row) {
        return exportOf(row)
                .map(export -> export.downloaded().get(keyIn(row).jobId()))
                .orElseGet(() -> exportedIn(row));
    }

    /** Of a download that Muster has no record of, the key still tells whether the row or the job is as it was. */
    private Map<String, String> exportedIn(int row) {
        return exportOf(row)
                .flatMap(export -> export.latestOf(keyIn(row).jobId()))
                .or(() -> Stream.of(requireNonNull(matched.get(row)).draft(), draftIn(row))
                        .map(this::cellsOf)
                        .filter(cells -> cells.fingerprint().equals(keyIn(row).fingerprint()) || isApplied(row))
                        .findFirst()
                        .map(PlanCells::digests))
                .orElseThrow(() -> RowError.refusal(List.of(RowError.at(row, null, "unknownExport"))));
    }

    private boolean isApplied(int row) {
        return differing(
                        cellsOf(draftIn(row)).digests(),
                        cellsOf(requireNonNull(matched.get(row)).draft()).digests())
                .isEmpty();
    }

    private Optional<PlanExports.Export> exportOf(int row) {
        return Optional.ofNullable(exports.get(keyIn(row).exportId()));
    }

    /** Of the fields that the file has a column for. */
    private Set<String> differing(Map<String, String> one, Map<String, String> other) {
        return file.fields().stream()
                .filter(field -> !Objects.equals(one.get(field), other.get(field)))
                .collect(Collectors.toSet());
    }

    private PlanCells cellsOf(JobDraft draft) {
        return PlanCells.of(draft, names);
    }

    private JobDraft draftIn(int row) {
        return drafts.computeIfAbsent(
                row, number -> checked.apply(requireNonNull(file.jobs().get(number))));
    }

    private PlanKey keyIn(int row) {
        return requireNonNull(file.keys().get(row));
    }
}
