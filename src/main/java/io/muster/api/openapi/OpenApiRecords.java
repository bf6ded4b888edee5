package io.muster.api.openapi;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.muster.platform.Page;
import java.lang.reflect.AnnotatedParameterizedType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.OASFactory;
import org.eclipse.microprofile.openapi.models.media.Schema;
import org.eclipse.microprofile.openapi.models.media.Schema.SchemaType;
import org.jspecify.annotations.Nullable;

/** Tells the OpenAPI document which fields may be null, and which are always there. The generator does not read JSpecify's annotations. */
final class OpenApiRecords {
    private OpenApiRecords() {}

    static void describe(Type type, Map<String, Schema> schemas) {
        if (type instanceof ParameterizedType generic) {
            Type item = generic.getActualTypeArguments()[0];
            Stream.of(generic.getActualTypeArguments()).forEach(argument -> describe(argument, schemas));
            if (generic.getRawType() == Page.class && item instanceof Class<?> items) {
                describe(Page.class, schemas.get("Page" + nameOf(items)), schemas, Set.of());
            }
        } else if (type instanceof Class<?> record && record.isRecord()) {
            describe(record, schemas.get(nameOf(record)), schemas, Set.of());
        }
    }

    private static void describe(
            Class<?> record, @Nullable Schema schema, Map<String, Schema> schemas, Set<String> ignored) {
        if (schema == null || schema.getProperties() == null) {
            return;
        }
        for (RecordComponent component : record.getRecordComponents()) {
            Schema property = schema.getProperties().get(component.getName());
            if (component.getAccessor().isAnnotationPresent(JsonUnwrapped.class)) {
                var left = component.getAccessor().getAnnotation(JsonIgnoreProperties.class);
                Set<String> restated = left == null ? Set.of() : Set.of(left.value());
                restated.forEach(
                        name -> restate(name, requireNonNull(schemas.get(nameOf(component.getType()))), schema));
                describe(component.getType(), schema, schemas, restated);
            } else if (property != null && !ignored.contains(component.getName())) {
                // These are in Java's dialect, which other languages' clients cannot compile.
                property.setPattern(null);
                if (component.getType() == BigDecimal.class) {
                    // Money is text.
                    property.setMinimum(null);
                    property.setExclusiveMinimum(null);
                    property.setMaximum(null);
                }
                if (component.getAnnotatedType().isAnnotationPresent(Nullable.class)) {
                    allowNull(property);
                } else if (schema.getRequired() == null || !schema.getRequired().contains(component.getName())) {
                    schema.addRequired(component.getName());
                }
                if (component.getAnnotatedType() instanceof AnnotatedParameterizedType map
                        && component.getType() == Map.class
                        && map.getAnnotatedActualTypeArguments()[1].isAnnotationPresent(Nullable.class)) {
                    allowNull(property.getAdditionalPropertiesSchema());
                }
                describe(component.getGenericType(), schemas);
            }
        }
    }

    /** The generator drops a field that a record shares with one that it unwraps. There it is never null. */
    private static void restate(String name, Schema unwrapped, Schema schema) {
        Schema original = requireNonNull(unwrapped.getProperties().get(name));
        schema.addProperty(
                name,
                OASFactory.createSchema().addType(original.getType().get(0)).format(original.getFormat()));
    }

    private static void allowNull(Schema property) {
        if (property.getRef() != null) {
            property.setAnyOf(List.of(
                    OASFactory.createSchema().ref(property.getRef()),
                    OASFactory.createSchema().addType(SchemaType.NULL)));
            property.setRef(null);
            property.setType(null);
        } else if (property.getType() != null && !property.getType().contains(SchemaType.NULL)) {
            property.addType(SchemaType.NULL);
        }
    }

    private static String nameOf(Class<?> record) {
        var named = record.getAnnotation(org.eclipse.microprofile.openapi.annotations.media.Schema.class);
        return named == null || named.name().isEmpty() ? record.getSimpleName() : named.name();
    }
}
