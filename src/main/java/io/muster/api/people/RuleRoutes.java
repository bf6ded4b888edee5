package io.muster.api.people;

import io.muster.api.http.ApiRequest;
import io.muster.api.http.PageQuery;
import io.muster.attendance.roster.Rosters;
import io.muster.attendance.roster.RuleViolations;
import io.muster.people.member.Blocks;
import io.muster.people.organization.OrganizationRules;
import io.muster.people.organization.RuleBook;
import io.muster.platform.Page;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

@Path("/organizations")
@Tag(name = "Eligibility")
@Produces(MediaType.APPLICATION_JSON)
@ApplicationScoped
public class RuleRoutes {

    @Inject
    ApiRequest request;

    @Inject
    RuleBook rules;

    @Inject
    RuleViolations ruleViolations;

    @Inject
    Blocks blocks;

    @GET
    @Path("/{id}/rules")
    @Operation(summary = "Read the rules (coordinator)")
    public OrganizationRules get(@PathParam("id") long id) {
        return rules.get(request.caller(), id);
    }

    @PUT
    @Path("/{id}/rules")
    @Operation(summary = "Replace the rules; one that is left out is off (coordinator)")
    public OrganizationRules replace(@PathParam("id") long id, OrganizationRules wanted) {
        return rules.change(request.caller(), id, before -> {
            request.requireBody();
            return wanted;
        });
    }

    @GET
    @Path("/{id}/rules/history")
    @Operation(summary = "List the changes to the rules, newest first (coordinator)")
    public Page<RuleBook.RuleChange> history(@PathParam("id") long id, @BeanParam PageQuery page) {
        return rules.history(request.caller(), id, page.paging());
    }

    @GET
    @Path("/{id}/flagged-sign-ups")
    @Operation(summary = "List the places on coming jobs that break a rule (coordinator)")
    public Page<Rosters.RosterEntry> flagged(@PathParam("id") long id, @BeanParam PageQuery page) {
        return ruleViolations.of(request.caller(), id, page.paging());
    }

    @GET
    @Path("/{id}/blocks")
    @Operation(summary = "List who is blocked, with those who have left (coordinator)")
    public Page<Blocks.Block> blocked(@PathParam("id") long id, @BeanParam PageQuery page) {
        return blocks.list(request.caller(), id, page.paging());
    }

    @PUT
    @Path("/{id}/blocks/{accountId}")
    @Operation(summary = "Block a member or a former one (coordinator)")
    public void block(@PathParam("id") long id, @PathParam("accountId") long accountId, Blocks.BlockEnd end) {
        blocks.block(request.caller(), id, accountId, end);
    }

    @DELETE
    @Path("/{id}/blocks/{accountId}")
    @Operation(summary = "Lift a block (coordinator)")
    public void lift(@PathParam("id") long id, @PathParam("accountId") long accountId) {
        blocks.lift(request.caller(), id, accountId);
    }
}
