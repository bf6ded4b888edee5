package io.muster.front;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.muster.people.account.Owner;
import io.muster.testing.Alone;
import io.muster.testing.Client;
import io.muster.testing.Cluster;
import io.muster.testing.Database;
import io.muster.testing.MySql;
import io.muster.testing.Node;
import io.muster.testing.OverHttp;
import io.muster.testing.Slow;
import io.muster.testing.Together;
import java.sql.Connection;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What a request leaves behind when the database is slow or away. */
@Alone
class LateRequestsIT extends OverHttp {
    private static final String WAITING =
            "SELECT COUNT(*) FROM information_schema.processlist WHERE db = DATABASE() AND id <> CONNECTION_ID() AND info LIKE '%FROM work_total%'";

    @Test
    void aQueryEndsWithItsRequest() throws Exception {
        Database database = Cluster.database();
        employer.member();
        try (Connection blocker = database.connect();
                Statement statement = blocker.createStatement();
                var shortened = Cluster.first().withRequestTimeout(Duration.ofSeconds(2))) {
            statement.execute("LOCK TABLES work_total WRITE");
            var late = Together.inBackground(() -> coordinator.get(employer.path() + "/members"));
            await().until(() -> database.number(WAITING) == 1);

            late.join().expect(503, "unavailable");

            await().until(() -> database.number(WAITING) == 0);
        }
        coordinator.get(employer.path() + "/members").expect(200);
    }

    @Test
    @Slow
    void errorPagesNeedNoDatabase() throws Exception {
        Node node = Cluster.first();
        Owner ann = Owner.on(node);
        admin.put(employer.path() + "/coordinators/" + ann.id()).expect(204);
        Client browser = ann.visitor(node).client().with("Accept-Language", "de");
        admin.delete("/caches").expect(204);

        try (var frozen = MySql.require().freeze()) {
            await().atMost(Duration.ofSeconds(30))
                    .until(() -> anonymous.get("//health/ready").status() == 503);
            for (String page : List.of("//me", "//", "//admin")) {
                assertThat(browser.get(page).expect(503).body())
                        .as(page)
                        .contains("<html", "Meine Schichten")
                        .doesNotContain("href=\"/login\"");
            }
            assertThat(browser.get("//no-such-page").expect(404).body())
                    .contains("Meine Schichten", "next=%2Fno-such-page");
        } finally {
            Cluster.awaitHealth();
        }
    }
}
