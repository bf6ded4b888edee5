package io.muster.front;

import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.concurrent.Workload;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * What a request may take, known from its method and path alone, and so before its body is read.
 *
 * @param workload the lane that it waits for, if any
 * @param laneName which of the workload's lanes, or else empty
 */
record RequestLimits(@Nullable Workload workload, String laneName, int largestBody) {
    static final int MEGABYTE = 1 << 20;
    static final RequestLimits ORDINARY = new RequestLimits(null, "", MEGABYTE);

    /** Files and partners take longer than the ordinary time. */
    Duration time(Duration ordinary) {
        return workload == null || workload == Workload.PASSWORDS || workload == Workload.REPORTS
                ? ordinary
                : ordinary.multipliedBy(6);
    }

    Refusal tooLarge() {
        return Refusal.of(RefusalCode.BODY_TOO_LARGE, largestBody / MEGABYTE);
    }
}
