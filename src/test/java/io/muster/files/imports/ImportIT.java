package io.muster.files.imports;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.muster.testing.Alone;
import io.muster.testing.Client;
import io.muster.testing.Cluster;
import io.muster.testing.OverHttp;
import io.muster.testing.Reply;
import io.muster.testing.Together;
import java.net.http.HttpRequest;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class ImportIT extends OverHttp {
    @Test
    void everyWayOfSavingTheRotaGivesTheSameJobsOnce() {
        Samples.all()
                .forEach((name, file) -> assertThat(
                                upload("&dryRun=true", file).expect(200).json().get("jobs"))
                        .as(name)
                        .extracting(Samples::summary)
                        .isEqualTo(Samples.JOBS));
        assertThat(stored()).isEmpty();

        assertThat(Samples.all().values().stream()
                        .mapToLong(file -> upload("", file).expect(201).number("created"))
                        .sum())
                .isEqualTo(2);
        assertThat(stored()).extracting(Samples::summary).isEqualTo(Samples.JOBS);
    }

    @Test
    void aSecondImportAddsOnlyNewRowsAndWarnsOfThoseThatDiffer() {
        upload("", Samples.CLEAN.getBytes(UTF_8)).expect(201);
        String twin = Samples.CLEAN.lines().toList().get(2);

        Reply again = upload(
                        "",
                        (Samples.CLEAN.replace(",25,", ",26,").replace("currency", "currency,boss") + twin)
                                .getBytes(UTF_8))
                .expect(201);

        assertThat(Stream.of(
                                "created",
                                "/jobs/0/existing",
                                "/jobs/0/capacity",
                                "/jobs/2/existing",
                                "/warnings/0/row",
                                "/ignoredColumns/0")
                        .map(again::text))
                .containsExactly("1", "true", "25", "false", "2", "boss");
        assertThat(again.json().get("warnings")).hasSize(1);
        assertThat(stored()).hasSize(3);
    }

    @Test
    void twoNodesThatImportOneFileAtOnceMakeItsJobsOnce() {
        Client elsewhere = coordinator.on(Cluster.second());
        String path = "/organizations/" + employer.id() + "/job-imports?timeZone=UTC";
        String file = Samples.CLEAN + "Sorting,,2031-05-06,8:00,9:00,1\n".repeat(300);
        assertThat(Together.both(() -> coordinator.post(path, file), () -> elsewhere.post(path, file)))
                .extracting(Reply::outcome)
                .contains("201")
                .isSubsetOf("201", "busy");
        assertThat(stored()).hasSize(302);
    }

    @Test
    void everyBadRowIsNamedAndNoJobIsMade() {
        String file = Samples.CLEAN + "Loading,,2031-02-30,08:00,16:00,5\n\nSorting,,2031-03-05,08:00,16:00,many\n"
                + "x".repeat(201) + ",,2031-03-05,08:00,16:00,1\nA,,2031-03-05,08:00,16:00,2000000";

        assertThat(upload("", file.getBytes(UTF_8))
                        .expect(422, "import-refused")
                        .json()
                        .get("errors"))
                .extracting(
                        error -> error.get("row") + " " + error.get("column").asString())
                .containsExactly("4 date", "6 capacity", "7 title", "8 capacity");

        assertThat(stored()).isEmpty();
        coordinator
                .post("/organizations/" + employer.id() + "/job-imports", Samples.CLEAN)
                .expectInvalid("timeZone");
        upload("&dateOrder=ymd", new byte[1]).expectInvalid("dateOrder");
        upload("", new byte[(10 << 20) + 1]).expect(413, "body-too-large");
    }

    @Test
    @Alone
    void aFailureLateInTheFileUndoesTheRowsBefore() throws Exception {
        try (var failing = Cluster.database().failInserts("job", "NEW.title = 'Doomed'")) {
            upload(
                            "",
                            (Samples.CLEAN + "Sorting,,2031-05-06,8:00,9:00,1\n".repeat(600)
                                            + "Doomed,,2031-05-06,8:00,9:00,1")
                                    .getBytes(UTF_8))
                    .expect(503, "unavailable");
        }
        assertThat(stored()).isEmpty();
    }

    @Test
    void theSameFileInAnotherZoneMakesNothing() {
        upload("", Samples.CLEAN.getBytes(UTF_8)).expect(201);
        Reply again = coordinator
                .post("/organizations/" + employer.id() + "/job-imports?timeZone=Asia/Shanghai", Samples.CLEAN)
                .expect(201);
        assertThat(again.text("/warnings/1/message")).contains("Europe/Berlin");
        assertThat(stored()).hasSize(2);
    }

    @Test
    void aRowThatEqualsAJobEditedSinceIsThatJob() {
        String job = upload("", Samples.CLEAN.getBytes(UTF_8)).text("/jobs/0/id");
        coordinator.patch("/jobs/" + job, Map.of("title", "Recount")).expect(200);
        assertThat(upload("", Samples.CLEAN.replace("Stock count", "Recount").getBytes(UTF_8))
                        .text("/jobs/0/id"))
                .isEqualTo(job);
        assertThat(stored()).hasSize(2);
    }

    private Reply upload(String options, byte[] file) {
        return coordinator
                .with("Content-Type", "application/x-www-form-urlencoded")
                .post(
                        "/organizations/" + employer.id() + "/job-imports?timeZone=Europe/Berlin" + options,
                        HttpRequest.BodyPublishers.ofByteArray(file));
    }

    private List<JsonNode> stored() {
        return anonymous.all("/jobs?limit=500&organizationId=" + employer.id());
    }
}
