package io.muster.api.people;

import io.muster.api.http.Anyone;
import io.muster.api.http.ApiRequest;
import io.muster.api.http.Downloads;
import io.muster.api.http.Ids;
import io.muster.api.http.MayCreate;
import io.muster.api.http.PageQuery;
import io.muster.api.http.SuccessStatus;
import io.muster.files.exports.Exports;
import io.muster.files.imports.ImportOptions;
import io.muster.files.imports.JobImports;
import io.muster.people.account.AccountRoles;
import io.muster.people.joining.Invitations;
import io.muster.people.organization.OrganizationDraft;
import io.muster.people.organization.Organizations;
import io.muster.platform.Accepted;
import io.muster.platform.Page;
import io.muster.platform.Saved;
import io.muster.platform.sheet.Sheet;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.Consumes;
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
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import java.io.InputStream;
import java.time.LocalDate;
import java.util.Set;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

@Path("/organizations")
@Tag(name = "Organizations")
@Produces(MediaType.APPLICATION_JSON)
@ApplicationScoped
public class OrganizationRoutes {
    @Inject
    AccountRoles accountRoles;

    @Inject
    ApiRequest request;

    @Inject
    Organizations organizations;

    @Inject
    Invitations invitations;

    @Inject
    JobImports imports;

    @Inject
    Exports exports;

    @POST
    @SuccessStatus(201)
    @Operation(summary = "Create an organization (administrator)")
    public Organizations.OrganizationDetails create(OrganizationDraft draft) {
        return organizations.create(request.caller(), draft);
    }

    @GET
    @Anyone
    @Operation(summary = "List organizations")
    public Page<Organizations.OrganizationDetails> list(@BeanParam PageQuery page) {
        return organizations.list(page.paging());
    }

    @GET
    @Path("/{id}")
    @Anyone
    @Operation(summary = "Read an organization")
    public Organizations.OrganizationDetails get(@PathParam("id") long id) {
        return organizations.get(id);
    }

    @PATCH
    @Path("/{id}")
    @Operation(summary = "Change an organization's name, zone, reply address or slug (coordinator)")
    public Organizations.OrganizationDetails edit(
            @PathParam("id") long id, @Schema(implementation = OrganizationDraft.class) ObjectNode changes) {
        return organizations.edit(request.caller(), id, changes);
    }

    @GET
    @Path("/{id}/coordinators")
    @Operation(summary = "List coordinators (coordinator)")
    public Page<Organizations.Coordinator> coordinators(@PathParam("id") long id, @BeanParam PageQuery page) {
        return organizations.coordinators(request.caller(), id, page.paging());
    }

    @PUT
    @Path("/{id}/coordinators/{accountId}")
    @Operation(summary = "Appoint a coordinator (coordinator)")
    public void appoint(@PathParam("id") long id, @PathParam("accountId") long accountId) {
        accountRoles.setCoordinator(request.caller(), id, accountId, true);
    }

    @DELETE
    @Path("/{id}/coordinators/{accountId}")
    @Operation(summary = "Remove a coordinator (coordinator)")
    public void remove(@PathParam("id") long id, @PathParam("accountId") long accountId) {
        accountRoles.setCoordinator(request.caller(), id, accountId, false);
    }

    @POST
    @Path("/{id}/invitations")
    @SuccessStatus(202)
    @Operation(summary = "Invite a worker by mail (coordinator)")
    public Accepted invite(@PathParam("id") long id, Invitations.Invitation invitation) {
        return invitations.invite(request.caller(), id, invitation);
    }

    @DELETE
    @Path("/{id}/invitations/{email}")
    @Operation(summary = "Withdraw an invitation (coordinator)")
    public void withdraw(@PathParam("id") long id, @PathParam("email") String email) {
        invitations.withdraw(request.caller(), id, email);
    }

    @POST
    @Path("/{id}/job-imports")
    @Consumes(MediaType.WILDCARD)
    @MayCreate
    @Operation(summary = "Import jobs from CSV, TSV or XLSX; 201 unless it is a dry run (coordinator)")
    public JobImports.ImportResult importJobs(
            @PathParam("id") long id,
            @QueryParam("timeZone") @Nullable String timeZone,
            @QueryParam("dateOrder") @Nullable String dateOrder,
            @QueryParam("currency") @Nullable String currency,
            @QueryParam("encoding") @Nullable String encoding,
            @QueryParam("sheet") @Nullable String sheet,
            @QueryParam("dryRun") @Nullable Boolean dryRun,
            @QueryParam("cancel") @Nullable Ids cancel,
            InputStream file)
            throws IOException {
        var options = new ImportOptions(timeZone, dateOrder, currency, encoding, sheet, Boolean.TRUE.equals(dryRun));
        return request.answer(new Saved<>(
                imports.run(
                        request.caller(), id, request.file(file), options, cancel == null ? Set.of() : cancel.values()),
                !options.dryRun()));
    }

    @GET
    @Path("/{id}/pay.csv")
    @Produces(Sheet.CSV)
    @Operation(summary = "Download the pay (coordinator)")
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
    @Operation(summary = "Download the pay (coordinator)")
    public Response payXlsx(
            @PathParam("id") long id,
            @QueryParam("from") @Nullable LocalDate from,
            @QueryParam("to") @Nullable LocalDate to) {
        return Downloads.xlsx(exports.pay(request.caller(), id, from, to));
    }
}
