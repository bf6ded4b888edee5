package io.muster.api.staffing;

import io.muster.api.http.ApiRequest;
import io.muster.api.http.ForOrganizationTokens;
import io.muster.api.http.MayCreate;
import io.muster.api.http.OrganizationLookup;
import io.muster.api.http.PageQuery;
import io.muster.api.http.TokenNeeds;
import io.muster.notification.feed.ChangeFeed;
import io.muster.people.member.KeyedMembers;
import io.muster.people.member.Member;
import io.muster.platform.Refusal;
import io.muster.platform.TokenRight;
import io.muster.platform.http.CurrentRequest;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.job.JobDraft;
import io.muster.staffing.job.KeyedJobs;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

@Path("/organizations")
@Tag(name = "Syncing")
@Produces(MediaType.APPLICATION_JSON)
@ForOrganizationTokens(OrganizationLookup.Itself.class)
@ApplicationScoped
@TokenNeeds(TokenRight.PLAN)
public class SyncRoutes {
    @Inject
    ApiRequest request;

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
            @QueryParam("dryRun") @Nullable Boolean dryRun,
            @Schema(implementation = JobDraft.class) ObjectNode job) {
        return request.answer(jobs.put(request.caller().onADryRun(dryRun), id, whole(key), job));
    }

    @GET
    @Path("/{id}/jobs/by-external-id/{key}")
    @Operation(summary = "Read a job by its key (coordinator)")
    public JobDetails getJob(@PathParam("id") long id, @PathParam("key") String key) {
        return jobs.get(request.caller(), id, whole(key));
    }

    @PUT
    @Path("/{id}/members/by-external-id/{key}")
    @MayCreate
    @Operation(summary = "Add a member under the caller's own key, or update them (coordinator)")
    @TokenNeeds(TokenRight.MEMBERS)
    public Member putMember(@PathParam("id") long id, @PathParam("key") String key, KeyedMembers.KeyedMember member) {
        return request.answer(members.put(request.caller(), id, whole(key), member, request.language()));
    }

    @GET
    @Path("/{id}/members/by-external-id/{key}")
    @Operation(summary = "Read a member by their key (coordinator)")
    @TokenNeeds(TokenRight.MEMBERS)
    public Member getMember(@PathParam("id") long id, @PathParam("key") String key) {
        return members.get(request.caller(), id, whole(key));
    }

    @GET
    @Path("/{id}/changes")
    @Operation(summary = "Follow every change, once and in order; the cursor now skips the past (coordinator)")
    @TokenNeeds(TokenRight.READ)
    public ChangeFeed.ChangePage changes(@PathParam("id") long id, @BeanParam PageQuery page) {
        return feed.read(request.caller(), id, page.paging());
    }

    /** JAX-RS drops what follows a semicolon, which would make one record of two keys. */
    private static String whole(String key) {
        if (CurrentRequest.get().getRequestURI().contains(";")) {
            throw Refusal.invalid("key", "must have a semicolon written as %3B");
        }
        return key;
    }
}
