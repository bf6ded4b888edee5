package io.muster.promises;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** The OpenAPI document as lines, each of which a client may rely on. A compatible change only adds lines. */
final class ApiPromises {
    private static final String NEEDS = " needs:";

    private final Set<String> lines = new TreeSet<>();
    private final Set<String> described = new HashSet<>();
    private final JsonNode schemas;

    private ApiPromises(JsonNode document) {
        schemas = document.at("/components/schemas");
        document.get("paths")
                .forEachEntry((path, verbs) -> verbs.forEachEntry(
                        (verb, operation) -> route("route " + verb.toUpperCase(Locale.ROOT) + " " + path, operation)));
    }

    static Set<String> in(JsonNode document) {
        return new ApiPromises(document).lines;
    }

    /** Without what only a newly generated client would notice: how a date is spelled out, and the name that {@code OrganizationDraft} had. */
    static String asSent(String line) {
        return line.replaceFirst(" is LocalDate$", " is string date")
                .replaceFirst("^request Name\\b", "request OrganizationDraft")
                .replaceFirst(" is Name$", " is OrganizationDraft");
    }

    /** An integer may come to name its format. */
    static boolean saysMore(Set<String> now, String promise) {
        return promise.endsWith(" is integer") && now.stream().anyMatch(line -> line.startsWith(promise + " "));
    }

    /** A request may come to need less than it did. */
    static boolean asksLess(Set<String> now, String promise) {
        String subject = promise.split(NEEDS, -1)[0] + NEEDS;
        return now.stream()
                .filter(line -> line.startsWith(subject))
                .anyMatch(line -> List.of(promise.split(" ", -1)).containsAll(List.of(line.split(" ", -1))));
    }

    private void route(String route, JsonNode operation) {
        var needed = new ArrayList<String>();
        for (JsonNode parameter : operation.path("parameters")) {
            String name = parameter.get("name").asString();
            value("request", route + " " + parameter.get("in").asString() + " " + name, parameter.get("schema"));
            if (parameter.path("required").asBoolean(false)) {
                needed.add(name);
            }
        }
        operation.at("/requestBody/content").forEach(body -> value("request", route + " body", body.path("schema")));
        if (operation.at("/requestBody/required").asBoolean(false)) {
            needed.add("body");
        }
        if (!operation.has("security")) {
            needed.add("token");
        }
        needs(route, needed.stream());
        operation.get("responses").forEachEntry((status, response) -> {
            if (!response.has("content")) {
                lines.add(route + " answers " + status);
            }
            response.path("content")
                    .forEachEntry((type, body) ->
                            value("answer", route + " answers " + status + " " + type, body.path("schema")));
        });
    }

    private void value(String direction, String subject, JsonNode schema) {
        List<JsonNode> forms =
                schema.has("anyOf") ? List.copyOf(schema.get("anyOf").values()) : List.of(schema);
        boolean nullable = forms.stream().anyMatch(form -> typesOf(form).contains("null"));
        forms.forEach(form -> form(direction, subject, form));
        if (subject.startsWith(direction) && nullable == direction.equals("request")) {
            lines.add(subject + (nullable ? " may be null" : " is never null"));
        }
    }

    private void form(String direction, String subject, JsonNode schema) {
        if (schema.has("$ref")) {
            String name = schema.get("$ref").asString().replace("#/components/schemas/", "");
            lines.add(subject + " is " + name);
            if (described.add(direction + name)) {
                form(direction, direction + " " + name, schemas.get(name));
            }
            return;
        }
        typesOf(schema).stream()
                .filter(type -> !type.equals("null"))
                .forEach(type -> lines.add(
                        (subject + " is " + type + " " + schema.path("format").asString("")).strip()));
        schema.path("enum").forEach(constant -> lines.add(subject + " may be " + constant));
        schema.path("properties").forEachEntry((name, field) -> value(direction, subject + "." + name, field));
        Stream.of("items", "additionalProperties")
                .filter(schema::has)
                .forEach(inner -> form(direction, subject + "[]", schema.get(inner)));
        if (direction.equals("request") && schema.has("properties")) {
            needs(subject, schema.path("required").valueStream().map(JsonNode::asString));
        }
    }

    private void needs(String subject, Stream<String> names) {
        lines.add(subject + NEEDS + names.sorted().map(name -> " " + name).collect(Collectors.joining()));
    }

    private static List<String> typesOf(JsonNode schema) {
        JsonNode type = schema.path("type");
        return type.isString()
                ? List.of(type.asString())
                : type.valueStream().map(JsonNode::asString).toList();
    }
}
