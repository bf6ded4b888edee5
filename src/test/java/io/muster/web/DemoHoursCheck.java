package io.muster.web;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.testing.FastClock;
import io.muster.testing.Node;
import io.muster.testing.OwnNodes;
import io.muster.testing.Visitor;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The demo's week is laid out around the moment of its start, so which shifts have ended depends on that. */
@OwnNodes
class DemoHoursCheck {
    /** Just after midnight in a new year, in the night when clocks go forward, and as shifts are about to begin. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "2060-01-01T00:05",
                "2060-03-28T04:30",
                "2060-06-07T07:55",
                "2060-06-07T16:55",
                "2060-10-31T21:55"
            })
    void theDemoStartsAtAnyHour(LocalDateTime start) {
        Duration ahead = Duration.between(Instant.now(), start.atZone(ZoneId.of("Europe/Berlin")));
        try (Node node = new Node("demo-" + start.getHour())
                .with(FastClock.aheadBy(ahead.toMinutes() + "m"))
                .arguments("--demo")
                .start()) {
            node.assertPlacesAddUp();
            node.assertPayAddsUp();
            assertThat(node.admin().all("/organizations/1/bills")).hasSize(2);
            assertThat(Visitor.loggedIn(node, node.printed("Demo coordinator"), node.printed("Demo password"))
                            .open("/admin/board?organization=1")
                            .body())
                    .contains("Unloading", "3 missing");
        }
    }
}
