package io.muster.staffing.allocation;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.testing.Alone;
import io.muster.testing.Client;
import io.muster.testing.Cluster;
import io.muster.testing.Inside;
import io.muster.testing.Node;
import io.muster.testing.OverHttp;
import io.muster.testing.Reply;
import io.muster.testing.SettableClock;
import io.muster.testing.Smtp;
import io.muster.testing.Together;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class WaitlistIT extends OverHttp {
    private long job;
    private Client a;
    private Client b;
    private Client c;
    private long placeOfA;
    private long lineOfB;
    private long lineOfC;

    /** A has the only place, and B and C wait. */
    @BeforeEach
    void fillTheJob() {
        job = employer.job(1);
        a = employer.worker();
        b = employer.worker();
        c = employer.worker();
        placeOfA = a.joinWaitlist(job).expect(201).id();
        lineOfB = b.joinWaitlist(job).expect(201).id();
        lineOfC = c.joinWaitlist(job).expect(201).id();
    }

    @Test
    void theLineShowsPositionsAndMovesUp() {
        assertThat(states()).containsExactly("PENDING", "WAITLISTED", "WAITLISTED");
        assertThat(employer.worker().joinWaitlist(job).number("position")).isEqualTo(3);
        employer.worker().signUp(job).expect(409, "job-full");
        c.joinWaitlist(job).expect(409, "already-signed-up");

        b.move(lineOfB, "cancel").expect(200);

        assertThat(c.get("/sign-ups/" + lineOfC).number("position")).isOne();
    }

    @Test
    void whenBAcceptsAndThenCancelsCGetsTheOfferAndBsLinkIsDead() {
        a.move(placeOfA, "cancel").expect(200);
        Smtp.Mail offer = Smtp.awaitMail(b.email(), "A place is free");
        assertThat(anonymous.get(offer.page("accept-offer")).expect(200).body())
                .contains("Take this place?", "Packing");
        anonymous.get(offer.page("decline-offer")).expect(200);
        assertThat(states()).containsExactly("CANCELLED", "OFFERED", "WAITLISTED");

        anonymous.submit("/accept-offer", "token", offer.token()).expect(200);
        anonymous.submit("/decline-offer", "token", offer.token()).expect(400);
        assertThat(employer.statusOf(lineOfB)).isEqualTo("PENDING");
        b.move(lineOfB, "cancel").expect(200);

        assertThat(states()).containsExactly("CANCELLED", "CANCELLED", "OFFERED");
        assertThat(anonymous
                        .submit("/accept-offer", "token", offer.token())
                        .expect(400)
                        .body())
                .contains("This offer has ended");
        anonymous
                .submit("/accept-offer", "token", offer.token().replaceFirst("\\d+", String.valueOf(lineOfC)))
                .expect(400);
        anonymous
                .submit(
                        "/decline-offer",
                        "token",
                        Smtp.awaitMail(c.email(), "A place is free").token())
                .expect(200);
        assertThat(employer.remaining(job)).isOne();
    }

    @Test
    @Alone
    void anAddedPlaceGoesToTheHeadOfTheLineAndNotToRushingNewcomers() {
        List<Client> newcomers = employer.workers(20);
        List<Reply> replies = Together.times(
                21,
                i -> i == 20
                        ? coordinator.patch("/jobs/" + job, Map.of("capacity", 2))
                        : newcomers.get(i).signUp(job));

        assertThat(Reply.tally(replies)).isEqualTo(Map.of("200", 1L, "job-full", 20L));
        assertThat(replies.get(20).number("remaining")).isZero();
        assertThat(states()).containsExactly("PENDING", "OFFERED", "WAITLISTED");
    }

    @Test
    @Alone
    void anOfferThatRunsOutGoesToTheNextAndItsWorkerMayQueueAgain() throws Exception {
        a.move(placeOfA, "cancel").expect(200);
        assertThat(Instant.parse(b.get("/sign-ups/" + lineOfB).text("offerExpiresAt")))
                .isBetween(Instant.now().plusSeconds(7000), Instant.now().plusSeconds(7200));

        try (var later = SettableClock.ahead(Duration.ofHours(2), Cluster.first())) {
            b.move(lineOfB, "accept").expect(409, "illegal-transition");
            sweep();
        }

        assertThat(states()).containsExactly("CANCELLED", "EXPIRED", "OFFERED");
        Smtp.awaitMail(b.email(), "The offer has ended");
        assertThat(b.joinWaitlist(job).expect(201).number("position")).isOne();
    }

    @Test
    void anOfferCannotBeAcceptedWhileAnotherShiftHasMovedOntoIt() {
        long other = employer.job(1);
        long elsewhere = b.signUp(other).expect(201).id();
        a.move(placeOfA, "cancel").expect(200);
        coordinator
                .patch(
                        "/jobs/" + other,
                        Map.of("startsAt", anonymous.get("/jobs/" + job).text("startsAt")))
                .expect(200);

        assertThat(b.move(lineOfB, "accept").expect(409, "overlap").number("overlappingJobId"))
                .isEqualTo(other);

        b.move(elsewhere, "cancel").expect(200);
        b.move(lineOfB, "accept").expect(200);
    }

    @Test
    void aWorkerWhoIsBusyElsewhereIsPassedOverAndStillComesBeforeANewcomer() {
        Reply own = anonymous.get("/jobs/" + job);
        long elsewhere = b.signUp(employer.job(1, "startsAt", own.text("startsAt"), "endsAt", own.text("endsAt")))
                .expect(201)
                .id();
        Client newcomer = employer.worker();

        coordinator.patch("/jobs/" + job, Map.of("capacity", 3)).expect(200);
        assertThat(states()).containsExactly("PENDING", "WAITLISTED", "OFFERED");

        b.move(elsewhere, "cancel").expect(200);
        newcomer.signUp(job).expect(409, "job-full");
        assertThat(employer.statusOf(lineOfB)).isEqualTo("OFFERED");
    }

    @Test
    @Alone
    void noOfferOutlivesTheCloseOrIsMadeAfterIt() throws Exception {
        a.move(placeOfA, "cancel").expect(200);
        Instant closing = Instant.now().plusSeconds(600).truncatedTo(ChronoUnit.SECONDS);
        coordinator.patch("/jobs/" + job, Map.of("closesAt", closing)).expect(200);
        assertThat(b.get("/sign-ups/" + lineOfB).text("offerExpiresAt")).isEqualTo(closing.toString());

        coordinator.post("/jobs/" + job + "/close").expect(200);
        assertThat(states()).containsExactly("CANCELLED", "EXPIRED", "WAITLISTED");
        employer.worker().joinWaitlist(job).expect(409, "not-open");

        coordinator.post("/jobs/" + job + "/reopen").expect(200);
        assertThat(c.get("/sign-ups/" + lineOfC).text("offerExpiresAt")).isEqualTo(closing.toString());
        b.joinWaitlist(job).expect(201);

        try (var closed = SettableClock.ahead(Duration.ofMinutes(10), Cluster.first())) {
            sweep();
        }
        assertThat(states()).containsExactly("CANCELLED", "EXPIRED", "EXPIRED", "EXPIRED");
    }

    @Test
    void aReplacementIsOneStepThatPassesTheLineAndKeepsTheCount() {
        coordinator.move(placeOfA, "admit").expect(200);
        String replace = "/sign-ups/" + placeOfA + "/replace";
        coordinator
                .post(replace, Map.of("workerId", employer.worker().accountId()))
                .expect(403, "forbidden");
        coordinator.post(replace, Map.of("workerId", a.accountId())).expect(409, "already-signed-up");

        coordinator
                .post(replace, Map.of("workerId", c.accountId(), "reason", "Swapped on request"))
                .expect(201);

        assertThat(states()).containsExactly("CANCELLED", "WAITLISTED", "EXPIRED", "ADMITTED");
        assertThat(employer.remaining(job)).isZero();
        assertThat(Smtp.awaitMail(a.email(), "Cancelled").text()).contains("Swapped on request");
        Smtp.awaitMail(c.email(), "You are in");
        coordinator.post(replace, Map.of("workerId", b.accountId())).expect(409, "illegal-transition");
    }

    @Test
    @Alone
    void aRushOnTwoNodesFillsThePlacesAndFormsOneLine() {
        List<Node> nodes = List.of(Cluster.first(), Cluster.second());
        long rushed = employer.job(10);
        List<Client> workers = employer.workers(60);

        List<Reply> replies =
                Together.times(120, i -> workers.get(i / 2).on(nodes.get(i % 2)).joinWaitlist(rushed));

        assertThat(Reply.tally(replies)).isEqualTo(Map.of("201", 60L, "already-signed-up", 60L));
        assertThat(replies.stream()
                        .filter(reply ->
                                reply.status() == 201 && reply.text("status").equals("WAITLISTED"))
                        .map(reply -> reply.number("position")))
                .containsExactlyInAnyOrderElementsOf(
                        LongStream.rangeClosed(1, 50).boxed().toList());
    }

    @Test
    void cancellingTheJobCancelsAndTellsEverybodyAndOffersNothing() {
        List<String> emails = Stream.of(a, b, c).map(Client::email).toList();
        coordinator.post("/jobs/" + job + "/cancel").expect(200);

        assertThat(states()).containsOnly("CANCELLED");
        emails.forEach(email -> assertThat(Smtp.awaitMail(email, 1).text()).contains("has cancelled this shift"));
    }

    private static void sweep() {
        Cluster.first().runInside(() -> Inside.bean(WaitlistSweep.class).expireOffers());
    }

    private List<String> states() {
        return employer.roster(job).stream()
                .map(entry -> entry.get("status").asString())
                .toList();
    }
}
