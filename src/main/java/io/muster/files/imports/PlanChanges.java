package io.muster.files.imports;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonIgnore;
import io.muster.files.exports.PlanCells;
import io.muster.files.exports.PlanKey;
import io.muster.platform.Refusal;
import io.muster.platform.http.Problem;
import io.muster.platform.json.Json;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.job.JobDraft;
import io.muster.staffing.job.JobField;
import io.muster.staffing.job.JobStatus;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import tools.jackson.databind.node.ObjectNode;

/** What the rows of an exported plan now say about their jobs. It writes nothing. */
public final class PlanChanges {
    /** One field, as the cells of the plan have it. */
    public record Difference(String field, String from, String to) {}

    /**
     * A row that changes its job.
     *
     * @param job as it was before
     * @param editedMeanwhile the job has also been edited in Muster since the export, which the row may undo
     */
    public record RowChange(
            int row,
            JobDetails job,
            List<Difference> differences,
            boolean editedMeanwhile,
            @JsonIgnore @Schema(hidden = true) ObjectNode edit) {}

    /** By row. */
    final Map<Integer, JobDetails> matched = new TreeMap<>();

    final List<RowChange> changes = new ArrayList<>();
    final List<RowError> warnings = new ArrayList<>();

    private final List<RowError> errors = new ArrayList<>();
    private final JobFile file;
    private final Map<Long, String> qualifications;
    private final UnaryOperator<JobDraft> checked;
    private final Instant now;

    /**
     * Refuses with every row's errors, if any row has one.
     *
     * @param jobs those that the keys name, by id
     * @param checked refuses a draft, or returns it as it would be stored
     */
    PlanChanges(
            JobFile file,
            Map<Long, JobDetails> jobs,
            Map<Long, String> qualifications,
            UnaryOperator<JobDraft> checked,
            Instant now) {
        this.file = file;
        this.qualifications = qualifications;
        this.checked = checked;
        this.now = now;
        // A row that was copied to make a new job has its key too. The one that is most like the job is the job's.
        new TreeMap<>(file.keys())
                .entrySet().stream()
                        .filter(key -> jobs.containsKey(key.getValue().jobId()))
                        .collect(Collectors.groupingBy(
                                key -> key.getValue().jobId(),
                                Collectors.mapping(Map.Entry::getKey, Collectors.toList())))
                        .forEach((id, rows) -> {
                            JobDetails job = requireNonNull(jobs.get(id));
                            matched.put(
                                    Collections.min(
                                            rows,
                                            Comparator.comparing((Integer row) -> !isAsExported(row, job))
                                                    .thenComparing(row -> differences(row, job)
                                                            .size())),
                                    job);
                        });
        refuseMixedUpKeys();
        matched.forEach(this::compare);
        if (!errors.isEmpty()) {
            throw RowError.refusal(errors);
        }
    }

    /** A sort that leaves the key column out puts rows that nobody has touched beside one another's keys. Moving a daily shift on by a day looks alike, but keeps the titles and ends on a new day. */
    private void refuseMixedUpKeys() {
        Set<String> exported =
                matched.keySet().stream().map(row -> keyIn(row).fingerprint()).collect(Collectors.toSet());
        Map<Integer, String> strays = new TreeMap<>();
        matched.forEach((row, job) -> {
            String typed = cellsOf(draftIn(row)).fingerprint();
            if (exported.contains(typed) && !isAsExported(row, job)) {
                strays.put(row, typed);
            }
        });
        long renamed = strays.keySet().stream()
                .filter(row -> !draftIn(row)
                        .title()
                        .equals(requireNonNull(matched.get(row)).title()))
                .count();
        if (renamed > 1
                || (strays.size() > 1
                        && strays.keySet().stream()
                                .map(row -> keyIn(row).fingerprint())
                                .collect(Collectors.toSet())
                                .equals(Set.copyOf(strays.values())))) {
            throw RowError.inFile("keysMixedUp", strays.size());
        }
    }

    /** A row that nobody has touched changes nothing, whatever has become of its job. */
    private void compare(int row, JobDetails job) {
        List<Difference> differences = differences(row, job);
        if (differences.isEmpty() || isAsExported(row, job)) {
            return;
        } else if (job.status() == JobStatus.CANCELLED) {
            warnings.add(RowError.at(row, null, "jobCancelled"));
            return;
        }
        JobDraft wanted = draftIn(row);
        boolean moves = differences.stream().anyMatch(one -> one.field().equals("startsAt"));
        boolean redraws = differences.stream().anyMatch(one -> one.field().equals("drawAt"));
        int taken = job.capacity() - job.remaining();
        if (moves && !(job.startsAt().isAfter(now) && wanted.startsAt().isAfter(now))) {
            errors.add(RowError.at(row, null, job.startsAt().isAfter(now) ? "intoThePast" : "jobBegun"));
        } else if (wanted.capacity() < taken) {
            errors.add(RowError.at(row, null, "belowHeadcount", taken, job.title()));
        } else if (redraws
                && (job.seed() != null
                        || (wanted.drawAt() != null && !wanted.drawAt().isAfter(now)))) {
            errors.add(RowError.at(row, null, "drawIsPast"));
        } else {
            ObjectNode edit = Json.tree(wanted)
                    .retain(differences.stream().map(Difference::field).toList());
            // The sheet's own deadlines hold, where an edit would move them with the start.
            JobField.all().stream()
                    .filter(field -> field.kind() == JobField.Kind.MOMENT
                            && file.fields().contains(field.name())
                            && !edit.has(field.name()))
                    .forEach(field ->
                            edit.set(field.name(), Json.tree(job.draft()).get(field.name())));
            add(new RowChange(
                    row,
                    job,
                    differences,
                    !cellsOf(job.draft()).fingerprint().equals(keyIn(row).fingerprint()),
                    edit));
        }
    }

    private void add(RowChange change) {
        try {
            var unused = checked.apply(change.job().draft().edited(change.edit(), now));
            changes.add(change);
        } catch (Refusal wrong) {
            errors.add(new RowError(
                    change.row(),
                    null,
                    Problem.detailOf(wrong),
                    language -> Problem.detailOf(wrong),
                    String.valueOf(wrong.facts().get("field"))));
        }
    }

    private List<Difference> differences(int row, JobDetails job) {
        PlanCells stored = cellsOf(job.draft());
        PlanCells typed = cellsOf(draftIn(row));
        return JobField.all().stream()
                .map(JobField::name)
                .filter(file.fields()::contains)
                .map(field -> new Difference(field, stored.text(field), typed.text(field)))
                .filter(one -> !one.from().equals(one.to()))
                .toList();
    }

    /** A column that the file lacks was empty then, or has been deleted from the file. */
    private boolean isAsExported(int row, JobDetails job) {
        PlanCells typed = cellsOf(draftIn(row));
        return Stream.of(typed, cellsOf(job.draft()).with(typed, file.fields()))
                .anyMatch(cells -> cells.fingerprint().equals(keyIn(row).fingerprint()));
    }

    private PlanCells cellsOf(JobDraft draft) {
        return PlanCells.of(draft, qualifications);
    }

    private JobDraft draftIn(int row) {
        return checked.apply(requireNonNull(file.jobs().get(row)));
    }

    private PlanKey keyIn(int row) {
        return requireNonNull(file.keys().get(row));
    }
}
