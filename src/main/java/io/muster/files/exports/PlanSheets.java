package io.muster.files.exports;

import com.google.common.base.CaseFormat;
import com.google.common.collect.Maps;
import io.muster.people.qualification.Qualifications;
import io.muster.people.team.Teams;
import io.muster.platform.Caller;
import io.muster.platform.Refusal;
import io.muster.platform.Right;
import io.muster.platform.concurrent.Workload;
import io.muster.platform.concurrent.Workloads;
import io.muster.platform.sheet.Sheet;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.job.JobDraft;
import io.muster.staffing.job.JobField;
import io.muster.staffing.job.JobStatus;
import io.muster.staffing.planning.Selections;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The jobs of a period as a table that can be edited and imported again. */
@ApplicationScoped
public class PlanSheets {
    private static final Set<String> ALWAYS =
            Set.of("title", "location", "role", "startsAt", "endsAt", "timeZone", "capacity", "description");

    @Inject
    Teams teams;

    @Inject
    Selections selections;

    @Inject
    Qualifications qualifications;

    @Inject
    PlanExports exports;

    @Inject
    Workloads workloads;

    /** Such as "Hourly rate". People write "Needed" over the places. */
    public static String headerOf(JobField field) {
        String words = CaseFormat.LOWER_CAMEL
                .to(
                        CaseFormat.LOWER_HYPHEN,
                        field.name().replaceFirst("Id$", "").replace("needed", "neededAtLeast"))
                .replace('-', ' ');
        return Character.toUpperCase(words.charAt(0)) + words.substring(1);
    }

    /** Without cancelled jobs, and without the columns that none of the jobs uses. */
    public Sheet of(Caller caller, long organizationId, @Nullable LocalDate from, @Nullable LocalDate to) {
        caller.remit(Right.READ, organizationId);
        if (from == null || to == null) {
            throw Refusal.invalid(from == null ? "from" : "to", "must be given");
        }
        return workloads.run(Workload.EXPORTS, () -> {
            List<JobDetails> jobs =
                    selections
                            .jobsIn(caller, Right.READ, organizationId, new Selections.JobSelection(null, from, to))
                            .stream()
                            .filter(job -> job.status() != JobStatus.CANCELLED)
                            .toList();
            var names = new PlanCells.Names(
                    qualifications.names(jobs.stream()
                            .flatMap(job -> job.requires().stream())
                            .collect(Collectors.toSet())),
                    teams.namesOf(organizationId));
            Map<JobDetails, PlanCells> cells = Maps.toMap(jobs, job -> PlanCells.of(job.draft(), names));
            PlanCells usual = PlanCells.of(JobDraft.of(organizationId, Map.of("autoAdmit", false)), names);
            List<JobField> columns = JobField.all().stream()
                    .filter(field -> ALWAYS.contains(field.name())
                            || cells.values().stream()
                                    .anyMatch(row -> !row.text(field.name()).equals(usual.text(field.name()))))
                    .toList();
            String export = exports.add(
                    organizationId,
                    new PlanExports.Export(
                            cells.entrySet().stream()
                                    .collect(Collectors.toMap(
                                            row -> row.getKey().id(),
                                            row -> row.getValue().digests())),
                            Map.of()));
            return new Sheet(
                    "plan-" + organizationId,
                    Sheet.periodOf(from, to),
                    Stream.<@Nullable Object>concat(
                                    columns.stream().map(PlanSheets::headerOf), Stream.of(PlanKey.HEADER))
                            .toList(),
                    rows -> cells.forEach((job, row) -> rows.accept(Stream.<@Nullable Object>concat(
                                    columns.stream()
                                            .<@Nullable Object>map(field ->
                                                    unambiguous(row.values().get(field.name()))),
                                    Stream.of(new PlanKey(job.id(), row.fingerprint(), export).text()))
                            .toList())));
        });
    }

    /** As text, 1.125 could be over a thousand. */
    private static @Nullable Object unambiguous(@Nullable Object cell) {
        return cell instanceof BigDecimal amount && amount.scale() == 3 ? amount.setScale(4) : cell;
    }
}
