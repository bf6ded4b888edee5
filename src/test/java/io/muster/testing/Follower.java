package io.muster.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.google.common.base.Joiner;
import java.io.IOException;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.TreeMap;
import java.util.concurrent.CopyOnWriteArrayList;
import tools.jackson.databind.JsonNode;

/** A program that keeps an organization's rosters by its changes alone. A node that does not answer costs it nothing but a turn. */
public final class Follower {
    public final List<JsonNode> seen = new CopyOnWriteArrayList<>();

    private final Employer employer;
    private String cursor;

    public Follower(Employer employer) {
        this.employer = employer;
        cursor = employer.coordinator()
                .get(employer.path() + "/changes?cursor=now")
                .expect(200)
                .text("next");
    }

    /** Returns false once there is nothing more. */
    public boolean step(Node node, int limit) {
        Reply page;
        try {
            page = employer.coordinator()
                    .on(node)
                    .get(employer.path() + "/changes?limit=" + limit + "&cursor=" + cursor);
        } catch (IllegalStateException failure) {
            assertThat(failure).hasCauseInstanceOf(IOException.class);
            return true;
        }
        if (page.status() == 503) {
            return true;
        }
        JsonNode body = page.expect(200).json();
        seen.addAll(body.get("items").valueStream().toList());
        cursor = body.get("next").asString();
        return body.get("more").asBoolean();
    }

    public Follower catchUp(Node node) {
        await().atMost(Duration.ofMinutes(1)).pollInterval(Duration.ofMillis(1)).until(() -> !step(node, 500));
        return this;
    }

    public List<String> types() {
        return seen.stream().map(change -> change.get("type").asString()).toList();
    }

    /** The last state that it has heard of each sign-up on these jobs is the stored one, and it has heard nothing twice. */
    public void assertSameRosters(Database database, Collection<Long> jobIds) {
        var states = new TreeMap<Long, String>();
        seen.stream()
                .map(change -> change.at("/data/signUp"))
                .filter(signUp -> jobIds.contains(signUp.path("jobId").asLong(0)))
                .forEach(signUp -> states.put(
                        signUp.get("id").asLong(), signUp.get("status").asString()));
        assertThat(states.entrySet().stream().map(Object::toString))
                .as("the follower's rosters")
                .isNotEmpty()
                .containsExactlyElementsOf(
                        database.column("SELECT CONCAT(id, '=', status) FROM sign_up WHERE job_id IN ("
                                + Joiner.on(',').join(jobIds) + ") ORDER BY id"));
        assertThat(seen.stream().map(change -> change.get("id"))).doesNotHaveDuplicates();
    }
}
