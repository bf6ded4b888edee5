package io.muster.web.admin;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.muster.exchange.imports.ImportOptions;
import io.muster.exchange.imports.JobImports;
import io.muster.exchange.imports.RowError;
import io.muster.platform.Refusal;
import io.muster.web.Fields;
import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import jakarta.servlet.http.Part;
import java.io.IOException;
import java.io.InputStream;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Shows what a file would make, or its errors, and then imports it. */
@Named
@ViewScoped
public class ImportPage extends OrganizationPage {
    private static final int SHOWN = 200;
    private static final int LARGEST = 10 << 20;

    /** What a dry run found. {@code jobs} and {@code warnings} are the first of them. */
    public record Preview(
            long fresh,
            long existing,
            List<JobImports.ImportedJob> jobs,
            List<String> ignoredColumns,
            List<RowError> warnings,
            @Nullable String guessedEncoding) {}

    private final UUID upload = UUID.randomUUID();
    private @Nullable Part file;
    private String fileName = "";
    private @Nullable Preview preview;
    private ImportOptions previewed = new ImportOptions(null, null, null, null, null, false);
    private List<?> errors = List.of();

    @Inject
    JobImports imports;

    @Inject
    Uploads uploads;

    @Override
    protected void prepare(Fields address) {
        board.zoneOf(organizationId).ifPresent(zone -> form.set("timeZone", zone));
    }

    /** Without a new file, it reads the last one again, as when a question about it has been answered. */
    public void check() throws IOException {
        preview = null;
        errors = List.of();
        Part sent = file;
        file = null;
        if (sent != null && !requireNonNullElse(sent.getSubmittedFileName(), "").isEmpty()) {
            fileName = "";
            if (sent.getSize() > LARGEST) {
                throw Refusal.invalid("file", "must be at most 10 MB");
            }
            try (InputStream bytes = sent.getInputStream()) {
                uploads.keep(upload, bytes.readAllBytes());
            }
            fileName = sent.getSubmittedFileName();
        }
        previewed = new ImportOptions(
                form.text("timeZone"),
                form.text("dateOrder"),
                form.text("currency"),
                form.text("encoding"),
                form.text("sheet"),
                true);
        run(previewed).ifPresent(result -> {
            long existing = result.jobs().stream()
                    .filter(JobImports.ImportedJob::existing)
                    .count();
            preview = new Preview(
                    result.jobs().size() - existing,
                    existing,
                    result.jobs().stream().limit(SHOWN).toList(),
                    result.ignoredColumns(),
                    result.warnings().stream().limit(SHOWN).toList(),
                    result.guessedEncoding());
        });
    }

    /** With the options of the preview, so that it makes what was shown. */
    public void confirm() {
        run(new ImportOptions(
                        previewed.timeZone(),
                        previewed.dateOrder(),
                        previewed.currency(),
                        previewed.encoding(),
                        previewed.sheet(),
                        false))
                .ifPresent(result -> {
                    uploads.forget(upload);
                    LocalDate first = result.jobs().stream()
                            .map(made -> made.job().date())
                            .min(Comparator.naturalOrder())
                            .orElseGet(this::dateToday);
                    doneAt("/admin/jobs?from=" + first, result.created() == 0 ? "nothingNew" : "imported");
                });
    }

    public @Nullable Part getFile() {
        return file;
    }

    public void setFile(@Nullable Part file) {
        this.file = file;
    }

    public String fileName() {
        return fileName;
    }

    public @Nullable Preview preview() {
        return preview;
    }

    public List<?> errors() {
        return errors;
    }

    public String inWords(RowError error) {
        return error.jobField() == null ? error.translations().apply(visit.language()) : words.wrong(error.jobField());
    }

    private Optional<JobImports.ImportResult> run(ImportOptions options) {
        Optional<byte[]> bytes = uploads.find(upload).filter(kept -> !fileName.isEmpty());
        if (bytes.isEmpty()) {
            fileName = "";
            preview = null;
            throw Refusal.invalid("file", "must be chosen");
        }
        try {
            return Optional.of(imports.run(caller(), organizationId, bytes.get(), options));
        } catch (Refusal refusal) {
            if (!Set.of("import-refused", "body-too-large").contains(refusal.code())) {
                throw refusal;
            }
            preview = null;
            errors = (List<?>) requireNonNull(refusal.facts().get("errors"));
            return Optional.empty();
        }
    }
}
