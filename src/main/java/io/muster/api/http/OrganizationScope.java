package io.muster.api.http;

import io.muster.money.payrun.PayRuns;
import io.muster.platform.Caller;
import io.muster.staffing.allocation.crew.Crews;
import io.muster.staffing.allocation.handover.HandOverReader;
import io.muster.staffing.job.JobReader;
import io.muster.staffing.signup.SignUpRights;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Keeps a token with the scope {@code organization:ID} to routes about that organization's own records. The services alone would not:
 * they also let an account act for itself, anywhere.
 */
@ApplicationScoped
class OrganizationScope {
    private static final Pattern RECORD = Pattern.compile("/?([a-z-]+)/(\\d{1,18})(?:/.*)?", Pattern.DOTALL);

    @Inject
    JobReader jobs;

    @Inject
    SignUpRights signUps;

    @Inject
    PayRuns runs;

    @Inject
    HandOverReader handOvers;

    @Inject
    Crews crews;

    boolean allows(Caller caller, String path) {
        if (Caller.organizationIn(caller.scope()).isEmpty()) {
            return false;
        }
        Matcher record = RECORD.matcher(path);
        if (!record.matches()) {
            // A new job's organization is in the body, which its service checks.
            return path.matches("/?(?:jobs|tokens/current)/?");
        }
        long id = Long.parseLong(record.group(2));
        return switch (record.group(1)) {
            case "organizations" -> caller.coordinates(id);
            case "jobs" -> caller.coordinates(jobs.organizationOf(caller.withoutAccount(), id));
            case "sign-ups" -> caller.coordinates(jobs.organizationOf(signUps.coordinatedJob(caller, id)));
            case "pay-runs" -> caller.coordinates(runs.head(caller, id).organizationId());
            case "hand-overs" ->
                caller.coordinates(jobs.organizationOf(handOvers.get(caller, id).jobId()));
            case "crews" ->
                caller.coordinates(jobs.organizationOf(crews.get(caller, id).jobId()));
            default -> false;
        };
    }
}
