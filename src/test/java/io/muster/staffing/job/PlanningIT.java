package io.muster.staffing.job;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.testing.OverHttp;
import io.muster.testing.Reply;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PlanningIT extends OverHttp {
    @Test
    void aShiftOverMidnightEndsTheDayAfterItsCopy() {
        long job = employer.job(
                1,
                "startsAt",
                "2031-01-10T23:30:00+01:00",
                "endsAt",
                "2031-01-11T00:30:00+01:00",
                "opensAt",
                "2020-01-08T09:00:00+01:00",
                "hourlyRate",
                "18.5",
                "currency",
                "EUR");
        employer.worker().signUp(job).expect(201);

        Reply copy = coordinator
                .post("/jobs/" + job + "/copy", Map.of("date", "2031-07-01"))
                .expect(201);

        assertThat(Stream.of("startsAt", "endsAt", "opensAt", "hourlyRate", "remaining")
                        .map(copy::text))
                .containsExactly("2031-07-01T21:30:00Z", "2031-07-01T22:30:00Z", "2020-06-28T07:00:00Z", "18.50", "1");
    }

    @Test
    void aRepeatKeepsLocalTimesAcrossTheClockChange() {
        String repeat = "/jobs/"
                + employer.job(1, "startsAt", "2031-03-22T22:00:00+01:00", "endsAt", "2031-03-23T06:00:00+01:00")
                + "/repeat";

        assertThat(coordinator
                        .post(repeat, Map.of("until", "2031-04-05"))
                        .expect(201)
                        .json()
                        .get("jobs"))
                .extracting(job ->
                        job.get("startsAt").asString() + " " + job.get("endsAt").asString())
                .containsExactly(
                        "2031-03-29T21:00:00Z 2031-03-30T04:00:00Z", "2031-04-05T20:00:00Z 2031-04-06T04:00:00Z");
        assertThat(coordinator
                        .post(repeat, Map.of("until", "2031-03-31", "weekdays", List.of("MONDAY", "FRIDAY")))
                        .json()
                        .get("jobs"))
                .extracting(job -> job.get("date").asString())
                .containsExactly("2031-03-24", "2031-03-28", "2031-03-31");
    }

    @Test
    void aWrongRepeatMakesNothing() {
        String repeat = "/jobs/" + employer.job(1) + "/repeat";
        coordinator.post(repeat).expectInvalid("dates");
        coordinator
                .post(repeat, Map.of("dates", List.of("2031-01-01", "tomorrow")))
                .expectInvalid("dates");
        coordinator
                .post(repeat, Map.of("dates", List.of("2031-01-01", "9999-12-31")))
                .expectInvalid("dates");
        coordinator.post(repeat, Map.of("until", "2999-01-01")).expectInvalid("until");
        assertThat(anonymous.all("/jobs?organizationId=" + employer.id())).hasSize(1);
    }
}
