package io.muster.api.staffing;

import io.muster.api.http.ApiRequest;
import io.muster.api.http.ForOrganizationTokens;
import io.muster.api.http.OrganizationLookup;
import io.muster.api.http.PageQuery;
import io.muster.api.http.SuccessStatus;
import io.muster.api.http.TokenNeeds;
import io.muster.attendance.board.Board;
import io.muster.attendance.board.Turnout;
import io.muster.notification.notice.RosterMessages;
import io.muster.platform.Page;
import io.muster.platform.TokenRight;
import io.muster.platform.concurrent.Workload;
import io.muster.platform.http.Lane;
import io.muster.staffing.planning.BulkEdits;
import io.muster.staffing.planning.Gaps;
import io.muster.staffing.planning.PlanResult;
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
import java.time.LocalDate;
import java.util.Map;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;

@Path("/organizations")
@Tag(name = "Planning")
@Produces(MediaType.APPLICATION_JSON)
@ForOrganizationTokens(OrganizationLookup.Itself.class)
@ApplicationScoped
@TokenNeeds(TokenRight.PLAN)
public class PlanRoutes {
    @Inject
    Board board;

    @Inject
    ApiRequest request;

    @Inject
    BulkEdits edits;

    @Inject
    Gaps gaps;

    @Inject
    RosterMessages messages;

    @POST
    @Path("/{id}/plan/open")
    @Operation(summary = "Open sign-up on many jobs, from now (lead, dispatcher)")
    public PlanResult open(
            @PathParam("id") long id, @QueryParam("dryRun") @Nullable Boolean dryRun, BulkEdits.PlanStep step) {
        return edits.open(request.caller().onADryRun(dryRun), id, step);
    }

    @POST
    @Path("/{id}/plan/close")
    @Operation(summary = "Close sign-up on many jobs (lead, dispatcher)")
    public PlanResult close(
            @PathParam("id") long id, @QueryParam("dryRun") @Nullable Boolean dryRun, BulkEdits.PlanStep step) {
        return edits.close(request.caller().onADryRun(dryRun), id, step);
    }

    @POST
    @Path("/{id}/plan/cancel")
    @Operation(summary = "Cancel many jobs that have not begun (lead, dispatcher)")
    public PlanResult cancel(
            @PathParam("id") long id, @QueryParam("dryRun") @Nullable Boolean dryRun, BulkEdits.PlanStep step) {
        return edits.cancel(request.caller().onADryRun(dryRun), id, step);
    }

    @POST
    @Path("/{id}/plan/move")
    @Operation(summary = "Move many jobs that have not begun (lead, dispatcher)")
    public PlanResult move(
            @PathParam("id") long id, @QueryParam("dryRun") @Nullable Boolean dryRun, BulkEdits.PlanMove move) {
        return edits.move(request.caller().onADryRun(dryRun), id, move, Map.of());
    }

    @POST
    @Path("/{id}/plan/resize")
    @Operation(summary = "Give many jobs one capacity (lead, dispatcher)")
    public PlanResult resize(
            @PathParam("id") long id, @QueryParam("dryRun") @Nullable Boolean dryRun, BulkEdits.PlanResize resize) {
        return edits.resize(request.caller().onADryRun(dryRun), id, resize);
    }

    @POST
    @Path("/{id}/plan/copy")
    @Operation(summary = "Copy many jobs, such as a day or a week (lead, dispatcher)")
    public PlanResult copy(@PathParam("id") long id, BulkEdits.PlanCopy copy) {
        return edits.copy(request.caller(), id, copy);
    }

    @POST
    @Path("/{id}/plan/messages")
    @SuccessStatus(202)
    @Lane(Workload.MESSAGES)
    @Operation(summary = "Write to the workers of many jobs (lead, dispatcher)")
    public RosterMessages.Recipients write(@PathParam("id") long id, RosterMessages.PlanMessage message) {
        return messages.writeAll(request.caller(), id, message);
    }

    @POST
    @Path("/{id}/plan/invite")
    @Lane(Workload.MESSAGES)
    @Operation(summary = "Tell the members who are free about the gaps that they could fill (lead, dispatcher)")
    public Gaps.Invited invite(@PathParam("id") long id, BulkEdits.PlanStep step) {
        return gaps.invite(request.caller(), id, step);
    }

    @GET
    @Path("/{id}/gaps")
    @Operation(
            summary =
                    "List the open jobs that need more people; by default those of the coming week (lead, dispatcher)")
    @Lane(Workload.REPORTS)
    public Page<Gaps.Gap> gaps(
            @PathParam("id") long id,
            @QueryParam("from") @Nullable LocalDate from,
            @QueryParam("to") @Nullable LocalDate to,
            @BeanParam PageQuery page) {
        return gaps.list(request.caller(), id, from, to, page.paging());
    }

    @GET
    @Path("/{id}/board")
    @Operation(
            summary =
                    "List who is needed, booked, here and missing on the jobs that run or start within 12 hours (lead, dispatcher, bookkeeper)")
    public Page<Turnout> board(@PathParam("id") long id, @QueryParam("teamId") @Nullable Long teamId) {
        return new Page<>(board.of(request.caller(), id, teamId), null);
    }
}
