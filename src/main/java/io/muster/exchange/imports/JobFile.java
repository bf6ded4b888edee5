package io.muster.exchange.imports;

import io.muster.job.JobDraft;
import io.muster.job.JobField;
import io.muster.platform.Refusal;
import io.muster.qualification.Qualification;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The jobs in a file, by the row that each stands in. Reading it needs no database. */
record JobFile(
        Map<Integer, JobDraft> jobs,
        boolean namesZones,
        List<String> ignoredColumns,
        List<RowError> warnings,
        @Nullable String guessedEncoding) {
    private static final List<Field> DATED = Stream.concat(
                    Stream.of(Field.DATE, Field.END_DATE),
                    JobField.all().stream()
                            .filter(field -> field.kind() == JobField.Kind.MOMENT)
                            .map(field -> Field.of(field.name())))
            .toList();

    /** Refuses with every row's errors, if any row has one. */
    static JobFile read(
            byte[] bytes,
            long organizationId,
            ImportOptions options,
            List<Qualification> qualifications,
            int thisYear,
            Consumer<JobDraft> check) {
        Contents<JobTable> file = Contents.read(bytes, options, () -> new JobTable(qualifications));
        JobTable table = file.table();
        if (options.timeZone() == null && !table.has(Field.TIME_ZONE)) {
            throw Refusal.invalid(
                    "timeZone", "must be given, such as timeZone=Europe/Berlin, because the file has no column for it");
        }
        var dates = new Dates(table.dateOrders(DATED, options), file.dayZero(), thisYear);
        var jobs = new LinkedHashMap<Integer, JobDraft>();
        table.readLines(line -> {
            var row = new JobRow(table, line, dates, options);
            row.draft(organizationId, check).ifPresent(draft -> jobs.put(line.number(), draft));
            return row.errors();
        });
        return new JobFile(
                jobs, table.has(Field.TIME_ZONE), table.ignoredColumns(), table.warnings, file.guessedEncoding());
    }
}
