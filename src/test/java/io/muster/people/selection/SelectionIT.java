package io.muster.people.selection;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.testing.Client;
import io.muster.testing.Cluster;
import io.muster.testing.Employer;
import io.muster.testing.OverHttp;
import io.muster.testing.Smtp;
import io.muster.testing.Together;
import io.muster.testing.Visitor;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** The list of members, steps on many, and messages to them. */
class SelectionIT extends OverHttp {

    @Test
    void theListIsFilteredAndSortedByAllThatItKnows() {
        long bar = employer.team("Bar");
        long skills = employer.question("Skills", "choices", "options", List.of("Taps", "Till"));
        long aid = employer.qualification("First aid");
        List<Long> ids = employer.listed(
                "Name,Phone,Team,Tags,Skills,First aid\nZoë,%s,bar,\"Regular, Night\",Till;Taps,2200-01-01\nÄnne,%s,,regular,Till,2001-01-01\nMax,%s,,,,"
                        .formatted(Employer.newNumber(), Employer.newNumber(), Employer.newNumber()));
        long zoe = ids.get(0);
        long anne = ids.get(1);
        long max = ids.get(2);
        employer.walkIn(employer.shift(100, 104), anne);
        employer.walkIn(employer.shift(110, 112), zoe);
        coordinator
                .move(employer.walkIn(employer.shift(-30, -28), max), "no-show")
                .expect(200);
        employer.rules("targetMinutes", 180);

        assertThat(coordinator.get(employer.path() + "/tags").json().get("tags"))
                .hasSize(2);
        assertThat(employer.members("tag=REGULAR")).containsExactly(zoe, anne);
        assertThat(employer.members("tag=nobody")).isEmpty();
        assertThat(employer.members("teamId=" + bar)).containsExactly(zoe);
        assertThat(employer.members("answer=" + skills + ":taps")).containsExactly(zoe);
        assertThat(employer.members("hasLoggedIn=false&answer=" + skills + ":")).containsExactly(max);
        assertThat(employer.members("qualificationId=" + aid)).containsExactly(zoe);
        assertThat(employer.members("minNoShows=1")).containsExactly(max);
        assertThat(employer.members("underTarget=true")).containsExactly(zoe, max);
        assertThat(employer.members("hasLoggedIn=false&maxMinutesBooked=0")).containsExactly(max);
        Map.of(
                        "name",
                        List.of(anne, max, zoe),
                        "-name",
                        List.of(zoe, max, anne),
                        "minutesBooked",
                        List.of(max, zoe, anne),
                        "-minutesBooked",
                        List.of(anne, zoe, max),
                        "-noShows",
                        List.of(max, zoe, anne),
                        "team",
                        List.of(zoe, anne, max),
                        "-team",
                        List.of(zoe, anne, max),
                        "answer:" + skills,
                        List.of(zoe, anne, max),
                        "qualification:" + aid,
                        List.of(anne, zoe, max))
                .forEach((sort, order) -> assertThat(pageByPage("hasLoggedIn=false&sort=" + sort))
                        .as(sort)
                        .isEqualTo(order));
        coordinator.get(employer.path() + "/members?sort=height").expectInvalid("sort");
        assertThat(coordinator
                        .get(employer.path() + "/members.csv?teamId=" + bar)
                        .body()
                        .lines())
                .hasSize(2)
                .last()
                .asString()
                .containsIgnoringCase("yes,Bar,Night; Regular,120,0");
    }

