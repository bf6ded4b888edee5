package io.muster.staffing.signup;

import com.google.common.collect.Comparators;
import com.google.common.collect.Maps;
import io.muster.people.account.Accounts;
import io.muster.people.organization.OrganizationRules;
import io.muster.people.organization.Organizations;
import io.muster.people.organization.RuleBook;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.config.Setting;
import io.muster.platform.config.Settings;
import io.muster.platform.db.ReadModel;
import io.muster.platform.db.Sql;
import io.muster.staffing.eligibility.FactReader;
import io.muster.staffing.job.JobDetails;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Until when workers can give up a place themselves, and whom they must ask after that. */
@ApplicationScoped
@ReadModel("history")
public class CancelDeadlines {

    @Inject
    RuleBook rules;

    @Inject
    Organizations organizations;

    @Inject
    Accounts accounts;

    @Inject
    Clock clock;

    @Inject
    Settings settings;

    @Inject
    Sql sql;

    /** The deadlines of some workers on some jobs. */
    public interface Deadlines {
        Optional<Instant> of(long jobId, long workerId);
    }

    /** Whoever got a place without an offer has the time of one to give it back. */
    public Deadlines of(Collection<JobDetails> jobs, Set<Long> workerIds) {
        var usual = new HashMap<Long, Instant>();
        Map<Long, OrganizationRules> all = jobs.isEmpty() ? Map.of() : rules.of(FactReader.organizationsOf(jobs));
        jobs.forEach(job -> Optional.ofNullable(all.get(job.organizationId()))
                .map(OrganizationRules::cancelUntilMinutes)
                .ifPresent(minutes -> usual.put(job.id(), job.startsAt().minus(Duration.ofMinutes(minutes)))));
        List<Long> passed =
                List.copyOf(Maps.filterValues(usual, clock.instant()::isAfter).keySet());
        record Allotment(long jobId, long workerId, Instant createdAt) {}
        List<Allotment> allotments = passed.isEmpty()
                ? List.of()
                : sql.list(
                        Allotment.class,
                        "SELECT s.job_id, s.worker_id, h.created_at FROM sign_up s JOIN history h ON h.sign_up_id = s.id WHERE s.job_id IN (?) AND s.worker_id IN (?) AND h.action = ?",
                        passed,
                        workerIds,
                        SignUpsChanged.Change.ALLOTTED);
        Duration grace = settings.get(Setting.OFFER_TIME);
        return (jobId, workerId) -> Optional.ofNullable(usual.get(jobId))
                .map(deadline -> allotments.stream()
                        .filter(allotted -> allotted.jobId() == jobId && allotted.workerId() == workerId)
                        .map(allotted -> allotted.createdAt().plus(grace))
                        .reduce(deadline, Comparators::max));
    }

    /** An offer can always be declined, and a line left. */
    public static boolean binds(SignUpStatus status) {
        return status == SignUpStatus.PENDING || status == SignUpStatus.ADMITTED;
    }

    /** Somebody whose silence would free the place may also say no. */
    public static boolean binds(SignUpDetails signUp) {
        return binds(signUp.status()) && signUp.releaseAt() == null;
    }

    /** The one that the rules name, else where replies to the organization's mails go, else its name. */
    public String contactOf(long organizationId) {
        Organizations.OrganizationDetails organization = organizations.get(organizationId);
        return Optional.ofNullable(rules.of(organizationId).cancelContact())
                .or(() -> Optional.ofNullable(organization.replyTo()))
                .or(() -> organizations
                        .firstCoordinator(organizationId)
                        .map(id -> accounts.profile(id).email()))
                .orElse(organization.name());
    }

    void requireInTime(JobDetails job, SignUpDetails signUp) {
        Instant deadline = binds(signUp)
                ? of(List.of(job), Set.of(signUp.workerId()))
                        .of(job.id(), signUp.workerId())
                        .orElse(null)
                : null;
        if (deadline != null && clock.instant().isAfter(deadline)) {
            String contact = contactOf(job.organizationId());
            throw Refusal.of(RefusalCode.TOO_LATE, contact)
                    .with("cancelUntil", deadline)
                    .with("contact", contact);
        }
    }
}
