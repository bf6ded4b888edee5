package io.muster.api.people;

import io.muster.api.http.ApiRequest;
import io.muster.api.http.ForOrganizationTokens;
import io.muster.api.http.OrganizationLookup;
import io.muster.api.http.PageQuery;
import io.muster.api.http.SuccessStatus;
import io.muster.api.http.TokenNeeds;
import io.muster.notification.notice.MemberMessages;
import io.muster.people.joining.PosterClaims;
import io.muster.people.member.MemberTags;
import io.muster.people.member.Welcomes;
import io.muster.people.selection.MemberSteps;
import io.muster.platform.Page;
import io.muster.platform.TokenRight;
import io.muster.platform.concurrent.Workload;
import io.muster.platform.http.Lane;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;

@Path("/organizations")
@Tag(name = "Members")
@Produces(MediaType.APPLICATION_JSON)
@ForOrganizationTokens(OrganizationLookup.Itself.class)
@ApplicationScoped
@TokenNeeds(TokenRight.MEMBERS)
public class MemberStepRoutes {

    @Inject
    ApiRequest request;

    @Inject
    MemberSteps steps;

    @Inject
    MemberMessages messages;

    @Inject
    MemberTags tags;

    @Inject
    Welcomes welcomes;

    @Inject
    PosterClaims claims;

    @POST
    @Path("/{id}/member-steps")
    @Lane(Workload.MESSAGES)
    @Operation(summary = "Take one step on a selection of members, all or none (dispatcher)")
    public MemberSteps.StepResult step(
            @PathParam("id") long id, @QueryParam("dryRun") @Nullable Boolean dryRun, MemberSteps.MemberStep step) {
        return steps.make(request.caller().onADryRun(dryRun), id, step);
    }

    @POST
    @Path("/{id}/messages")
    @Lane(Workload.MESSAGES)
    @Operation(summary = "Write to a selection of members, or count whom that would reach (lead, dispatcher)")
    public MemberMessages.Audience write(
            @PathParam("id") long id,
            @QueryParam("dryRun") @Nullable Boolean dryRun,
            MemberMessages.MemberMessage message) {
        return messages.write(request.caller().onADryRun(dryRun), id, message);
    }

    @GET
    @Path("/{id}/tags")
    @Operation(summary = "List the tags that members have (lead, dispatcher, bookkeeper)")
    public Tags tags(@PathParam("id") long id) {
        return new Tags(tags.inUse(request.caller(), id));
    }

    /** In order. */
    public record Tags(List<String> tags) {}

    @GET
    @Path("/{id}/slips")
    @Operation(summary = "List the welcomes to print (coordinator)")
    @TokenNeeds(value = TokenRight.MEMBERS, secret = true)
    public Page<Welcomes.Slip> slips(@PathParam("id") long id, @BeanParam PageQuery page) {
        return welcomes.slips(request.caller(), id, page.paging());
    }

    @GET
    @Path("/{id}/poster-claims")
    @Operation(summary = "List the imported members who wait at the poster (coordinator)")
    public Page<PosterClaims.Waiting> claims(@PathParam("id") long id, @BeanParam PageQuery page) {
        return claims.list(request.caller(), id, page.paging());
    }

    @POST
    @Path("/{id}/poster-claims/{claimId}/let-in")
    @SuccessStatus(204)
    @Operation(summary = "Let somebody from the poster into the listed account (coordinator)")
    public void letIn(@PathParam("id") long id, @PathParam("claimId") long claimId) {
        claims.letIn(request.caller(), id, claimId);
    }

    @DELETE
    @Path("/{id}/poster-claims/{claimId}")
    @Operation(summary = "Turn somebody at the poster away (coordinator)")
    public void turnAway(@PathParam("id") long id, @PathParam("claimId") long claimId) {
        claims.turnAway(request.caller(), id, claimId);
    }
}
