package io.muster.attendance.roster;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import io.muster.cache.CachePolicy;
import io.muster.cache.Caches;
import io.muster.cache.ReadThrough;
import io.muster.people.member.Question;
import io.muster.people.member.Questions;
import io.muster.people.organization.OrganizationRules;
import io.muster.people.organization.RuleBook;
import io.muster.platform.Caller;
import io.muster.platform.Page;
import io.muster.platform.Paging;
import io.muster.platform.concurrent.Workloads;
import io.muster.platform.db.ReadModel;
import io.muster.platform.db.Sql;
import io.muster.staffing.eligibility.Objection;
import io.muster.staffing.signup.SignUpDetails;
import io.muster.staffing.signup.SignUpStatus;
import io.muster.staffing.signup.SignUpStore;
import jakarta.annotation.PostConstruct;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.SortedSet;
import java.util.TreeSet;

/** The places on an organization's coming jobs that break a rule, because it was tightened or a certificate ends. */
@ApplicationScoped
@ReadModel({"client_bar", "job", "member", "sign_up"})
public class RuleViolations {

    private static final List<SignUpStatus> HOLDING =
            List.of(SignUpStatus.OFFERED, SignUpStatus.PENDING, SignUpStatus.ADMITTED);

    private static final Duration FOR_GOOD = Duration.ofDays(365L * 7000);

    private static final Duration SOON = Duration.ofDays(14);

    /** So many of the next places are assessed for each overview. */
    private static final int NEAREST = 500;

    private static final int MOST_SUSPECTS = 100;

    private static final String PLACES =
            "SELECT /*+ JOIN_ORDER(j, s) INDEX(j job_ends_of_organization) */ s.id FROM job j JOIN sign_up s ON s.job_id = j.id"
                    + " WHERE j.organization_id = ? AND j.ends_at > ? AND j.starts_at < ? AND s.status IN (?) AND ";

    /** What an organization asks of everybody. */
    record Demands(long organizationId, OrganizationRules rules, List<Long> requiredQuestions) {
        boolean onEveryJob() {
            return rules.barAnybody() || !requiredQuestions.isEmpty();
        }
    }

    /** The first sign-ups of the next two weeks that broke a rule when all of them were last assessed. */
    record Suspects(List<Long> signUpIds) {}

    @Inject
    RuleBook rules;

    @Inject
    Questions questions;

    @Inject
    Caches caches;

    @Inject
    Rosters rosters;

    @Inject
    SignUpStore signUps;

    @Inject
    Sql sql;

    @Inject
    Clock clock;

    private ReadThrough<Demands, Suspects> suspects;

    @PostConstruct
    void create() {
        suspects = caches.create(
                "rule-violations",
                Suspects.class,
                CachePolicy.local(Duration.ofMinutes(10)).withSecretKeys(),
                keys -> Maps.toMap(
                        keys,
                        demands -> new Suspects(
                                flagged(places(demands, SOON, Integer.MAX_VALUE), MOST_SUSPECTS).keySet().stream()
                                        .map(SignUpDetails::id)
                                        .toList())));
    }

    /** Oldest sign-up first. It reads only those that some rule applies to. */
    public Page<Rosters.RosterEntry> of(Caller caller, long organizationId, Paging paging) {
        Demands demands = demandsOf(caller, organizationId);
        Workloads.requireTurn();
        Map<SignUpDetails, List<Objection>> flagged = flagged(
                places(demands, FOR_GOOD, Integer.MAX_VALUE).tailSet(paging.afterId(), false), paging.fetchSize());
        return rosters.page(List.copyOf(flagged.keySet()), paging)
                .map(entry -> entry.flagged(requireNonNull(flagged.get(entry.signUp()))));
    }

    /**
     * How many there are in the next two weeks, counted up to {@code most}. All that it counts are assessed now. Beyond the nearest places, a new
     * one can take ten minutes to be found, unless the organization's own rules have changed.
     */
    public int soon(Caller caller, long organizationId, int most) {
        Demands demands = demandsOf(caller, organizationId);
        NavigableSet<Long> ids = places(demands, SOON, NEAREST);
        if (ids.size() >= NEAREST) {
            ids.addAll(suspects.get(demands).orElseThrow().signUpIds());
        }
        return flagged(ids, most).size();
    }

    private Demands demandsOf(Caller caller, long organizationId) {
        return new Demands(
                organizationId,
                rules.get(caller, organizationId),
                questions.of(organizationId).stream()
                        .filter(Question::required)
                        .map(Question::id)
                        .toList());
    }

    /** The places that some rule applies to, on the jobs that start within that time. Of more than {@code most}, those that end first. */
    private NavigableSet<Long> places(Demands demands, Duration time, int most) {
        Instant now = clock.instant();
        long organizationId = demands.organizationId();
        var ids = new TreeSet<>(sql.numbers(
                PLACES
                        + (demands.onEveryJob()
                                ? "TRUE"
                                : "(j.requires <> '' OR j.min_age IS NOT NULL OR j.visibility = 'MEMBERS')")
                        + " ORDER BY j.ends_at LIMIT ?",
                organizationId,
                now,
                now.plus(time),
                HOLDING,
                most));
        // A day early, for a block ends in the job's zone.
        List<Long> singledOut = demands.onEveryJob()
                ? List.of()
                : sql.numbers(
                        "SELECT account_id FROM member WHERE organization_id = ? AND (blocked_until >= ? OR max_days_per_year IS NOT NULL OR max_pay_per_month IS NOT NULL) UNION SELECT account_id FROM client_bar WHERE organization_id = ?",
                        organizationId,
                        LocalDate.ofInstant(now, ZoneOffset.UTC).minusDays(1),
                        organizationId);
        Lists.partition(singledOut, Paging.MAX_LIMIT)
                .forEach(some -> ids.addAll(sql.numbers(
                        PLACES + "s.worker_id IN (?)", organizationId, now, now.plus(time), HOLDING, some)));
        return ids;
    }

    /** The first so many of the sign-ups that break a rule, in their order. */
    private Map<SignUpDetails, List<Objection>> flagged(SortedSet<Long> ids, int most) {
        var flagged = new LinkedHashMap<SignUpDetails, List<Objection>>();
        for (List<Long> batch : Iterables.partition(ids, Paging.MAX_LIMIT)) {
            List<SignUpDetails> read = signUps.select("s.id IN (?) AND s.status IN (?) ORDER BY s.id", batch, HOLDING);
            Map<Long, List<Objection>> unmet = rosters.unmet(read);
            read.stream()
                    .filter(signUp -> unmet.containsKey(signUp.id()))
                    .limit(most - flagged.size())
                    .forEach(signUp -> flagged.put(signUp, requireNonNull(unmet.get(signUp.id()))));
            if (flagged.size() == most) {
                break;
            }
        }
        return flagged;
    }
}
