package io.muster.api.openapi;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Streams;
import com.google.common.reflect.ClassPath;
import io.muster.api.http.Anyone;
import io.muster.api.http.MayCreate;
import io.muster.api.http.SuccessStatus;
import io.muster.notification.feed.Change;
import io.muster.platform.Page;
import io.muster.platform.http.Problem;
import io.muster.platform.privacy.DataExport;
import jakarta.ws.rs.core.MediaType;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.OASFactory;
import org.eclipse.microprofile.openapi.OASFilter;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponseSchema;
import org.eclipse.microprofile.openapi.models.Components;
import org.eclipse.microprofile.openapi.models.OpenAPI;
import org.eclipse.microprofile.openapi.models.Operation;
import org.eclipse.microprofile.openapi.models.PathItem;
import org.eclipse.microprofile.openapi.models.media.Content;
import org.eclipse.microprofile.openapi.models.media.Schema;
import org.eclipse.microprofile.openapi.models.media.Schema.SchemaType;
import org.eclipse.microprofile.openapi.models.parameters.Parameter;
import org.eclipse.microprofile.openapi.models.responses.APIResponse;
import org.eclipse.microprofile.openapi.models.responses.APIResponses;

/** Runs at build time, and adds to each operation what all routes share, so that none has to repeat it. */
public class OpenApiConventions implements OASFilter {
    private static final List<ClassPath.ClassInfo> CLASSES = classes();
    private static final String JSON = "application/json";

    @Override
    public void filterOpenAPI(OpenAPI api) {
        joinExportParts(api);
        inlineProblemError(api.getComponents());
        namePagesAfterTheirItems(api);
        Map<String, Schema> schemas = api.getComponents().getSchemas();
        OpenApiRecords.describe(Change.class, schemas);
        api.getPaths()
                .getPathItems()
                .forEach((address, path) -> path.getOperations().forEach((verb, operation) -> {
                    Method route = routeOf(operation);
                    Streams.concat(
                                    Stream.of(route.getGenericReturnType()),
                                    Stream.ofNullable(route.getAnnotation(APIResponseSchema.class))
                                            .map(APIResponseSchema::value),
                                    Stream.of(route.getGenericParameterTypes()),
                                    fieldsOf(route).stream())
                            .forEach(type -> OpenApiRecords.describe(type, schemas));
                    describeAnswers(route, operation);
                    sortAsInThePath(address, operation);
                    describeRequest(route, verb, operation, schemas);
                    operation.setOperationId(OperationIds.of(
                            verb.name(), address.replace("/api/v1", ""), route.getReturnType() == Page.class));
                }));
        api.addWebhook(
                "change",
                OASFactory.createPathItem()
                        .POST(OASFactory.createOperation()
                                .operationId("receiveChange")
                                .addTag("Webhooks")
                                .summary("What Muster sends to a webhook, signed as Standard Webhooks specifies")
                                .security(List.of(OASFactory.createSecurityRequirement()))
                                .requestBody(OASFactory.createRequestBody()
                                        .required(true)
                                        .content(holding(
                                                JSON, OASFactory.createSchema().ref("Change"))))
                                .responses(OASFactory.createAPIResponses()
                                        .addAPIResponse(
                                                "2XX",
                                                OASFactory.createAPIResponse().description("Received.")))));
    }

    private static void describeAnswers(Method route, Operation operation) {
        APIResponse done = operation.getResponses().getAPIResponses().entrySet().stream()
                .filter(answer -> answer.getKey().startsWith("2"))
                .findFirst()
                .orElseThrow()
                .getValue()
                .description("Done.");
        Optional.ofNullable(done.getContent())
                .ifPresent(content -> content.getMediaTypes().values().stream()
                        .filter(file -> file.getSchema() == null)
                        .forEach(file -> file.setSchema(binary())));
        SuccessStatus successStatus = route.getAnnotation(SuccessStatus.class);
        int status = successStatus != null ? successStatus.value() : route.getReturnType() == void.class ? 204 : 200;
        APIResponses responses = OASFactory.createAPIResponses();
        (route.isAnnotationPresent(MayCreate.class) ? List.of(200, 201) : List.of(status))
                .forEach(code -> responses.addAPIResponse(code.toString(), done));
        operation.setResponses(responses.addAPIResponse(
                "default",
                OASFactory.createAPIResponse()
                        .description("Refused. A 429 or a 503 has Retry-After.")
                        .content(holding(
                                Problem.MEDIA_TYPE, OASFactory.createSchema().ref("Problem")))));
    }

    private static void describeRequest(
            Method route, PathItem.HttpMethod verb, Operation operation, Map<String, Schema> schemas) {
        if (List.of(route.getParameterTypes()).contains(InputStream.class)) {
            operation.getRequestBody().setContent(upload());
        } else if (fieldsOf(route).isPresent()) {
            operation.getRequestBody().getContent().getMediaTypes().values().forEach(body -> {
                String name = nameIn(body.getSchema());
                body.setSchema(
                        verb == PathItem.HttpMethod.PATCH
                                ? patchOf(name, requireNonNull(schemas.get(name)))
                                : OASFactory.createSchema().ref(name));
            });
        }
        if (route.isAnnotationPresent(Anyone.class)) {
            // A token is not needed, and may show more.
            operation.setSecurity(List.of(
                    OASFactory.createSecurityRequirement(),
                    OASFactory.createSecurityRequirement().addScheme("token")));
        } else if (verb == PathItem.HttpMethod.POST) {
            operation.addParameter(OASFactory.createParameter()
                    .name("Idempotency-Key")
                    .in(Parameter.In.HEADER)
                    .description("Makes the request safe to repeat for 24 hours.")
                    .schema(type(SchemaType.STRING).maxLength(255)));
        }
    }

