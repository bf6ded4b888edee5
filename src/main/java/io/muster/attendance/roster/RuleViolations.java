package io.muster.attendance.roster;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import io.muster.people.member.Question;
import io.muster.people.member.Questions;
import io.muster.people.organization.RuleBook;
import io.muster.platform.Caller;
import io.muster.platform.Page;
import io.muster.platform.Paging;
import io.muster.platform.db.ReadModel;
import io.muster.platform.db.Sql;
import io.muster.staffing.eligibility.Objection;
import io.muster.staffing.signup.SignUpDetails;
import io.muster.staffing.signup.SignUpStatus;
import io.muster.staffing.signup.SignUpStore;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.TreeSet;

/** The places on an organization's coming jobs that break a rule, because it was tightened or a certificate ends. */
@ApplicationScoped
@ReadModel({"job", "member", "sign_up"})
public class RuleViolations {

    private static final List<SignUpStatus> HOLDING =
            List.of(SignUpStatus.OFFERED, SignUpStatus.PENDING, SignUpStatus.ADMITTED);

    private static final Duration FOR_GOOD = Duration.ofDays(365L * 7000);

    @Inject
    RuleBook rules;

    @Inject
    Questions questions;

    @Inject
    Rosters rosters;

    @Inject
    SignUpStore signUps;

    @Inject
    Sql sql;

    @Inject
    Clock clock;

    /** Oldest sign-up first. It reads only those that some rule applies to. */
    public Page<Rosters.RosterEntry> of(Caller caller, long organizationId, Paging paging) {
        return within(caller, organizationId, FOR_GOOD, paging);
    }

    /** The same, on the jobs that start within that time. */
    public Page<Rosters.RosterEntry> within(Caller caller, long organizationId, Duration time, Paging paging) {
        boolean onEveryJob = rules.get(caller, organizationId).barAnybody()
                || questions.of(organizationId).stream().anyMatch(Question::required);
        Instant now = clock.instant();
        String places =
                "SELECT s.id FROM job j JOIN sign_up s ON s.job_id = j.id WHERE j.organization_id = ? AND j.ends_at > ? AND j.starts_at < ? AND s.status IN (?) AND s.id > ? AND ";
        var ids = new TreeSet<>(sql.numbers(
                places
                        + (onEveryJob
                                ? "TRUE"
                                : "(j.requires <> '' OR j.min_age IS NOT NULL OR j.visibility = 'MEMBERS')"),
                organizationId,
                now,
                now.plus(time),
                HOLDING,
                paging.afterId()));
        // A day early, for a block ends in the job's zone.
        List<Long> blocked = onEveryJob
                ? List.of()
                : sql.numbers(
                        "SELECT account_id FROM member WHERE organization_id = ? AND blocked_until >= ?",
                        organizationId,
                        LocalDate.ofInstant(now, ZoneOffset.UTC).minusDays(1));
        Lists.partition(blocked, Paging.MAX_LIMIT)
                .forEach(some -> ids.addAll(sql.numbers(
                        places + "s.worker_id IN (?)",
                        organizationId,
                        now,
                        now.plus(time),
                        HOLDING,
                        paging.afterId(),
                        some)));
        var flagged = new ArrayList<SignUpDetails>();
        var unmet = new HashMap<Long, List<Objection>>();
        for (List<Long> batch : Iterables.partition(ids, Paging.MAX_LIMIT)) {
            List<SignUpDetails> read = signUps.select("s.id IN (?) ORDER BY s.id", batch);
            unmet.putAll(rosters.unmet(read));
            read.stream().filter(signUp -> unmet.containsKey(signUp.id())).forEach(flagged::add);
            if (flagged.size() >= paging.fetchSize()) {
                break;
            }
        }
        return rosters.page(flagged, paging)
                .map(entry -> entry.flagged(unmet.getOrDefault(entry.signUp().id(), List.of())));
    }
}
