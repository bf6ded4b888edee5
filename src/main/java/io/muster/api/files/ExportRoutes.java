package io.muster.api.files;

import io.muster.api.http.ApiRequest;
import io.muster.api.http.Downloads;
import io.muster.api.http.ForOrganizationTokens;
import io.muster.api.http.MemberQuery;
import io.muster.api.http.OrganizationLookup;
import io.muster.api.http.TokenNeeds;
import io.muster.files.exports.Exports;
import io.muster.files.exports.PlanSheets;
import io.muster.people.member.Members;
import io.muster.platform.TokenRight;
import io.muster.platform.concurrent.Workload;
import io.muster.platform.http.Lane;
import io.muster.platform.sheet.Sheet;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.time.LocalDate;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;

@Path("/organizations")
@Tag(name = "Planning")
@Produces(MediaType.APPLICATION_JSON)
@ForOrganizationTokens(OrganizationLookup.Itself.class)
@ApplicationScoped
@TokenNeeds(TokenRight.PLAN)
public class ExportRoutes {
    @Inject
    ApiRequest request;

    @Inject
    Exports exports;

    @Inject
    PlanSheets plans;

    @Inject
    Members members;

    @GET
    @Path("/{id}/roster.csv")
    @Produces(Sheet.CSV)
    @Lane(Workload.EXPORTS)
    @Operation(summary = "Download the rosters of a period (lead, dispatcher, bookkeeper)")
    public Response rosterCsv(
            @PathParam("id") long id,
            @QueryParam("from") @Nullable LocalDate from,
            @QueryParam("to") @Nullable LocalDate to,
            @QueryParam("separator") @Nullable String separator) {
        return Downloads.csv(exports.rosters(request.caller(), id, from, to), separator);
    }

    @GET
    @Path("/{id}/roster.xlsx")
    @Produces(Sheet.XLSX)
    @Lane(Workload.EXPORTS)
    @Operation(summary = "Download the rosters of a period (lead, dispatcher, bookkeeper)")
    public Response rosterXlsx(
            @PathParam("id") long id,
            @QueryParam("from") @Nullable LocalDate from,
            @QueryParam("to") @Nullable LocalDate to) {
        return Downloads.xlsx(exports.rosters(request.caller(), id, from, to));
    }

    @GET
    @Path("/{id}/plan.csv")
    @Produces(Sheet.CSV)
    @Lane(Workload.EXPORTS)
    @Operation(summary = "Download the jobs of a period, to edit and import again (lead, dispatcher, bookkeeper)")
    public Response planCsv(
            @PathParam("id") long id,
            @QueryParam("from") @Nullable LocalDate from,
            @QueryParam("to") @Nullable LocalDate to,
            @QueryParam("separator") @Nullable String separator) {
        return Downloads.csv(plans.of(request.caller(), id, from, to), separator);
    }

    @GET
    @Path("/{id}/plan.xlsx")
    @Produces(Sheet.XLSX)
    @Lane(Workload.EXPORTS)
    @Operation(summary = "Download the jobs of a period, to edit and import again (lead, dispatcher, bookkeeper)")
    public Response planXlsx(
            @PathParam("id") long id,
            @QueryParam("from") @Nullable LocalDate from,
            @QueryParam("to") @Nullable LocalDate to) {
        return Downloads.xlsx(plans.of(request.caller(), id, from, to));
    }

    @GET
    @Path("/{id}/pay.csv")
    @Produces(Sheet.CSV)
    @Lane(Workload.EXPORTS)
    @Tag(name = "Organizations")
    @Operation(summary = "Download the pay (bookkeeper)")
    @TokenNeeds(TokenRight.PAY)
    public Response payCsv(
            @PathParam("id") long id,
            @QueryParam("from") @Nullable LocalDate from,
            @QueryParam("to") @Nullable LocalDate to,
            @QueryParam("separator") @Nullable String separator) {
        return Downloads.csv(exports.pay(request.caller(), id, from, to), separator);
    }

    @GET
    @Path("/{id}/pay.xlsx")
    @Produces(Sheet.XLSX)
    @Lane(Workload.EXPORTS)
    @Tag(name = "Organizations")
    @Operation(summary = "Download the pay (bookkeeper)")
    @TokenNeeds(TokenRight.PAY)
    public Response payXlsx(
            @PathParam("id") long id,
            @QueryParam("from") @Nullable LocalDate from,
            @QueryParam("to") @Nullable LocalDate to) {
        return Downloads.xlsx(exports.pay(request.caller(), id, from, to));
    }

    @GET
    @Path("/{id}/members.csv")
    @Produces(Sheet.CSV)
    @Lane(Workload.EXPORTS)
    @Tag(name = "Members")
    @Operation(summary = "Download the members (lead, dispatcher, bookkeeper)")
    @TokenNeeds(TokenRight.MEMBERS)
    public Response membersCsv(
            @PathParam("id") long id,
            @BeanParam MemberQuery query,
            @QueryParam("separator") @Nullable String separator) {
        return Downloads.csv(exports.members(request.caller(), id, query.filter(), query.sort()), separator);
    }

    @GET
    @Path("/{id}/members.xlsx")
    @Produces(Sheet.XLSX)
    @Lane(Workload.EXPORTS)
    @Tag(name = "Members")
    @Operation(summary = "Download the members (lead, dispatcher, bookkeeper)")
    @TokenNeeds(TokenRight.MEMBERS)
    public Response membersXlsx(@PathParam("id") long id, @BeanParam MemberQuery query) {
        return Downloads.xlsx(exports.members(request.caller(), id, query.filter(), query.sort()));
    }
}
