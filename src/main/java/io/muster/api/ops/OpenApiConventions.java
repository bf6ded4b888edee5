package io.muster.api.ops;

import io.muster.api.http.Answers;
import io.muster.api.http.Anyone;
import io.muster.api.http.Problems;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.OASFactory;
import org.eclipse.microprofile.openapi.OASFilter;
import org.eclipse.microprofile.openapi.models.OpenAPI;
import org.eclipse.microprofile.openapi.models.Operation;
import org.eclipse.microprofile.openapi.models.PathItem;
import org.eclipse.microprofile.openapi.models.media.Schema;
import org.eclipse.microprofile.openapi.models.media.Schema.SchemaType;
import org.eclipse.microprofile.openapi.models.parameters.Parameter;
import org.eclipse.microprofile.openapi.models.responses.APIResponses;
import org.jspecify.annotations.Nullable;

/** Runs at build time, and adds to each operation what all routes share, so that none has to repeat it. */
public class OpenApiConventions implements OASFilter {
    private static final List<String> ROUTE_PACKAGES = List.of(
            "io.muster.api.",
            "io.muster.api.people.",
            "io.muster.api.rules.",
            "io.muster.api.pay.",
            "io.muster.api.plan.");
    private static final Set<String> OPTIONAL_BODIES = Set.of(
            "MoveDetails",
            "SignUpRequest",
            "Undo",
            "NewJoinLink",
            "ReadMark",
            "Validity",
            "NewCrew",
            "CrewRequest",
            "NewHandOver",
            "HandOverRefusal");

    @Override
    public void filterOpenAPI(OpenAPI api) {
        api.getComponents()
                .addSchema(
                        "Problem",
                        type(SchemaType.OBJECT)
                                .description("RFC 9457. Programs should read code, which is stable.")
                                .addProperty("title", type(SchemaType.STRING))
                                .addProperty("status", type(SchemaType.INTEGER))
                                .addProperty("code", type(SchemaType.STRING))
                                .addProperty("detail", type(SchemaType.STRING))
                                .addProperty("field", type(SchemaType.STRING))
                                .addProperty(
                                        "errors",
                                        type(SchemaType.ARRAY)
                                                .items(type(SchemaType.OBJECT)
                                                        .addProperty("field", type(SchemaType.STRING))
                                                        .addProperty("message", type(SchemaType.STRING))))
                                .addProperty("signUpId", type(SchemaType.INTEGER))
                                .addProperty("signUpStatus", type(SchemaType.STRING))
                                .addProperty("jobId", type(SchemaType.INTEGER))
                                .addProperty("workerId", type(SchemaType.INTEGER))
                                .addProperty("workerName", type(SchemaType.STRING))
                                .addProperty("rule", type(SchemaType.STRING))
                                .addProperty("contact", type(SchemaType.STRING))
                                .addProperty("overlappingJobId", type(SchemaType.INTEGER)));
        api.getPaths()
                .getPathItems()
                .values()
                .forEach(path -> path.getOperations().forEach((verb, operation) -> {
                    complete(verb, operation);
                    Method route = routeOf(operation);
                    Stream.concat(Stream.of(route.getGenericReturnType()), Stream.of(route.getGenericParameterTypes()))
                            .forEach(type -> OpenApiRecords.describe(
                                    type, api.getComponents().getSchemas()));
                }));
    }

    private static void complete(PathItem.HttpMethod verb, Operation operation) {
        Method route = routeOf(operation);
        APIResponses responses = operation.getResponses();
        String guessed = responses.getAPIResponses().keySet().stream()
                .filter(status -> status.startsWith("2"))
                .findFirst()
                .orElseThrow();
        Answers answers = route.getAnnotation(Answers.class);
        int status = answers != null ? answers.value() : route.getReturnType() == void.class ? 204 : 200;
        operation.setResponses(OASFactory.createAPIResponses()
                .addAPIResponse(
                        String.valueOf(status),
                        responses.getAPIResponse(guessed).description("Done."))
                .addAPIResponse(
                        "default",
                        OASFactory.createAPIResponse()
                                .description("Refused. A 429 or a 503 has Retry-After.")
                                .content(OASFactory.createContent()
                                        .addMediaType(
                                                Problems.MEDIA_TYPE,
                                                OASFactory.createMediaType()
                                                        .schema(OASFactory.createSchema()
                                                                .ref("Problem"))))));
        if (Arrays.stream(route.getParameterTypes()).map(Class::getSimpleName).anyMatch(OPTIONAL_BODIES::contains)) {
            operation.getRequestBody().setRequired(false);
        }
        if (verb == PathItem.HttpMethod.PATCH) {
            // The generator takes a JSON tree, which can be iterated, for an array.
            operation
                    .getRequestBody()
                    .getContent()
                    .getMediaTypes()
                    .values()
                    .forEach(body -> body.setSchema(type(SchemaType.OBJECT)));
        }
        if (route.isAnnotationPresent(Anyone.class)) {
            operation.setSecurity(List.of(OASFactory.createSecurityRequirement()));
        } else if (verb == PathItem.HttpMethod.POST) {
            operation.addParameter(OASFactory.createParameter()
                    .name("Idempotency-Key")
                    .in(Parameter.In.HEADER)
                    .description("Makes the request safe to repeat for 24 hours.")
                    .schema(type(SchemaType.STRING).maxLength(255)));
        }
    }

    /** An operation's id is its class and method. */
    private static Method routeOf(Operation operation) {
        String[] names = operation.getOperationId().split("_", 2);
        return ROUTE_PACKAGES.stream()
                .flatMap(name -> Stream.ofNullable(classOrNull(name + names[0])))
                .flatMap(routes -> Arrays.stream(routes.getMethods()))
                .filter(method -> method.getName().equals(names[1]))
                .findFirst()
                .orElseThrow();
    }

    private static @Nullable Class<?> classOrNull(String name) {
        try {
            return Class.forName(name);
        } catch (ClassNotFoundException elsewhere) {
            return null;
        }
    }

    private static Schema type(SchemaType type) {
        return OASFactory.createSchema().addType(type);
    }
}
