package io.muster.api.rules;

import io.muster.api.http.Call;
import io.muster.api.http.PageQuery;
import io.muster.member.standing.Blocks;
import io.muster.organization.OrganizationRules;
import io.muster.organization.RuleBook;
import io.muster.platform.Page;
import io.muster.roster.Flags;
import io.muster.roster.Rosters;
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
    Call call;

    @Inject
    RuleBook rules;

    @Inject
    Flags flags;

    @Inject
    Blocks blocks;

    @GET
    @Path("/{id}/rules")
    @Operation(summary = "Read the rules (coordinator)")
    public OrganizationRules get(@PathParam("id") long id) {
        return rules.get(call.caller(), id);
    }

    @PUT
    @Path("/{id}/rules")
    @Operation(summary = "Replace the rules; one that is left out is off (coordinator)")
    public OrganizationRules replace(@PathParam("id") long id, OrganizationRules wanted) {
        return rules.change(call.caller(), id, before -> {
            call.requireBody();
            return wanted;
        });
    }

    @GET
    @Path("/{id}/rules/history")
    @Operation(summary = "List the changes to the rules, newest first (coordinator)")
    public Page<RuleBook.RuleChange> history(@PathParam("id") long id, @BeanParam PageQuery page) {
        return rules.history(call.caller(), id, page.paging());
    }

    @GET
    @Path("/{id}/flagged-sign-ups")
    @Operation(summary = "List the places on coming jobs that break a rule (coordinator)")
    public Page<Rosters.RosterEntry> flagged(@PathParam("id") long id, @BeanParam PageQuery page) {
        return flags.of(call.caller(), id, page.paging());
    }

    @GET
    @Path("/{id}/blocks")
    @Operation(summary = "List who is blocked, with those who have left (coordinator)")
    public Page<Blocks.Block> blocked(@PathParam("id") long id, @BeanParam PageQuery page) {
        return blocks.list(call.caller(), id, page.paging());
    }

    @PUT
    @Path("/{id}/blocks/{accountId}")
    @Operation(summary = "Block a member or a former one (coordinator)")
    public void block(@PathParam("id") long id, @PathParam("accountId") long accountId, Blocks.BlockEnd end) {
        blocks.block(call.caller(), id, accountId, end);
    }

    @DELETE
    @Path("/{id}/blocks/{accountId}")
    @Operation(summary = "Lift a block (coordinator)")
    public void lift(@PathParam("id") long id, @PathParam("accountId") long accountId) {
        blocks.lift(call.caller(), id, accountId);
    }
}
