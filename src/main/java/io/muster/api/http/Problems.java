package io.muster.api.http;

import io.muster.platform.Causes;
import io.muster.platform.Failures;
import io.muster.platform.Refusal;
import io.muster.platform.StoreFailure;
import io.muster.platform.json.Json;
import jakarta.ws.rs.WebApplicationException;
import jakarta.ws.rs.container.ContainerResponseContext;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.ext.ExceptionMapper;
import jakarta.ws.rs.ext.Provider;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.function.Supplier;

/** Turns every failure into an RFC 9457 problem. Nothing of an unexpected failure reaches the caller. */
@Provider
public class Problems implements ExceptionMapper<Throwable> {
    public static final String MEDIA_TYPE = "application/problem+json";

    @Override
    public Response toResponse(Throwable failure) {
        return responseTo(failure);
    }

    /**
     * For routes whose refusals come in thousands. One that is thrown out of a route is wrapped twice by the server, each time
     * with a stack trace, which costs a tenth of the request.
     */
    public static Response answerOrProblem(Supplier<Record> answer) {
        try {
            return Response.ok(answer.get()).build();
        } catch (Refusal | StoreFailure refusal) {
            return responseTo(refusal);
        }
    }

    public static String body(Refusal refusal) {
        var problem = new LinkedHashMap<String, Object>();
        problem.put("type", "about:blank");
        problem.put("title", titleOf(refusal.status()));
        problem.put("status", refusal.status());
        problem.put("code", refusal.code());
        problem.put("detail", refusal.detail());
        problem.putAll(refusal.facts());
        return Json.write(problem);
    }

    /** For a request that the server refuses before any route sees it. */
    public static Refusal forStatus(int status) {
        String title = titleOf(status);
        return Refusal.of(
                status,
                title.toLowerCase(Locale.ROOT).replace(' ', '-'),
                switch (status) {
                    case 404 -> "There is nothing at this path. The routes are listed at /openapi.";
                    case 405 -> "This path does not take that method.";
                    case 406 -> "This route does not answer in a type that the Accept header allows.";
                    case 500 -> Refusal.internalError().detail();
                    default -> title + ".";
                });
    }

    static Response responseTo(Throwable failure) {
        Refusal refusal = explain(failure);
        Response.ResponseBuilder response =
                Response.status(refusal.status()).type(MEDIA_TYPE).entity(new JsonText(body(refusal)));
        refusal.retryAfterSeconds().ifPresent(seconds -> response.header(HttpHeaders.RETRY_AFTER, seconds));
        if (refusal.status() == 401) {
            response.header(HttpHeaders.WWW_AUTHENTICATE, "Bearer");
        } else if (refusal.status() == 405 && failure instanceof WebApplicationException refused) {
            response.allow(refused.getResponse().getAllowedMethods());
        }
        return response.build();
    }

    static void replace(ContainerResponseContext response, Response replacement) {
        response.setStatus(replacement.getStatus());
        response.setEntity(replacement.getEntity());
        response.getHeaders().putAll(replacement.getHeaders());
    }

    private static Refusal explain(Throwable failure) {
        return failure instanceof WebApplicationException refused
                        && refused.getResponse().getStatus() < 500
                        && Causes.find(failure, Refusal.class).isEmpty()
                ? forStatus(refused.getResponse().getStatus())
                : Failures.refusalFor(failure);
    }

    private static String titleOf(int status) {
        Response.Status known = Response.Status.fromStatusCode(status);
        return known != null ? known.getReasonPhrase() : status == 422 ? "Unprocessable Content" : "Error";
    }
}
