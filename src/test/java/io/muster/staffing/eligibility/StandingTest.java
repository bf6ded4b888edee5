package io.muster.staffing.eligibility;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.people.member.Contract;
import io.muster.people.organization.OrganizationRules;
import io.muster.staffing.job.JobDetails;
import io.muster.testing.Examples;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The rules about who the worker is. */
class StandingTest {

    private static final long WORKER = Examples.WORKER;

    /** In Shanghai it is already the next day. */
    private static final Instant NOW = Instant.parse("2031-02-01T20:00:00Z");

    @ParameterizedTest
    @CsvSource({
        "2031-03-04T16:00:00Z, 2031-03-04, true",
        "2031-03-04T16:00:00Z, 2031-03-03, false",
        "2031-03-04T16:01:00Z, 2031-03-04, false",
        "2031-03-04T16:01:00Z, 2031-03-05, true"
    })
    void aCertificateMustLastToTheDayOnWhichTheShiftEnds(Instant end, LocalDate validUntil, boolean allowed) {
        JobDetails job = Examples.job("endsAt", end, "timeZone", "Asia/Shanghai", "requires", List.of(4L, 99L));
        Facts facts = Facts.of(
                new Certificates(Map.of(4L, new Certificates.Holders("Forklift", Map.of(WORKER, validUntil)))));

        assertThat(new Qualified().objection(job, WORKER, facts).isEmpty()).isEqualTo(allowed);
    }

    @ParameterizedTest
    @CsvSource({
        "2013-03-04, 2031-03-04, true",
        "2013-03-05, 2031-03-04, false",
        "2012-02-29, 2030-02-28, false",
        "2012-02-29, 2030-03-01, true",
        ", 2031-03-04, false"
    })
    void anAgeMustBeReachedOnTheDayOnWhichTheShiftStarts(LocalDate born, LocalDate day, boolean allowed) {
        JobDetails job = Examples.job(
                "startsAt",
                day.atStartOfDay(ZoneId.of("Asia/Shanghai")).toInstant(),
                "timeZone",
                "Asia/Shanghai",
                "minAge",
                18);

        assertThat(new OldEnough()
                        .objection(job, WORKER, Facts.of(standing(OrganizationRules.NONE, null, born)))
                        .isEmpty())
                .isEqualTo(allowed);
    }

    @ParameterizedTest
    @CsvSource({"UTC, 2031-02-01, true", "Asia/Shanghai, 2031-02-01, false", "Asia/Shanghai, 2031-02-02, true"})
    void aBlockLastsThroughItsLastDayInTheJobsZone(String zone, LocalDate until, boolean blocked) {
        assertThat(new NotBlocked()
                        .objection(
                                Examples.job("timeZone", zone),
                                WORKER,
                                Facts.of(standing(OrganizationRules.NONE, until, null)))
                        .isPresent())
                .isEqualTo(blocked);
    }

    @ParameterizedTest
    @CsvSource({
        "2016-01-01, 2031-03-04T00:00, 8, 20:00, 06:00, false",
        "2016-01-01, 2031-03-04T12:00, 8, 20:00, 06:00, true",
        "2016-01-01, 2031-03-04T12:01, 8, 20:00, 06:00, false",
        "2016-01-01, 2031-03-04T06:00, 8, 20:00, 06:00, true",
        "2016-01-01, 2031-03-04T06:00, 200, 20:00, 06:00, false",
        "2016-01-01, 2031-03-04T20:00, 4, 00:00, 05:00, true",
        "2016-01-01, 2031-03-04T21:00, 4, 00:00, 05:00, false",
        "2013-03-04, 2031-03-04T00:00, 8, 20:00, 06:00, true",
        "2013-03-05, 2031-03-04T23:00, 8, 20:00, 06:00, false",
        ", 2031-03-04T12:00, 1, 20:00, 06:00, false"
    })
    void aMinorWorksNoMinuteOfTheNight(
            LocalDate born, LocalDateTime start, int hours, String from, String until, boolean allowed) {
        Instant begins = start.atZone(ZoneId.of("Europe/Berlin")).toInstant();
        JobDetails job = Examples.job(
                "startsAt", begins, "endsAt", begins.plus(Duration.ofHours(hours)), "timeZone", "Europe/Berlin");
        var rules = new OrganizationRules(
                null, null, null, null, null, null, null, null, new OrganizationRules.Minors(18, from, until, null));
        assertThat(new MinorsHours()
                        .objection(job, WORKER, Facts.of(standing(rules, null, born)))
                        .isEmpty())
                .isEqualTo(allowed);
    }

    @Test
    void aPauseEndsWhenEnoughNoShowsHaveAged() {
        Function<List<Absences.Absence>, Optional<Object>> pausedUntil = absences -> new NoShowPause()
                .objection(
                        Examples.job(),
                        WORKER,
                        Facts.of(
                                standing(
                                        new OrganizationRules(null, null, null, null, 2, 10, null, null, null),
                                        null,
                                        null),
                                new Absences(Map.of(WORKER, absences))))
                .map(refusal -> refusal.facts().get("pausedUntil"));

        assertThat(pausedUntil.apply(List.of(absence(5, 1, 1), absence(6, 1, 9), absence(7, 1, 4))))
                .contains(LocalDate.of(2031, 2, 7));
        assertThat(pausedUntil.apply(
                        List.of(absence(5, 1, 1), absence(6, 1, 10), absence(7, 2, 1), absence(Examples.JOB, 1, 1))))
                .isEmpty();
    }

    @Test
    void aPlainJobAsksForNoFactsBeyondTheTwoThatEveryRoundReads() {
        Facts facts = Facts.of(standing(OrganizationRules.NONE, null, null), new Bookings(Map.of()));

        assertThat(new Assessment(Rules.ALL, Set.of(WORKER), facts).allObjections(Examples.job(), WORKER, WORKER))
                .isEmpty();
    }

    private static Absences.Absence absence(long job, long organization, int daysAgo) {
        return new Absences.Absence(job, organization, NOW.minus(Duration.ofDays(daysAgo)));
    }

    private static Standings standing(OrganizationRules rules, LocalDate blockedUntil, LocalDate born) {
        return new Standings(
                NOW,
                Map.of(
                        1L,
                        new Standings.Employer(
                                rules,
                                false,
                                Map.of(
                                        WORKER,
                                        new Standings.Standing(
                                                Standings.Tie.MEMBER,
                                                blockedUntil,
                                                born,
                                                false,
                                                false,
                                                Contract.NONE,
                                                false)))));
    }
}
