package io.muster.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.testing.Machine;
import io.muster.testing.Node;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** Runs the README's requests and the API's tour as they stand. It needs {@code curl} and {@code jq}. */
class TourCheck {
    @Test
    void theTourEndsWithThePayThatItPromises() {
        try (Node node = new Node("tour").start()) {
            Path output = Machine.folder("tour-shell").resolve("output");
            String commands = Manual.shellBlocksOf("README.md").get(1)
                    + String.join("", Manual.shellBlocksOf("docs/integrating/tour.md"));
            Machine.run(
                    output,
                    "bash",
                    "-ec",
                    "cd '" + output.getParent() + "'\n"
                            + commands.replace("PASSWORD=...", "PASSWORD=" + node.printed("Password"))
                                    .replace("localhost:8080", "127.0.0.1:" + node.port()));

            assertThat(Machine.read(output))
                    .containsSubsequence(
                            "already-signed-up", "WAITLISTED", "Dock 7", "already-checked-in", "\nfalse\n\"157.50\"\n");
        }
    }
}
