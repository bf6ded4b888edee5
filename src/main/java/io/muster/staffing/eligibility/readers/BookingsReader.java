package io.muster.staffing.eligibility.readers;

import com.google.common.base.Splitter;
import io.muster.platform.db.Row;
import io.muster.platform.db.Sql;
import io.muster.staffing.eligibility.Bookings;
import io.muster.staffing.eligibility.FactReader;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.signup.SignUpStatus;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

@ApplicationScoped
class BookingsReader implements FactReader {
    @Inject
    Sql sql;

    @Override
    public Class<Bookings> kind() {
        return Bookings.class;
    }

    /** From the workers' side, which costs the same however many jobs there are. */
    @Override
    public Bookings read(Collection<JobDetails> jobs, Collection<Long> workerIds) {
        List<Row> rows = sql.list(
                """
                SELECT /*+ JOIN_ORDER(s, j) */ s.worker_id, s.id, j.id AS job_id, s.status, j.cancelled, j.starts_at, j.ends_at, j.organization_id, s.overridden
                FROM sign_up s JOIN job j ON j.id = s.job_id
                WHERE s.worker_id IN (?) AND s.status NOT IN ('CANCELLED', 'EXPIRED') AND j.starts_at < ? AND j.ends_at > ?""",
                Function.identity(),
                workerIds,
                Collections.max(jobs, Comparator.comparing(JobDetails::endsAt)).endsAt(),
                Collections.min(jobs, Comparator.comparing(JobDetails::startsAt))
                        .startsAt());
        return new Bookings(rows.stream()
                .collect(Collectors.groupingBy(
                        row -> row.number(0), Collectors.mapping(BookingsReader::booking, Collectors.toList()))));
    }

    private static Bookings.Booking booking(Row row) {
        var status = SignUpStatus.valueOf(row.text(3));
        boolean released = status == SignUpStatus.FINISHED && JobDetails.spansDays(row.instant(5), row.instant(6));
        return new Bookings.Booking(
                row.number(1),
                row.number(2),
                row.number(7),
                status.occupiesPlace() && !row.flag(4) && !released,
                row.instant(5),
                row.instant(6),
                overridden(row.textOrNull(8)));
    }

    static Set<String> overridden(@Nullable String column) {
        return column == null ? Set.of() : Set.copyOf(Splitter.on(',').splitToList(column));
    }
}
