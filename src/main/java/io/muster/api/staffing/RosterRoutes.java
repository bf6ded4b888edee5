package io.muster.api.staffing;

import io.muster.api.http.ApiRequest;
import io.muster.api.http.Downloads;
import io.muster.api.http.ForOrganizationTokens;
import io.muster.api.http.PageQuery;
import io.muster.api.http.Problems;
import io.muster.api.http.SuccessStatus;
import io.muster.api.http.TokenNeeds;
import io.muster.attendance.roster.Rosters;
import io.muster.attendance.timerecord.RosterFinishing;
import io.muster.files.exports.Exports;
import io.muster.notification.notice.RosterMessages;
import io.muster.platform.Page;
import io.muster.platform.TokenRight;
import io.muster.platform.concurrent.Workload;
import io.muster.platform.http.Lane;
import io.muster.platform.sheet.Sheet;
import io.muster.staffing.allocation.SignUps;
import io.muster.staffing.signup.Move;
import io.muster.staffing.signup.Moves;
import io.muster.staffing.signup.SignUpDetails;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponseSchema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;

@Path("/jobs")
@Tag(name = "Sign-ups")
@Produces(MediaType.APPLICATION_JSON)
@ForOrganizationTokens(JobRoutes.Lookup.class)
@ApplicationScoped
@TokenNeeds(TokenRight.PLAN)
public class RosterRoutes {
    @Inject
    ApiRequest apiRequest;

    @Inject
    SignUps signUps;

    @Inject
    Rosters rosters;

    @Inject
    Moves moves;

    @Inject
    RosterMessages messages;

    @Inject
    RosterFinishing rosterFinishing;

    @Inject
    Exports exports;

    @POST
    @Path("/{id}/sign-ups")
    @SuccessStatus(201)
    @Operation(
            summary = "Sign up",
            description = "409: job-full, already-signed-up, not-open, overlap or not-eligible.")
    @APIResponseSchema(value = SignUpDetails.class, responseCode = "201")
    public Response signUp(@PathParam("id") long id, @RequestBody(required = false) SignUps.SignUpRequest request) {
        return Problems.answerOrProblem(() -> signUps.signUp(apiRequest.caller(), id, request));
    }

    @GET
    @Path("/{id}/sign-ups")
    @Operation(summary = "List a job's sign-ups, in any state (lead, dispatcher, bookkeeper)")
    public Page<Rosters.RosterEntry> roster(@PathParam("id") long id, @BeanParam PageQuery page) {
        return rosters.of(apiRequest.caller(), id, page.paging());
    }

    @POST
    @Path("/{id}/sign-ups/admit")
    @Operation(summary = "Admit many, all or none (lead, dispatcher)")
    public Moves.ChangedSignUps admit(@PathParam("id") long id, Moves.Selection selection) {
        return moves.makeAll(apiRequest.caller(), id, Move.ADMIT, selection);
    }

    @POST
    @Path("/{id}/sign-ups/reject")
    @Operation(summary = "Reject many, all or none (lead, dispatcher)")
    public Moves.ChangedSignUps reject(@PathParam("id") long id, Moves.Selection selection) {
        return moves.makeAll(apiRequest.caller(), id, Move.REJECT, selection);
    }

    @POST
    @Path("/{id}/sign-ups/finish")
    @Operation(summary = "Finish many, with their pieces, all or none (lead, dispatcher)")
    public Moves.ChangedSignUps finish(@PathParam("id") long id, RosterFinishing.ClosingSheet sheet) {
        return rosterFinishing.finishAll(apiRequest.caller(), id, sheet);
    }

    @POST
    @Path("/{id}/messages")
    @SuccessStatus(202)
    @Lane(Workload.MESSAGES)
    @Operation(summary = "Write to the roster (lead, dispatcher)")
    public RosterMessages.Recipients write(@PathParam("id") long id, RosterMessages.RosterMessage message) {
        return messages.write(apiRequest.caller(), id, message);
    }

    @GET
    @Path("/{id}/roster.csv")
    @Produces(Sheet.CSV)
    @Lane(Workload.EXPORTS)
    @Operation(summary = "Download the roster (lead, dispatcher, bookkeeper)")
    public Response rosterCsv(@PathParam("id") long id, @QueryParam("separator") @Nullable String separator) {
        return Downloads.csv(exports.roster(apiRequest.caller(), id), separator);
    }

    @GET
    @Path("/{id}/roster.xlsx")
    @Produces(Sheet.XLSX)
    @Lane(Workload.EXPORTS)
    @Operation(summary = "Download the roster (lead, dispatcher, bookkeeper)")
    public Response rosterXlsx(@PathParam("id") long id) {
        return Downloads.xlsx(exports.roster(apiRequest.caller(), id));
    }
}
