package io.muster.exchange.imports;

import static java.util.Objects.requireNonNull;

import io.muster.job.JobDraft;
import io.muster.job.JobField;
import io.muster.platform.Refusal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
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
            byte[] bytes, long organizationId, ImportOptions options, int thisYear, Consumer<JobDraft> check) {
        options.check();
        OtherFormats.refuseAForm(bytes);
        Contents file = Workbooks.isArchive(bytes)
                ? Workbooks.read(bytes, options.sheet())
                : TextFiles.read(bytes, options.encoding());
        Table table = file.table().complete();
        if (options.timeZone() == null && !table.has(Field.TIME_ZONE)) {
            throw Refusal.invalid(
                    "timeZone", "must be given, such as timeZone=Europe/Berlin, because the file has no column for it");
        }
        var dates = new Dates(ordersIn(table, options), file.dayZero(), thisYear);
        var errors = new ArrayList<>(table.errors);
        Set<Integer> broken = errors.stream().map(RowError::row).collect(Collectors.toSet());
        int unlisted = 0;
        var jobs = new LinkedHashMap<Integer, JobDraft>();
        for (Table.Line line : table.lines) {
            if (!broken.contains(line.number())) {
                var row = new JobRow(table, line, dates, options);
                row.draft(organizationId, check).ifPresent(draft -> jobs.put(line.number(), draft));
                if (errors.size() - table.errors.size() < RowError.SHOWN) {
                    errors.addAll(row.errors());
                } else {
                    unlisted += row.errors().size();
                }
            }
        }
        if (!errors.isEmpty()) {
            errors.sort(Comparator.comparing(error -> requireNonNull(error.row())));
            throw RowError.refusal(errors, errors.size() + unlisted);
        }
        return new JobFile(
                jobs, table.has(Field.TIME_ZONE), table.ignoredColumns(), table.warnings, file.guessedEncoding());
    }

    /** Any date that can be read only one way settles the order for the whole file. */
    private static Set<Dates.Order> ordersIn(Table table, ImportOptions options) {
        if (options.dateOrder() != null) {
            return Set.of(Dates.Order.valueOf(options.dateOrder().toUpperCase(Locale.ROOT)));
        }
        return table.lines.stream()
                .flatMap(line -> DATED.stream().map(line::get))
                .filter(cell -> !cell.isEmpty())
                .flatMap(cell -> Dates.proof(cell).stream())
                .collect(Collectors.toSet());
    }
}
