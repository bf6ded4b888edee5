package io.muster.api.people;

import io.muster.api.http.ApiRequest;
import io.muster.api.http.ForOrganizationTokens;
import io.muster.api.http.OrganizationLookup;
import io.muster.api.http.PageQuery;
import io.muster.api.http.TokenNeeds;
import io.muster.attendance.roster.Rosters;
import io.muster.attendance.roster.RuleViolations;
import io.muster.people.organization.OrganizationRules;
import io.muster.people.organization.RuleBook;
import io.muster.platform.Page;
import io.muster.platform.TokenRight;
import io.muster.platform.concurrent.Workload;
import io.muster.platform.http.Lane;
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
@ForOrganizationTokens(OrganizationLookup.Itself.class)
@ApplicationScoped
@TokenNeeds(TokenRight.PLAN)
public class RuleRoutes {

    @Inject
    ApiRequest request;

    @Inject
    RuleBook rules;

    @Inject
    RuleViolations ruleViolations;

    @GET
    @Path("/{id}/rules")
    @Operation(summary = "Read the rules (dispatcher)")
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
    @Operation(summary = "List the changes to the rules, newest first (dispatcher)")
    public Page<RuleBook.RuleChange> history(@PathParam("id") long id, @BeanParam PageQuery page) {
        return rules.history(request.caller(), id, page.paging());
    }

    @GET
    @Path("/{id}/flagged-sign-ups")
    @Operation(summary = "List the places on coming jobs that break a rule (dispatcher)")
    @Lane(Workload.REPORTS)
    public Page<Rosters.RosterEntry> flagged(@PathParam("id") long id, @BeanParam PageQuery page) {
        return ruleViolations.of(request.caller(), id, page.paging());
    }
}
