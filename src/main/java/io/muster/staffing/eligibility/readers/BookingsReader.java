package io.muster.staffing.eligibility.readers;

import com.google.common.base.Splitter;
import io.muster.platform.db.ReadModel;
import io.muster.platform.db.Sql;
import io.muster.staffing.eligibility.Bookings;
import io.muster.staffing.eligibility.FactReader;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.signup.SignUpStatus;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

@ApplicationScoped
@ReadModel({"job", "sign_up"})
class BookingsReader implements FactReader {
    private record LiveSignUp(
            long workerId,
            long id,
            long jobId,
            SignUpStatus status,
            boolean cancelled,
            Instant startsAt,
            Instant endsAt,
            long organizationId,
            @Nullable String overridden) {}

    @Inject
    Sql sql;

    @Override
    public Class<Bookings> kind() {
        return Bookings.class;
    }

    /** From the workers' side, which costs the same however many jobs there are. */
    @Override
    public Bookings read(Collection<JobDetails> jobs, Collection<Long> workerIds) {
        List<LiveSignUp> rows = sql.list(
                LiveSignUp.class,
                """
                SELECT /*+ JOIN_ORDER(s, j) INDEX(s sign_up_times) */ s.worker_id, s.id, j.id AS job_id, s.status, j.cancelled, j.starts_at, j.ends_at, j.organization_id, s.overridden
                FROM sign_up s JOIN job j ON j.id = s.job_id
                WHERE s.worker_id IN (?) AND s.status NOT IN ('CANCELLED', 'EXPIRED') AND s.job_starts_at < ? AND s.job_ends_at > ?""",
                workerIds,
                Collections.max(jobs, Comparator.comparing(JobDetails::endsAt)).endsAt(),
                Collections.min(jobs, Comparator.comparing(JobDetails::startsAt))
                        .startsAt());
        return new Bookings(rows.stream()
                .collect(Collectors.groupingBy(
                        LiveSignUp::workerId, Collectors.mapping(BookingsReader::booking, Collectors.toList()))));
    }

    private static Bookings.Booking booking(LiveSignUp row) {
        boolean released = row.status() == SignUpStatus.FINISHED && JobDetails.spansDays(row.startsAt(), row.endsAt());
        return new Bookings.Booking(
                row.id(),
                row.jobId(),
                row.organizationId(),
                row.status().occupiesPlace() && !row.cancelled() && !released,
                row.startsAt(),
                row.endsAt(),
                overridden(row.overridden()));
    }

    static Set<String> overridden(@Nullable String column) {
        return column == null ? Set.of() : Set.copyOf(Splitter.on(',').splitToList(column));
    }
}
