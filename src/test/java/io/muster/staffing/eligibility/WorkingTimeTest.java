package io.muster.staffing.eligibility;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Maps;
import io.muster.people.organization.OrganizationRules;
import io.muster.staffing.job.JobDetails;
import io.muster.testing.Examples;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WorkingTimeTest {

    private static final ZoneId BERLIN = ZoneId.of("Europe/Berlin");
    private static final List<Rule> RULES = List.of(new Rest(), HourCap.DAILY, HourCap.WEEKLY);

    @ParameterizedTest
    @CsvSource({
        "03-04T08:00, 03-04T12:00, 03-04T12:00, 03-04T16:00, true",
        "03-04T14:00, 03-04T22:00, 03-05T06:00, 03-05T14:00, false",
        "03-04T14:00, 03-04T22:00, 03-05T09:00, 03-05T17:00, true",
        "03-04T14:00, 03-04T22:00, 03-05T08:59, 03-05T17:00, false",
        "03-04T06:00, 03-04T10:00, 03-04T15:00, 03-04T19:00, true",
        "03-04T06:00, 03-04T10:00, 03-04T15:00, 03-04T19:01, false",
        // The clocks go forward, and then back.
        "03-29T14:00, 03-29T22:00, 03-30T09:00, 03-30T17:00, false",
        "10-25T14:00, 10-25T22:00, 10-26T08:00, 10-26T16:00, true"
    })
    void elevenHoursOfRestWhicheverWasBookedFirst(
            String from, String to, String laterFrom, String laterTo, boolean allowed) {
        var rules = new OrganizationRules(660, null, null, null, null, null, null, null, null);
        JobDetails early = shift(local(from), local(to), BERLIN);
        JobDetails late = shift(local(laterFrom), local(laterTo), BERLIN);

        assertThat(broken(rules, late, List.of(booked(early, 1)))).isEqualTo(allowed ? Set.of() : Set.of("rest"));
        assertThat(broken(rules, early, List.of(booked(late, 1)))).isEqualTo(allowed ? Set.of() : Set.of("rest"));
    }

    @Test
    void anotherEmployersShiftsDoNotCountAndAJobOfManyDaysDoes() {
        var rules = new OrganizationRules(660, 480, 480, null, null, null, null, null, null);
        JobDetails day = shift(local("03-04T08:00"), local("03-04T16:00"), BERLIN);
        JobDetails night = shift(local("03-04T17:00"), local("03-04T23:00"), BERLIN);
        JobDetails weekend = shift(local("03-04T17:00"), local("03-06T17:00"), BERLIN);

        assertThat(broken(rules, day, List.of(booked(night, 1)))).containsOnly("rest", "daily-hours", "weekly-hours");
        assertThat(broken(rules, day, List.of(booked(night, 2)))).isEmpty();
        assertThat(broken(rules, day, List.of(booked(weekend, 1)))).containsOnly("rest", "daily-hours", "weekly-hours");
        assertThat(broken(rules, weekend, List.of())).containsOnly("rest", "daily-hours", "weekly-hours");
    }

    @Test
    void aCapLeavesOutTheStandardBreak() {
        var rules = new OrganizationRules(null, 450, null, null, null, null, null, null, null);

        assertThat(broken(rules, Examples.job("breakMinutes", 30), List.of())).isEmpty();
        assertThat(broken(rules, Examples.job("breakMinutes", 29), List.of())).containsOnly("daily-hours");
    }

    /** Around a clock change in each of three zones, one of which moves by half an hour, and around a week that spans two years. */
    @ParameterizedTest
    @CsvSource({
        "Europe/Berlin, 2031-03-30",
        "America/New_York, 2031-11-02",
        "Australia/Lord_Howe, 2031-10-05",
        "Asia/Shanghai, 2032-01-01"
    })
    void restAndCapsAgreeWithAModelThatWalksEveryMinute(ZoneId zone, LocalDate middle) {
        var random = new Random(middle.toEpochDay());
        Instant zero = middle.minusDays(4).atStartOfDay(zone).toInstant();
        var seen = new TreeSet<String>();
        for (int round = 0; round < 400; round++) {
            var rules = new OrganizationRules(
                    30 * random.nextInt(8, 28),
                    30 * random.nextInt(12, 26),
                    60 * random.nextInt(15, 60),
                    null,
                    null,
                    null,
                    null,
                    null,
                    null);
            var shifts = new ArrayList<JobDetails>();
            for (int minute = random.nextInt(600); minute < 7 * 1440; minute += 30 * random.nextInt(40)) {
                int length = 30 * random.nextInt(1, 20) + random.nextInt(2);
                shifts.add(shift(zero.plusSeconds(60L * minute), zero.plusSeconds(60L * (minute + length)), zone));
                minute += length;
            }
            JobDetails wanted = shifts.get(random.nextInt(shifts.size()));
            List<JobDetails> others = new ArrayList<>(shifts);
            others.remove(wanted);
            Collections.shuffle(others, random);

            Set<String> expected = model(rules, wanted, shifts, zero);
            assertThat(broken(
                            rules,
                            wanted,
                            others.stream().map(other -> booked(other, 1)).toList()))
                    .as("round %d", round)
                    .isEqualTo(expected);
            Stream.of("rest", "daily-hours", "weekly-hours").forEach(rule -> seen.add(rule + expected.contains(rule)));
        }
        assertThat(seen).as("each rule both passed and failed").hasSize(6);
    }

    private static Set<String> model(OrganizationRules rules, JobDetails wanted, List<JobDetails> all, Instant zero) {
        var workedFrom = new LocalDate[9 * 1440];
        all.forEach(shift -> Arrays.fill(
                workedFrom,
                minuteOf(shift.startsAt(), zero),
                minuteOf(shift.endsAt(), zero),
                shift.startsAt().atZone(shift.zone()).toLocalDate()));
        int start = minuteOf(wanted.startsAt(), zero);
        LocalDate day = workedFrom[start];
        IntUnaryOperator edge = step -> {
            int last = start;
            for (int minute = start, idle = 0;
                    minute >= 0 && minute < workedFrom.length && idle < rules.minRestMinutes();
                    minute += step) {
                idle = workedFrom[minute] == null ? idle + 1 : 0;
                last = idle == 0 ? minute : last;
            }
            return last;
        };
        Function<LocalDate, String> week = DateTimeFormatter.ISO_WEEK_DATE::format;
        List<LocalDate> minutes = Stream.of(workedFrom).filter(Objects::nonNull).toList();
        Set<LocalDate> sameWeek = minutes.stream()
                .distinct()
                .filter(other -> week.apply(other).regionMatches(0, week.apply(day), 0, "2031-W01".length()))
                .collect(Collectors.toSet());
        return Maps.filterValues(
                        Map.of(
                                "rest",
                                edge.applyAsInt(1) - edge.applyAsInt(-1) + 1 > 1440 - rules.minRestMinutes(),
                                "daily-hours",
                                minutes.stream().filter(day::equals).count() > rules.maxMinutesPerDay(),
                                "weekly-hours",
                                minutes.stream().filter(sameWeek::contains).count() > rules.maxMinutesPerWeek()),
                        over -> over)
                .keySet();
    }

    private static int minuteOf(Instant time, Instant zero) {
        return (int) Duration.between(zero, time).toMinutes();
    }

    private static Set<String> broken(OrganizationRules rules, JobDetails job, List<Schedules.Shift> others) {
        Facts facts = Facts.of(
                new Standings(Instant.EPOCH, Map.of(1L, new Standings.Employer(rules, false, Map.of()))),
                new Schedules(Map.of(Examples.WORKER, others)));
        return RULES.stream()
                .flatMap(rule -> rule.objection(job, Examples.WORKER, facts).stream())
                .map(refusal -> (String) refusal.facts().get("rule"))
                .collect(Collectors.toSet());
    }

    private static Schedules.Shift booked(JobDetails job, long organizationId) {
        return new Schedules.Shift(
                Examples.JOB + 1, organizationId, job.date(), job.startsAt(), job.endsAt(), 0, Set.of());
    }

    private static JobDetails shift(Instant from, Instant to, ZoneId zone) {
        return Examples.job("startsAt", from, "endsAt", to, "timeZone", zone.getId());
    }

    private static Instant local(String time) {
        return LocalDateTime.parse("2031-" + time).atZone(BERLIN).toInstant();
    }
}