    /** They become a generated method's arguments, where two ids in the order of their names would be swapped unnoticed. */
    private static void sortAsInThePath(String address, Operation operation) {
        if (operation.getParameters() != null) {
            operation.setParameters(operation.getParameters().stream()
                    .sorted(Comparator.comparing(one -> one.getIn() == Parameter.In.PATH
                            ? address.indexOf("{" + one.getName() + "}")
                            : address.length()))
                    .toList());
        }
    }

    /** The record whose fields a route takes as a tree, to tell one that is left out from one that is null. */
    private static Optional<Class<?>> fieldsOf(Method route) {
        return Stream.of(route.getParameters())
                .flatMap(one -> Stream.ofNullable(
                        one.getAnnotation(org.eclipse.microprofile.openapi.annotations.media.Schema.class)))
                .findAny()
                .map(given -> given.implementation());
    }

    /** The generator has named each operation after its class and method. */
    private static Method routeOf(Operation operation) {
        String[] names = operation.getOperationId().split("_", 2);
        return CLASSES.stream()
                .filter(type -> type.getPackageName().startsWith("io.muster.api.")
                        && type.getSimpleName().equals(names[0]))
                .map(ClassPath.ClassInfo::load)
                .flatMap(routes -> Arrays.stream(routes.getMethods()))
                .filter(method -> method.getName().equals(names[1]))
                .findFirst()
                .orElseThrow();
    }

    /** A person's export has the fields of every room's part. */
    private static void joinExportParts(OpenAPI api) {
        Map<String, Schema> schemas = api.getComponents().getSchemas();
        Schema whole = requireNonNull(schemas.get("AccountData"));
        CLASSES.stream()
                .filter(type -> schemas.containsKey(type.getSimpleName()))
                .map(ClassPath.ClassInfo::load)
                .filter(DataExport.Part.class::isAssignableFrom)
                .forEach(type -> {
                    OpenApiRecords.describe(type, schemas);
                    Schema part = requireNonNull(schemas.get(type.getSimpleName()));
                    part.getProperties().forEach(whole::addProperty);
                    part.getRequired().forEach(whole::addRequired);
                    api.getComponents().removeSchema(type.getSimpleName());
                });
    }

    /** Generated clients were promised an object there, and no reference. */
    private static void inlineProblemError(Components components) {
        Schema problem = requireNonNull(components.getSchemas().get("Problem"));
        requireNonNull(problem.getProperties().get("errors"))
                .setItems(components.getSchemas().get("ProblemError"));
        components.removeSchema("ProblemError");
    }

    /** The generator names a page after its items' class, also where their schema has another name. */
    private static void namePagesAfterTheirItems(OpenAPI api) {
        Components components = api.getComponents();
        var renamed = new HashMap<String, String>();
        Map.copyOf(components.getSchemas()).forEach((name, page) -> {
            if (name.startsWith("Page")) {
                Schema items = requireNonNull(page.getProperties().get("items"));
                String wanted = "Page" + nameIn(items.getItems());
                components.removeSchema(name);
                components.addSchema(wanted, page);
                renamed.put(name, wanted);
            }
        });
        api.getPaths().getPathItems().values().stream()
                .flatMap(path -> path.getOperations().values().stream())
                .flatMap(operation -> operation.getResponses().getAPIResponses().values().stream())
                .flatMap(answer -> Stream.ofNullable(answer.getContent()))
                .flatMap(content -> content.getMediaTypes().values().stream())
                .flatMap(body -> Stream.ofNullable(body.getSchema()))
                .filter(schema -> schema.getRef() != null && renamed.containsKey(nameIn(schema)))
                .forEach(schema -> schema.setRef(renamed.get(nameIn(schema))));
    }

    private static String nameIn(Schema reference) {
        return reference.getRef().replaceFirst(".*/", "");
    }

    /** The fields of a record, none of them required. One that is left out stays, and null clears one. */
    private static Schema patchOf(String name, Schema whole) {
        return type(SchemaType.OBJECT)
                .title(name.replaceFirst("Draft$", "") + "Patch")
                .properties(whole.getProperties());
    }

    /** The form comes first, because generated clients take the first and can send no other file. */
    private static Content upload() {
        return holding(MediaType.MULTIPART_FORM_DATA, type(SchemaType.OBJECT).addProperty("file", binary()))
                .addMediaType(
                        MediaType.APPLICATION_OCTET_STREAM,
                        OASFactory.createMediaType().schema(binary()));
    }

    private static Content holding(String mediaType, Schema schema) {
        return OASFactory.createContent()
                .addMediaType(mediaType, OASFactory.createMediaType().schema(schema));
    }

    private static Schema binary() {
        return type(SchemaType.STRING).format("binary");
    }

    private static Schema type(SchemaType type) {
        return OASFactory.createSchema().addType(type);
    }

    private static List<ClassPath.ClassInfo> classes() {
        try {
            return ClassPath.from(OpenApiConventions.class.getClassLoader()).getAllClasses().stream()
                    .filter(type -> type.getName().startsWith("io.muster."))
                    .sorted(Comparator.comparing(ClassPath.ClassInfo::getName))
                    .toList();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
