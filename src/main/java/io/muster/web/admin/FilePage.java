package io.muster.web.admin;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.muster.files.imports.ImportOptions;
import io.muster.files.imports.Reading;
import io.muster.files.imports.RowError;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.web.Form;
import jakarta.inject.Inject;
import jakarta.servlet.http.Part;
import java.io.IOException;
import java.io.InputStream;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Shows what a file would make, or its errors, and then imports it. */
public abstract class FilePage<R> extends OrganizationPage {
    static final class UploadForm extends Form {
        public String timeZone = "";
        public String dateOrder = "";
        public String currency = "";
        public String encoding = "";
        public String sheet = "";
    }

    final UploadForm uploadForm = new UploadForm();
    private static final int SHOWN = 200;
    private static final int LARGEST = 10 << 20;

    /** What a dry run found. {@code rows} and {@code warnings} are the first of them. */
    public record Preview(
            long fresh,
            long existing,
            List<?> rows,
            List<String> ignoredColumns,
            List<RowError> warnings,
            List<Reading> readings) {
        public Preview {
            rows = rows.stream().limit(SHOWN).toList();
            warnings = warnings.stream().limit(SHOWN).toList();
        }
    }

    private final UUID upload = UUID.randomUUID();
    private @Nullable Part file;
    private String fileName = "";
    private @Nullable Preview preview;
    private ImportOptions previewed = new ImportOptions(null, null, null, null, null, false);
    private List<?> errors = List.of();
    private List<Reading> readings = List.of();

    @Inject
    Uploads uploads;

    protected abstract R read(byte[] bytes, ImportOptions options);

    protected abstract Preview previewOf(R dryRun);

    protected abstract void imported(R result);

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
            if (isAReadingChosen() && uploadForm.encoding.equals(previewed.encoding())) {
                // It was chosen for the file before.
                uploadForm.encoding = "";
            }
        }
        previewed = new ImportOptions(
                uploadForm.timeZone,
                uploadForm.dateOrder,
                uploadForm.currency,
                uploadForm.encoding,
                uploadForm.sheet,
                true);
        run(previewed).ifPresent(result -> preview = previewOf(result));
        if (!isAReadingChosen()) {
            readings = preview == null ? List.of() : preview.readings();
        }
    }

    /** The one that is taken comes first. They stay on offer after one is chosen. */
    public List<Reading> readings() {
        return readings.stream()
                .sorted(Comparator.comparing(reading -> !reading.encoding().equals(previewed.encoding())))
                .toList();
    }

    private boolean isAReadingChosen() {
        return readings.stream().anyMatch(reading -> reading.encoding().equals(uploadForm.encoding));
    }

    public void readAs(String encoding) throws IOException {
        uploadForm.encoding = encoding;
        check();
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
                    imported(result);
                });
    }

    /** Reads the file again. If that gives something other than was shown, it is the new preview. */
    protected void requireAsPreviewed(Predicate<R> same) {
        Optional<R> now = run(previewed);
        if (now.filter(same).isEmpty()) {
            now.ifPresent(result -> preview = previewOf(result));
            throw Refusal.of(RefusalCode.JOB_EDITED_SINCE_PREVIEW);
        }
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
        return error.field() == null ? error.translations().apply(visit.language()) : texts.wrong(error.field());
    }

    private Optional<R> run(ImportOptions options) {
        Optional<byte[]> bytes = uploads.find(upload).filter(kept -> !fileName.isEmpty());
        if (bytes.isEmpty()) {
            fileName = "";
            preview = null;
            throw Refusal.invalid("file", "must be chosen");
        }
        try {
            return Optional.of(read(bytes.get(), options));
        } catch (Refusal refusal) {
            if (!Set.of(RefusalCode.IMPORT_REFUSED, RefusalCode.FILE_TOO_LARGE).contains(refusal.code())) {
                throw refusal;
            }
            preview = null;
            errors = (List<?>) requireNonNull(refusal.facts().get("errors"));
            return Optional.empty();
        }
    }
}
