package io.muster.attendance.roster;

import static java.util.Objects.requireNonNull;

import io.muster.platform.Page;
import io.muster.platform.Paging;
import io.muster.platform.privacy.DataExport;
import io.muster.staffing.history.History;
import io.muster.staffing.history.HistoryEntry;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.job.JobReader;
import io.muster.staffing.signup.SignUpDetails;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.eclipse.microprofile.openapi.annotations.media.Schema;

/** A person's sign-ups, for their copy of their data. */
@ApplicationScoped
class ShiftsExport {
    /** One sign-up, with its job and all that happened to it. */
    public record Shift(SignUpDetails signUp, JobDetails job, List<HistoryEntry> history) {}

    @Inject
    Rosters rosters;

    @Inject
    JobReader jobs;

    @Inject
    History history;

    @Schema
    public record ShiftsPart(List<Shift> shifts) implements DataExport.Part {}

    void export(@Observes DataExport export) {
        export.add(new ShiftsPart(
                Paging.all(page -> shifts(rosters.ofWorker(export.caller(), export.accountId(), page)))
                        .toList()));
    }

    private Page<Shift> shifts(Page<SignUpDetails> page) {
        Map<Long, JobDetails> byId =
                jobs.byId(page.items().stream().map(SignUpDetails::jobId).collect(Collectors.toSet()));
        Map<Long, List<HistoryEntry>> entries =
                history.ofSignUps(page.items().stream().map(SignUpDetails::id).toList());
        return new Page<>(
                page.items().stream()
                        .map(signUp -> new Shift(
                                signUp,
                                requireNonNull(byId.get(signUp.jobId())).withoutInternals(),
                                entries.getOrDefault(signUp.id(), List.of())))
                        .toList(),
                page.next());
    }
}
