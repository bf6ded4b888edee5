package io.muster.files.imports;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.people.account.Owner;
import io.muster.platform.text.Language;
import io.muster.testing.Cluster;
import io.muster.testing.OverHttp;
import io.muster.testing.Reply;
import io.muster.testing.Visitor;
import java.net.http.HttpRequest;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class RoundTripIT extends OverHttp {
    private static final String PERIOD = "from=2097-10-25&to=2097-10-31";

    @Test
    void oneMovedRowOneNewCapacityAndOneRowGoneAreTwoChangesAndOneQuestion() {
        List<Long> jobs = Stream.of("Bar", "Gate", "Stage", "Kitchen")
                .map(title -> job(title))
                .toList();
        List<Long> signUps = jobs.stream()
                .map(job -> employer.worker().signUp(job).expect(201).id())
                .toList();
        String sheet = export().replaceFirst("(Bar.*)12:00:00(.*)16:00:00", "$113:00:00$217:00:00")
                .replaceFirst("(Gate.*Berlin),3", "$1,5")
                .replaceFirst("Stage.*\r\n", "");
        job("Made since");
        coordinator.patch("/jobs/" + jobs.get(3), Map.of("capacity", 8)).expect(200);

        Reply preview = send(sheet, "dryRun=true").expect(200);
        assertThat(preview.json().get("changes").findValuesAsString("field"))
                .containsExactly("startsAt", "endsAt", "capacity");
        assertThat(preview.json().get("changes")).hasSize(2);
        assertThat(preview.texts("/changes/1/differences/0/from", "/changes/1/differences/0/to"))
                .containsExactly("3", "5");
        assertThat(preview.json().get("missing"))
                .extracting(job -> job.get("id").asLong())
                .containsExactly(jobs.get(2));
        assertThat(employer.remaining(jobs.get(1))).isEqualTo(2);

        assertThat(send(sheet, "").expect(201).number("created")).isZero();
        assertThat(coordinator.get("/jobs/" + jobs.get(0)).text("startsAt")).isEqualTo("2097-10-26T11:00:00Z");
        assertThat(jobs.stream().map(employer::remaining)).containsExactly(2L, 4L, 2L, 7L);
        assertThat(signUps.stream().map(employer::statusOf)).containsOnly("PENDING");
        send(sheet, "cancel=" + jobs.get(0)).expectInvalid("cancel");
        assertThat(send(sheet, "cancel=" + jobs.get(2)).expect(201).json().get("changes"))
                .isEmpty();
        send(sheet, "cancel=" + jobs.get(2)).expect(201);
        assertThat(employer.statusOf(signUps.get(2))).isEqualTo("CANCELLED");
    }

    @Test
    void aCopyAboveItsOriginalIsTheNewJob() {
        long bar = job("Bar");
        String sheet = export().replaceFirst("Bar(.*\r\n)", "Second bar$1Bar$1");

        assertThat(send(sheet, "").expect(201).texts("created", "/jobs/0/title"))
                .containsExactly("1", "Second bar");
        assertThat(coordinator.patch("/jobs/" + bar, Map.of("capacity", 6)).text("title"))
                .isEqualTo("Bar");
        assertThat(send(sheet, "").expect(201).json().get("changes")).isEmpty();
    }

    @Test
    void aCopiedRowIsANewJobAndABadRowChangesNothing() {
        long bar = job("Bar");
        long gate = job("Gate");
        employer.workers(2).forEach(worker -> worker.signUp(gate).expect(201));
        String sheet = export().replaceFirst("Bar(.*\r\n)", "Bar$1Second bar$1");
        assertThat(send(sheet.replaceFirst("(Gate.*Berlin),3", "$1,1"), "")
                        .expect(422, "import-refused")
                        .text("detail"))
                .startsWith("Row 4: It has fewer places");
        assertThat(send(sheet.replaceFirst(",M\\d+-", ",M-"), "")
                        .expect(422, "import-refused")
                        .text("detail"))
                .contains("Muster key");
        assertThat(Stream.generate(() -> send(sheet, "").expect(201).number("created"))
                        .limit(2))
                .containsExactly(1L, 0L);
        assertThat(coordinator.patch("/jobs/" + bar, Map.of("capacity", 6)).text("title"))
                .isEqualTo("Bar");
        assertThat(send(sheet.replaceFirst("(Bar.*Berlin),3", "$1,4"), "dryRun=true")
                        .text("/changes/0/editedMeanwhile"))
                .isEqualTo("true");
    }

    @Test
    void theFirstOfTwoRowsKeepsTheJobHoweverMuchItWasChanged() {
        long bar = job("Bar", "location", "Tent");
        String sheet = export().replaceFirst(
                        "Bar,Tent(.*)12:00:00(.*)16:00:00(.*\r\n)",
                        "Bar,Tent$118:00:00$222:00:00$3Bar,Yard$112:00:00$216:00:00$3");

        assertThat(send(sheet, "").expect(201).text("/warnings/0/message")).contains("Row 2 has the same Muster key");

        assertThat(coordinator.get("/jobs/" + bar).texts("location", "startsAt"))
                .containsExactly("Tent", "2097-10-26T16:00:00Z");
    }

    @Test
    void onlyEditedCellsChangeAndOneThatIsChangedBackIsEdited() {
        long bar = job("Bar");
        long later = job("Later", "startsAt", "2097-11-20T10:00:00Z", "endsAt", "2097-11-20T14:00:00Z");
        job("Gate");
        String sheet = export();
        coordinator.patch("/jobs/" + bar, Map.of("location", "Yard")).expect(200);
        coordinator
                .patch("/jobs/" + later, Map.of("startsAt", "2097-10-28T10:00:00Z", "endsAt", "2097-10-28T14:00:00Z"))
                .expect(200);

        assertThat(send(sheet.replaceFirst("(Bar.*Berlin),3", "$1,5"), "")
                        .expect(201)
                        .json()
                        .get("missing"))
                .isEmpty();
        assertThat(coordinator.get("/jobs/" + bar).texts("capacity", "location"))
                .containsExactly("5", "Yard");
        assertThat(send(sheet, "").expect(201).text("/changes/0/editedMeanwhile"))
                .isEqualTo("true");
        assertThat(coordinator.get("/jobs/" + bar).texts("capacity", "location"))
                .containsExactly("3", "Yard");

        String forgotten = sheet.replaceAll("(,M\\d+-\\w+)-\\w+", "$1-0123456789");
        assertThat(send(forgotten.replaceFirst("(Gate.*Berlin),3", "$1,5"), "")
                        .expect(201)
                        .json()
                        .get("changes"))
                .hasSize(1);
        assertThat(send(forgotten.replaceFirst("(Bar.*Berlin),3", "$1,5"), "")
                        .expect(422)
                        .text("detail"))
                .contains("Download the plan again");
    }

    @Test
    void aNewRowMayBeJustLikeAJobThatAnotherRowMovesAway() {
        send("Title,Start,End,Capacity,Tag\nBar,2097-10-26 12:00,2097-10-26 16:00,3,VIP", "timeZone=Europe/Berlin")
                .expect(201);
        String row = export().lines().skip(1).findFirst().orElseThrow();
        String sheet = export().replace("12:00:00", "18:00:00").replace("16:00:00", "22:00:00")
                + row.replaceFirst(",M\\d+-.*", ",");

        assertThat(Stream.generate(() -> send(sheet, "").expect(201).number("created"))
                        .limit(2))
                .containsExactly(1L, 0L);
        assertThat(coordinator.all("/jobs?organizationId=" + employer.id()))
                .extracting(job -> job.get("startsAt").asString())
                .containsExactly("2097-10-26T10:00:00Z", "2097-10-26T16:00:00Z");
    }

    @Test
    void aSortWithoutTheKeyColumnAndADrawInThePastAreRefused() {
        job("Bar");
        job("Gate");

        assertThat(send(export().replaceFirst("Bar(.*\r\n)Gate", "Gate$1Bar"), "")
                        .expect(422, "import-refused")
                        .text("detail"))
                .contains("left out of a sort");
        assertThat(send(
                                "Title,Start,End,Capacity,Draw at\nBar,2097-10-27 12:00,2097-10-27 16:00,3,2020-01-01 10:00",
                                "timeZone=UTC")
                        .expect(422, "import-refused")
                        .text("detail"))
                .contains("Row 2", "must be in the future");
    }

    @Test
    void anUntouchedPlanWithEveryFieldChangesNothingInAnyLanguageOrFormat() {
        job(
                "=1+1",
                "location",
                "007",
                "role",
                "Bar; \"late\"",
                "description",
                "One\r\ntwo",
                "hourlyRate",
                "12.5",
                "shiftRate",
                "20",
                "pieceRate",
                "0.0125",
                "pieceUnit",
                "box",
                "currency",
                "EUR",
                "breakMinutes",
                15,
                "paidTime",
                "within-schedule",
                "roundingMinutes",
                5,
                "allowances",
                List.of(Map.of("label", "Meal", "amount", "6")),
                "overtime",
                List.of(Map.of("afterMinutes", 150, "factor", "1.25")),
                "client",
                "Acme",
                "billingRate",
                "30",
                "minAge",
                18,
                "visibility",
                "members",
                "autoAdmit",
                true,
                "requires",
                List.of(employer.qualification("First aid"), employer.qualification("Food, level 2")),
                "opensAt",
                "2097-10-01T08:00:10.5Z",
                "drawAt",
                "2097-10-02T08:00:00Z",
                "closesAt",
                "2097-10-03T08:00:00Z");
        job("In the hour that comes twice", "startsAt", "2097-10-27T01:30:00Z", "endsAt", "2097-10-27T05:00:00Z");
        Owner boss = Owner.on(Cluster.first());
        admin.put(employer.path() + "/coordinators/" + boss.id()).expect(204);
        Visitor visitor = boss.visitor(Cluster.first());
        for (Language language : Language.values()) {
            visitor.open("/language?to=" + language.tag());
            for (String format : List.of("csv", "semicolon", "xlsx")) {
                byte[] file = visitor.open("/admin/download?plan=true&organization=" + employer.id() + "&" + PERIOD
                                + "&format=" + format)
                        .expect(200)
                        .response()
                        .body();
                JsonNode result = coordinator
                        .post(employer.path() + "/job-imports", HttpRequest.BodyPublishers.ofByteArray(file))
                        .expect(201)
                        .json();
                assertThat(Stream.of("changes", "missing", "warnings", "ignoredColumns")
                                .map(result::get))
                        .as("%s %s: %s", language, format, result)
                        .allMatch(JsonNode::isEmpty);
                assertThat(result.get("created").asInt()).isZero();
            }
        }
    }

    private String export() {
        return coordinator
                .get(employer.path() + "/plan.csv?" + PERIOD)
                .expect(200)
                .body();
    }

    private Reply send(String sheet, String query) {
        return coordinator.post(employer.path() + "/job-imports?" + query, sheet);
    }

    private long job(String title, Object... changes) {
        return employer.job(
                3,
                Stream.concat(
                                Stream.of(
                                        "title",
                                        title,
                                        "startsAt",
                                        "2097-10-26T10:00:00Z",
                                        "endsAt",
                                        "2097-10-26T14:00:00Z"),
                                Stream.of(changes))
                        .toArray());
    }
}
