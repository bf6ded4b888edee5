package io.muster.roster;

import io.muster.account.Profile;
import io.muster.job.JobBoard;
import io.muster.platform.Caller;
import io.muster.platform.Page;
import io.muster.platform.Paging;
import io.muster.platform.db.Sql;
import io.muster.platform.text.Search;
import io.muster.signup.SignUpRights;
import io.muster.signup.SignUpStatus;
import io.muster.signup.SignUpStore;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Collection;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the people whom a coordinator may see: those who signed up with the organization, or accepted its invitation. */
@ApplicationScoped
public class Workforce {

    @Inject
    SignUpRights rights;

    @Inject
    SignUpStore signUps;

    @Inject
    Rosters rosters;

    @Inject
    JobBoard jobs;

    @Inject
    Sql sql;

    /** Those whom the text finds, in order of id. */
    public Page<Profile> of(Caller caller, long organizationId, String text, Paging paging) {
        caller.requireCoordinatorOf(organizationId);
        var search = Search.of(text);
        return paging.byId(
                sql.list(
                        "SELECT " + Profile.COLUMNS
                                + " FROM account a JOIN (SELECT account_id FROM invited_worker WHERE organization_id = ?"
                                + " UNION SELECT s.worker_id FROM job j JOIN sign_up s ON s.job_id = j.id WHERE j.organization_id = ?) known"
                                + " ON known.account_id = a.id WHERE " + search.inAccount()
                                + " AND a.id > ? ORDER BY a.id LIMIT ?",
                        Profile::read,
                        Stream.concat(
                                        Stream.of(organizationId, organizationId),
                                        Stream.of(search.patterns(paging.afterId(), paging.fetchSize())))
                                .toArray()),
                Profile::id);
    }

    /** The job's sign-ups in these states whose worker the text finds, oldest first. */
    public Page<Rosters.RosterEntry> on(
            Caller caller, long jobId, Collection<SignUpStatus> states, String text, Paging paging) {
        caller.requireCoordinatorOf(jobs.organizationOf(jobId));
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

    /** The account, if the caller may see it as one of the organization's people. */
    public Optional<Profile> find(Caller caller, long organizationId, long accountId) {
        caller.requireCoordinatorOf(organizationId);
        return rights.known(caller, organizationId, accountId)
                .or(() -> sql.first(
                        "SELECT " + Profile.COLUMNS
                                + " FROM account a JOIN coordinator c ON c.account_id = a.id WHERE a.id = ? AND c.organization_id = ? AND c.introduced = TRUE",
                        Profile::read,
                        accountId,
                        organizationId));
    }
}
