package io.muster.attendance.roster;

import io.muster.people.member.Members;
import io.muster.platform.Caller;
import io.muster.platform.Page;
import io.muster.platform.Paging;
import io.muster.platform.Right;
import io.muster.platform.db.ReadModel;
import io.muster.platform.db.Sql;
import io.muster.staffing.job.JobReader;
import io.muster.staffing.signup.SignUpDetails;
import io.muster.staffing.signup.SignUpStore;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.List;

/** One member's sign-ups with one organization, for its staff. A lead sees those on their teams' jobs. */
@ApplicationScoped
@ReadModel({"job", "sign_up"})
public class MemberShifts {

    private static final long LATEST = Instant.parse("9999-12-31T00:00:00Z").getEpochSecond();

    record Ending(Instant jobEndsAt) {}

    @Inject
    Members members;

    @Inject
    Rosters rosters;

    @Inject
    SignUpStore signUps;

    @Inject
    JobReader jobs;

    @Inject
    Sql sql;

    /** Without those that were cancelled or have expired. The shift that ends last comes first. */
    public Page<SignUpDetails> of(Caller caller, long organizationId, long accountId, Paging paging) {
        members.requireWithin(caller, Right.READ, organizationId, accountId);
        List<Long> before = paging.after(3).orElse(List.of(LATEST, 0L, 0L));
        Instant end = Instant.ofEpochSecond(Math.min(before.get(0), LATEST), before.get(1) % 1_000_000_000);
        String theirs =
                "s.worker_id = ? AND s.live = 1 AND s.job_ends_at <= ? AND (s.job_ends_at < ? OR s.id < ?) AND (SELECT j.organization_id FROM job j WHERE j.id = s.job_id AND "
                        + caller.remit(Right.READ, organizationId).covering("j.team_id") + ") = ?";
        // The index has no order by id among shifts that end together. So it first finds how far back the page goes.
        Instant earliest = sql.first(
                        Ending.class,
                        "SELECT /*+ INDEX(s sign_up_times) */ s.job_ends_at FROM sign_up s WHERE " + theirs
                                + " ORDER BY s.job_ends_at DESC LIMIT 1 OFFSET ?",
                        accountId,
                        end,
                        end,
                        before.get(2),
                        organizationId,
                        paging.fetchSize())
                .map(Ending::jobEndsAt)
                .orElse(Instant.EPOCH);
        List<SignUpDetails> found = signUps.selectByTime(
                theirs + " AND s.job_ends_at >= ? ORDER BY s.job_ends_at DESC, s.id DESC LIMIT ?",
                accountId,
                end,
                end,
                before.get(2),
                organizationId,
                earliest,
                paging.fetchSize());
        return paging.page(rosters.annotate(caller, found), last -> {
            Instant ends = jobs.get(last.jobId()).endsAt();
            return List.of(ends.getEpochSecond(), (long) ends.getNano(), last.id());
        });
    }
}
