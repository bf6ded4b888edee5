package io.muster.notification.alert;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.muster.testing.Client;
import io.muster.testing.Cluster;
import io.muster.testing.Employer;
import io.muster.testing.Inside;
import io.muster.testing.Node;
import io.muster.testing.OverHttp;
import io.muster.testing.Reply;
import io.muster.testing.Together;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class AlertsIT extends OverHttp {
    @Test
    void threeHundredImportedShiftsMakeOneNoticeOfFortyWhenTheyOpen() {
        Client barkeeper = withAlert(Map.of("roles", List.of("bár"), "locations", List.of("North", "South")));
        Client blocked = withAlert(Map.of());
        coordinator
                .put(employer.path() + "/blocks/" + blocked.accountId(), Map.of("blockedUntil", "2200-01-01"))
                .expect(204);
        LocalDate first = LocalDate.of(2090, 1, 1);
        String rows = IntStream.range(0, 300)
                .mapToObj(i -> "Shift %d,%s,09:00,12:00,2,%s,%s,2089-12-01 09:00\n"
                        .formatted(i, first.plusDays(i), i < 80 ? "Bar" : "Gate", i % 2 == 0 ? "North" : "East"))
                .collect(Collectors.joining());
        coordinator
                .post(
                        employer.path() + "/job-imports?timeZone=UTC",
                        "Title,Date,Start,End,Places,Role,Location,Opens at\n" + rows)
                .expect(201);
        sweepEverywhere();
        assertThat(digests(barkeeper)).isEmpty();

        coordinator
                .post(employer.path() + "/plan/open", Map.of("jobs", Map.of("from", first, "to", first.plusDays(300))))
                .expect(200);

        await().atMost(Duration.ofSeconds(60))
                .pollInterval(Duration.ofMillis(1))
                .until(() -> {
                    sweepEverywhere();
                    return !digests(barkeeper).isEmpty();
                });
        awaitAllTold();
        assertThat(digests(barkeeper))
                .singleElement()
                .asString()
                .contains("New shifts at Harbour Logistics: 40", "Shift 0,", "Further shifts: 35")
                .doesNotContain("Shift 1,");
        assertThat(digests(blocked)).isEmpty();
    }

    @Test
    void eachHearsOnceAtTheirOwnTimeAlsoIfTheShiftIsOpenedEarlyOrAgain() {
        Client regular = withAlert(Map.of());
        Client other = withAlert(Map.of());
        employer.step("tag", Map.of("accountIds", List.of(regular.accountId())), "tag", "regular");
        long job = employer.job(
                5,
                "opensAt",
                Employer.hour(100),
                "earlyAccess",
                List.of(Map.of("tag", "regular", "opensAt", Instant.now().plusSeconds(2))));

        await().atMost(Duration.ofSeconds(60)).until(() -> !digests(regular).isEmpty());
        assertThat(digests(other)).isEmpty();
        coordinator
                .post(employer.path() + "/plan/open", Map.of("jobs", Map.of("jobIds", List.of(job))))
                .expect(200);
        awaitAllTold();
        coordinator.post("/jobs/" + job + "/close").expect(200);
        coordinator.post("/jobs/" + job + "/reopen").expect(200);

        awaitAllTold();
        assertThat(List.of(digests(regular), digests(other))).allMatch(own -> own.size() == 1);
    }

    @Test
    void aCopyForNextYearIsNewsOnlyOnceSomebodyOpensItAndLeavingEndsTheAlert() {
        long job = employer.shift(30, 34);
        Client member = withAlert(Map.of());
        Client leaver = withAlert(Map.of());
        leaver.delete(employer.pathOf(leaver.accountId())).expect(204);
        assertThat(coordinator
                        .post(
                                "/jobs/" + job + "/copy",
                                Map.of("date", LocalDate.now(ZoneOffset.UTC).plusWeeks(2)))
                        .text("status"))
                .isEqualTo("OPEN");
        Reply copy = coordinator
                .post(
                        "/jobs/" + job + "/copy",
                        Map.of("date", LocalDate.now(ZoneOffset.UTC).plusYears(1)))
                .expect(201);
        assertThat(copy.text("status")).isEqualTo("CLOSED");
        member.signUp(copy.id()).expect(409, "not-open");
        awaitAllTold();
        assertThat(digests(member)).singleElement().asString().contains("Logistics: 1");

        coordinator.post("/jobs/" + copy.id() + "/reopen").expect(200);

        awaitAllTold();
        assertThat(digests(member)).hasSize(2);
        assertThat(digests(leaver)).isEmpty();
    }

    @Test
    void aStrangerHearsOfPublicShiftsOnly() {
        Client member = withAlert(Map.of());
        Client stranger = employer.worker();
        stranger.put("/me/alerts/" + employer.id()).expect(200);

        employer.job(1, "title", "Hidden", "visibility", "members");
        employer.job(1, "title", "Public");

        awaitAllTold();
        assertThat(digests(member).toString()).contains("Hidden", "Public");
        assertThat(digests(stranger).toString()).contains("Public").doesNotContain("Hidden");
    }

    private Client withAlert(Map<String, ?> wishes) {
        Client member = employer.member();
        member.put("/me/alerts/" + employer.id(), wishes).expect(200);
        return member;
    }

    private static void sweepEverywhere() {
        List<Node> nodes = List.of(Cluster.first(), Cluster.second());
        Together.times(
                4,
                i -> nodes.get(i % 2).inside(() -> {
                    Inside.bean(AlertSweep.class).run();
                    return true;
                }));
    }

    private void awaitAllTold() {
        await().atMost(Duration.ofSeconds(60))
                .until(() -> Cluster.database()
                                .number(
                                        "SELECT COUNT(due_at) FROM unannounced_job WHERE organization_id = ?",
                                        employer.id())
                        == 0);
    }

    private static List<String> digests(Client worker) {
        return worker.all("/me/notices").stream()
                .filter(notice -> notice.get("kind").asString().equals("new-shifts"))
                .map(notice -> notice.get("subject").asString() + "\n"
                        + notice.get("text").asString())
                .toList();
    }
}
