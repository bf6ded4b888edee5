package io.muster.files.imports;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.people.account.Owner;
import io.muster.platform.text.Language;
import io.muster.testing.Cluster;
import io.muster.testing.Employer;
import io.muster.testing.OverHttp;
import io.muster.testing.Reply;
import io.muster.testing.Visitor;
import java.math.BigDecimal;
import java.net.http.HttpRequest;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** Random plans and member lists, downloaded in each language and format, are imported with no change. */
class RoundTripPropertyIT extends OverHttp {
    private static final List<String> TEXTS = List.of(
            "=1+1",
            "007",
            "1.125",
            "Total",
            "a; \"b\", c",
            "+49 30",
            "Müller’s",
            "夜班，分拣",
            "3/4/31",
            "yes",
            "-",
            "@home",
            "1e5",
            "a|b",
            "'quoted",
            "😀",
            "12:30",
            "sep=;");
    /** Some are named like Muster's own columns, in one language or another. */
    private static final List<String> LABELS = List.of(
            "Name",
            "Note",
            "Phone",
            "Status",
            "Role",
            "Ort",
            "Location",
            "IBAN",
            "Email",
            "备注",
            "Worker id",
            "Shoe size (EU)");

    private Random random;

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void aPlanComesBackUnchanged(long seed) {
        random = new Random(seed);
        List<Long> qualifications = List.of(employer.qualification("Food, level 2"), employer.qualification("叉车证"));
        for (int i = 0; i < 12; i++) {
            // Around the nights on which Europe's clocks change.
            Instant start = Instant.parse(any(List.of("2031-03-29T22:00:00Z", "2031-10-25T22:00:00Z")))
                    .plusSeconds(900L * random.nextInt(24));
            var job = new ArrayList<Object>(List.of(
                    "title",
                    any(TEXTS),
                    "startsAt",
                    start,
                    "endsAt",
                    start.plusSeconds(900L * (1 + random.nextInt(120))),
                    "timeZone",
                    any(List.of("Europe/Berlin", "Asia/Shanghai", "Europe/London")),
                    "currency",
                    any(List.of("EUR", "CNY", "KWD", "JPY"))));
            sometimes(job, "location", any(TEXTS));
            sometimes(job, "role", any(TEXTS));
            sometimes(job, "description", any(TEXTS) + "\n" + any(TEXTS));
            sometimes(job, "hourlyRate", amount());
            sometimes(job, "shiftRate", amount());
            sometimes(job, "billingRate", amount());
            sometimes(job, "client", any(TEXTS));
            sometimes(job, "closesAt", start.minusSeconds(3600L * random.nextInt(30)));
            sometimes(job, "autoAdmit", true);
            sometimes(job, "minAge", 18);
            sometimes(job, "visibility", "members");
            sometimes(job, "requires", qualifications.subList(random.nextInt(2), 2));
            sometimes(job, "allowances", List.of(Map.of("label", any(TEXTS), "amount", amount())));
            employer.job(random.nextInt(2000), job.toArray());
        }

        importEachDownload(
                "plan=true&from=2031-03-01&to=2031-11-01",
                "/job-imports",
                "/jobs?organizationId=" + employer.id(),
                result -> assertThat(Stream.of("changes", "missing", "warnings", "ignoredColumns")
                                .map(result::get))
                        .allMatch(JsonNode::isEmpty));
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void aListOfMembersComesBackUnchanged(long seed) {
        random = new Random(seed);
        List<Long> qualifications =
                Stream.of(any(LABELS), "First aid").map(employer::qualification).toList();
        List<Long> questions = LABELS.stream()
                .filter(label -> random.nextBoolean())
                .map(label -> coordinator
                        .post(employer.path() + "/questions", Map.of("label", label, "type", "text"))
                        .expect(201)
                        .id())
                .toList();
        long choice = coordinator
                .post(
                        employer.path() + "/questions",
                        Map.of("label", "Shirt", "type", "choice", "options", List.of("S", "M")))
                .expect(201)
                .id();
        for (int i = 0; i < 8; i++) {
            long id = coordinator
                    .post(
                            employer.path() + "/members",
                            random.nextBoolean()
                                    ? Map.of("name", any(TEXTS), "phone", Employer.newNumber())
                                    : Map.of("name", any(TEXTS), "email", Employer.newAddress()))
                    .expect(201)
                    .number("accountId");
            coordinator
                    .patch(
                            employer.pathOf(id),
                            Map.of(
                                    "note",
                                    any(TEXTS) + "\n" + any(TEXTS),
                                    "birthDate",
                                    LocalDate.of(1950, 1, 1).plusDays(random.nextInt(20_000))))
                    .expect(200);
            var answers = new HashMap<>(Map.of(String.valueOf(choice), any(List.of("S", "M"))));
            questions.stream()
                    .filter(question -> random.nextBoolean())
                    .forEach(question -> answers.put(question.toString(), any(TEXTS)));
            coordinator
                    .patch(employer.pathOf(id) + "/answers", Map.of("answers", answers))
                    .expect(200);
            employer.grant(anonymous.as(id, "unused"), any(qualifications), any(Arrays.asList("2031-03-04", null)));
        }
        // One who is only invited, under a number that their account does not have; one who has lost their only
        // contact; and answers that are no option now.
        coordinator
                .post(
                        employer.path() + "/members",
                        Map.of(
                                "name",
                                "Invited",
                                "phone",
                                Employer.newNumber(),
                                "email",
                                employer.worker().email()))
                .expect(201);
        String lost = Employer.newNumber();
        coordinator
                .post(employer.path() + "/members", Map.of("name", "Lost", "phone", lost))
                .expect(201);
        admin.patch("/accounts/" + employer.worker().accountId(), Map.of("phone", lost))
                .expect(200);
        coordinator
                .patch(employer.path() + "/questions/" + choice, Map.of("options", List.of("M", "L")))
                .expect(200);

        importEachDownload("members=" + employer.id(), "/member-imports", employer.path() + "/members.csv", result -> {
            assertThat(result.get("members").findValuesAsString("outcome"))
                    .hasSizeGreaterThan(8)
                    .containsOnly("KNOWN");
            assertThat(result.get("warnings").findValuesAsString("message"))
                    .noneMatch(message -> message.contains("has another"));
        });
    }

    private void importEachDownload(String download, String route, String everything, Consumer<JsonNode> check) {
        Owner boss = Owner.on(Cluster.first());
        admin.put(employer.path() + "/coordinators/" + boss.id()).expect(204);
        Visitor desk = boss.visitor(Cluster.first());
        String before = coordinator.get(everything).expect(200).body();
        for (Language language : Language.values()) {
            desk.open("/language?to=" + language.tag());
            for (String format : List.of("csv", "semicolon", "xlsx")) {
                byte[] file = desk.open(
                                "/admin/download?organization=" + employer.id() + "&format=" + format + "&" + download)
                        .expect(200)
                        .response()
                        .body();

                Reply result = coordinator
                        .post(employer.path() + route, HttpRequest.BodyPublishers.ofByteArray(file))
                        .expect(201);

                assertThat(result).as("%s %s", language, format).satisfies(answer -> check.accept(answer.json()));
                assertThat(coordinator.get(everything).body())
                        .as("%s %s", language, format)
                        .isEqualTo(before);
            }
        }
    }

    private String amount() {
        return BigDecimal.valueOf(1 + random.nextInt(3000), random.nextInt(5)).toPlainString();
    }

    private void sometimes(List<Object> job, String field, Object value) {
        if (random.nextBoolean()) {
            job.addAll(List.of(field, value));
        }
    }

    private <T> T any(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
