package io.muster.people.retention;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.google.common.collect.Maps;
import io.muster.money.billing.Customer;
import io.muster.money.payrun.Agency;
import io.muster.testing.Client;
import io.muster.testing.Employer;
import io.muster.testing.MySql;
import io.muster.testing.Node;
import io.muster.testing.OwnNodes;
import io.muster.testing.SettableClock;
import io.muster.testing.Slow;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** On a node of its own, whose clock goes years ahead: first on MySQL, and then on the embedded database. */
@OwnNodes
@Slow
class RetentionIT {
    private static final String IBAN = "DE89370400440532013000";

    private Node node;

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void peopleAreForgottenOnTimeAndNoOtherOrganizationLosesAnything(boolean onMySql) throws Exception {
        try (Node own = new Node("retention-" + onMySql)
                .withTests()
                .with(onMySql ? MySql.require().database("retention").settings() : Map.of())
                .start()) {
            node = own;
            afterTheirPeriod();
            afterAnEvent();
            afterClosingForGood();
            node.assertPlacesAddUp();
            node.assertPayAddsUp();
            assertThat(node.isHealthy()).isTrue();
        }
    }

    private void afterTheirPeriod() throws Exception {
        Employer harbour = Employer.on(node);
        Employer other = Employer.on(node);
        var agency = new Agency(harbour);
        Client gone = worked(harbour, "Gwen", 1);
        Client shared = worked(harbour, "Shamir", 1);
        Client staying = worked(harbour, "Stella", 1);
        Client returning = worked(harbour, "Rhys", 1);
        Client unpaid = worked(harbour, "Ulrich", 2);
        harbour.staff("bookkeeper");
        harbour.walkIn(agency.job(1, "shiftRate", "1"), harbour.worker().accountId());
        agency.close(agency.run(1, 1).expect(201).id(), "paid").expect(200);
        new Agency(other).worked(shared, 5, "shiftRate", "70");
        shared.put(other.pathOf(shared.accountId()) + "/payout", Map.of("holder", "Elsewhere", "iban", IBAN))
                .expect(200);
        Supplier<String> elsewhere = () -> Stream.of(
                        "/members",
                        "/roster.csv",
                        "/members/" + shared.accountId() + "/payout",
                        "/members/" + shared.accountId() + "/balances")
                .map(path ->
                        other.coordinator().get(other.path() + path).expect(200).body())
                .collect(Collectors.joining());
        String before = elsewhere.get();
        String email = gone.email();
        Client coordinator = harbour.coordinator();
        String retention = harbour.path() + "/retention";
        Map<String, Integer> periods = Map.of("memberMonths", 12, "payMonths", 24);
        assertThat(coordinator.put(retention + "?dryRun=true", periods).number("toForget"))
                .isZero();

        try (var later = SettableClock.ahead(Duration.ofDays(340), node)) {
            assertThat(coordinator.put(retention + "?dryRun=true", periods).number("toForget"))
                    .isEqualTo(6);
            assertThat(gone.notices()).doesNotContain("farewell");
            coordinator.put(retention, periods).expect(200);
            assertThat(gone.notices()).startsWith("farewell");
            assertThat(coordinator.notices()).containsExactly("forgetting", "forgetting");
            String link = staying.get("/me/notices").body().replaceFirst("(?s).*(/stay\\?token=[\\w-]+).*", "$1");
            assertThat(node.anonymous().submit(link).expect(200).body()).contains("You stay a member");
            returning.signUp(harbour.job(1)).expect(201);
        }
        try (var later = SettableClock.ahead(Duration.ofDays(371), node)) {
            await().untilAsserted(
                            () -> assertThat(coordinator.get(retention).json().get("members"))
                                    .map(Object::toString)
                                    .singleElement()
                                    .asString()
                                    .contains("Ulrich", "true"));
            gone.get("/me").expect(401);
            Stream.of(staying, returning, unpaid)
                    .forEach(member ->
                            coordinator.get(harbour.pathOf(member.accountId())).expect(200));
            assertThat(tablesWith(email + "|gwen's")).isEmpty();
            assertThat(tablesWith("gwen")).as("what an employer's books keep").containsOnly("payee_name", "payout");
            assertThat(shared.get("/accounts/" + shared.accountId() + "/export").body())
                    .doesNotContain("Shamir's", "\"organizationId\":" + harbour.id() + ",");
        }
        try (var later = SettableClock.ahead(Duration.ofDays(740), node)) {
            await().untilAsserted(() -> assertThat(tablesWith("gwen")).isEmpty());
            assertThat(exportOf(harbour).values().toString())
                    .doesNotContain("Shamir", "_id\":" + shared.accountId() + ",\"status")
                    .contains("Ulrich");
            assertThat(elsewhere.get()).isEqualTo(before);
        }
    }

