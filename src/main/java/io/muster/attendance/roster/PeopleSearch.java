package io.muster.attendance.roster;

import io.muster.people.account.Profile;
import io.muster.platform.Caller;
import io.muster.platform.Page;
import io.muster.platform.Paging;
import io.muster.platform.Right;
import io.muster.platform.db.ReadModel;
import io.muster.platform.db.Sql;
import io.muster.platform.text.Search;
import io.muster.staffing.job.JobReader;
import io.muster.staffing.signup.SignUpDetails;
import io.muster.staffing.signup.SignUpRights;
import io.muster.staffing.signup.SignUpStatus;
import io.muster.staffing.signup.SignUpStore;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/** Finds the people on a job, and the coordinators whom another may see. */
@ApplicationScoped
@ReadModel({"account", "coordinator"})
public class PeopleSearch {

    @Inject
    SignUpRights rights;

    @Inject
    SignUpStore signUps;

    @Inject
    Rosters rosters;

    @Inject
    JobReader jobs;

    @Inject
    Sql sql;

    /** The job's sign-ups in these states whose worker the text finds, oldest first. */
    public Page<Rosters.RosterEntry> on(
            Caller caller, long jobId, Collection<SignUpStatus> states, String text, Paging paging) {
        caller.require(Right.READ, jobs.unitOf(caller, jobId));
        var search = Search.of(text);
        return rosters.page(
                rosters.annotate(
                        caller,
                        signUps.page(
                                jobId,
                                states,
                                paging,
                                "EXISTS (SELECT a.id FROM account a WHERE a.id = s.worker_id AND " + search.inAccount()
                                        + ")",
                                search.patterns())),
                paging);
    }

    /** As {@link #on}, with the rules that each does not meet. */
    public Page<Rosters.RosterEntry> withFlags(
            Caller caller, long jobId, Collection<SignUpStatus> states, String text, Paging paging) {
        return rosters.flagged(on(caller, jobId, states, text, paging));
    }

    /** Those with an offer, and the waitlist in its order, with the rules that each does not meet. The cursor counts rows. */
    public Page<Rosters.RosterEntry> inLine(Caller caller, long jobId, Paging paging) {
        caller.require(Right.READ, jobs.unitOf(caller, jobId));
        List<SignUpDetails> found = signUps.select(
                "s.job_id = ? AND s.status IN ('OFFERED', 'WAITLISTED') ORDER BY s.status, s.turn, s.id LIMIT ? OFFSET ?",
                jobId,
                paging.fetchSize(),
                paging.afterId());
        List<Rosters.RosterEntry> entries = rosters.flagged(rosters.page(rosters.annotate(caller, found), paging))
                .items();
        return new Page<>(
                entries,
                paging.byId(found, last -> paging.afterId() + paging.limit()).next());
    }

    /** The account, if the caller may see it as one of the organization's people. */
    public Optional<Profile> find(Caller caller, long organizationId, long accountId) {
        caller.require(Right.MEMBERS, organizationId);
        return rights.known(caller, organizationId, accountId)
                .or(() -> sql.first(
                        Profile.class,
                        "SELECT " + Profile.COLUMNS
                                + " FROM account a JOIN coordinator c ON c.account_id = a.id WHERE a.id = ? AND c.organization_id = ? AND c.introduced = TRUE",
                        accountId,
                        organizationId));
    }
}
