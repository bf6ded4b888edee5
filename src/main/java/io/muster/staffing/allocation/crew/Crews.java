package io.muster.staffing.allocation.crew;

import com.google.common.collect.SetMultimap;
import io.muster.platform.Caller;
import io.muster.platform.Page;
import io.muster.platform.Paging;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.Right;
import io.muster.platform.Saved;
import io.muster.platform.Transactions;
import io.muster.platform.db.Entities;
import io.muster.platform.db.Locking;
import io.muster.platform.privacy.DataExport;
import io.muster.platform.text.Inputs;
import io.muster.staffing.allocation.Waitlist;
import io.muster.staffing.eligibility.Assessment;
import io.muster.staffing.eligibility.Bookings;
import io.muster.staffing.eligibility.Eligibility;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.job.JobPlaces;
import io.muster.staffing.job.JobReader;
import io.muster.staffing.job.JobStatus;
import io.muster.staffing.job.MembersOnlyAudience;
import io.muster.staffing.signup.ReservationStore;
import io.muster.staffing.signup.SignUpCodes;
import io.muster.staffing.signup.SignUpDetails;
import io.muster.staffing.signup.SignUpRefusals;
import io.muster.staffing.signup.SignUpStatus;
import io.muster.staffing.signup.SignUpWriter;
import io.muster.staffing.signup.WaitlistReader;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Event;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import jakarta.validation.constraints.NotNull;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** Gathers a crew, whose members each agree by joining, and signs it up as one. Gathering holds no place. */
@ApplicationScoped
public class Crews {
    public static final int LARGEST = 50;

    /** With {@code likeCrewId}, the others of a crew that the caller was in are asked to join this one. */
    public record NewCrew(@Nullable Long likeCrewId) {}

    /** The crew's own token. */
    public record CrewToken(@NotNull String token) {}

    /**
     * The leader's request for the crew's places.
     *
     * @param waitlist whether the crew waits together if too few places are free
     * @param expectedMembers the account ids that the leader saw; with any others, the request is refused
     */
    public record CrewRequest(
            @Nullable Boolean waitlist, @Nullable List<Long> expectedMembers) {}

    /** Fired in the transaction that starts a crew. */
    public record Asking(CrewDetails crew, JobDetails job, List<Long> accountIds) {}

    /** Fired in the transaction that makes the members' sign-ups. */
    public record SignedUp(CrewDetails crew, JobDetails job, List<SignUpDetails> signUps) {}

    @Inject
    WaitlistReader waitlistReader;

    @Inject
    CrewStore crews;

    @Inject
    Entities entities;

    @Inject
    MembersOnlyAudience audience;

    @Inject
    SignUpCodes codes;

    @Inject
    ReservationStore reservations;

    @Inject
    Eligibility eligibility;

    @Inject
    SignUpWriter writer;

    @Inject
    Waitlist waitlist;

    @Inject
    JobPlaces places;

    @Inject
    JobReader jobs;

    @Inject
    Event<Asking> asking;

    @Inject
    Event<SignedUp> signedUp;

    @Inject
    Transactions transactions;

    @Inject
    Inputs inputs;

    /** The caller leads it. Safe to repeat: it returns the crew that they are gathering for the job. */
    public Saved<CrewDetails> start(Caller caller, long jobId, NewCrew input) {
        jobs.organizationOf(caller, jobId);
        long leaderId = caller.accountId();
        CrewDetails earlier = input.likeCrewId() == null ? null : crews.get(input.likeCrewId());
        if (earlier != null && !(earlier.has(leaderId) && earlier.signedUp())) {
            throw Refusal.invalid("likeCrewId", "must be a crew that you have signed up with");
        }
        Optional<CrewDetails> known = crews.forming(jobId, leaderId).filter(own -> own.leaderId() == leaderId);
        return new Saved<>(
                known.orElseGet(() -> transactions.change(caller, () -> {
                    JobDetails job = places.lock(jobId);
                    return crews.forming(jobId, leaderId)
                            .filter(own -> own.leaderId() == leaderId)
                            .orElseGet(() -> {
                                requireMayJoin(job, leaderId);
                                CrewDetails crew = crews.get(
                                        entities.add(new Crew(jobId, leaderId)).id());
                                if (earlier != null) {
                                    List<Long> others = earlier.members().stream()
                                            .map(CrewDetails.CrewMember::accountId)
                                            .filter(id -> id != leaderId)
                                            .toList();
                                    asking.fire(new Asking(
                                            crew,
                                            job,
                                            !job.membersOnly()
                                                    ? others
                                                    : List.copyOf(
                                                            audience.among(job.organizationId(), jobId, others))));
                                }
                                return crew;
                            });
                })),
                known.isEmpty());
    }

