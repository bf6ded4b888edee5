package io.muster.staffing.planning;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.muster.testing.Alone;
import io.muster.testing.Client;
import io.muster.testing.Cluster;
import io.muster.testing.Database;
import io.muster.testing.Employer;
import io.muster.testing.Node;
import io.muster.testing.OverHttp;
import io.muster.testing.Reply;
import io.muster.testing.SmsProviders;
import io.muster.testing.Together;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class UrgentCallsIT extends OverHttp {
    @Test
    void ofFortyWhoAnswerOnTwoNodesTheThreeThatAreNeededGetIn() {
        Node second = Cluster.second();
        long job = employer.startingIn(-30, 8, "needed", 4, "autoAdmit", false);
        List<Long> booked = employer.place(job, employer.members(4));
        List<Client> called = employer.members(80);
        booked.subList(0, 3).forEach(place -> coordinator.move(place, "no-show").expect(200));
        called.get(0).signUp(job).expect(409, "not-open");

        assertThat(call(job, Map.of("text", "Gate B")).number("recipients")).isEqualTo(80);
        List<Reply> replies = Together.times(
                40, i -> called.get(i).on(i % 2 == 0 ? second : Cluster.first()).signUp(job));

        assertThat(Reply.tally(replies)).isEqualTo(Map.of("201", 3L, "job-full", 37L));
        assertThat(replies)
                .filteredOn(reply -> reply.status() == 201)
                .allMatch(reply -> reply.text("status").equals("ADMITTED"));
        assertThat(employer.remaining(job)).isEqualTo(4);
        await().until(() -> called.get(79).notices().equals(List.of("call-over", "call")));
        assertThat(called.get(79).get("/me/notices").text("/items/1/text")).contains("Gate B");
        assertThat(called.get(79).inBrowser().get("//jobs/" + job).body())
                .contains("Nobody else is needed")
                .doesNotContain("I can come");
        coordinator.move(booked.get(3), "no-show").expect(200);
        called.get(79).signUp(job).expect(409, "job-full");
        employer.member().signUp(job).expect(409, "not-open");
    }

    @Test
    @Alone
    void anSmsThatStillWaitsIsDroppedOnceThePlacesAreGone() {
        Database database = Cluster.database();
        SmsProviders.storeKey(admin);
        long job = employer.startingIn(-30, 1);
        long unfilled = employer.startingIn(-30, 1);
        List<String> numbers = List.of(Employer.newNumber(), Employer.newNumber());
        List<Long> listed = employer.listed("Name,Phone\nAnn," + numbers.get(0) + "\nBen," + numbers.get(1));
        Client quick = employer.member();
        try {
            IntStream.range(0, 3)
                    .forEach(minute -> database.update(
                            "REPLACE INTO sms_count (name, used, started_at) VALUES (?, 1000000, NOW())",
                            Instant.now().truncatedTo(ChronoUnit.MINUTES).plusSeconds(60L * minute) + " segments"));
            call(job, Map.of("members", Map.of("accountIds", List.of(listed.get(0), quick.accountId()))));
            call(unfilled, Map.of("members", Map.of("accountIds", List.of(listed.get(1)))));
            quick.signUp(job).expect(201);
        } finally {
            database.update("DELETE FROM sms_count WHERE name LIKE '% segments'");
        }

        SmsProviders.awaitText(numbers.get(1), "Urgent: Packing");
        await().until(() ->
                database.number("SELECT COUNT(*) FROM outbox WHERE recipient = ? AND state <> 'SENT'", numbers.get(0))
                        == 0);
        assertThat(SmsProviders.inbox(numbers.get(0))).isEmpty();
    }

    @Test
    void aCallPassesTheWaitlistWhichHasItsTurnAgainAfterwards() {
        long job = employer.startingIn(120, 2);
        List<Client> members = employer.members(5);
        List<Long> booked = employer.place(job, members.subList(0, 2));
        List<Long> line = members.subList(2, 4).stream()
                .map(member -> member.joinWaitlist(job).expect(201).id())
                .toList();
        coordinator.move(booked.get(0), "cancel").expect(200);
        assertThat(employer.statusOf(line.get(0))).isEqualTo("OFFERED");
        Map<String, ?> two = Map.of(
                "accountIds", List.of(members.get(3).accountId(), members.get(4).accountId()));

        Reply call = call(job, Map.of("members", two, "replacing", List.of(booked.get(1))));

        assertThat(call.number("recipients"))
                .as("and the one whose offer it took back")
                .isEqualTo(3);
        assertThat(call(job, Map.of("members", two)).texts("id", "recipients")).containsExactly(call.text("id"), "0");
        assertThat(line.stream().map(employer::statusOf)).containsOnly("WAITLISTED");
        Client stranger = employer.worker();
        stranger.signUp(job).expect(409, "job-full");
        assertThat(stranger.joinWaitlist(job).expect(201).text("position")).isEqualTo("3");
        assertThat(members.get(3).inBrowser().get("//jobs/" + job).body()).contains("I can come");
        assertThat(members.get(3).signUp(job).expect(201).text("status")).isEqualTo("ADMITTED");
        members.get(3).signUp(job).expect(409, "already-signed-up");

        coordinator.delete("/jobs/" + job + "/calls/" + call.id()).expect(204);
        coordinator.delete("/jobs/" + job + "/calls/" + call.id()).expect(204);
        assertThat(line.stream().map(employer::statusOf)).containsExactly("OFFERED", "EXPIRED");
        members.get(4).signUp(job).expect(409, "job-full");
        assertThat(coordinator.get("/jobs/" + job + "/history").json().findValuesAsString("action"))
                .containsOnlyOnce("called", "call-ended");
        assertThat(coordinator.inBrowser().get("//admin/history?id=" + job).body())
                .contains("Urgent call sent", "Members told: 3");
    }

    @Test
    void aCallThatCannotHelpChangesNothing() {
        long job = employer.startingIn(-30, 1);
        long place = employer.place(job, employer.members(1)).get(0);
        coordinator
                .post("/jobs/" + job + "/calls", Map.of("replacing", List.of(place)))
                .expect(409, "nobody-free");
        assertThat(employer.statusOf(place)).isEqualTo("ADMITTED");
        coordinator.post("/jobs/" + employer.startingIn(-600, 1) + "/calls").expect(409);
        coordinator
                .post("/jobs/" + employer.job(1, "opensAt", Employer.hour(5)) + "/calls")
                .expect(409, "not-open");
        assertThat(coordinator.all("/jobs/" + job + "/calls")).isEmpty();
    }

    @Test
    void anApplicantWhoAnswersStillAwaitsAdmission() {
        Client applicant = employer.worker();
        applicant.signUp(employer.job(1)).expect(201);
        long job = employer.startingIn(-30, 1, "autoAdmit", false);
        call(job, Map.of());
        assertThat(applicant.signUp(job).expect(201).text("status")).isEqualTo("PENDING");
    }

    private Reply call(long job, Map<String, ?> body) {
        return coordinator.post("/jobs/" + job + "/calls", body).expect(201);
    }
}
