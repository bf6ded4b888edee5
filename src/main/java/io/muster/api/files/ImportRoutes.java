package io.muster.api.files;

import io.muster.api.http.ApiRequest;
import io.muster.api.http.ForOrganizationTokens;
import io.muster.api.http.Ids;
import io.muster.api.http.MayCreate;
import io.muster.api.http.OrganizationLookup;
import io.muster.api.http.TokenNeeds;
import io.muster.files.imports.ImportOptions;
import io.muster.files.imports.JobImports;
import io.muster.files.imports.MemberImports;
import io.muster.platform.Saved;
import io.muster.platform.TokenRight;
import io.muster.platform.concurrent.Workload;
import io.muster.platform.http.BodyLimit;
import io.muster.platform.http.Lane;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;
import java.io.IOException;
import java.io.InputStream;
import java.util.Set;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;

@Path("/organizations")
@Tag(name = "Organizations")
@Produces(MediaType.APPLICATION_JSON)
@ForOrganizationTokens(OrganizationLookup.Itself.class)
@ApplicationScoped
@TokenNeeds(TokenRight.PLAN)
public class ImportRoutes {
    @Inject
    ApiRequest request;

    @Inject
    JobImports jobImports;

    @Inject
    MemberImports memberImports;

    @POST
    @Path("/{id}/job-imports")
    @Consumes(MediaType.WILDCARD)
    @MayCreate
    @Lane(Workload.IMPORTS)
    @BodyLimit(megabytes = 10)
    @Operation(summary = "Import jobs from CSV, TSV or XLSX; 201 unless it is a dry run (dispatcher)")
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
                jobImports.run(
                        request.caller(), id, request.file(file), options, cancel == null ? Set.of() : cancel.values()),
                !options.dryRun()));
    }

    @POST
    @Path("/{id}/member-imports")
    @Consumes(MediaType.WILDCARD)
    @MayCreate
    @Lane(Workload.IMPORTS)
    @BodyLimit(megabytes = 10)
    @Tag(name = "Members")
    @Operation(summary = "Import members from CSV, TSV or XLSX; 201 unless it is a dry run (dispatcher)")
    @TokenNeeds(TokenRight.MEMBERS)
    public MemberImports.MemberImportResult importMembers(
            @PathParam("id") long id,
            @QueryParam("dateOrder") @Nullable String dateOrder,
            @QueryParam("encoding") @Nullable String encoding,
            @QueryParam("sheet") @Nullable String sheet,
            @QueryParam("dryRun") @Nullable Boolean dryRun,
            InputStream file)
            throws IOException {
        var options = new ImportOptions(null, dateOrder, null, encoding, sheet, Boolean.TRUE.equals(dryRun));
        return request.answer(new Saved<>(
                memberImports.run(request.caller(), id, request.file(file), options, request.language()),
                !options.dryRun()));
    }
}