    @Test
    void applicantsAreAnsweredOnceAndOnlyThenSeeMembersJobs() {
        long hidden = employer.job(5, "visibility", "members");
        String poster = coordinator
                .post(
                        employer.path() + "/join-links",
                        Map.of("needsAcceptance", true, "intro", "Five days <b>by</b> the river"))
                .expect(201)
                .text("token");
        assertThat(new Visitor(anonymous).open("/join-link?token=" + poster).body())
                .contains("Five days &lt;b&gt;by", "This is an application");
        List<Client> applicants = Stream.generate(employer::worker).limit(3).toList();
        applicants.forEach(one -> assertThat(
                        one.post("/join-links/confirm", Map.of("token", poster)).text("accepted"))
                .isEqualTo("false"));
        Client yes = applicants.get(0);
        Client no = applicants.get(1);
        yes.get("/jobs/" + hidden).expect(404);

        coordinator
                .post(
                        employer.path() + "/member-steps",
                        Map.of(
                                "step",
                                "accept",
                                "text",
                                "Bring boots",
                                "members",
                                Map.of("accountIds", List.of(yes.accountId()))))
                .expect(200);
        assertThat(employer.step("decline", Map.of("accountIds", List.of(yes.accountId(), no.accountId()))))
                .isOne();

        yes.get("/jobs/" + hidden).expect(200);
        assertThat(Smtp.awaitMail(yes.email(), "You are accepted: Harbour Logistics")
                        .text())
                .contains("Bring boots");
        Smtp.awaitMail(no.email(), "Your application: Harbour Logistics");
        assertThat(yes.all("/me/notices")).hasSize(1);
        assertThat(employer.members("accepted=false"))
                .containsExactly(applicants.get(2).accountId());
    }

    @Test
    void ofFourWhoAcceptAnApplicantAtOnceOnTwoNodesOneTellsThem() {
        long id = employer.member().accountId();
        Map<String, ?> step = Map.of("step", "accept", "members", Map.of("accountIds", List.of(id)));
        for (int round = 0; round < 8; round++) {
            coordinator.patch(employer.pathOf(id), Map.of("accepted", false)).expect(200);
            assertThat(Together.times(
                            4,
                            i -> coordinator
                                    .on(i % 2 == 0 ? Cluster.first() : Cluster.second())
                                    .post(employer.path() + "/member-steps", step)
                                    .expect(200)
                                    .number("count")))
                    .containsExactlyInAnyOrder(1L, 0L, 0L, 0L);
        }
    }

    @Test
    void stepsOnTagsAndTeamsChangeOnlyWhatTheyNameAndAreInTheHistory() {
        long bar = employer.team("Bar");
        long gate = employer.team("Gate");
        Client lead = employer.inTeam(bar, "lead", employer.member());
        Client ann = employer.inTeam(bar, "member", employer.member());
        assertThat(employer.step("tag", Map.of("teamId", bar), "tag", "Regular"))
                .isEqualTo(2);
        assertThat(employer.step("tag", Map.of("teamId", bar), "tag", "regular"))
                .isZero();
        assertThat(employer.step("team", Map.of("tag", "regular"), "teamId", gate))
                .isEqualTo(2);
        assertThat(employer.members("teamId=" + bar)).containsExactly(lead.accountId());
        assertThat(employer.step("untag", Map.of("accountIds", List.of(ann.accountId())), "tag", "REGULAR"))
                .isOne();
        assertThat(employer.step("remove", Map.of("accountIds", List.of()))).isZero();
        assertThat(coordinator.all(employer.pathOf(ann.accountId()) + "/history"))
                .extracting(entry -> entry.get("action").asString())
                .containsExactly("edited", "team", "team", "edited", "team", "joined");

        String steps = employer.path() + "/member-steps";
        coordinator.post(steps, Map.of("step", "remove")).expectInvalid("members");
        coordinator
                .post(steps, Map.of("step", "remove", "members", Map.of(), "tag", "Regular"))
                .expectInvalid("tag");
        coordinator
                .post(steps, Map.of("step", "remove", "members", Map.of("tags", "Regular")))
                .expect(400);
        coordinator
                .post(
                        steps,
                        Map.of(
                                "step",
                                "team",
                                "members",
                                Map.of(),
                                "teamId",
                                Employer.on(Cluster.first()).team("Theirs")))
                .expectInvalid("teamId");
        assertThat(coordinator
                        .post(steps + "?dryRun=true", Map.of("step", "remove", "members", Map.of()))
                        .number("count"))
                .isOne();
        assertThat(coordinator
                        .patch(employer.pathOf(ann.accountId()), Map.of("tags", List.of("b", "regular")))
                        .json()
                        .get("tags"))
                .extracting(JsonNode::asString)
                .containsExactly("Regular", "b");
    }

