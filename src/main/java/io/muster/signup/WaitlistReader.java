package io.muster.signup;

import io.muster.eligibility.Assessment;
import io.muster.eligibility.Eligibility;
import io.muster.job.JobDetails;
import io.muster.platform.config.Setting;
import io.muster.platform.config.Settings;
import io.muster.platform.db.Sql;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Reads a job's waitlist. */
@ApplicationScoped
public class WaitlistReader {
    private static final int BATCH = 500;

    @Inject
    SignUpStore signUps;

    @Inject
    Eligibility eligibility;

    @Inject
    Sql sql;

    @Inject
    Settings settings;

    @Inject
    Clock clock;

    public Instant deadlineOfAnOffer(JobDetails job) {
        return Collections.min(List.of(clock.instant().plus(settings.get(Setting.OFFER_TIME)), job.signUpEnds()));
    }

    public boolean anyOn(long jobId) {
        return sql.exists("SELECT id FROM sign_up WHERE status = 'WAITLISTED' AND job_id = ? LIMIT 1", jobId);
    }

    /** The first so many who could take a place now. The others keep their positions. */
    public List<SignUp> next(JobDetails job, int wanted) {
        var next = new ArrayList<SignUp>();
        long after = 0;
        // Usually the very first are eligible, so the first page holds no others.
        for (int size = wanted; next.size() < wanted; size = BATCH) {
            List<SignUp> page = signUps.select(
                    "s.status = 'WAITLISTED' AND s.job_id = ? AND s.id > ? ORDER BY s.id LIMIT ?",
                    job.id(),
                    after,
                    size);
            Assessment assessment =
                    eligibility.preview(job, page.stream().map(SignUp::workerId).toList());
            page.stream()
                    .filter(signUp -> assessment.allowsPlace(job, signUp.workerId()))
                    .limit(wanted - next.size())
                    .forEach(next::add);
            if (page.size() < size) {
                break;
            }
            after = page.get(size - 1).id();
        }
        return next;
    }

    /** The place in its line of each waitlisted sign-up on these jobs, by id. */
    public Map<Long, Integer> positions(Collection<Long> jobIds) {
        var lengths = new HashMap<Long, Integer>();
        var positions = new HashMap<Long, Integer>();
        if (!jobIds.isEmpty()) {
            sql.list(
                            "SELECT id, job_id FROM sign_up WHERE status = 'WAITLISTED' AND job_id IN (?) ORDER BY id",
                            Function.identity(),
                            jobIds)
                    .forEach(row -> positions.put(row.number(0), lengths.merge(row.number(1), 1, Integer::sum)));
        }
        return positions;
    }
}
