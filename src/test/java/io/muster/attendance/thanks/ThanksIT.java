package io.muster.attendance.thanks;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.money.payrun.Agency;
import io.muster.platform.Caller;
import io.muster.testing.Alone;
import io.muster.testing.Client;
import io.muster.testing.Cluster;
import io.muster.testing.Employer;
import io.muster.testing.OverHttp;
import io.muster.testing.Reply;
import io.muster.testing.Together;
import jakarta.enterprise.inject.spi.CDI;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ThanksIT extends OverHttp {

    private Client ann;
    private String member;

    @BeforeEach
    void meetAnn() {
        ann = employer.member();
        member = employer.pathOf(ann.accountId());
    }

    @Test
    void hoursCountWithTheirFactorAndBothSidesSeeTheSame() {
        employer.rules("targetMinutes", 16 * 60);
        long night = employer.shift(-30, -26, "creditFactor", "2");
        coordinator.move(employer.atWork(night, ann.accountId()), "finish").expect(200);
        ann.signUp(employer.shift(50, 54)).expect(201);
        ann.signUp(Employer.on(Cluster.first()).shift(60, 70)).expect(201);

        assertThat(coordinator.get(member).texts("minutesWorked", "minutesBooked"))
                .containsExactly("480", "720");
        assertThat(ann.get(member + "/hours").texts("minutesWorked", "minutesBooked", "targetMinutes"))
                .containsExactly("480", "720", "960");
        assertThat(employer.members("underTarget=true")).containsExactly(ann.accountId());
        assertThat(ann.inBrowser().get("//me").body().replaceAll("<[^>]*>", ""))
                .containsPattern("Worked 8 h(?s).*Booked 12 h.*4 h[^<]* still to book");

        coordinator.patch("/jobs/" + night, Map.of("creditFactor", "1.5")).expect(200);
        long credit = coordinator
                .post(member + "/credits", Map.of("minutes", 360, "reason", "Painting signs"))
                .expect(201)
                .id();
        assertThat(coordinator.get(member).texts("minutesWorked", "minutesBooked"))
                .containsExactly("720", "960");
        assertThat(employer.members("underTarget=true")).isEmpty();
        assertThat(ann.get(member + "/certificate").texts("minutesWorked", "minutesCredited"))
                .containsExactly("240", "360");
        assertThat(ann.get(member + "/certificate?to=2001-01-01").texts("minutesWorked", "minutesCredited"))
                .containsExactly("0", "0");
        assertThat(ann.inBrowser()
                        .get("//certificate?organization=" + employer.id())
                        .body())
                .contains("Harbour Logistics", "Painting signs");
        coordinator.delete(member + "/credits/" + credit).expect(204);
        coordinator.delete(member + "/credits/" + credit).expect(404);
        assertThat(coordinator.get(member).number("minutesWorked")).isEqualTo(360);
    }

    @Test
    @Alone
    void desksOnTwoNodesHandOutOneShirtOnce() throws Exception {
        String shirt = handOutsOf("afterMinutes", 0);
        List<Client> desks =
                List.of(employer.staff("door"), employer.staff("door").on(Cluster.second()));
        // Each stays between its check and its commit for long enough to meet the others.
        try (AutoCloseable slow = Cluster.database().slow("INSERT", "hand_out", 0.3)) {
            assertThat(Reply.tally(Together.times(4, i -> desks.get(i % 2).post(shirt))))
                    .isEqualTo(Map.of("201", 1L, "not-earned", 3L));
        }
    }

    @Test
    void aSecondTapHandsOutNoSecondMealAndAnUndoneShiftLeavesMinusOne() {
        String meal = handOutsOf("everyMinutes", 240);
        Client desk = employer.staff("door");
        desk.post(meal).expect(409, "not-earned");
        var agency = new Agency(employer);
        agency.worked(ann, 1, "breakMinutes", 200);
        long second = agency.worked(ann, 2, "breakMinutes", 200);
        long first = desk.post(meal, Map.of("handedOut", 0)).expect(201).id();
        desk.post(meal, Map.of("handedOut", 0)).expect(409, "handed-out-meanwhile");
        desk.post(meal, Map.of("handedOut", 1)).expect(201);

        coordinator.move(second, "undo").expect(200);
        assertThat(ann.get(member + "/hours").json().at("/perks/0/balance").asInt())
                .isEqualTo(-1);
        desk.post(meal).expect(409, "not-earned");
        employer.staff("door").delete(meal + "/" + first).expect(403, "forbidden");
        desk.delete(meal + "/" + first).expect(204);
        assertThat(ann.get(member + "/hours").json().at("/perks/0/balance").asInt())
                .isZero();
    }

    @Test
    void theDeskFindsPeopleByACodeOrTheirNameAndNeverByTheirPhone() {
        String number = Employer.newNumber();
        long bo = employer.joiner("Bo Müller", number).accountId();
        Client desk = employer.staff("door");
        Function<String, List<Long>> find = text ->
                desk.all(employer.path() + "/desk?q=" + URLEncoder.encode(text, StandardCharsets.UTF_8)).stream()
                        .map(one -> one.get("accountId").asLong())
                        .toList();
        long signUp = employer.walkIn(employer.shift(80, 82), bo);
        long organization = employer.id();
        String ownCode = Cluster.first()
                .inside(() -> CDI.current().select(Desk.class).get().ownCode(Caller.of(bo), organization));

        assertThat(Stream.of(
                                "muller",
                                "#" + bo,
                                String.valueOf(bo),
                                ownCode,
                                coordinator
                                        .get("/sign-ups/" + signUp + "/ticket")
                                        .text("code"))
                        .map(find))
                .containsOnly(List.of(bo));
        assertThat(Stream.of(number, "", ownCode.replace("q=" + bo, "q=" + ann.accountId()))
                        .map(find))
                .containsOnly(List.of());
        String arrived = desk.put(employer.pathOf(bo) + "/arrival").expect(200).text("arrivedAt");
        assertThat(desk.put(employer.pathOf(bo) + "/arrival").text("arrivedAt"))
                .isEqualTo(arrived)
                .isNotEmpty();
    }

    private String handOutsOf(String how, int minutes) {
        return member + "/perks/"
                + coordinator
                        .post(employer.path() + "/perks", Map.of("name", "Thanks", how, minutes))
                        .expect(201)
                        .id() + "/hand-outs";
    }
}
