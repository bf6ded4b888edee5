package io.muster.api.people;

import io.muster.api.http.ApiRequest;
import io.muster.api.http.ForOrganizationTokens;
import io.muster.api.http.OrganizationLookup;
import io.muster.api.http.PageQuery;
import io.muster.api.http.SuccessStatus;
import io.muster.api.http.TokenNeeds;
import io.muster.people.member.MemberQualifications;
import io.muster.people.qualification.Grant;
import io.muster.people.qualification.Qualification;
import io.muster.people.qualification.Qualifications;
import io.muster.platform.Affected;
import io.muster.platform.Page;
import io.muster.platform.TokenRight;
import io.muster.platform.json.Json;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PATCH;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;
import java.time.LocalDate;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

@Path("/organizations")
@Tag(name = "Eligibility")
@Produces(MediaType.APPLICATION_JSON)
@ForOrganizationTokens(OrganizationLookup.Itself.class)
@ApplicationScoped
@TokenNeeds(TokenRight.MEMBERS)
public class QualificationRoutes {

    @Inject
    ApiRequest request;

    @Inject
    Qualifications qualifications;

    @Inject
    MemberQualifications memberQualifications;

    @POST
    @Path("/{id}/qualifications")
    @SuccessStatus(201)
    @Operation(summary = "Add a qualification (dispatcher)")
    public Qualification create(@PathParam("id") long id, Qualifications.QualificationDraft draft) {
        return qualifications.create(request.caller(), id, draft);
    }

    @GET
    @Path("/{id}/qualifications")
    @Operation(summary = "List the qualifications (dispatcher)")
    public Page<Qualification> list(@PathParam("id") long id, @BeanParam PageQuery page) {
        return page.paging().sortedById(qualifications.list(request.caller(), id), Qualification::id);
    }

    @PATCH
    @Path("/{id}/qualifications/{qualificationId}")
    @Operation(summary = "Rename a qualification (dispatcher)")
    public Qualification rename(
            @PathParam("id") long id,
            @PathParam("qualificationId") long qualificationId,
            @Schema(implementation = Qualifications.QualificationDraft.class) ObjectNode changes) {
        return qualifications.rename(
                request.caller(), id, qualificationId, Json.bind(changes, Qualifications.QualificationDraft.class));
    }

    @DELETE
    @Path("/{id}/qualifications/{qualificationId}")
    @Operation(summary = "Delete a qualification that no coming job requires, with its grants (dispatcher)")
    public void delete(@PathParam("id") long id, @PathParam("qualificationId") long qualificationId) {
        qualifications.delete(request.caller(), id, qualificationId);
    }

    @PUT
    @Path("/{id}/members/{accountId}/qualifications/{qualificationId}")
    @Operation(summary = "Grant a qualification, or change its last day (dispatcher)")
    public Grant grant(
            @PathParam("id") long id,
            @PathParam("accountId") long accountId,
            @PathParam("qualificationId") long qualificationId,
            @RequestBody(required = false) MemberQualifications.Validity validity) {
        return memberQualifications.grant(request.caller(), id, accountId, qualificationId, validity);
    }

    @DELETE
    @Path("/{id}/members/{accountId}/qualifications/{qualificationId}")
    @Operation(summary = "Take a qualification back (dispatcher)")
    public void revoke(
            @PathParam("id") long id,
            @PathParam("accountId") long accountId,
            @PathParam("qualificationId") long qualificationId) {
        memberQualifications.revoke(request.caller(), id, accountId, qualificationId);
    }

    @POST
    @Path("/{id}/qualifications/{qualificationId}/grants")
    @Operation(summary = "Grant a qualification to many members, all or none (dispatcher)")
    public Affected grantAll(
            @PathParam("id") long id,
            @PathParam("qualificationId") long qualificationId,
            MemberQualifications.BulkGrant grant) {
        return memberQualifications.grantAll(request.caller(), id, qualificationId, grant);
    }

    @GET
    @Path("/{id}/ending-certificates")
    @Operation(
            summary =
                    "List the certificates that end on these days; by default from 30 days ago to 30 days ahead (dispatcher)")
    public Page<MemberQualifications.Certificate> ending(
            @PathParam("id") long id,
            @QueryParam("from") @Nullable LocalDate from,
            @QueryParam("to") @Nullable LocalDate to,
            @BeanParam PageQuery page) {
        return memberQualifications.ending(request.caller(), id, from, to, page.paging());
    }
}
