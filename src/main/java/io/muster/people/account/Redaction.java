package io.muster.people.account;

import io.muster.platform.json.Json;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Takes a person out of JSON that Muster has stored: an account's name, address and number, also in a crew or as a member, and the words on its sign-ups and adjustments. */
record Redaction(Profile standIn) {
    String of(String json) {
        JsonNode tree = Json.read(json, JsonNode.class);
        JsonNode redacted = tree.deepCopy();
        redact(redacted);
        return redacted.equals(tree) ? json : Json.write(redacted);
    }

    private void redact(JsonNode node) {
        if (node instanceof ObjectNode object) {
            if (object.has("email") && isTheirs(object.path("id"))) {
                replace(object, "name", standIn.name());
                replace(object, "email", standIn.email());
                replace(object, "phone", null);
            } else if (isTheirs(object.path("workerId"))) {
                replace(object, "name", standIn.name());
                replace(object, "workerName", standIn.name());
                replace(object, "workerEmail", standIn.email());
                replace(object, "workerPhone", null);
                replace(object, "reason", null);
                replace(object, "label", "");
            } else if (isTheirs(object.path("accountId"))) {
                replace(object, "name", standIn.name());
                Stream.of("email", "phone", "note", "birthDate").forEach(field -> replace(object, field, null));
            }
        }
        node.forEach(this::redact);
    }

    private boolean isTheirs(JsonNode id) {
        return id.isIntegralNumber() && id.asLong() == standIn.id();
    }

    private static void replace(ObjectNode object, String field, @Nullable String value) {
        if (object.has(field)) {
            object.put(field, value);
        }
    }
}
