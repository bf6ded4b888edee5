package io.muster.staffing.signup;

import static java.util.Objects.requireNonNullElse;

import io.muster.people.account.Accounts;
import io.muster.people.member.Memberships;
import io.muster.staffing.eligibility.Standings;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.signup.SignUpWriter.Newcomer;
import io.muster.staffing.signup.SignUpsChanged.Change;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** What sign-ups make of their workers' ties to the organization. Call in the transaction of the change. */
@ApplicationScoped
class Arrivals {
    @Inject
    Memberships memberships;

    @Inject
    Accounts accounts;

    /**
     * Members cost no statement. A stranger becomes an applicant, and somebody who has left is brought back only by asking in person.
     * Returns the strangers, by organization.
     */
    Map<Long, List<Long>> welcome(List<Newcomer> newcomers, Standings standings) {
        var strangers = new HashMap<Long, List<Long>>();
        newcomers.stream()
                .filter(newcomer -> tieOf(newcomer, standings) != Standings.Tie.MEMBER)
                .collect(Collectors.groupingBy(newcomer -> newcomer.job().organizationId()))
                .forEach((organizationId, come) -> {
                    List<Long> fresh = workersOf(come, one -> tieOf(one, standings) == Standings.Tie.NONE);
                    strangers.put(organizationId, fresh);
                    memberships.signedUp(
                            organizationId,
                            fresh,
                            workersOf(
                                    come,
                                    one -> one.actorId() == one.workerId()
                                            && tieOf(one, standings) != Standings.Tie.NONE
                                            && !tieOf(one, standings).isActive()));
                    // Of the applicants, only staff get as far as a members-only job.
                    come.stream()
                            .filter(one -> one.job().membersOnly()
                                    || (one.actorId() != one.workerId() && one.status() == SignUpStatus.ADMITTED))
                            .forEach(one -> memberships.accept(organizationId, List.of(one.workerId()), one.actorId()));
                });
        return strangers;
    }

    /** A coordinator's own admission lets an applicant in, and so does a finished shift. Call before the rows are written, for the lock order. */
    void follow(JobDetails job, List<Change> changes) {
        List<Change> vouching = changes.stream().filter(Arrivals::vouches).toList();
        List<Long> applicants = memberships.applicantsAmong(
                job.organizationId(),
                vouching.stream().map(change -> change.after().workerId()).toList());
        if (!applicants.isEmpty()) {
            accounts.lock(applicants);
            memberships.accept(
                    job.organizationId(),
                    applicants,
                    requireNonNullElse(vouching.get(0).actorId(), 0L));
        }
    }

    private static boolean vouches(Change change) {
        Long actorId = change.actorId();
        return change.cause() == SignUpsChanged.Cause.STEP
                && actorId != null
                && actorId != change.after().workerId()
                && (change.after().status() == SignUpStatus.ADMITTED
                        ? change.leaves(SignUpStatus.PENDING)
                        : change.after().status() == SignUpStatus.FINISHED && change.leaves(SignUpStatus.CHECKED_IN));
    }

    private static Standings.Tie tieOf(Newcomer newcomer, Standings standings) {
        return standings
                .of(newcomer.job().organizationId(), newcomer.workerId())
                .tie();
    }

    private static List<Long> workersOf(List<Newcomer> newcomers, Predicate<Newcomer> wanted) {
        return newcomers.stream()
                .filter(wanted)
                .map(Newcomer::workerId)
                .distinct()
                .toList();
    }
}