    private void afterAnEvent() throws Exception {
        Employer festival = Employer.on(node);
        Client coordinator = festival.coordinator();
        coordinator.patch(festival.path(), Map.of("kind", "event")).expect(200);
        Client gone = worked(festival, "Volker", 1);
        Client staying = worked(festival, "Selma", 1);
        var agency = new Agency(festival);
        agency.close(agency.run(1, 1).expect(201).id(), "paid").expect(200);
        String close = festival.path() + "/close";
        long booked = staying.signUp(festival.job(1)).id();
        coordinator.post(close).expect(409, "shifts-to-come");
        staying.move(booked, "cancel").expect(200);
        coordinator.post(close).expect(200);
        coordinator.delete(close).expect(204);
        assertThat(coordinator.post(close).texts("forGood", "toForget")).containsExactly("false", "2");
        coordinator.post(close).expect(200);
        assertThat(gone.notices()).startsWith("farewell", "not-forgotten", "farewell");
        staying.delete(festival.path() + "/farewells/" + staying.accountId()).expect(204);

        try (var later = SettableClock.ahead(Duration.ofDays(31), node)) {
            await().untilAsserted(() -> assertThat(coordinator
                            .get(festival.path() + "/retention")
                            .json()
                            .get("closesAt")
                            .isNull())
                    .isTrue());
            assertThat(festival.members("")).containsExactly(coordinator.accountId(), staying.accountId());
            assertThat(tablesWith("volker")).containsOnly("payee_name", "payout");
        }
    }

    private void afterClosingForGood() throws Exception {
        Employer club = Employer.on(node);
        Employer other = Employer.on(node);
        var agency = new Agency(club);
        Client gone = worked(club, "Clemens", 1);
        Client shared = worked(club, "Boris", 1);
        new Agency(other).worked(shared, 5, "shiftRate", "70");
        long bar = club.team("Bar");
        club.inTeam(bar, "lead", gone);
        club.coordinator().post("/join-links/confirm", Map.of("token", club.poster()));
        club.inTeam(bar, "member", club.coordinator());
        Customer.of(club).billed(gone, 3);
        long run = agency.run(1, 3).expect(201).id();
        String close = club.path() + "/close";
        club.coordinator().post(close).expect(409, "pay-still-due");
        agency.close(run, "paid").expect(200);
        long unfinished = club.atWork(
                agency.job(4, "shiftRate", "100"), club.coordinator().accountId());
        club.coordinator().post(close).expect(409, "pay-still-due");
        club.coordinator().move(unfinished, "finish").expect(200);
        agency.close(agency.run(4, 4).expect(201).id(), "paid").expect(200);
        Map<String, String> export = exportOf(club);
        assertThat(export.get("tables/answer.jsonl")).contains("Clemens's diet");
        assertThat(export.get("tables/payout.jsonl")).contains(IBAN);
        assertThat(export.get("tables/sign_up.jsonl").lines()).hasSize(4);
        assertThat(export.get("members.csv")).contains("Clemens", "Boris");
        assertThat(export.values().toString()).doesNotContain("hash", "token\"", "Selma");
        Map<String, String> others = exportOf(other);
        club.coordinator().post(close).expect(200);
        club.member().patch("/me", Map.of("name", "Latecomer")).expect(200);
        gone.delete(club.path() + "/farewells/" + gone.accountId()).expect(409, "closing-for-good");

        try (var later = SettableClock.ahead(Duration.ofDays(31), node)) {
            await().untilAsserted(() -> node.admin().get(club.path()).expect(404));
            assertThat(tablesWith("clemens|latecomer|boris's")).isEmpty();
            assertThat(tablesWith("\"organization_id\":" + club.id() + "[,}]")).containsOnly("access_log");
            assertThat(shared.all("/me/sign-ups")).hasSize(1);
            Map<String, String> after = exportOf(other);
            others.keySet().stream()
                    .filter(file -> !file.contains("access_log"))
                    .forEach(file -> assertThat(after.get(file)).isEqualTo(others.get(file)));
        }
    }

    /** A member whose name is also in a note, an answer, a reason and their payout details. */
    private Client worked(Employer employer, String name, int day) {
        Client worker = employer.member();
        worker.patch("/me", Map.of("name", name)).expect(200);
        String member = employer.pathOf(worker.accountId());
        employer.coordinator()
                .patch(
                        member,
                        Map.of("note", name + "'s note", "birthDate", "1990-03-24", "tags", List.of(name + "'s")))
                .expect(200);
        employer.answer(
                        worker,
                        worker.accountId(),
                        employer.question("Diet " + worker.accountId(), "text"),
                        name + "'s diet")
                .expect(200);
        worker.put(member + "/payout", Map.of("holder", name + "'s account", "iban", IBAN))
                .expect(200);
        long signUp = employer.atWork(new Agency(employer).job(day, "shiftRate", "100"), worker.accountId());
        employer.coordinator()
                .post("/sign-ups/" + signUp + "/finish", Map.of("reason", name + "'s reason"))
                .expect(200);
        return worker;
    }

    /** Searches every column of every table, by way of a backup. */
    private List<String> tablesWith(String regex) throws IOException {
        Path file = node.data().resolve(UUID.randomUUID() + ".zip");
        node.task(0, "--backup", file);
        Pattern wanted = Pattern.compile(regex, Pattern.CASE_INSENSITIVE);
        return Maps.filterValues(
                        unzipped(Files.readAllBytes(file)),
                        text -> wanted.matcher(text).find())
                .keySet()
                .stream()
                .map(name -> name.replace(".jsonl", ""))
                .toList();
    }

    private static Map<String, String> exportOf(Employer employer) throws IOException {
        return unzipped(employer.coordinator()
                .get(employer.path() + "/export.zip")
                .expect(200)
                .response()
                .body());
    }

    private static Map<String, String> unzipped(byte[] bytes) throws IOException {
        var files = new TreeMap<String, String>();
        try (var zip = new ZipInputStream(new ByteArrayInputStream(bytes))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                files.put(entry.getName(), new String(zip.readAllBytes(), UTF_8));
            }
        }
        return files;
    }
}
