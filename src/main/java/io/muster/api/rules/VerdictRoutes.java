package io.muster.api.rules;

import io.muster.api.http.Call;
import io.muster.member.standing.Verdicts;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;
import java.util.Objects;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;

@Path("/jobs")
@Tag(name = "Eligibility")
@Produces(MediaType.APPLICATION_JSON)
@ApplicationScoped
public class VerdictRoutes {

    @Inject
    Call call;

    @Inject
    Verdicts verdicts;

    @GET
    @Path("/{id}/eligibility")
    @Operation(summary = "Ask whether the caller, or for a coordinator a member, may take the job")
    public Verdicts.Verdict ask(@PathParam("id") long id, @QueryParam("workerId") @Nullable Long workerId) {
        return verdicts.of(
                call.caller(),
                id,
                Objects.requireNonNullElse(workerId, call.caller().accountId()));
    }

    @POST
    @Path("/{id}/answers")
    @Operation(summary = "Give the birth date and the answers that the job needs, and so join its organization")
    public Verdicts.Verdict declare(@PathParam("id") long id, Verdicts.Declaration declaration) {
        return verdicts.declare(call.caller(), id, declaration);
    }
}
