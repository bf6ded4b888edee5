package io.muster.staffing.eligibility;

import static java.util.Objects.requireNonNull;

import io.muster.people.member.Contract;
import io.muster.people.organization.OrganizationRules;
import io.muster.staffing.job.JobDetails;
import java.time.Instant;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The rules of the jobs' organizations, and where the workers stand with each, by organization. */
public record Standings(Instant now, Map<Long, Employer> byOrganization) {

    /** {@code asksQuestions} says whether any of its questions is required. */
    public record Employer(OrganizationRules rules, boolean asksQuestions, Map<Long, Standing> byWorker) {}

    /** What a worker is to an organization. */
    public enum Tie {
        NONE,
        INVITED,
        APPLICANT,
        MEMBER,
        FORMER;

        public boolean isActive() {
            return this == APPLICANT || this == MEMBER;
        }
    }

    /** The birth date is read only if one of the jobs has a minimum age, or there is a rule for minors. {@code unwantedSomewhere} is about any of the organization's clients. */
    public record Standing(
            Tie tie,
            @Nullable LocalDate blockedUntil,
            @Nullable LocalDate birthDate,
            boolean birthDateErased,
            boolean disabled,
            Contract contract,
            boolean unwantedSomewhere) {
        private static final Standing STRANGER = new Standing(Tie.NONE, null, null, false, false, Contract.NONE, false);

        /** On the day that the shift starts. Somebody born on 29 February is a year older on 1 March. False if that is not known. */
        boolean isUnder(int age, JobDetails job) {
            return birthDate != null && ChronoUnit.YEARS.between(birthDate, job.date()) < age;
        }
    }

    public Standing of(long organizationId, long workerId) {
        return employer(organizationId).byWorker().getOrDefault(workerId, Standing.STRANGER);
    }

    Standing of(JobDetails job, long workerId) {
        return of(job.organizationId(), workerId);
    }

    public OrganizationRules rulesOf(JobDetails job) {
        return employer(job.organizationId()).rules();
    }

    Employer employer(long organizationId) {
        return requireNonNull(byOrganization.get(organizationId));
    }
}
