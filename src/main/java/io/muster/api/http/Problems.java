package io.muster.api.http;

import io.muster.platform.Causes;
import io.muster.platform.Failures;
import io.muster.platform.Refusal;
import io.muster.platform.StoreFailure;
import io.muster.platform.http.Problem;
import jakarta.ws.rs.WebApplicationException;
import jakarta.ws.rs.container.ContainerResponseContext;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.ext.ExceptionMapper;
import jakarta.ws.rs.ext.Provider;
import java.util.function.Supplier;

/** Turns every failure into an RFC 9457 problem. Nothing of an unexpected failure reaches the caller. */
@Provider
public class Problems implements ExceptionMapper<Throwable> {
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

    static Response responseTo(Throwable failure) {
        Problem problem = explain(failure);
        Response.ResponseBuilder response =
                Response.status(problem.status()).type(Problem.MEDIA_TYPE).entity(new JsonText(problem.json()));
        problem.headers().forEach(response::header);
        if (problem.status() == 405 && failure instanceof WebApplicationException refused) {
            response.allow(refused.getResponse().getAllowedMethods());
        }
        return response.build();
    }

    static void replace(ContainerResponseContext response, Response replacement) {
        response.setStatus(replacement.getStatus());
        response.setEntity(replacement.getEntity());
        response.getHeaders().putAll(replacement.getHeaders());
    }

    private static Problem explain(Throwable failure) {
        return failure instanceof WebApplicationException refused
                        && refused.getResponse().getStatus() < 500
                        && Causes.find(failure, Refusal.class).isEmpty()
                ? Problem.forStatus(refused.getResponse().getStatus())
                : Problem.of(Failures.refusalFor(failure));
    }
}
