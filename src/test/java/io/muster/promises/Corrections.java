package io.muster.promises;

import java.time.Instant;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The answers of a release that were wrong. Correcting one is no break, and the recording itself is never edited. */
final class Corrections {
    private Corrections() {}

    static JsonNode of(JsonNode recorded) {
        // Release 1 showed a job as open after its end, if its closing time lay later.
        if (recorded instanceof ObjectNode job
                && job.has("endsAt")
                && job.path("status").asString("").equals("OPEN")
                && Instant.parse(job.get("endsAt").asString()).isBefore(Instant.now())) {
            job.put("status", "CLOSED");
        }
        recorded.forEach(Corrections::of);
        return recorded;
    }
}
