package io.muster.attendance.roster;

import com.google.common.collect.Maps;
import io.muster.cache.CachePolicy;
import io.muster.cache.Caches;
import io.muster.cache.ReadThrough;
import io.muster.people.organization.OrganizationNames;
import io.muster.platform.Caller;
import io.muster.platform.Right;
import io.muster.platform.Starting;
import io.muster.platform.db.ReadModel;
import io.muster.platform.db.Sql;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.job.MembersOnlyAudience;
import io.muster.staffing.job.VisibleJobs;
import io.muster.staffing.signup.SignUpStore;
import jakarta.annotation.PostConstruct;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** Who else is on a job, for the accepted members of an organization that shows names. */
@ApplicationScoped
@ReadModel({"account", "sign_up"})
public class Colleagues {
    private static final int MOST = 100;

    /** The first hundred to have got a place, in that order. It can be a second old. */
    public record ColleagueNames(List<String> names) {}

    record Colleague(long workerId, String name) {}

    record OnJob(List<Colleague> all) {}

    @Inject
    OrganizationNames organizations;

    @Inject
    MembersOnlyAudience audience;

    @Inject
    VisibleJobs jobs;

    @Inject
    Caches caches;

    @Inject
    Sql sql;

    private ReadThrough<Long, OnJob> byJob;

    @PostConstruct
    void create() {
        byJob = caches.create(
                "colleagues",
                OnJob.class,
                CachePolicy.local(Duration.ofSeconds(1)),
                ids -> Maps.toMap(
                        ids,
                        id -> new OnJob(sql.list(
                                Colleague.class,
                                "SELECT s.worker_id, COALESCE(s.worker_name, a.name) AS name FROM sign_up s JOIN account a ON a.id = s.worker_id WHERE s.job_id = ? AND s.status IN (?) AND s.status <> 'OFFERED' ORDER BY s.id LIMIT ?",
                                id,
                                SignUpStore.OCCUPYING,
                                MOST))));
    }

    public ColleagueNames of(Caller caller, long jobId) {
        return new ColleagueNames(on(caller, jobs.get(() -> Optional.of(caller), jobId)));
    }

    /** Without the caller. Empty for whoever may not see them. */
    public List<String> on(Caller caller, JobDetails job) {
        boolean shown = organizations.masthead(job.organizationId()).showNames()
                && (caller.may(Right.READ, job.unit())
                        || audience.organizationsOf(caller.accountId()).contains(job.organizationId()));
        return !shown
                ? List.of()
                : byJob.get(job.id()).orElseThrow().all().stream()
                        .filter(one -> one.workerId() != caller.accountId())
                        .map(Colleague::name)
                        .toList();
    }

    /** Makes the bean at start-up, so that its metrics exist before its first use. */
    void start(@Observes Starting starting) {}
}
