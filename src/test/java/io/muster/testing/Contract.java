package io.muster.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import io.muster.platform.json.Json;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Holds each answer that a test gets against the OpenAPI document: its status, its media type and every field. */
final class Contract {
    private static final ObjectNode DOCUMENT =
            Json.parse(Machine.read(Path.of("target/classes/io/muster/api/openapi/openapi.json"))
                    .replace("#/components/schemas/", "#/$defs/")
                    .getBytes(UTF_8));
    private static final SchemaRegistry REGISTRY =
            SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12);
    private static final Map<JsonNode, Schema> SCHEMAS = new ConcurrentHashMap<>();

    /** The most specific first, as the server matches them. */
    private static final List<Map.Entry<Pattern, JsonNode>> PATHS = DOCUMENT.get("paths")
            .propertyStream()
            .sorted(Comparator.comparing(
                    path -> -path.getKey().replaceAll("\\{\\w+}", "").length()))
            .map(path -> Map.entry(Pattern.compile(path.getKey().replaceAll("\\{\\w+}", "[^/]+")), path.getValue()))
            .toList();

    static {
        // A field that the document lacks would be missing from a generated client.
        DOCUMENT.at("/components/schemas").forEachEntry((name, schema) -> {
            if (schema.has("properties") && !name.equals("Problem")) {
                ((ObjectNode) schema).put("additionalProperties", false);
            }
        });
    }

    private Contract() {}

    static void check(Reply reply) {
        String method = reply.response().request().method().toLowerCase(Locale.ROOT);
        // Without a request id, the server has answered by itself.
        if (reply.header("X-Request-Id") != null) {
            PATHS.stream()
                    .filter(path -> path.getKey()
                            .matcher(reply.response().uri().getRawPath())
                            .matches())
                    .findFirst()
                    .map(path -> path.getValue().get(method))
                    .ifPresent(operation -> check(reply, operation.get("responses")));
        }
    }

    private static void check(Reply reply, JsonNode answers) {
        JsonNode promised = answers.get(reply.status() < 400 ? String.valueOf(reply.status()) : "default");
        assertThat(promised).as("the document's entry for %s", reply).isNotNull();
        if (reply.response().body().length > 0) {
            String type = reply.header("Content-Type").replaceFirst(";.*", "");
            JsonNode schema = promised.path("content")
                    .propertyStream()
                    .filter(content -> content.getKey().startsWith(type))
                    .map(content -> content.getValue().get("schema"))
                    .findAny()
                    .orElse(null);
            assertThat(schema)
                    .as("the document's entry for the %s of %s", type, reply)
                    .isNotNull();
            if (type.endsWith("json")) {
                assertThat(SCHEMAS.computeIfAbsent(schema, Contract::compile).validate(reply.json()))
                        .as("departures from the document in %s", reply)
                        .isEmpty();
            }
        }
    }

    private static Schema compile(JsonNode schema) {
        return REGISTRY.getSchema(((ObjectNode) schema.deepCopy()).set("$defs", DOCUMENT.at("/components/schemas")));
    }
}
