package io.muster.bench.inside;

import io.muster.api.http.Answers;
import io.muster.api.http.Call;
import io.muster.platform.Affected;
import io.muster.signup.SignUp;
import io.muster.signup.UsualDesigns;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import org.redisson.api.RAtomicLong;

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

    @POST
    @Path("/skip-locked-checked/jobs/{id}/sign-ups")
    @Answers(201)
    public SignUp skipLockedAndChecked(@PathParam("id") long id) {
        return designs.skipLockedAndChecked(id, call.caller().accountId());
    }

    @POST
    @Path("/redis{checked: (-checked)?}/jobs/{id}/sign-ups")
    @Answers(201)
    public SignUp counted(@PathParam("id") long id, @PathParam("checked") String checked) {
        return designs.counted(id, call.caller().accountId(), !checked.isEmpty());
    }

    @PUT
    @Path("/counters/{id}/{places}")
    public void setCounter(@PathParam("id") long id, @PathParam("places") long places) {
        designs.counter(id, counter -> counter.getAndSet(places));
    }

    @GET
    @Path("/counters/{id}")
    public Affected counter(@PathParam("id") long id) {
        return new Affected((int) designs.counter(id, RAtomicLong::get));
    }
}
