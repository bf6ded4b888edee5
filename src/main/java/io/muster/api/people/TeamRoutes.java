package io.muster.api.people;

import io.muster.api.http.ApiRequest;
import io.muster.api.http.ForOrganizationTokens;
import io.muster.api.http.OrganizationLookup;
import io.muster.api.http.SuccessStatus;
import io.muster.api.http.TokenNeeds;
import io.muster.people.member.Member;
import io.muster.people.member.MemberRoles;
import io.muster.people.team.Team;
import io.muster.people.team.Teams;
import io.muster.platform.Page;
import io.muster.platform.TokenRight;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PATCH;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

@Path("/organizations")
@Tag(name = "Members")
@Produces(MediaType.APPLICATION_JSON)
@ForOrganizationTokens(OrganizationLookup.Itself.class)
@ApplicationScoped
@TokenNeeds(TokenRight.MEMBERS)
public class TeamRoutes {

    @Inject
    ApiRequest request;

    @Inject
    Teams teams;

    @Inject
    MemberRoles roles;

    @GET
    @Path("/{id}/teams")
    @Operation(summary = "List the teams, in order of name; a lead's own (lead, dispatcher, bookkeeper)")
    public Page<Team> list(@PathParam("id") long id) {
        return new Page<>(teams.list(request.caller(), id), null);
    }

    @POST
    @Path("/{id}/teams")
    @SuccessStatus(201)
    @Operation(summary = "Make a team (coordinator)")
    public Team create(@PathParam("id") long id, Teams.TeamDraft team) {
        return teams.create(request.caller(), id, team);
    }

    @PATCH
    @Path("/{id}/teams/{teamId}")
    @Operation(summary = "Rename a team (coordinator)")
    public Team rename(@PathParam("id") long id, @PathParam("teamId") long teamId, Teams.TeamDraft team) {
        return teams.rename(request.caller(), id, teamId, team);
    }

    @DELETE
    @Path("/{id}/teams/{teamId}")
    @Operation(summary = "Delete a team that has no job (coordinator)")
    public void delete(@PathParam("id") long id, @PathParam("teamId") long teamId) {
        teams.delete(request.caller(), id, teamId);
    }

    @PUT
    @Path("/{id}/teams/{teamId}/members/{accountId}")
    @Operation(summary = "Put a member into a team (dispatcher), or give them a role there (coordinator)")
    public Member put(
            @PathParam("id") long id,
            @PathParam("teamId") long teamId,
            @PathParam("accountId") long accountId,
            @RequestBody(required = false) MemberRoles.TeamPlace place) {
        return roles.putInTeam(request.caller(), id, teamId, accountId, place);
    }

    @DELETE
    @Path("/{id}/teams/{teamId}/members/{accountId}")
    @Operation(summary = "Take a member out of a team (dispatcher), with their role there (coordinator)")
    public void takeOut(
            @PathParam("id") long id, @PathParam("teamId") long teamId, @PathParam("accountId") long accountId) {
        roles.takeOutOfTeam(request.caller(), id, teamId, accountId);
    }
}
