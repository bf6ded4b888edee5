package io.muster.staffing.allocation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.muster.testing.Client;
import io.muster.testing.Employer;
import io.muster.testing.Node;
import io.muster.testing.Reply;
import io.muster.testing.Together;
import java.util.List;
import java.util.Map;

/** The headline promise, for each kind of installation that must keep it. */
public final class Rush {
    private Rush() {}

    /** 100 workers each click three times for 30 places, spread over the nodes. Returns the job. */
    public static long ofThirtyPlaces(Employer employer, Node... nodes) {
        long job = employer.job(30);
        List<Client> workers = employer.workers(100);

        List<Reply> replies = Together.times(
                300, i -> workers.get(i / 3).on(nodes[i % nodes.length]).signUp(job));

        assertThat(Reply.tally(replies)).isEqualTo(Map.of("201", 30L, "already-signed-up", 60L, "job-full", 210L));
        List<Long> told = replies.stream()
                .filter(reply -> reply.status() == 201)
                .map(reply -> reply.number("workerId"))
                .toList();
        assertThat(employer.roster(job))
                .extracting(entry -> entry.get("workerId").asLong())
                .doesNotHaveDuplicates()
                .containsExactlyInAnyOrderElementsOf(told);
        await().until(() -> employer.remaining(job) == 0);
        return job;
    }
}
