package io.muster.api.rules;

import io.muster.api.http.Call;
import io.muster.api.http.PageQuery;
import io.muster.organization.OrganizationRules;
import io.muster.organization.RuleBook;
import io.muster.platform.Page;
import io.muster.roster.Flags;
import io.muster.roster.Rosters;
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
        return rules.change(call.caller(), id, before -> wanted);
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
}
