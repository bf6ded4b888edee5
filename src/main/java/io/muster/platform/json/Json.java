package io.muster.platform.json;

import static java.util.Objects.requireNonNullElse;

import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.exc.StreamReadException;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.MapperFeature;
import tools.jackson.databind.cfg.CoercionAction;
import tools.jackson.databind.cfg.CoercionInputShape;
import tools.jackson.databind.cfg.EnumFeature;
import tools.jackson.databind.exc.UnrecognizedPropertyException;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.databind.type.LogicalType;

/** Muster's JSON: strict about types, and the same on every server. Wrong input is refused by the field's name. */
public final class Json {
    private static final JsonMapper MAPPER = JsonMapper.builder()
            .addModule(new JsonScalars())
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .enable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .enable(EnumFeature.FAIL_ON_NUMBERS_FOR_ENUMS)
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET, StreamWriteFeature.FLUSH_PASSED_TO_STREAM)
            .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
            .disable(MapperFeature.ALLOW_COERCION_OF_SCALARS)
            .withCoercionConfig(
                    LogicalType.Textual,
                    text -> text.setCoercion(CoercionInputShape.Integer, CoercionAction.Fail)
                            .setCoercion(CoercionInputShape.Float, CoercionAction.Fail)
                            .setCoercion(CoercionInputShape.Boolean, CoercionAction.Fail))
            .build();

    private Json() {}

    public static String write(Object value) {
        return MAPPER.writeValueAsString(value);
    }

    /** Leaves the stream open, and unflushed. */
    public static void write(Record value, OutputStream bytes) {
        MAPPER.writeValue(bytes, value);
    }

    public static ObjectNode tree(Record value) {
        return MAPPER.valueToTree(value);
    }

    /** For what Muster itself has stored. Fields may be unknown or missing, so another release's data can be read. */
    public static <T> T read(String json, Class<T> type) {
        return MAPPER.readerFor(type)
                .without(
                        DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES,
                        DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES)
                .readValue(json);
    }

    /** For a column. Null if it is empty. */
    public static @Nullable String writeList(List<?> items) {
        return items.isEmpty() ? null : write(items);
    }

    public static <T> List<T> readList(@Nullable String json, Class<T[]> type) {
        return json == null ? List.of() : List.of(read(json, type));
    }

    /** A request's body. An empty one is an object with no fields, and so is the null that a generated client sends for none. */
    public static ObjectNode parse(byte[] body) {
        JsonNode tree;
        try {
            tree = MAPPER.readTree(body);
        } catch (JacksonException malformed) {
            throw malformed(malformed);
        }
        if (tree.isMissingNode() || tree.isNull()) {
            return MAPPER.createObjectNode();
        } else if (tree instanceof ObjectNode object) {
            return object;
        }
        throw Refusal.invalid("body", "must be a JSON object");
    }

    public static <T> T bind(ObjectNode fields, Class<T> type) {
        try {
            return MAPPER.treeToValue(fields, type);
        } catch (UnrecognizedPropertyException unknown) {
            throw Refusal.invalid(
                    fieldOf(unknown),
                    "is not a known field (those are "
                            + unknown.getKnownPropertyIds().stream()
                                    .map(String::valueOf)
                                    .sorted()
                                    .collect(Collectors.joining(", "))
                            + ")");
        } catch (JacksonException wrong) {
            String field = fieldOf(wrong);
            throw Refusal.invalid(
                    field,
                    Arrays.stream(type.getRecordComponents())
                            .filter(component -> component.getName().equals(field))
                            .findFirst()
                            .map(component -> "must be " + JsonScalars.describe(component.getType()))
                            .orElse("has the wrong type"));
        }
    }

    /** A JSON merge patch: a field that is given replaces the current one, and null clears it. */
    public static <T extends Record> T patch(T current, ObjectNode changes, Class<T> type) {
        return bind(tree(current).setAll(changes), type);
    }

    private static String fieldOf(JacksonException failure) {
        return failure.getPath().stream()
                .map(JacksonException.Reference::getPropertyName)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse("body");
    }

    private static Refusal malformed(JacksonException failure) {
        String field = "body";
        if (failure instanceof StreamReadException reading && reading.processor() != null) {
            field = requireNonNullElse(reading.processor().currentName(), field);
        }
        TokenStreamLocation at = failure.getLocation();
        String where =
                at == null || at.getLineNr() < 1 ? "" : " at line " + at.getLineNr() + ", column " + at.getColumnNr();
        // The parser's own message may quote the input, which may be a password.
        String why =
                String.valueOf(failure.getOriginalMessage()).startsWith("Duplicate") ? ": a field is given twice" : "";
        return Refusal.of(RefusalCode.MALFORMED_JSON, where + (field.equals("body") ? "" : ", near " + field) + why)
                .with("field", field);
    }
}
