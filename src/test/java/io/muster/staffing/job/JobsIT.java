package io.muster.staffing.job;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.muster.testing.Alone;
import io.muster.testing.Client;
import io.muster.testing.OverHttp;
import io.muster.testing.Reply;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.node.ObjectNode;

class JobsIT extends OverHttp {
    @Test
    void aJobIsReadAsItWasWritten() {
        Reply created = coordinator
                .post(
                        "/jobs",
                        employer.draft(
                                12,
                                "title",
                                " 夜班分拣 🚚 '; -- ?",
                                "location",
                                "Müllerstraße 2",
                                "description",
                                "Line one\nLine two",
                                "startsAt",
                                "2131-03-14T22:00:00.123456789+01:00",
                                "endsAt",
                                "2131-03-15T06:00:00+01:00",
                                "hourlyRate",
                                "21",
                                "currency",
                                "eur"))
                .expect(201);

        assertThat(anonymous.get("/jobs/" + created.id()).json()).isEqualTo(created.json());
        assertThat(Stream.of("title", "startsAt", "closesAt", "date", "hourlyRate", "currency", "status", "remaining")
                        .map(created::text))
                .containsExactly(
                        "夜班分拣 🚚 '; -- ?",
                        "2131-03-14T21:00:00.123456Z",
                        "2131-03-14T21:00:00.123456Z",
                        "2131-03-14",
                        "21.00",
                        "EUR",
                        "OPEN",
                        "12");
    }

    @Test
    void anEditChangesOnlyWhatItNames() {
        String job = "/jobs/" + employer.job(3, "location", "Dock 4", "hourlyRate", "18.125", "currency", "EUR");
        Reply edited = coordinator
                .patch(job, "{\"location\": null, \"startsAt\": \"2099-01-01T08:00:00Z\"}")
                .expect(200);

        assertThat(edited.json().get("location").isNull()).isTrue();
        assertThat(Stream.of("title", "hourlyRate", "closesAt").map(edited::text))
                .containsExactly("Packing", "18.125", "2099-01-01T08:00:00Z");
        coordinator.patch(job, Map.of("endsAt", "2098-01-01T08:00:00Z")).expectInvalid("endsAt");
        coordinator.patch(job, "{\"capacity\": null}").expectInvalid("capacity");
        coordinator.patch(job, Map.of("organizationId", employer.id() + 1)).expectInvalid("organizationId");
        assertThat(anonymous.get(job).json()).isEqualTo(edited.json());
    }

    @Test
    @Alone
    void aJobOpensAndClosesOnItsSchedule() {
        Client worker = employer.worker();
        long job = employer.job(5, "opensAt", Instant.now().plusSeconds(3600));
        assertThat(anonymous.get("/jobs/" + job).text("status")).isEqualTo("SCHEDULED");
        worker.signUp(job).expect(409, "not-open");

        coordinator
                .patch("/jobs/" + job, Map.of("opensAt", Instant.now().plusMillis(500)))
                .expect(200);
        await().until(() -> worker.signUp(job).status() == 201);

        coordinator
                .patch("/jobs/" + job, Map.of("closesAt", Instant.now().plusMillis(500)))
                .expect(200);
        await().until(() -> anonymous.get("/jobs/" + job).text("status").equals("CLOSED"));
        employer.worker().signUp(job).expect(409, "not-open");
        worker.signUp(job).expect(409, "already-signed-up");
    }

    @Test
    void aClosedJobKeepsItsSignUpsAndCanBeReopened() {
        long job = employer.job(5);
        long signUp = employer.worker().signUp(job).id();
        Client late = employer.worker();

        assertThat(coordinator.post("/jobs/" + job + "/close").expect(200).text("status"))
                .isEqualTo("CLOSED");
        late.signUp(job).expect(409, "not-open");
        assertThat(employer.statusOf(signUp)).isEqualTo("PENDING");

        coordinator.post("/jobs/" + job + "/reopen").expect(200);
        late.signUp(job).expect(201);
    }

    @Test
    void cancellingAJobCancelsAllWhoHaveNotWorked() {
        long job = employer.job(3, "autoAdmit", true);
        long waiting = employer.worker().signUp(job).id();
        long working = employer.worker().signUp(job).id();
        Stream.of("check-in", "finish")
                .forEach(move -> coordinator.move(working, move).expect(200));

        Reply cancelled = coordinator.post("/jobs/" + job + "/cancel").expect(200);

        assertThat(Stream.of("status", "remaining").map(cancelled::text)).containsExactly("CANCELLED", "2");
        assertThat(Stream.of(waiting, working).map(employer::statusOf)).containsExactly("CANCELLED", "FINISHED");
        assertThat(cancelled.json().path("affected")).hasSize(1);
        assertThat(coordinator.post("/jobs/" + job + "/cancel").expect(200).json())
                .as("a repeat affects nobody")
                .isEqualTo(((ObjectNode) cancelled.json()).without("affected"));
        employer.worker().signUp(job).expect(409, "not-open");
        coordinator.patch("/jobs/" + job, Map.of("capacity", 9)).expect(409, "job-cancelled");
    }

    @Test
    void theListIsFiltered() {
        long midnight = employer.job(1, "startsAt", "2099-07-18T00:00:00+02:00", "endsAt", "2099-07-18T04:00:00+02:00");
        long full = employer.job(0);
        long scheduled = employer.job(1, "opensAt", "2099-01-01T00:00:00Z");

        assertThat(listed("")).containsExactly(midnight, full, scheduled);
        assertThat(listed("&date=2099-07-18")).containsExactly(midnight);
        assertThat(listed("&date=2099-07-17")).isEmpty();
        assertThat(listed("&available=true")).containsExactly(midnight);
        assertThat(listed("&available=false")).containsExactly(full, scheduled);
        assertThat(listed("&ids=" + scheduled + ",-1," + full)).containsExactly(full, scheduled);
    }

    @Test
    void theListFindsJobsAtTheEdgesOfADayAndThoseStillOpenLongAfterTheirStart() {
        long east = employer.job(1, "timeZone", "Pacific/Kiritimati", "startsAt", "2099-07-18T00:00:00+14:00");
        long west = employer.job(1, "timeZone", "Etc/GMT+12", "startsAt", "2099-07-18T23:59:00-12:00");
        long begun = employer.job(1, "startsAt", "2001-01-01T08:00:00Z", "closesAt", "2099-01-01T00:00:00Z");
        employer.job(1, "startsAt", "2001-01-02T08:00:00Z");

        assertThat(listed("&date=2099-07-18")).containsExactly(east, west);
        assertThat(listed("&from=0001-01-01&to=9999-12-31")).hasSize(4);
        assertThat(listed("&available=true")).containsExactly(begun, east, west);
    }

    @Test
    void pagingMissesAndRepeatsNothingAmongJobsThatStartTogether() {
        Map<String, Object> draft = employer.draft(1);
        List<Long> jobs = Stream.generate(() -> coordinator.post("/jobs", draft).id())
                .limit(7)
                .toList();
        assertThat(listed("&limit=3")).isEqualTo(jobs);
        assertThat(anonymous
                        .get("/jobs?limit=7&organizationId=" + employer.id())
                        .json()
                        .get("next")
                        .isNull())
                .isTrue();
    }

    private List<Long> listed(String query) {
        return anonymous.all("/jobs?organizationId=" + employer.id() + query).stream()
                .map(job -> job.get("id").asLong())
                .toList();
    }
}
