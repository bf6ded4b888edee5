package io.muster.attendance.door;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import io.muster.attendance.timerecord.Punch;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.signup.SignUpDetails;
import io.muster.staffing.signup.SignUpStatus;
import io.muster.testing.Examples;
import java.time.Instant;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DueStepTest {
    private static final Instant MIDNIGHT = Instant.parse("2031-03-04T00:00:00Z");

    /** A worker's shifts at one site, and what their scans have made of them. Times are minutes of the day. */
    private static final class Day {
        final Map<JobDetails, SignUpDetails> shifts = new LinkedHashMap<>();

        Day(int... startsAndEnds) {
            for (int i = 0; i < startsAndEnds.length; i += 2) {
                shifts.put(
                        Examples.job(
                                "title",
                                "" + (1 + i / 2),
                                "startsAt",
                                at(startsAndEnds[i]),
                                "endsAt",
                                at(startsAndEnds[i + 1])),
                        Examples.signUp(SignUpStatus.ADMITTED));
            }
        }

        /** The step that it takes, such as {@code IN 1}, or nothing. */
        String scan(int minute) {
            Instant now = at(minute);
            return DueStep.among(
                            shifts.entrySet().stream()
                                    .flatMap(shift -> DueStep.on(shift.getKey(), shift.getValue(), now).stream())
                                    .toList(),
                            now)
                    .filter(step -> !step.done())
                    .map(step -> {
                        SignUpDetails before = step.signUp();
                        shifts.put(
                                step.job(),
                                step.kind() == Punch.PunchKind.IN
                                        ? before.movedTo(SignUpStatus.CHECKED_IN, null)
                                                .attended(now, null, null)
                                        : before.movedTo(SignUpStatus.FINISHED, null)
                                                .attended(before.checkedInAt(), now, null));
                        return step.kind() + " " + step.job().title();
                    })
                    .orElse("");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            480 720 960 1200 | 400 425 479 490 722 723 955 | ,IN 1,,,OUT 1,,IN 2
            480 720 720 960  | 475 718 719 720 960         | IN 1,OUT 1,IN 2,,OUT 2
            480 720 760 960  | 475 720 721 755             | IN 1,OUT 1,,IN 2
            480 720 900 960  | 475 895 896                 | IN 1,IN 2,
            480 720          | 475 500 501 721 750         | IN 1,OUT 1,,OUT 1,
            """)
    void eachScanTakesTheStepThatIsDue(String shifts, String scans, String steps) {
        var day = new Day(numbers(shifts).toArray());
        assertThat(numbers(scans).mapToObj(day::scan).collect(Collectors.joining(",")))
                .isEqualTo(steps);
    }

    @Test
    void whoeverScansNearEachStartAndEndAndAlwaysTapsTwiceTakesEachStepOnce() {
        var random = new Random(29);
        for (int trial = 0; trial < 500; trial++) {
            var times = new int[2 + 2 * random.nextInt(3)];
            Arrays.setAll(times, i -> (i == 0 ? 60 : times[i - 1]) + 45 + random.nextInt(200));
            var day = new Day(times);
            for (int i = 0; i < times.length; i++) {
                int minute = times[i] - 10 + random.nextInt(21);
                assertThat(List.of(day.scan(minute), day.scan(minute + random.nextInt(2))))
                        .as("%s at %d", Arrays.toString(times), minute)
                        .containsExactly((i % 2 == 0 ? "IN " : "OUT ") + (1 + i / 2), "");
            }
        }
    }

    private static IntStream numbers(String text) {
        return Splitter.on(' ').splitToStream(text).mapToInt(Integer::parseInt);
    }

    private static Instant at(int minute) {
        return MIDNIGHT.plusSeconds(60L * minute);
    }
}
