package io.muster.staffing.planning;

import static java.util.Objects.requireNonNullElse;

import io.muster.people.organization.Organizations;
import io.muster.platform.Caller;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.Remit;
import io.muster.platform.Right;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.job.JobReader;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.LocalDate;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Finds the jobs that a step is meant for. */
@ApplicationScoped
public class Selections {
    public static final int MOST = 1000;

    /** Either the {@code jobIds}, or the jobs that start on the days {@code from} and {@code to} and between them. One day needs only {@code from}. */
    public record JobSelection(
            @Nullable List<Long> jobIds,
            @Nullable LocalDate from,
            @Nullable LocalDate to) {
        public static JobSelection of(Collection<Long> ids) {
            return new JobSelection(List.copyOf(ids), null, null);
        }
    }

    @Inject
    JobReader jobReader;

    @Inject
    Organizations organizations;

    /** In order of start, as the caller may see them. A period has those on which they have the right, and ids must name no others. */
    public List<JobDetails> jobsIn(Caller caller, Right right, long organizationId, @Nullable JobSelection selection) {
        Remit remit = caller.remit(right, organizationId);
        organizations.get(organizationId);
        if (selection == null) {
            throw Refusal.invalid("jobs", "must be given");
        }
        List<Long> ids = selection.jobIds();
        LocalDate from = selection.from();
        if (ids == null && from != null) {
            return period(remit, from, requireNonNullElse(selection.to(), from)).stream()
                    .map(job -> job.seenBy(caller))
                    .toList();
        } else if (ids == null
                || from != null
                || selection.to() != null
                || ids.isEmpty()
                || ids.size() > MOST
                || ids.stream().anyMatch(Objects::isNull)) {
            throw Refusal.invalid("jobs", "must have either from, or 1 to " + MOST + " jobIds");
        }
        List<JobDetails> found = jobReader.fresh(Set.copyOf(ids)).values().stream()
                .filter(job -> job.organizationId() == organizationId)
                .sorted(JobDetails.BY_START)
                .toList();
        var missing = new TreeSet<>(ids);
        found.forEach(job -> missing.remove(job.id()));
        if (!missing.isEmpty()) {
            throw Refusal.notFound("job", missing.first());
        }
        found.forEach(job -> caller.require(right, job.unit()));
        return found.stream().map(job -> job.seenBy(caller)).toList();
    }

    private List<JobDetails> period(Remit remit, LocalDate from, LocalDate to) {
        if (to.isBefore(from)) {
            throw Refusal.invalid("to", "must not be before from");
        }
        List<JobDetails> found = jobReader.startingOn(remit, from, to, MOST + 1);
        if (found.size() > MOST) {
            throw Refusal.of(RefusalCode.TOO_MANY_JOBS, MOST);
        }
        return found;
    }
}
