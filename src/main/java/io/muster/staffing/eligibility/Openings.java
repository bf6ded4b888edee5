package io.muster.staffing.eligibility;

import com.google.common.collect.Table;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import java.time.Instant;
import java.util.Optional;

/** From when each worker may sign up, on those of the jobs that have early access. */
public record Openings(Instant now, Table<Long, Long, Instant> byJobAndWorker) {
    /** Empty once their time has come. */
    public Optional<Instant> ahead(long jobId, long workerId) {
        return Optional.ofNullable(byJobAndWorker.get(jobId, workerId)).filter(now::isBefore);
    }

    public Optional<Refusal> tooEarly(long jobId, long workerId) {
        return ahead(jobId, workerId)
                .map(own -> Refusal.of(RefusalCode.NOT_YET_OPEN).with("opensAt", own));
    }
}
