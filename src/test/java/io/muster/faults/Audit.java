package io.muster.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.muster.testing.Reply;
import io.muster.testing.Smtp;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;

/** Holds what callers were told against what the database holds. */
record Audit(Rig rig, Traffic traffic, List<Traffic.Call> calls) {
    private static final String OCCUPYING = "('OFFERED', 'PENDING', 'ADMITTED', 'CHECKED_IN', 'FINISHED')";

    /** Returns how many changes were made although their caller was not told so. */
    long check() {
        String jobs = traffic.jobs.stream().map(String::valueOf).collect(Collectors.joining(", ", "(", ")"));
        await("no reservation is left")
                .atMost(Duration.ofSeconds(30))
                .until(() -> column("SELECT id FROM reservation").isEmpty());
        // Before any retry, which could make up for a loss.
        assertThat(column("SELECT id FROM sign_up WHERE job_id IN " + jobs))
                .as("acknowledged sign-ups")
                .containsAll(acknowledged(Traffic.Kind.SIGN_UP));
        assertThat(column("SELECT id FROM sign_up WHERE status = 'CANCELLED' AND job_id IN " + jobs))
                .as("acknowledged cancellations")
                .containsAll(acknowledged(Traffic.Kind.CANCEL));

        var untold = new AtomicInteger();
        List<String> signedUp = retryAll(Traffic.Kind.SIGN_UP, untold);
        List<String> cancelled = retryAll(Traffic.Kind.CANCEL, untold);
        assertThat(column("SELECT id FROM sign_up WHERE job_id IN " + jobs))
                .as("sign-ups, against the keys' outcomes")
                .isNotEmpty()
                .containsExactlyInAnyOrderElementsOf(signedUp);
        assertThat(column("SELECT id FROM sign_up WHERE status = 'CANCELLED' AND job_id IN " + jobs))
                .as("cancellations, against the keys' outcomes")
                .isNotEmpty()
                .containsExactlyInAnyOrderElementsOf(cancelled);

        assertThat(column(
                        "SELECT id FROM job j WHERE remaining < 0 OR capacity <> remaining + (SELECT COUNT(*) FROM sign_up s WHERE s.job_id = j.id AND s.status IN "
                                + OCCUPYING + ")"))
                .as("jobs that are oversold or have leaked a place")
                .isEmpty();
        assertThat(column("SELECT s.worker_id FROM sign_up s JOIN job j ON j.id = s.job_id WHERE s.status IN "
                        + OCCUPYING + " GROUP BY s.worker_id, j.starts_at HAVING COUNT(*) > 1"))
                .as("workers with two places at one time")
                .isEmpty();
        traffic.follower.catchUp(rig.nodes.get(0)).assertSameRosters(rig.database, traffic.jobs);
        traffic.promisedAReset.forEach(this::checkResets);
        checkTokens();
        return untold.get();
    }

    private List<String> acknowledged(Traffic.Kind kind) {
        return calls.stream()
                .filter(call -> call.ask().kind() == kind && call.status() / 100 == 2)
                .map(call -> call.reply().text("id"))
                .toList();
    }

    /** Sends each again, to another node. Returns the ids of the sign-ups that the successes name. */
    private List<String> retryAll(Traffic.Kind kind, AtomicInteger untold) {
        var ids = new ArrayList<String>();
        for (Traffic.Call call : calls) {
            if (call.ask().kind() == kind) {
                Reply again = call.ask()
                        .request()
                        .apply(rig.nodes.get((rig.nodes.indexOf(call.ask().node()) + 1) % rig.nodes.size()));
                assertThat(again.status()).as("%s", again).isIn(200, 201, 409);
                if (call.status() != 0 && call.status() != 503) {
                    assertThat(again.body())
                            .as("the retry of %s", call.reply())
                            .isEqualTo(call.reply().body());
                } else if (again.status() != 409 && again.header("Idempotent-Replayed") != null) {
                    untold.incrementAndGet();
                }
                if (again.status() != 409) {
                    ids.add(again.text("id"));
                }
            }
        }
        return ids;
    }

    /** The partner numbers its tokens, so one that a stale holder stored would be lower than one served before. */
    private void checkTokens() {
        Map<Traffic.Call, Integer> served = calls.stream()
                .filter(call -> call.ask().kind() == Traffic.Kind.TOKEN && call.status() == 200)
                .collect(Collectors.toMap(
                        call -> call,
                        call -> Integer.valueOf(call.reply().text("accessToken").replace("access-", ""))));
        assertThat(served)
                .isNotEmpty()
                .allSatisfy((call, number) -> served.forEach((earlier, before) -> {
                    if (earlier.ended() < call.began()) {
                        assertThat(number)
                                .as("the token after number %s", before)
                                .isGreaterThanOrEqualTo(before);
                    }
                }));
    }

    private void checkResets(String email) {
        String mails = " FROM outbox WHERE kind = 'mail' AND recipient = '" + email + "'";
        await("a reset mail is queued")
                .atMost(Duration.ofSeconds(30))
                .until(() -> !column("SELECT id" + mails).isEmpty());
        assertThat(column("SELECT TIMESTAMPDIFF(MICROSECOND, LAG(created_at) OVER (ORDER BY created_at), created_at)"
                        + mails))
                .as("microseconds between reset mails")
                .filteredOn(Objects::nonNull)
                .allMatch(gap -> Long.parseLong(gap) >= Rig.COOLDOWN.toNanos() / 1000);
        Smtp.awaitMail(email, 1);
    }

    private List<String> column(String query) {
        return rig.database.column(query);
    }
}
