package io.muster.bench.inside;

import io.muster.api.http.Answers;
import io.muster.api.http.Anyone;
import io.muster.api.http.Call;
import io.muster.job.JobBoard;
import io.muster.job.JobDetails;
import io.muster.signup.SignUp;
import io.muster.signup.UsualDesigns;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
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

    @Inject
    JobBoard jobs;

    private volatile JobDetails job;

    /** The most that a route with a job for an answer can reach: it looks nothing up. */
    @GET
    @Path("/constant/{id}")
    @Anyone
    public JobDetails constant(@PathParam("id") long id) {
        if (job == null) {
            job = jobs.get(id);
        }
        return job;
    }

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
}
