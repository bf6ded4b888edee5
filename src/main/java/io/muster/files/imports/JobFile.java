package io.muster.files.imports;

import io.muster.files.exports.PlanKey;
import io.muster.people.qualification.Qualification;
import io.muster.people.team.Team;
import io.muster.platform.Refusal;
import io.muster.staffing.job.JobDraft;
import io.muster.staffing.job.JobField;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The jobs in a file, by the row that each stands in. Reading it needs no database.
 *
 * @param keys of the rows that come from an exported plan
 * @param fields the job's fields that it has columns for
 */
record JobFile(
        Map<Integer, JobDraft> jobs,
        Map<Integer, PlanKey> keys,
        Set<String> fields,
        boolean namesZones,
        List<String> ignoredColumns,
        List<RowError> warnings,
        List<Reading> readings) {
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
            List<Team> teams,
            int thisYear,
            Consumer<JobDraft> check) {
        FileContents<JobTable> file = FileContents.read(bytes, options, () -> new JobTable(qualifications, teams));
        JobTable table = file.table();
        if (options.timeZone() == null && !table.has(Field.TIME_ZONE)) {
            throw Refusal.invalid(
                    "timeZone", "must be given, such as timeZone=Europe/Berlin, because the file has no column for it");
        }
        var dates = new Dates(table.dateOrders(DATED, options), file.dayZero(), thisYear);
        var jobs = new LinkedHashMap<Integer, JobDraft>();
        var keys = new HashMap<Integer, PlanKey>();
        table.readLines(line -> {
            Cell key = line.get(Field.KEY);
            PlanKey.read(key.text()).ifPresent(known -> keys.put(line.number(), known));
            if (!key.isEmpty() && !keys.containsKey(line.number())) {
                return List.of(RowError.at(line.number(), table.headerOf(Field.KEY), "damagedKey"));
            }
            var row = new JobRow(table, line, dates, options);
            row.draft(organizationId, check).ifPresent(draft -> jobs.put(line.number(), draft));
            return row.errors();
        });
        Set<String> fields = JobField.all().stream()
                .map(JobField::name)
                .filter(name -> table.has(Field.of(name)) || name.equals("startsAt") || name.equals("endsAt"))
                .collect(Collectors.toSet());
        return new JobFile(
                jobs,
                keys,
                fields,
                table.has(Field.TIME_ZONE),
                table.ignoredColumns(),
                table.warnings,
                file.readings());
    }
}