    @Test
    void aMessageToAllUnderTargetIsCountedFirstAndReachesEachOnce() {
        employer.rules("targetMinutes", 16 * 60);
        List<String> imported = Stream.generate(Employer::newAddress).limit(20).toList();
        List<Long> ids = employer.listed(imported.stream()
                .map(email -> "Volunteer " + email.hashCode() + "," + email)
                .collect(Collectors.joining("\n", "Name,Email\n", "")));
        employer.walkIn(employer.shift(200, 216), ids.get(0));
        employer.walkIn(employer.shift(200, 204), ids.get(1));
        Client proven = employer.member();
        Client onlyClaims = employer.joiner("Claims", Employer.newAddress());
        coordinator
                .post(employer.path() + "/members", Map.of("name", "Grandmother"))
                .expect(201);
        Map<String, Object> message = Map.of(
                "members", Map.of("underTarget", true), "subject", "Hours are missing", "text", "Please book more.");

        assertThat(coordinator
                        .post(employer.path() + "/messages?dryRun=true", message)
                        .expect(200)
                        .texts("recipients", "reached"))
                .containsExactly("22", "20");
        assertThat(proven.all("/me/notices")).isEmpty();
        Client once = coordinator.with("Idempotency-Key", UUID.randomUUID().toString());
        Stream.of(once, once.on(Cluster.second()))
                .forEach(sender -> assertThat(sender.post(employer.path() + "/messages", message)
                                .expect(200)
                                .number("recipients"))
                        .isEqualTo(22));

        Stream.of(proven, onlyClaims)
                .forEach(member -> assertThat(member.all("/me/notices")).hasSize(1));
        imported.stream()
                .skip(1)
                .forEach(email -> assertThat(
                                Smtp.awaitMail(email, "Hours are missing").text())
                        .contains("Please book more.", "Stop these mails"));
        assertThat(Smtp.awaitMail(proven.email(), "Hours are missing").text()).doesNotContain("Stop these mails");
        assertThat(imported)
                .extracting(
                        email -> Smtp.withSubject(email, "Hours are missing").size())
                .startsWith(0)
                .containsOnlyOnce(0)
                .containsOnly(0, 1);

        String stop = Smtp.awaitMail(imported.get(1), "Hours are missing")
                .text()
                .replaceFirst("(?s).*(/unsubscribe\\S*).*", "$1");
        new Visitor(anonymous).submit(stop).expect(200);
        assertThat(coordinator
                        .post(employer.path() + "/messages?dryRun=true", message)
                        .number("reached"))
                .isEqualTo(19);
        coordinator
                .patch(employer.pathOf(ids.get(1)), Map.of("email", Employer.newAddress()))
                .expect(200);
        assertThat(coordinator
                        .post(employer.path() + "/messages?dryRun=true", message)
                        .number("reached"))
                .as("the corrected address")
                .isEqualTo(20);
    }

    private List<Long> pageByPage(String query) {
        var ids = new ArrayList<Long>();
        for (String cursor = ""; cursor != null; ) {
            JsonNode page = coordinator
                    .get(employer.path() + "/members?limit=1&" + query + (cursor.isEmpty() ? "" : "&cursor=" + cursor))
                    .expect(200)
                    .json();
            page.get("items").forEach(member -> ids.add(member.get("accountId").asLong()));
            cursor = page.hasNonNull("next") ? page.get("next").asString() : null;
        }
        return ids;
    }
}
