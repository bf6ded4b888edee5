package io.muster.api;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.testing.Client;
import io.muster.testing.OverHttp;
import io.muster.testing.Reply;
import java.util.Arrays;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A slash at its end takes a request through JAX-RS. */
class ShortcutsIT extends OverHttp {

    @Test
    void aShortcutAnswersAsItsRouteDoes() {
        long billed = employer.job(1, "client", "Acme", "billingRate", "30", "currency", "EUR");
        long hidden = employer.job(1, "visibility", "members");
        Client winner = employer.worker();
        winner.signUp(billed).expect(201);
        var outcomes = new TreeSet<String>();

        for (Client caller : List.of(anonymous, anonymous.as(0, "wrong"), winner, employer.worker())) {
            for (long job : List.of(billed, hidden + 1_000_000, employer.job(0, "visibility", "members"))) {
                outcomes.add(same(caller, "GET", "/jobs/" + job, null));
                Stream.of(null, "{", "[]", "{\"waitlist\": 1}", "{\"walkIn\": true}")
                        .forEach(body -> outcomes.add(same(caller, "POST", "/jobs/" + job + "/sign-ups", body)));
            }
        }

        assertThat(same(coordinator, "GET", "/jobs/" + billed, null)).isEqualTo("200");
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

    private static String same(Client caller, String method, String path, String body) {
        Reply shortcut = caller.fromElsewhere().send(method, path, body);
        assertThat(partsOf(shortcut))
                .as("%s", shortcut)
                .isEqualTo(partsOf(caller.fromElsewhere().send(method, path + "/", body)));
        return shortcut.outcome();
    }

    private static List<Object> partsOf(Reply reply) {
        return Arrays.asList(
                reply.status(),
                reply.body(),
                reply.header("Content-Type").replaceFirst(";.*", ""),
                reply.header("Cache-Control"),
                reply.header("X-Content-Type-Options"),
                reply.header("WWW-Authenticate"));
    }

    @Test
    void aPlaceIsReportedAlikeOnBothWays() {
        long job = employer.job(2);

        assertThat(Stream.of("", "/")
                        .map(end -> employer.worker()
                                .post("/jobs/" + job + "/sign-ups" + end)
                                .expect(201))
                        .map(reply -> partsOf(reply).toString().replaceAll("\"[^\"]*[\\d@][^\"]*\"|\\d+", "x"))
                        .distinct())
                .hasSize(1);
    }
}
