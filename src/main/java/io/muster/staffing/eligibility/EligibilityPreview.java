package io.muster.staffing.eligibility;

import io.muster.people.account.Accounts;
import io.muster.people.member.MemberEdits;
import io.muster.people.member.Memberships;
import io.muster.people.member.Question;
import io.muster.people.member.Questions;
import io.muster.people.team.TeamMembers;
import io.muster.platform.Caller;
import io.muster.platform.Page;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.Right;
import io.muster.platform.Transactions;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.job.JobStatus;
import io.muster.staffing.job.VisibleJobs;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells a worker beforehand whether they may take a job, and takes what is missing for it. It locks nothing for an answer, so a sign-up asks again. */
@ApplicationScoped
public class EligibilityPreview {

    /** So that a filter which lets nothing through does not read every job at once. */
    private static final int MOST_PAGES = 10;

    /**
     * Whether the rules let a worker take a job. It says nothing of free places, or of whether sign-up has closed.
     *
     * @param questions the required ones that are still to be answered
     * @param opensAt from when this worker may sign up, if that is still to come
     */
    public record Verdict(
            boolean eligible,
            List<Objection> objections,
            List<Question> questions,
            @Nullable Instant opensAt) {}

    /** A birth date, and answers by the id of their question. */
    public record Declaration(
            @Nullable LocalDate birthDate, @Nullable Map<String, @Nullable String> answers) {}

    @Inject
    Clock clock;

    @Inject
    TeamMembers teamMembers;

    @Inject
    Eligibility eligibility;

    @Inject
    VisibleJobs jobs;

    @Inject
    Questions questions;

    @Inject
    Memberships memberships;

    @Inject
    MemberEdits edits;

    @Inject
    Accounts accounts;

    @Inject
    Transactions transactions;

    /** A coordinator may ask about a member, and hears nothing of an overlap with another employer's job. */
    public Verdict of(Caller caller, long jobId, long workerId) {
        JobDetails job = jobs.get(() -> Optional.of(caller), jobId);
        if (workerId != caller.accountId()) {
            caller.require(Right.PLAN, job.unit());
            if (!memberships.isActive(job.organizationId(), workerId)
                    || !teamMembers.covers(caller.remit(Right.PLAN, job.organizationId()), workerId)) {
                throw Refusal.notFound("member", workerId);
            }
        }
        Assessment assessment = eligibility.preview(job, List.of(workerId));
        List<Objection> objections =
                assessment
                        .allObjections(job, workerId, caller.isInPerson(workerId) ? Long.valueOf(workerId) : null)
                        .stream()
                        .filter(objection -> OverridableRule.of(objection).isPresent()
                                || objection.facts().containsKey("overlappingJobId"))
                        .map(Objection::of)
                        .toList();
        return new Verdict(
                objections.isEmpty(),
                objections,
                questionsIn(job, objections),
                assessment.opensFor(job, workerId, clock.instant()).orElse(null));
    }

    /** The questions that one of the objections misses the answers to. */
    public List<Question> questionsIn(JobDetails job, List<Objection> objections) {
        return objections.stream()
                .flatMap(objection -> objection.facts().get("questionIds") instanceof List<?> ids
                        ? questions.of(job.organizationId()).stream().filter(question -> ids.contains(question.id()))
                        : Stream.empty())
                .toList();
    }

    /** If it gives what the job asks for, it makes the caller an applicant, as a sign-up would. Safe to repeat. */
    public Verdict declare(Caller caller, long jobId, Declaration input) {
        JobDetails job = jobs.get(() -> Optional.of(caller), jobId);
        long workerId = caller.accountId();
        if (job.status() != JobStatus.OPEN
                && job.status() != JobStatus.SCHEDULED
                && !memberships.isActive(job.organizationId(), workerId)) {
            throw Refusal.of(RefusalCode.NOT_OPEN);
        }
        Map<String, @Nullable String> answers = Objects.requireNonNullElse(input.answers(), Map.of());
        transactions.run(() -> {
            accounts.lock(List.of(workerId));
            List<Refusal> objections =
                    eligibility.preview(job, List.of(workerId)).allObjections(job, workerId, workerId);
            // Answering is no way back in for somebody who is kept out, and no way in where nothing is asked.
            objections.stream()
                    .filter(objection -> OverridableRule.of(objection)
                            .filter(bar -> bar == OverridableRule.MEMBERS || bar == OverridableRule.BLOCKED)
                            .isPresent())
                    .findFirst()
                    .ifPresent(keptOut -> {
                        throw keptOut;
                    });
            if (objections.stream()
                    .map(Refusal::facts)
                    .anyMatch(facts -> (facts.containsKey("missing") && input.birthDate() != null)
                            || (facts.containsKey("questionIds") && !answers.isEmpty()))) {
                memberships.join(job.organizationId(), workerId, Memberships.Way.SIGN_UP, workerId);
            }
            if (memberships.isActive(job.organizationId(), workerId)) {
                edits.declare(job.organizationId(), workerId, input.birthDate(), answers);
            }
        });
        return of(caller, jobId, workerId);
    }

    /** The jobs of a list that the caller may take, or else those that they may not. A page can be short, or empty, and still have a next. */
    public Page<JobDetails> narrow(
            Caller caller,
            boolean eligible,
            @Nullable String cursor,
            Function<@Nullable String, Page<JobDetails>> list) {
        Page<JobDetails> page = list.apply(cursor);
        for (int read = 1; ; read++) {
            List<JobDetails> allowed = allowed(caller, page.items());
            List<JobDetails> kept = page.items().stream()
                    .filter(job -> allowed.contains(job) == eligible)
                    .toList();
            if (!kept.isEmpty() || page.next() == null || read == MOST_PAGES) {
                return new Page<>(kept, page.next());
            }
            page = list.apply(page.next());
        }
    }

    /** Those of the jobs that the caller may take, now or once their time has come. */
    public List<JobDetails> allowed(Caller caller, List<JobDetails> listed) {
        Assessment assessment = eligibility.preview(listed, List.of(caller.accountId()));
        return listed.stream()
                .filter(job -> assessment
                        .objectionToPlace(job, caller.accountId(), caller.accountId())
                        .filter(objection -> !objection.is(RefusalCode.NOT_YET_OPEN))
                        .isEmpty())
                .toList();
    }
}
