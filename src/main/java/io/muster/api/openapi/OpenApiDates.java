package io.muster.api.openapi;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import java.util.Set;
import org.eclipse.microprofile.openapi.OASFactory;
import org.eclipse.microprofile.openapi.models.media.Schema;

/**
 * The generator spells a date out or refers to {@code LocalDate}, by the order in which it meets the classes. This fixes
 * the choice, so that moving a route does not change the document.
 */
final class OpenApiDates {
    private static final Set<String> SPELLED_OUT = Set.of(
            "JobDetails.date",
            "MemberData.birthDate",
            "MemberData.blockedUntil",
            "OwnQualification.validUntil",
            "QualificationGrant.validUntil",
            "Repeat.until",
            "Statement.from",
            "Statement.to",
            "StatementLine.day");

    private OpenApiDates() {}

    static void settle(Map<String, Schema> schemas) {
        Schema date = requireNonNull(schemas.get("LocalDate"));
        Schema reference = OASFactory.createSchema().ref("LocalDate");
        schemas.forEach((name, schema) -> {
            if (schema.getProperties() != null) {
                Map.copyOf(schema.getProperties()).forEach((field, property) -> {
                    if ("date".equals(property.getFormat())
                            || reference.getRef().equals(property.getRef())) {
                        schema.addProperty(
                                field,
                                SPELLED_OUT.contains(name + "." + field)
                                        ? OASFactory.createSchema()
                                                .type(date.getType())
                                                .format("date")
                                                .examples(date.getExamples())
                                        : OASFactory.createSchema().ref(reference.getRef()));
                    }
                });
            }
        });
    }
}
