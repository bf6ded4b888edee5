package io.muster.web.admin;

import io.muster.exchange.imports.ImportOptions;
import io.muster.exchange.imports.JobImports;
import io.muster.web.Fields;
import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.time.LocalDate;
import java.util.Comparator;

/** Imports jobs. */
@Named
@ViewScoped
public class ImportPage extends FilePage<JobImports.ImportResult> {
    @Inject
    JobImports imports;

    @Override
    protected void prepare(Fields address) {
        board.zoneOf(organizationId).ifPresent(zone -> form.set("timeZone", zone));
    }

    @Override
    protected JobImports.ImportResult read(byte[] bytes, ImportOptions options) {
        return imports.run(caller(), organizationId, bytes, options);
    }

    @Override
    protected Preview previewOf(JobImports.ImportResult dryRun) {
        long existing =
                dryRun.jobs().stream().filter(JobImports.ImportedJob::existing).count();
        return new Preview(
                dryRun.jobs().size() - existing,
                existing,
                dryRun.jobs(),
                dryRun.ignoredColumns(),
                dryRun.warnings(),
                dryRun.guessedEncoding());
    }

    @Override
    protected void imported(JobImports.ImportResult result) {
        LocalDate first = result.jobs().stream()
                .map(made -> made.job().date())
                .min(Comparator.naturalOrder())
                .orElseGet(this::dateToday);
        doneAt("/admin/jobs?from=" + first, result.created() == 0 ? "nothingNew" : "imported");
    }
}
