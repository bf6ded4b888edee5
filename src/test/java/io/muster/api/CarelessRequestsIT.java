package io.muster.api;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.testing.Client;
import io.muster.testing.Cluster;
import io.muster.testing.Employer;
import io.muster.testing.Follower;
import io.muster.testing.OverHttp;
import io.muster.testing.Reply;
import io.muster.testing.Visitor;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** A slip, a stale copy or a repeat changes nothing that was not meant. */
class CarelessRequestsIT extends OverHttp {
    @Test
    void aMisspeltParameterIsRefusedWithTheNearestOne() {
        assertThat(coordinator
                        .post(
                                employer.path() + "/pay-runs?dryrun=true",
                                Map.of("from", "2020-01-01", "to", "2020-01-02", "currency", "EUR"))
                        .expectInvalid("dryrun")
                        .text("detail"))
                .contains("nearest is dryRun");
        assertThat(coordinator
                        .get(employer.path() + "/billing.csv?clientName=A")
                        .expectInvalid("clientName")
                        .text("detail"))
                .contains("nearest is client");
        assertThat(anonymous.get("/jobs?limt=1").expectInvalid("limt").text("detail"))
                .contains("nearest is limit");
        long job = employer.job(1);
        coordinator.post("/jobs/" + job + "/cancel?dryRun=true").expectInvalid("dryRun");
        coordinator
                .post("/jobs/" + job + "/repeat?dryRun=true", Map.of("dates", List.of("2199-01-01")))
                .expect(200);

        assertThat(coordinator.all("/jobs?organizationId=" + employer.id()))
                .extracting(one -> one.get("status").asString())
                .containsExactly("OPEN");
    }

    @Test
    void ofTwoEditorsWithOneTagTheSecondIsRefused() {
        long job = employer.job(9);
        Client worker = employer.member();
        record Edit(String method, String path, String field, Object first, Object second) {}
        for (Edit edit : List.of(
                new Edit("PATCH", "/jobs/" + job, "capacity", 50, 45),
                new Edit("PATCH", employer.pathOf(worker.accountId()), "note", "Drives", "Cooks"),
                new Edit("PUT", employer.path() + "/rules", "noShowLimit", 3, 4))) {
            Client editor = coordinator.with(
                    "If-Match", coordinator.get(edit.path()).expect(200).header("ETag"));
            employer.worker().signUp(job).expect(201);

            String next = editor.send(edit.method(), edit.path(), Map.of(edit.field(), edit.first()))
                    .expect(200)
                    .header("ETag");
            editor.send(edit.method(), edit.path(), Map.of(edit.field(), edit.second()))
                    .expect(412, "changed-meanwhile");

            assertThat(coordinator.get(edit.path()).text(edit.field()))
                    .isEqualTo(edit.first().toString());
            coordinator
                    .with("If-Match", next)
                    .send(edit.method(), edit.path(), Map.of(edit.field(), edit.second()))
                    .expect(200);
        }
    }

    @Test
    void aRepeatedSyncKeepsWhatACoordinatorHasAdded() {
        String path = employer.path() + "/jobs/by-external-id/1";
        Map<String, Object> draft = employer.draft(3, "role", "Packer", "minAge", null);
        long id = coordinator.put(path, draft).expect(201).id();
        coordinator
                .patch("/jobs/" + id, Map.of("visibility", "members", "minAge", 18))
                .expect(200);

        draft.remove("role");
        Reply again = coordinator.put(path, draft).expect(200);

        assertThat(again.texts("visibility", "minAge")).containsExactly("members", "18");
        assertThat(again.json().get("role").isNull()).isTrue();
    }

    @Test
    void whatWasReadByAKeyCanBePutBackAndChangesNothing() {
        Map<String, Object> records = Map.of(
                "/jobs/by-external-id/1",
                employer.draft(3, "hourlyRate", "12.5", "currency", "EUR"),
                "/members/by-external-id/1",
                Map.of("name", "Ann", "phone", Employer.newNumber()));
        records.forEach(
                (path, body) -> coordinator.put(employer.path() + path, body).expect(201));
        var follower = new Follower(employer);

        records.keySet().stream()
                .map(path -> employer.path() + path)
                .forEach(path ->
                        coordinator.put(path, coordinator.get(path).body()).expect(200));

        assertThat(follower.catchUp(Cluster.first()).types()).isEmpty();
    }

    @Test
    void halfANumberGetsAnErrorOnTheForgottenPasswordPage() {
        var visitor = new Visitor(anonymous.fromElsewhere());
        visitor.open("/forgot-password");

        assertThat(visitor.submit("/forgot-password", "email", "+49 151 234")
                        .expect(400)
                        .body())
                .contains("not a whole phone number");
    }
}
