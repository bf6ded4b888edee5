package io.muster.staffing.eligibility.readers;

import io.muster.people.member.BirthDates;
import io.muster.people.member.MemberStatus;
import io.muster.people.organization.OrganizationRules;
import io.muster.platform.db.Row;
import io.muster.platform.db.Sql;
import io.muster.staffing.eligibility.FactReader;
import io.muster.staffing.eligibility.Standings;
import io.muster.staffing.job.JobDetails;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.util.Collection;
import java.util.HashMap;
import java.util.function.Function;

@ApplicationScoped
class StandingsReader implements FactReader {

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
        for (Row row : sql.list(
                "SELECT " + OrganizationRules.COLUMNS + """
    , o.id, (SELECT MIN(q.id) FROM question q WHERE q.organization_id = o.id AND q.required = TRUE), a.id, m.status, m.blocked_until, m.birth_date, m.birth_date_erased, a.disabled
    FROM organization o LEFT JOIN account a ON a.id IN (?)
                LEFT JOIN member m ON m.organization_id = o.id AND m.account_id = a.id WHERE o.id IN (?)""",
                Function.identity(),
                workerIds,
                FactReader.organizationsOf(jobs))) {
            Standings.Employer employer = employers.computeIfAbsent(
                    row.number(7),
                    id -> new Standings.Employer(OrganizationRules.read(row), !row.isNull(8), new HashMap<>()));
            if (!row.isNull(9)) {
                Standings.Tie tie = row.isNull(10)
                        ? Standings.Tie.NONE
                        : switch (MemberStatus.valueOf(row.text(10))) {
                            case ACTIVE -> Standings.Tie.MEMBER;
                            case INVITED -> Standings.Tie.INVITED;
                            case LEFT, REMOVED -> Standings.Tie.FORMER;
                        };
                employer.byWorker()
                        .put(
                                row.number(9),
                                new Standings.Standing(
                                        tie,
                                        row.dateOrNull(11),
                                        agesMatter
                                                ? birthDates.open(row.number(7), row.number(9), row.textOrNull(12))
                                                : null,
                                        !row.isNull(13) && row.flag(13),
                                        row.flag(14)));
            }
        }
        return new Standings(clock.instant(), employers);
    }
}
