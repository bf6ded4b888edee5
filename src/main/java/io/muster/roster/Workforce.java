package io.muster.roster;

import io.muster.account.Profile;
import io.muster.job.JobBoard;
import io.muster.platform.Caller;
import io.muster.platform.Page;
import io.muster.platform.Paging;
import io.muster.platform.db.Sql;
import io.muster.platform.text.Language;
import io.muster.signup.SignUpRights;
import io.muster.signup.SignUpStatus;
import io.muster.signup.SignUpStore;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Collection;
import java.util.Optional;

/** Finds the people whom a coordinator may see: those who signed up with the organization, or accepted its invitation. */
@ApplicationScoped
public class Workforce {
    private static final String NAMED = "(LOWER(a.name) LIKE ? ESCAPE '!' OR a.email_key LIKE ? ESCAPE '!')";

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

    /** Those whose name or address contains the text, in order of id. */
    public Page<Profile> of(Caller caller, long organizationId, String text, Paging paging) {
        caller.requireCoordinatorOf(organizationId);
        return paging.byId(
                sql.list(
                        "SELECT a.id, a.email, a.name, a.language FROM account a JOIN (SELECT account_id FROM invited_worker WHERE organization_id = ?"
                                + " UNION SELECT s.worker_id FROM job j JOIN sign_up s ON s.job_id = j.id WHERE j.organization_id = ?) known"
                                + " ON known.account_id = a.id WHERE a.id > ? AND " + NAMED + " ORDER BY a.id LIMIT ?",
                        row -> new Profile(row.number(0), row.text(1), row.text(2), Language.valueOf(row.text(3))),
                        organizationId,
                        organizationId,
                        paging.afterId(),
                        Sql.containing(text),
                        Sql.containing(text),
                        paging.fetchSize()),
                Profile::id);
    }

    /** The job's sign-ups in these states whose worker's name or address contains the text, oldest first. */
    public Page<Rosters.RosterEntry> on(
            Caller caller, long jobId, Collection<SignUpStatus> states, String text, Paging paging) {
        caller.requireCoordinatorOf(jobs.organizationOf(jobId));
        return rosters.page(
                rosters.annotate(signUps.page(
                        jobId,
                        states,
                        paging,
                        "EXISTS (SELECT a.id FROM account a WHERE a.id = s.worker_id AND " + NAMED + ")",
                        Sql.containing(text),
                        Sql.containing(text))),
                paging);
    }

    /** The account, if the caller may see it as one of the organization's people. */
    public Optional<Profile> find(Caller caller, long organizationId, long accountId) {
        caller.requireCoordinatorOf(organizationId);
        return rights.known(caller, organizationId, accountId);
    }
}
