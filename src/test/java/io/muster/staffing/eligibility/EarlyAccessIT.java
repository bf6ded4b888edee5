package io.muster.staffing.eligibility;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.staffing.allocation.crew.Friends;
import io.muster.testing.Client;
import io.muster.testing.Cluster;
import io.muster.testing.Employer;
import io.muster.testing.Node;
import io.muster.testing.OverHttp;
import io.muster.testing.Reply;
import io.muster.testing.Together;
import java.time.Instant;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class EarlyAccessIT extends OverHttp {
    private final Instant forAll = Employer.hour(3);

    @Test
    void beforeTheirTimeOthersGetNoPlaceByAnyWayAndTheirPageCountsDown() {
        List<Client> members = employer.members(4);
        Client regular = members.get(0);
        Client other = members.get(1);
        tag(List.of(regular, members.get(2)));
        long job = job(2, Employer.hour(2));
        regular.signUp(job).expect(409, "not-open");
        assertThat(Stream.of(regular, other)
                        .map(one -> one.get("/jobs/" + job + "/eligibility").text("opensAt")))
                .containsExactly(Employer.hour(2).toString(), forAll.toString());
        assertThat(Stream.of(regular, other, anonymous).map(one -> opensOnThePage(one, job)))
                .containsExactly(Employer.hour(2), forAll, forAll);
        Friends crew = Friends.gather(job, List.of(members.get(2), members.get(3)));

        coordinator
                .patch("/jobs/" + job, Map.of("earlyAccess", early(Employer.hour(-1))))
                .expect(200);

        assertThat(other.signUp(job).expect(409, "not-open").text("opensAt")).isEqualTo(forAll.toString());
        other.post("/jobs/" + job + "/crews").expect(409, "not-open");
        crew.signUp(false).expect(409, "crew-member-barred");
        long place = regular.signUp(job).expect(201).id();
        other.post("/hand-overs/"
                        + regular.post("/sign-ups/" + place + "/hand-overs")
                                .expect(201)
                                .id() + "/take")
                .expect(409, "not-open");
        employer.place(job, members.subList(3, 4));
        other.signUp(job).expect(409, "not-open");
        other.joinWaitlist(job).expect(409, "not-open");
        members.get(2).joinWaitlist(job).expect(201);
        assertThat(opensOnThePage(other, job)).isEqualTo(forAll);
        assertThat(other.get("/jobs/" + job).body()
                        + anonymous.get("/jobs?organizationId=" + employer.id()).body())
                .doesNotContainIgnoringCase("regulars");
        assertThat(other.all("/jobs?eligible=true&organizationId=" + employer.id()))
                .hasSize(1);

        coordinator
                .post(employer.path() + "/plan/open", Map.of("jobs", Map.of("jobIds", List.of(job))))
                .expect(200);
        other.joinWaitlist(job).expect(201);
    }

    @Test
    void inARushOnTwoNodesOnlyRegularsGetIn() {
        Node second = Cluster.second();
        List<Client> members = employer.members(40);
        tag(members.subList(28, 40));
        long job = job(8, Employer.hour(-1));

        List<Reply> replies = Together.times(
                40,
                i -> members.get(i).on(i % 2 == 0 ? second : Cluster.first()).signUp(job));

        assertThat(Reply.tally(replies.subList(0, 28))).isEqualTo(Map.of("not-open", 28L));
        assertThat(Reply.tally(replies.subList(28, 40))).isEqualTo(Map.of("201", 8L, "job-full", 4L));
    }

    @Test
    void theDaysFieldsFollowACopyAndComeBackFromTheExportedPlan() {
        long job = employer.job(
                5,
                "opensAt",
                forAll,
                "earlyAccess",
                early(Employer.hour(2)),
                "timeZone",
                "UTC",
                "needed",
                4,
                "confirmMinutes",
                90,
                "releaseUnconfirmed",
                true,
                "selfCheckIn",
                true);
        LocalDate day = LocalDate.parse(coordinator.get("/jobs/" + job).text("date"));
        assertThat(coordinator
                        .post("/jobs/" + job + "/copy", Map.of("date", day.plusDays(2)))
                        .expect(201)
                        .text("/earlyAccess/0/opensAt"))
                .isEqualTo(Employer.hour(50).toString());

        String plan = coordinator
                .get(employer.path() + "/plan.csv?from=" + day + "&to=" + day)
                .expect(200)
                .body();
        Employer another = Employer.on(Cluster.first());
        another.coordinator().post(another.path() + "/job-imports", plan).expect(201);

        JsonNode original = coordinator.get("/jobs/" + job).json();
        JsonNode imported = another.coordinator()
                .all("/jobs?organizationId=" + another.id())
                .get(0);
        assertThat(List.of("earlyAccess", "needed", "capacity", "confirmMinutes", "releaseUnconfirmed", "selfCheckIn"))
                .allMatch(field -> original.get(field).equals(imported.get(field)));
        coordinator.patch("/jobs/" + job, Map.of("earlyAccess", early(forAll))).expectInvalid("earlyAccess");
        coordinator.patch("/jobs/" + job, "{\"earlyAccess\": [null, {}]}").expect(400);
        coordinator
                .post("/jobs", employer.draft(1, "earlyAccess", early(forAll)))
                .expectInvalid("earlyAccess");
    }

    private long job(int capacity, Instant forRegulars) {
        return employer.job(capacity, "autoAdmit", true, "opensAt", forAll, "earlyAccess", early(forRegulars));
    }

    private void tag(List<Client> members) {
        employer.step(
                "tag",
                Map.of("accountIds", members.stream().map(Client::accountId).toList()),
                "tag",
                "Regulars");
    }

    private static List<?> early(Instant time) {
        return List.of(Map.of("tag", "regulars", "opensAt", time));
    }

    /** To the nearest minute. */
    private Instant opensOnThePage(Client visitor, long job) {
        String page = (visitor.equals(anonymous) ? visitor : visitor.inBrowser())
                .get("//jobs/" + job)
                .expect(200)
                .body();
        return Instant.now()
                .plusMillis(30_000 + Long.parseLong(page.replaceFirst("(?s).*data-opens-in=\"(\\d+)\".*", "$1")))
                .truncatedTo(ChronoUnit.MINUTES);
    }
}
