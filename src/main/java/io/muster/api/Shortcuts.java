package io.muster.api;

import static java.util.Objects.requireNonNullElse;

import io.muster.api.http.ApiRequest;
import io.muster.api.ops.ServletResponses;
import io.muster.platform.Caller;
import io.muster.platform.Failures;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.db.DatabaseProbe;
import io.muster.platform.http.NotFoundLimiter;
import io.muster.platform.http.Problem;
import io.muster.platform.json.Json;
import io.muster.staffing.allocation.SignUps;
import io.muster.staffing.job.VisibleJobs;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.ws.rs.core.MediaType;
import java.io.IOException;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Answers the two requests of a rush, reading a job and signing up, without JAX-RS, whose work is most of theirs. It calls the same services as their routes, and leaves to those whatever is unusual: an idempotency key, a scoped token, another type. */
@ApplicationScoped
public class Shortcuts {
    private static final Pattern PATH = Pattern.compile("/api/v1/jobs/(\\d{1,18})(/sign-ups)?");
    private static final Set<String> ACCEPTED =
            Set.of("*/*", MediaType.APPLICATION_JSON, MediaType.APPLICATION_JSON + ", " + Problem.MEDIA_TYPE);

    @Inject
    ApiRequest call;

    @Inject
    VisibleJobs jobs;

    @Inject
    SignUps signUps;

    @Inject
    NotFoundLimiter notFoundLimiter;

    @Inject
    DatabaseProbe database;

    /** Returns false if it has left the request alone. */
    public boolean answer(String path, HttpServletRequest request, HttpServletResponse response) throws IOException {
        Matcher route = PATH.matcher(path);
        if (!route.matches()
                || !request.getMethod().equals(route.group(2) == null ? "GET" : "POST")
                || request.getHeader("Idempotency-Key") != null
                || !ACCEPTED.contains(requireNonNullElse(request.getHeader("Accept"), "*/*"))) {
            return false;
        }
        long id = Long.parseLong(route.group(1));
        try {
            database.require();
            if (route.group(2) == null) {
                ServletResponses.send(
                        response, 200, MediaType.APPLICATION_JSON, Json.write(jobs.get(call::callerIfAny, id)));
                return true;
            }
            call.authenticate(request.getHeader("Authorization"));
            Caller caller = call.caller();
            if (caller.scope() != null) {
                return false;
            }
            byte[] body = request.getInputStream().readAllBytes();
            SignUps.SignUpRequest wish = body.length == 0
                    ? SignUps.SignUpRequest.own(false)
                    : Json.bind(Json.parse(body), SignUps.SignUpRequest.class);
            ServletResponses.send(
                    response, 201, MediaType.APPLICATION_JSON, Json.write(signUps.signUp(caller, id, wish)));
        } catch (Refusal refusal) {
            ServletResponses.refuse(response, counted(refusal));
        } catch (RuntimeException failure) {
            ServletResponses.refuse(response, counted(Failures.refusalFor(failure)));
        }
        return true;
    }

    private Refusal counted(Refusal refusal) {
        try {
            if (refusal.kind() == RefusalCode.Kind.ABSENT) {
                notFoundLimiter.askedForAbsent(1);
            }
            return refusal;
        } catch (Refusal tooMany) {
            return tooMany;
        }
    }
}
