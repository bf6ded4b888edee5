package io.muster.web.admin;

import io.muster.files.imports.ImportOptions;
import io.muster.files.imports.JobImports;
import io.muster.files.imports.PlanChanges;
import io.muster.platform.Right;
import io.muster.platform.concurrent.Workload;
import io.muster.platform.http.BodyLimit;
import io.muster.platform.http.Lane;
import io.muster.staffing.job.AffectedWorker;
import io.muster.staffing.job.JobDetails;
import io.muster.web.Fields;
import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Imports jobs. */
@Named
@ViewScoped
@AdminView("/admin/import")
@Lane(Workload.IMPORTS)
@BodyLimit(megabytes = 11) // the file, and the form around it
@OpenTo(Right.PAY_TERMS)
public class ImportPage extends FilePage<JobImports.ImportResult> {
    private List<PlanChanges.RowChange> changes = List.of();
    private List<JobDetails> missing = List.of();
    private List<JobDetails> revised = List.of();
    private List<AffectedWorker> affected = List.of();
    private final Map<Long, Boolean> toCancel = new HashMap<>();

    @Inject
    JobImports imports;

    @Override
    protected void prepare(Fields address) {
        jobReader.zoneOf(organizationId).ifPresent(zone -> uploadForm.timeZone = zone.getId());
    }

    @Override
    protected JobImports.ImportResult read(byte[] bytes, ImportOptions options) {
        return imports.run(
                caller(),
                organizationId,
                bytes,
                options,
                options.dryRun()
                        ? Set.of()
                        : missing.stream()
                                .map(JobDetails::id)
                                .filter(id -> toCancel.getOrDefault(id, false))
                                .collect(Collectors.toSet()));
    }

    @Override
    protected Preview previewOf(JobImports.ImportResult dryRun) {
        toCancel.clear();
        changes = dryRun.changes();
        missing = dryRun.missing();
        affected = dryRun.affected();
        revised = dryRun.revised().stream()
                .filter(job -> !among(affected, job).isEmpty())
                .toList();
        long existing =
                dryRun.jobs().stream().filter(JobImports.ImportedJob::existing).count();
        // Beside the changes to a plan, its many untouched rows would only hide the new ones.
        return new Preview(
                dryRun.jobs().size() - existing,
                existing,
                dryRun.jobs().stream()
                        .filter(row -> !revises() || !row.existing())
                        .toList(),
                dryRun.ignoredColumns(),
                dryRun.warnings(),
                dryRun.readings());
    }

    @Override
    protected void imported(JobImports.ImportResult result) {
        LocalDate first = result.jobs().stream()
                .map(made -> made.job().date())
                .min(Comparator.naturalOrder())
                .orElseGet(this::dateToday);
        if (result.changes().isEmpty() && result.cancelled().isEmpty()) {
            doneAt("/admin/jobs?from=" + first, result.created() == 0 ? "nothingNew" : "imported");
        } else {
            doneAt("/admin/plan?from=" + first, "planChanged");
        }
    }

    @Override
    public void confirm() {
        if (revises()) {
            requireAsPreviewed(now -> differencesIn(now.changes()).equals(differencesIn(changes))
                    && affected.containsAll(now.affected().stream()
                            .filter(AffectedWorker::inTrouble)
                            .toList()));
        }
        super.confirm();
    }

    /** Whether the file is an exported plan with something to decide. */
    public boolean revises() {
        return !changes.isEmpty() || !missing.isEmpty();
    }

    public List<PlanChanges.RowChange> changes() {
        return changes;
    }

    /** The ticks of the missing jobs, by their ids. */
    public Map<Long, Boolean> toCancel() {
        return toCancel;
    }

    /** Those with affected workers, as they would be. */
    public List<JobDetails> revised() {
        return revised;
    }

    public List<AffectedWorker> affected() {
        return affected;
    }

    public List<JobDetails> missing() {
        return missing;
    }

    private static Map<Integer, List<PlanChanges.Difference>> differencesIn(List<PlanChanges.RowChange> rows) {
        return rows.stream().collect(Collectors.toMap(PlanChanges.RowChange::row, PlanChanges.RowChange::differences));
    }
}