    /** For its members, and its job's coordinators. */
    public CrewDetails get(Caller caller, long id) {
        CrewDetails crew = crews.get(id);
        if (!crew.has(caller.accountId())) {
            caller.require(Right.PLAN, jobs.unitOf(crew.jobId()));
        }
        return crew;
    }

    /** For anybody who has its token, and sees its job. */
    public CrewDetails inspect(Caller caller, String token) {
        CrewDetails crew =
                codes.read(SignUpCodes.Use.CREW, token).flatMap(crews::find).orElseThrow(Refusal::deadLink);
        jobs.organizationOf(caller, crew.jobId());
        return crew;
    }

    /** Newest first. */
    public Page<CrewDetails> of(Caller caller, long accountId, Paging paging) {
        caller.requireSelfOrAdministrator(accountId);
        return paging.byId(crews.ofMember(accountId, paging), CrewDetails::id);
    }

    /** Those of a waiting crew who may not take the job at present, so that it is passed over. Checks no rights. */
    public List<CrewDetails.CrewMember> holdingUp(CrewDetails crew, JobDetails job) {
        List<CrewDetails.CrewMember> waiting = crew.members().stream()
                .filter(member -> member.status() == SignUpStatus.WAITLISTED)
                .toList();
        Assessment assessment = eligibility.preview(
                job, waiting.stream().map(CrewDetails.CrewMember::accountId).toList());
        return waiting.stream()
                .filter(member -> !assessment.allowsPlace(job, member.accountId()))
                .toList();
    }

    /** The one that the caller is in on this job, until it signs up. */
    public Optional<CrewDetails> forming(Caller caller, long jobId) {
        return crews.forming(jobId, caller.accountId());
    }

    /** Those of the accounts that are in such a crew, by job. Checks no rights. */
    public SetMultimap<Long, Long> gathering(Collection<Long> jobIds, Set<Long> accountIds) {
        return crews.gathering(jobIds, accountIds);
    }

    /** The caller agrees to be signed up by the leader. Safe to repeat. */
    public CrewDetails join(Caller caller, CrewToken input) {
        inputs.check(input);
        CrewDetails seen = inspect(caller, input.token());
        return transactions.change(caller, () -> {
            JobDetails job = places.lock(seen.jobId());
            Crew crew = load(seen.id());
            if (!crew.has(caller.accountId())) {
                crew.requireForming();
                requireMayJoin(job, caller.accountId());
                crew.join(caller.accountId());
            }
            return crews.get(seen.id());
        });
    }

    /** By the member or the leader. Without its leader the crew ends. */
    public void remove(Caller caller, long id, long accountId) {
        CrewDetails seen = crews.get(id);
        if (caller.accountId() != seen.leaderId() && !(caller.accountId() == accountId && seen.has(accountId))) {
            throw Refusal.of(RefusalCode.ONLY_CREW_MEMBER_OR_LEADER);
        }
        transactions.run(() -> {
            places.lock(seen.jobId());
            Crew crew = load(id);
            if (!crew.leave(accountId)) {
                entities.remove(crew);
            }
        });
    }

    /** All get a place, or all wait, or nothing happens. Safe to repeat. */
    public CrewDetails signUp(Caller caller, long id, CrewRequest input) {
        CrewDetails seen = crews.get(id);
        if (caller.accountId() != seen.leaderId()) {
            throw Refusal.of(RefusalCode.ONLY_CREW_LEADER);
        }
        return transactions.change(caller, () -> {
            JobDetails job = places.lock(seen.jobId());
            Crew crew = load(id);
            return crew.signedUp() ? crews.get(id) : seat(job, crew, input);
        });
    }

