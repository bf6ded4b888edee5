package io.muster.web.admin.board;

import io.muster.attendance.board.Board;
import io.muster.staffing.job.JobDetails;
import jakarta.enterprise.context.RequestScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.time.Clock;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;

/** Lets every list of jobs say what the board says. It reads only if a job is running, and once for a request. */
@Named
@RequestScoped
public class Shortfalls {
    private final Map<Long, Map<Long, Integer>> byOrganization = new HashMap<>();

    @Inject
    Board board;

    @Inject
    Clock clock;

    /** How many are missing, if the job is short of people without them. */
    public int on(JobDetails job) {
        Instant now = clock.instant();
        return !job.hasBegun(now) || job.isOver(now)
                ? 0
                : byOrganization
                        .computeIfAbsent(job.organizationId(), board::shortfalls)
                        .getOrDefault(job.id(), 0);
    }
}
