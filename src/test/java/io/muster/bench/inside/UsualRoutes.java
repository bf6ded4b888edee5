package io.muster.bench.inside;

import io.muster.api.http.ApiRequest;
import io.muster.api.http.SuccessStatus;
import io.muster.platform.Affected;
import io.muster.staffing.signup.SignUpDetails;
import io.muster.staffing.signup.UsualDesigns;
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
    ApiRequest request;

    @Inject
    UsualDesigns designs;

    @POST
    @Path("/bare/jobs/{id}/sign-ups")
    @SuccessStatus(201)
    public SignUpDetails bare(@PathParam("id") long id) {
        return designs.bare(id, request.caller().accountId());
    }

    @POST
    @Path("/checked/jobs/{id}/sign-ups")
    @SuccessStatus(201)
    public SignUpDetails checked(@PathParam("id") long id) {
        return designs.checked(id, request.caller().accountId());
    }

    @POST
    @Path("/skip-locked/jobs/{id}/sign-ups")
    @SuccessStatus(201)
    public SignUpDetails skipLocked(@PathParam("id") long id) {
        return designs.skipLocked(id, request.caller().accountId());
    }

    @POST
    @Path("/skip-locked-checked/jobs/{id}/sign-ups")
    @SuccessStatus(201)
    public SignUpDetails skipLockedAndChecked(@PathParam("id") long id) {
        return designs.skipLockedAndChecked(id, request.caller().accountId());
    }

    @POST
    @Path("/redis{checked: (-checked)?}/jobs/{id}/sign-ups")
    @SuccessStatus(201)
    public SignUpDetails counted(@PathParam("id") long id, @PathParam("checked") String checked) {
        return designs.counted(id, request.caller().accountId(), !checked.isEmpty());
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
