package io.muster.promises;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.testing.Client;
import io.muster.testing.Employer;
import io.muster.testing.Reply;
import java.util.List;
import java.util.Map;

/** A series, of which one job was edited by itself, an invitation to its gaps, and the plan as a file. */
final class PlanRecords {
    private static final String JULY = "?from=2099-07-01&to=2099-07-31";

    private final Recorder recorder;
    private final Employer employer;
    private final Client coordinator;

    PlanRecords(Recorder recorder) {
        this.recorder = recorder;
        employer = recorder.employer("plan");
        coordinator = employer.coordinator();
    }

    void store() {
        String path = employer.path();
        coordinator.patch(path, Map.of("name", "Fête du Port", "slug", "fete")).expect(200);
        long first = Recorder.job(employer, 2, """
                {"title": "Bar", "role": "Zapfer", "location": "Große Bühne",
                 "startsAt": "2099-07-03T22:00:00+02:00", "endsAt": "2099-07-04T02:00:00+02:00"}""");
        Reply series = coordinator
                .post("/jobs/" + first + "/repeat", Map.of("dates", List.of("2099-07-10", "2099-07-17")))
                .expect(201);
        coordinator
                .patch("/jobs/" + series.text("/jobs/0/id"), Map.of("capacity", 3))
                .expect(200);
        Client member = recorder.person("volunteer");
        member.post("/join-links/confirm", Map.of("token", employer.poster())).expect(201);
        coordinator
                .post(path + "/plan/invite", Map.of("jobs", Map.of("from", "2099-07-01", "to", "2099-07-31")))
                .expect(200);

        recorder.keep("series", first);
        recorder.keep(
                "plan file",
                coordinator.get(path + "/plan.csv" + JULY).expect(200).body());
        recorder.ask(
                coordinator, path, path + "/plan.csv" + JULY, path + "/gaps" + JULY, "/jobs/" + first + "/history");
        recorder.ask(member, "/jobs?q=zapfer&on=2099-07-04", "/me/notices");
    }

    static void goOnWorking(Reopened data) {
        Employer employer = data.employer("plan");
        Client coordinator = employer.coordinator();
        String jobs = "/jobs?organizationId=" + employer.id();
        coordinator
                .patch("/jobs/" + data.id("series") + "/and-later", Map.of("title", "Night bar"))
                .expect(200);
        // The file's rows are untouched, so they neither undo that edit nor become new jobs.
        coordinator
                .post(employer.path() + "/job-imports?timeZone=Europe/Berlin", data.kept("plan file"))
                .expect(201);

        assertThat(coordinator.all(jobs))
                .extracting(job -> job.get("title").asString())
                .containsExactly("Night bar", "Bar", "Night bar");
    }
}
