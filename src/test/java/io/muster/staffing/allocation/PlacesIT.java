package io.muster.staffing.allocation;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.testing.Alone;
import io.muster.testing.Client;
import io.muster.testing.Cluster;
import io.muster.testing.Node;
import io.muster.testing.OverHttp;
import io.muster.testing.Reply;
import io.muster.testing.Together;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

@Alone
class PlacesIT extends OverHttp {
    @Test
    void hundredWorkersRushThirtyPlaces() {
        Rush.ofThirtyPlaces(employer, Cluster.first());
    }

    @Test
    void hundredWorkersRushThirtyPlacesOnTwoNodes() {
        Rush.ofThirtyPlaces(employer, Cluster.first(), Cluster.second());
    }

    @Test
    void aRushFinishesWithTwoConnections() {
        Rush.ofThirtyPlaces(employer, Cluster.second());
    }

    @Test
    void repeatedClicksNeverMakeAJobLookFull() {
        List<Node> nodes = List.of(Cluster.first(), Cluster.second());
        List<Client> workers = employer.workers(30);
        for (int rush = 0; rush < 5; rush++) {
            long job = employer.job(30);
            List<Reply> replies = Together.times(
                    150, i -> workers.get(i / 5).on(nodes.get(i % 2)).signUp(job));
            assertThat(Reply.tally(replies)).isEqualTo(Map.of("201", 30L, "already-signed-up", 120L));
        }
    }

    @Test
    void aPendingSignUpHoldsTheLastPlace() {
        long job = employer.job(1);
        assertThat(employer.worker().signUp(job).expect(201).text("status")).isEqualTo("PENDING");
        employer.worker().signUp(job).expect(409, "job-full");
    }

    @Test
    void aWinnerWhoRetriesIsToldOfTheirPlace() {
        long job = employer.job(1);
        Client winner = employer.worker();
        long signUp = winner.signUp(job).expect(201).id();
        assertThat(winner.signUp(job).expect(409, "already-signed-up").number("signUpId"))
                .isEqualTo(signUp);
    }

    @Test
    void twoCancelsGiveOnePlaceBack() {
        long job = employer.job(5);
        employer.worker().signUp(job).expect(201);
        Client worker = employer.worker();
        for (int race = 0; race < 15; race++) {
            long signUp = worker.signUp(job).expect(201).id();
            List<Reply> replies =
                    Together.both(() -> worker.move(signUp, "cancel"), () -> coordinator.move(signUp, "cancel"));
            assertThat(Reply.tally(replies)).isEqualTo(Map.of("200", 1L, "illegal-transition", 1L));
            assertThat(employer.remaining(job)).isEqualTo(4);
        }
    }

    @Test
    void cancelRacesCheckInAndTheCountMatchesTheWinner() {
        for (Client worker : employer.workers(15)) {
            long job = employer.job(1, "autoAdmit", true);
            long signUp = worker.signUp(job).expect(201).id();
            List<Reply> replies =
                    Together.both(() -> worker.move(signUp, "cancel"), () -> coordinator.move(signUp, "check-in"));
            assertThat(Reply.tally(replies)).isEqualTo(Map.of("200", 1L, "illegal-transition", 1L));
            boolean cancelled = replies.get(0).status() == 200;
            assertThat(employer.statusOf(signUp)).isEqualTo(cancelled ? "CANCELLED" : "CHECKED_IN");
            assertThat(employer.remaining(job)).isEqualTo(cancelled ? 1 : 0);
        }
    }

    @Test
    void aWorkerWhoCancelledCanSignUpAgain() {
        long job = employer.job(1);
        Client worker = employer.worker();
        worker.move(worker.signUp(job).expect(201).id(), "cancel").expect(200);
        worker.signUp(job).expect(201);
        assertThat(employer.roster(job))
                .extracting(entry -> entry.get("status").asString())
                .containsExactly("CANCELLED", "PENDING");
    }

    @Test
    void capacityCannotBeCutBelowTheHeadcount() {
        long job = employer.job(2, "autoAdmit", true);
        employer.workers(2).forEach(worker -> worker.signUp(job).expect(201));

        coordinator
                .patch("/jobs/" + job, Map.of("capacity", 1, "title", "Cut"))
                .expect(409, "capacity-below-headcount");

        assertThat(employer.roster(job))
                .extracting(entry -> entry.get("status").asString())
                .containsExactly("ADMITTED", "ADMITTED");
        assertThat(anonymous.get("/jobs/" + job).text("title")).isEqualTo("Packing");
        assertThat(coordinator
                        .patch("/jobs/" + job, Map.of("capacity", 5))
                        .expect(200)
                        .number("remaining"))
                .isEqualTo(3);
        assertThat(coordinator
                        .patch("/jobs/" + job, Map.of("capacity", 2))
                        .expect(200)
                        .number("remaining"))
                .isZero();
    }

    @Test
    void shiftsThatOnlyTouchDoNotOverlap() {
        Client worker = employer.worker();
        long morning = shift("08:00", "12:00");
        worker.signUp(morning).expect(201);
        worker.signUp(shift("12:00", "16:00")).expect(201);

        long early = shift("07:00", "08:01");
        assertThat(worker.signUp(early).expect(409, "overlap").number("overlappingJobId"))
                .isEqualTo(morning);
        assertThat(employer.remaining(early)).isEqualTo(20);
    }

    @Test
    void oneWorkerGetsOneOfTwoSimultaneousJobs() {
        long one = shift("21:00", "22:00");
        long other = shift("21:00", "22:00");
        for (Client worker : employer.workers(20)) {
            List<Reply> replies = Together.both(() -> worker.signUp(one), () -> worker.signUp(other));
            assertThat(Reply.tally(replies)).isEqualTo(Map.of("201", 1L, "overlap", 1L));
        }
    }

    @Test
    void workersWhoOverlapCostTheOthersInTheirRoundNothing() {
        long taken = shift("08:00", "12:00");
        long wanted = shift("09:00", "13:00");
        List<Client> workers = employer.workers(40);
        workers.subList(0, 20).forEach(worker -> worker.signUp(taken).expect(201));

        List<Reply> replies = Together.times(40, i -> workers.get(i).signUp(wanted));

        assertThat(replies.subList(0, 20)).extracting(Reply::outcome).isSubsetOf("overlap", "job-full");
        assertThat(replies.subList(20, 40)).extracting(Reply::outcome).containsOnly("201");
    }

    private long shift(String from, String to) {
        return employer.job(
                20, "startsAt", "2099-03-04T" + from + ":00+01:00", "endsAt", "2099-03-04T" + to + ":00+01:00");
    }
}
