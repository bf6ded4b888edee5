package io.muster.api.people;

import io.muster.api.http.ApiRequest;
import io.muster.api.http.Downloads;
import io.muster.api.http.ForOrganizationTokens;
import io.muster.api.http.OrganizationLookup;
import io.muster.api.http.SuccessStatus;
import io.muster.api.http.TokenNeeds;
import io.muster.attendance.roster.DayLists;
import io.muster.files.exports.Exports;
import io.muster.platform.TokenRight;
import io.muster.platform.concurrent.Workload;
import io.muster.platform.http.Lane;
import io.muster.platform.sheet.Sheet;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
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
@Tag(name = "Members")
@Produces(MediaType.APPLICATION_JSON)
@ForOrganizationTokens(OrganizationLookup.Itself.class)
@ApplicationScoped
@TokenNeeds(TokenRight.MEMBERS)
public class DayListRoutes {

    @Inject
    ApiRequest request;

    @Inject
    DayLists lists;

    @Inject
    Exports exports;

    @GET
    @Path("/{id}/day-list")
    @Lane(Workload.REPORTS)
    @Operation(summary = "List who works on a day, one row each (dispatcher)")
    public DayLists.DayList get(@PathParam("id") long id, @QueryParam("date") @Nullable LocalDate date) {
        return lists.of(request.caller(), id, date);
    }

    @POST
    @Path("/{id}/day-list/takings")
    @SuccessStatus(201)
    @Operation(
            summary = "Take the list: note those who were not on it yet (dispatcher)",
            description = "409: nobody-added.")
    public DayLists.Taking take(@PathParam("id") long id, @QueryParam("date") @Nullable LocalDate date) {
        return lists.take(request.caller(), id, date);
    }

    @GET
    @Path("/{id}/day-list.csv")
    @Produces(Sheet.CSV)
    @Lane(Workload.EXPORTS)
    @Operation(summary = "Download a day's list, or those whom one taking added (dispatcher)")
    public Response csv(
            @PathParam("id") long id,
            @QueryParam("date") @Nullable LocalDate date,
            @QueryParam("taking") @Nullable Integer taking,
            @QueryParam("separator") @Nullable String separator) {
        return Downloads.csv(exports.dayList(request.caller(), id, date, taking), separator);
    }

    @GET
    @Path("/{id}/day-list.xlsx")
    @Produces(Sheet.XLSX)
    @Lane(Workload.EXPORTS)
    @Operation(summary = "Download a day's list, or those whom one taking added (dispatcher)")
    public Response xlsx(
            @PathParam("id") long id,
            @QueryParam("date") @Nullable LocalDate date,
            @QueryParam("taking") @Nullable Integer taking) {
        return Downloads.xlsx(exports.dayList(request.caller(), id, date, taking));
    }
}
