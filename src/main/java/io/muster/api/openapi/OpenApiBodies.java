package io.muster.api.openapi;

import jakarta.ws.rs.core.MediaType;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.OASFactory;
import org.eclipse.microprofile.openapi.models.media.Content;
import org.eclipse.microprofile.openapi.models.media.Schema;
import org.eclipse.microprofile.openapi.models.media.Schema.SchemaType;

/** Describes the bodies that the generator cannot tell from a route's types: files, partial edits and problems. */
final class OpenApiBodies {
    /** What a refusal may say besides its code. */
    private static final Map<SchemaType, List<String>> FACTS = Map.of(
            SchemaType.INTEGER, List.of("workerId", "jobId"),
            SchemaType.STRING,
                    List.of(
                            "field",
                            "signUpStatus",
                            "handOverStatus",
                            "workerName",
                            "rule",
                            "contact",
                            "keptUntil",
                            "cancelUntil"));

    private OpenApiBodies() {}

    static Schema problem() {
        Schema problem = type(SchemaType.OBJECT)
                .description("RFC 9457. Programs should read code, which is stable. A refusal may carry further facts.")
                .addProperty("type", type(SchemaType.STRING))
                .addProperty("title", type(SchemaType.STRING))
                .addProperty("status", type(SchemaType.INTEGER))
                .addProperty("code", type(SchemaType.STRING))
                .addProperty("detail", type(SchemaType.STRING))
                .required(List.of("type", "title", "status", "code", "detail"))
                .addProperty(
                        "errors",
                        type(SchemaType.ARRAY)
                                .items(type(SchemaType.OBJECT)
                                        .title("ProblemError")
                                        .addProperty("field", type(SchemaType.STRING))
                                        .addProperty("message", type(SchemaType.STRING))
                                        .addProperty(
                                                "row", type(SchemaType.INTEGER).addType(SchemaType.NULL))
                                        .addProperty(
                                                "column",
                                                type(SchemaType.STRING).addType(SchemaType.NULL))));
        // Release 1 gave these two no format, and its clients read them as they are.
        Stream.of("signUpId", "overlappingJobId").forEach(name -> problem.addProperty(name, type(SchemaType.INTEGER)));
        new TreeMap<>(FACTS)
                .forEach((kind, names) -> names.forEach(name ->
                        problem.addProperty(name, type(kind).format(kind == SchemaType.INTEGER ? "int64" : null))));
        return problem;
    }

    /** The fields of a record, none of them required. One that is left out stays, and null clears one. */
    static Schema patchOf(String name, Schema whole) {
        return type(SchemaType.OBJECT)
                .title(name.replaceFirst("Draft$", "").replaceFirst("^Name$", "Organization") + "Patch")
                .properties(whole.getProperties());
    }

    /** The form comes first, because generated clients take the first and can send no other file. */
    static Content upload() {
        return OASFactory.createContent()
                .addMediaType(
                        MediaType.MULTIPART_FORM_DATA,
                        OASFactory.createMediaType()
                                .schema(type(SchemaType.OBJECT).addProperty("file", binary())))
                .addMediaType(
                        MediaType.APPLICATION_OCTET_STREAM,
                        OASFactory.createMediaType().schema(binary()));
    }

    static Content holding(String mediaType, String schemaName) {
        return OASFactory.createContent()
                .addMediaType(
                        mediaType,
                        OASFactory.createMediaType()
                                .schema(OASFactory.createSchema().ref(schemaName)));
    }

    static Schema binary() {
        return type(SchemaType.STRING).format("binary");
    }

    static Schema type(SchemaType type) {
        return OASFactory.createSchema().addType(type);
    }
}
