package io.muster.bench.inside;

import io.muster.api.http.Answers;
import io.muster.api.http.Call;
import io.muster.signup.SignUp;
import io.muster.signup.UsualDesigns;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;

/** The usual designs, behind the same filters and login check as Muster's own route. */
@Path("/usual")
@Produces(MediaType.APPLICATION_JSON)
@ApplicationScoped
public class UsualRoutes {
    @Inject
    Call call;

    @Inject
    UsualDesigns designs;

    @POST
    @Path("/bare/jobs/{id}/sign-ups")
    @Answers(201)
    public SignUp bare(@PathParam("id") long id) {
        return designs.bare(id, call.caller().accountId());
    }

    @POST
    @Path("/checked/jobs/{id}/sign-ups")
    @Answers(201)
    public SignUp checked(@PathParam("id") long id) {
        return designs.checked(id, call.caller().accountId());
    }

    @POST
    @Path("/skip-locked/jobs/{id}/sign-ups")
    @Answers(201)
    public SignUp skipLocked(@PathParam("id") long id) {
        return designs.skipLocked(id, call.caller().accountId());
    }
}
