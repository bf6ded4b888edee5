package io.muster.staffing.eligibility.readers;

import io.muster.people.member.Acceptance;
import io.muster.people.member.BirthDates;
import io.muster.people.member.Contract;
import io.muster.people.member.MemberStatus;
import io.muster.people.organization.OrganizationRules;
import io.muster.platform.db.ReadModel;
import io.muster.platform.db.Sql;
import io.muster.staffing.eligibility.FactReader;
import io.muster.staffing.eligibility.Standings;
import io.muster.staffing.job.JobDetails;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.math.BigDecimal;
import java.time.Clock;
import java.time.LocalDate;
import java.util.Collection;
import java.util.HashMap;
import org.jspecify.annotations.Nullable;

@ApplicationScoped
@ReadModel({"account", "client_bar", "member", "organization", "question"})
class StandingsReader implements FactReader {
    private record RulesAndMember(
            long organizationId,
            @Nullable Integer minRestMinutes,
            @Nullable Integer maxMinutesPerDay,
            @Nullable Integer maxMinutesPerWeek,
            @Nullable Integer cancelUntilMinutes,
            @Nullable Integer noShowLimit,
            @Nullable Integer noShowDays,
            @Nullable String cancelContact,
            @Nullable Integer targetMinutes,
            @Nullable String minors,
            @Nullable Long requiredQuestionId,
            @Nullable Long accountId,
            @Nullable Boolean disabled,
            @Nullable MemberStatus status,
            @Nullable Acceptance acceptance,
            @Nullable LocalDate blockedUntil,
            @Nullable String birthDate,
            @Nullable Boolean birthDateErased,
            @Nullable Integer maxDaysPerYear,
            @Nullable Integer daysElsewhere,
            @Nullable BigDecimal maxPayPerMonth,
            @Nullable String contractCurrency,
            @Nullable Long barringClientId) {}

    @Inject
    BirthDates birthDates;

    @Inject
    Clock clock;

    @Inject
    Sql sql;

    @Override
    public Class<Standings> kind() {
        return Standings.class;
    }

    @Override
    public Standings read(Collection<JobDetails> jobs, Collection<Long> workerIds) {
        boolean agesMatter = jobs.stream().anyMatch(job -> job.minAge() != null);
        var employers = new HashMap<Long, Standings.Employer>();
        // Every round reads this, so the rules come in the statement that says who is a member.
        for (RulesAndMember row : sql.list(RulesAndMember.class, """
                SELECT o.id AS organization_id, o.min_rest_minutes, o.max_minutes_per_day, o.max_minutes_per_week, o.cancel_until_minutes,
                    o.no_show_limit, o.no_show_days, o.cancel_contact, o.target_minutes, o.minors,
                    (SELECT MIN(q.id) FROM question q WHERE q.organization_id = o.id AND q.required = TRUE) AS required_question_id,
                    a.id AS account_id, a.disabled, m.status, m.acceptance, m.blocked_until, m.birth_date, m.birth_date_erased,
    m.max_days_per_year, m.days_elsewhere, m.max_pay_per_month, m.contract_currency,
    (SELECT MIN(b.client_id) FROM client_bar b WHERE b.account_id = a.id AND b.organization_id = o.id) AS barring_client_id
                FROM organization o LEFT JOIN account a ON a.id IN (?)
                LEFT JOIN member m ON m.organization_id = o.id AND m.account_id = a.id WHERE o.id IN (?)""", workerIds, FactReader.organizationsOf(jobs))) {
            Standings.Employer employer = employers.computeIfAbsent(row.organizationId(), id -> employerOf(row));
            if (row.accountId() != null) {
                var standing = new Standings.Standing(
                        tieOf(row.status(), row.acceptance()),
                        row.blockedUntil(),
                        agesMatter || row.minors() != null
                                ? birthDates.open(row.organizationId(), row.accountId(), row.birthDate())
                                : null,
                        Boolean.TRUE.equals(row.birthDateErased()),
                        Boolean.TRUE.equals(row.disabled()),
                        new Contract(
                                null,
                                row.maxDaysPerYear(),
                                row.daysElsewhere(),
                                row.maxPayPerMonth(),
                                row.contractCurrency()),
                        row.barringClientId() != null);
                employer.byWorker().put(row.accountId(), standing);
            }
        }
        return new Standings(clock.instant(), employers);
    }

    private static Standings.Employer employerOf(RulesAndMember row) {
        var rules = new OrganizationRules(
                row.minRestMinutes(),
                row.maxMinutesPerDay(),
                row.maxMinutesPerWeek(),
                row.cancelUntilMinutes(),
                row.noShowLimit(),
                row.noShowDays(),
                row.cancelContact(),
                row.targetMinutes(),
                OrganizationRules.Minors.read(row.minors()));
        return new Standings.Employer(rules, row.requiredQuestionId() != null, new HashMap<>());
    }

    private static Standings.Tie tieOf(@Nullable MemberStatus status, @Nullable Acceptance acceptance) {
        return status == null
                ? Standings.Tie.NONE
                : switch (status) {
                    case ACTIVE -> acceptance == Acceptance.ACCEPTED ? Standings.Tie.MEMBER : Standings.Tie.APPLICANT;
                    case INVITED -> Standings.Tie.INVITED;
                    case LEFT, REMOVED -> Standings.Tie.FORMER;
                };
    }
}
