package io.muster.api.sync;

import io.muster.api.http.Call;
import io.muster.api.http.MayCreate;
import io.muster.api.http.PageQuery;
import io.muster.job.JobDetails;
import io.muster.job.JobDraft;
import io.muster.job.KeyedJobs;
import io.muster.member.Member;
import io.muster.member.sync.KeyedMembers;
import io.muster.platform.Refusal;
import io.muster.platform.http.CurrentRequest;
import io.muster.webhook.ChangeFeed;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import tools.jackson.databind.node.ObjectNode;

@Path("/organizations")
@Tag(name = "Syncing")
@Produces(MediaType.APPLICATION_JSON)
@ApplicationScoped
public class SyncRoutes {
    @Inject
    Call call;

    @Inject
    KeyedJobs jobs;

    @Inject
    KeyedMembers members;

    @Inject
    ChangeFeed feed;

    @PUT
    @Path("/{id}/jobs/by-external-id/{key}")
    @MayCreate
    @Operation(summary = "Make a job under the caller's own key, or edit it to match (coordinator)")
    public JobDetails putJob(
            @PathParam("id") long id,
            @PathParam("key") String key,
            @Schema(implementation = JobDraft.class) ObjectNode job) {
        return call.answer(jobs.put(call.caller(), id, whole(key), job));
    }

    @GET
    @Path("/{id}/jobs/by-external-id/{key}")
    @Operation(summary = "Read a job by its key (coordinator)")
    public JobDetails getJob(@PathParam("id") long id, @PathParam("key") String key) {
        return jobs.get(call.caller(), id, whole(key));
    }

    @PUT
    @Path("/{id}/members/by-external-id/{key}")
    @MayCreate
    @Operation(summary = "Add a member under the caller's own key, or update them (coordinator)")
    public Member putMember(@PathParam("id") long id, @PathParam("key") String key, KeyedMembers.KeyedMember member) {
        return call.answer(members.put(call.caller(), id, whole(key), member, call.language()));
    }

    @GET
    @Path("/{id}/members/by-external-id/{key}")
    @Operation(summary = "Read a member by their key (coordinator)")
    public Member getMember(@PathParam("id") long id, @PathParam("key") String key) {
        return members.get(call.caller(), id, whole(key));
    }

    @GET
    @Path("/{id}/changes")
    @Operation(summary = "Follow every change, once and in order; the cursor now skips the past (coordinator)")
    public ChangeFeed.ChangePage changes(@PathParam("id") long id, @BeanParam PageQuery page) {
        return feed.read(call.caller(), id, page.paging());
    }

    /** JAX-RS drops what follows a semicolon, which would make one record of two keys. */
    private static String whole(String key) {
        if (CurrentRequest.get().getRequestURI().contains(";")) {
            throw Refusal.invalid("key", "must have a semicolon written as %3B");
        }
        return key;
    }
}