    private Crew load(long id) {
        return entities.find(Crew.class, id).orElseThrow(() -> Refusal.notFound("crew", id));
    }

    private CrewDetails seat(JobDetails job, Crew crew, CrewRequest input) {
        List<Long> members = crew.membersToSignUp(input.expectedMembers());
        CrewDetails named = crews.get(crew.id());
        if (job.status() != JobStatus.OPEN) {
            throw SignUpRefusals.notOpen(job.status());
        }
        requireNoBallot(job);
        if (job.remaining() < members.size()) {
            reservations.reclaim(job.id());
        }
        waitlist.offer(job);
        requireAllEligible(job, named, members);
        int free = waitlistReader.waitsForACall(job.id()) ? 0 : places.remaining(job.id());
        if (free < members.size() && (!Boolean.TRUE.equals(input.waitlist()) || job.capacity() < members.size())) {
            throw Refusal.of(RefusalCode.CREW_TOO_LARGE, members.size(), free);
        }
        SignUpStatus status = free < members.size() ? SignUpStatus.WAITLISTED : SignUpStatus.seatedOn(job);
        List<SignUpDetails> made = writer.apply(
                job,
                List.of(),
                members.stream()
                        .map(member -> new SignUpWriter.Newcomer(job, member, status, member, crew.id()))
                        .toList(),
                null);

        // Only now, so that its row is locked after the accounts, as an erasure does.
        crew.markAsSignedUp();
        signedUp.fire(new SignedUp(named, job, made));
        return crews.get(crew.id());
    }

    /** The leader is told who stands in the way, and not why. */
    private void requireAllEligible(JobDetails job, CrewDetails crew, List<Long> members) {
        Assessment assessment = eligibility.assess(List.of(job), members, Locking.WAIT);
        objectionTo(job, crew.leaderId(), assessment).ifPresent(own -> {
            throw own;
        });

        Set<Long> insiders =
                job.membersOnly() ? audience.among(job.organizationId(), job.id(), members) : Set.copyOf(members);
        for (long member : members) {
            if (objectionTo(job, member, assessment).isPresent() || !insiders.contains(member)) {
                throw Refusal.of(RefusalCode.CREW_MEMBER_BARRED, crew.nameOf(member))
                        .with("workerId", member)
                        .with("workerName", crew.nameOf(member));
            }
        }
    }

    private void requireMayJoin(JobDetails job, long accountId) {
        if (job.status() != JobStatus.OPEN && job.status() != JobStatus.SCHEDULED) {
            throw SignUpRefusals.notOpen(job.status());
        }
        requireNoBallot(job);
        objectionTo(job, accountId, eligibility.preview(job, List.of(accountId)))
                .ifPresent(own -> {
                    throw own;
                });
        if (crews.forming(job.id(), accountId).isPresent()) {
            throw Refusal.of(RefusalCode.IN_ANOTHER_CREW);
        }
    }

    private static Optional<Refusal> objectionTo(JobDetails job, long accountId, Assessment assessment) {
        return assessment
                .facts()
                .get(Bookings.class)
                .signUpFor(job.id(), accountId)
                .map(SignUpRefusals::alreadySignedUp)
                .or(() -> assessment.objectionToPlace(job, accountId, accountId));
    }

    private static void requireNoBallot(JobDetails job) {
        if (job.awaitsDraw()) {
            throw Refusal.of(RefusalCode.AWAITS_DRAW);
        }
    }

    /** Without the other members. */
    public record OwnCrew(long id, long jobId, boolean leader) {}

    @Schema
    public record CrewsPart(List<OwnCrew> crews) implements DataExport.Part {}

    void export(@Observes DataExport export) {
        export.add(new CrewsPart(Paging.all(page -> of(export.caller(), export.accountId(), page))
                .map(crew -> new OwnCrew(crew.id(), crew.jobId(), crew.leaderId() == export.accountId()))
                .toList()));
    }
}
