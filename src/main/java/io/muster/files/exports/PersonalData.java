package io.muster.files.exports;

import static java.util.Objects.requireNonNull;

import io.muster.people.account.Accounts;
import io.muster.people.account.Anonymisation;
import io.muster.people.account.Channels;
import io.muster.people.account.Contacts;
import io.muster.people.account.Profile;
import io.muster.people.account.Tokens;
import io.muster.people.account.sso.Identities;
import io.muster.staffing.allocation.crew.Crews;
import io.muster.staffing.allocation.handover.HandOverDetails;
import io.muster.staffing.allocation.handover.HandOverReader;
import io.muster.staffing.history.History;
import io.muster.staffing.history.HistoryEntry;
import io.muster.staffing.job.JobReader;
import io.muster.staffing.job.JobDetails;
import io.muster.people.member.OwnMemberships;
import io.muster.notification.notice.Notices;
import io.muster.people.organization.Organizations;
import io.muster.platform.Caller;
import io.muster.platform.Page;
import io.muster.platform.Paging;
import io.muster.platform.concurrent.Workload;
import io.muster.platform.concurrent.Workloads;
import io.muster.attendance.roster.Rosters;
import io.muster.money.payrun.Adjustments;
import io.muster.money.payrun.Payees;
import io.muster.money.payrun.PayoutDetails;
import io.muster.money.payrun.Statements;
import io.muster.staffing.signup.SignUpPersonalData;
import io.muster.staffing.signup.SignUpDetails;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A person's copy of their data, and its erasure. */
@ApplicationScoped
public class PersonalData {
    /** One sign-up, with its job and all that happened to it. */
    public record Shift(SignUpDetails signUp, JobDetails job, List<HistoryEntry> history) {}

    /** An account and its work. */
    public record AccountData(
            Profile account,
            List<Organizations.Tie> organizations,
            List<Tokens.TokenDetails> tokens,
            List<Shift> shifts,
            Channels channels,
            List<OwnMemberships.MemberData> memberships,
            List<Notices.Notice> notices,
            List<OwnPayout> payoutDetails,
            List<Adjustments.Adjustment> adjustments,
            List<Statements.Statement> statements,
            List<HandOverDetails> handOvers,
            List<OwnCrew> crews,
            List<Identities.Identity> identities) {}

    /** Without the other members. */
    public record OwnCrew(long id, long jobId, boolean leader) {}

    /** Where one organization pays them. */
    public record OwnPayout(long organizationId, PayoutDetails details) {}

    @Inject
    Accounts accounts;

    @Inject
    Organizations organizations;

    @Inject
    OwnMemberships memberships;

    @Inject
    Contacts contacts;

    @Inject
    Notices notices;

    @Inject
    Payees payees;

    @Inject
    Adjustments adjustments;

    @Inject
    Statements statements;

    @Inject
    Tokens tokens;

    @Inject
    Anonymisation anonymisation;

    @Inject
    Rosters rosters;

    @Inject
    SignUpPersonalData signUpPersonalData;

    @Inject
    JobReader jobs;

    @Inject
    History history;

    @Inject
    Workloads workloads;

    @Inject
    HandOverReader handOvers;

    @Inject
    Crews crews;

    @Inject
    Identities identities;

    public AccountData export(Caller caller, long id) {
        return workloads.run(
                Workload.EXPORTS,
                () -> new AccountData(
                        accounts.get(caller, id),
                        Stream.concat(
                                        organizations.tiesOf(caller, id).stream(),
                                        memberships.invitedTies(caller, id).stream())
                                .toList(),
                        Paging.all(page -> tokens.list(caller, id, page)).toList(),
                        Paging.all(page -> shifts(rosters.ofWorker(caller, id, page)))
                                .toList(),
                        contacts.of(caller, id),
                        memberships.export(caller, id),
                        Paging.all(page -> notices.of(caller, id, page)).toList(),
                        payees.export(caller, id).entrySet().stream()
                                .map(own -> new OwnPayout(own.getKey(), own.getValue()))
                                .toList(),
                        adjustments.ofWorker(caller, id),
                        Paging.all(page -> statements.of(caller, id, page)).toList(),
                        Paging.all(page -> handOvers.of(caller, id, page)).toList(),
                        Paging.all(page -> crews.of(caller, id, page))
                                .map(crew -> new OwnCrew(crew.id(), crew.jobId(), crew.leaderId() == id))
                                .toList(),
                        identities.of(caller, id)));
    }

    public void anonymise(Caller caller, long id, Anonymisation.AddressCheck input) {
        anonymisation.check(caller, id, input);
        // Before, so that a crash leaves an account that can ask again; and after, for a sign-up that came in between.
        signUpPersonalData.withdraw(caller, id);
        anonymisation.anonymise(caller, id, input);
        signUpPersonalData.withdraw(caller, id);
    }

    private Page<Shift> shifts(Page<SignUpDetails> page) {
        Map<Long, JobDetails> byId =
                jobs.byId(page.items().stream().map(SignUpDetails::jobId).collect(Collectors.toSet()));
        Map<Long, List<HistoryEntry>> entries =
                history.ofSignUps(page.items().stream().map(SignUpDetails::id).toList());
        return new Page<>(
                page.items().stream()
                        .map(signUp -> new Shift(
                                signUp,
                                requireNonNull(byId.get(signUp.jobId())).withoutBilling(),
                                entries.getOrDefault(signUp.id(), List.of())))
                        .toList(),
                page.next());
    }
}
