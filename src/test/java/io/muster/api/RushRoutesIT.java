package io.muster.api;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.testing.Client;
import io.muster.testing.OverHttp;
import io.muster.testing.Reply;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Reading a job and signing up, whose refusals are returned and not thrown. */
class RushRoutesIT extends OverHttp {
    @Test
    void everyOutcomeHasTheUsualHeaders() {
        long billed = employer.job(1, "client", "Acme", "billingRate", "30", "currency", "EUR");
        long hidden = employer.job(0, "visibility", "members");
        Client winner = employer.worker();
        winner.signUp(billed).expect(201);
        var outcomes = new TreeSet<String>();
        for (Client caller : List.of(anonymous, anonymous.as(0, "wrong"), winner, employer.worker())) {
            for (long job : List.of(billed, hidden + 1_000_000, hidden)) {
                outcomes.add(outcomeOf(caller, "GET", "/jobs/" + job, null));
                Stream.of(null, "{", "[]", "{\"waitlist\": 1}", "{\"walkIn\": true}")
                        .forEach(body -> outcomes.add(outcomeOf(caller, "POST", "/jobs/" + job + "/sign-ups", body)));
            }
        }
        assertThat(outcomeOf(coordinator, "GET", "/jobs/" + billed, null)).isEqualTo("200");
        assertThat(outcomes)
                .containsExactly(
                        "200",
                        "already-signed-up",
                        "forbidden",
                        "invalid-input",
                        "job-full",
                        "malformed-json",
                        "not-found",
                        "unauthorized");
    }

    @Test
    void aSlashMayEndThePath() {
        long job = employer.job(1);
        anonymous.get("/jobs/" + job + "/").expect(200);
        employer.worker().post("/jobs/" + job + "/sign-ups/").expect(201);
    }

    private static String outcomeOf(Client caller, String method, String path, String body) {
        Reply reply = caller.fromElsewhere().send(method, path, body);
        assertThat(reply.header("Cache-Control")).as("%s", reply).isEqualTo("no-store");
        assertThat(reply.header("X-Content-Type-Options")).as("%s", reply).isEqualTo("nosniff");
        assertThat(reply.header("WWW-Authenticate")).as("%s", reply).isEqualTo(reply.status() == 401 ? "Bearer" : null);
        return reply.outcome();
    }
}
