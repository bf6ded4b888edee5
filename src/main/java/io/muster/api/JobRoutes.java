package io.muster.api;

import io.muster.api.http.Answers;
import io.muster.api.http.Anyone;
import io.muster.api.http.Call;
import io.muster.api.http.Ids;
import io.muster.api.http.PageQuery;
import io.muster.audit.HistoryEntry;
import io.muster.exchange.Exports;
import io.muster.job.JobBoard;
import io.muster.job.JobDetails;
import io.muster.job.JobDraft;
import io.muster.job.JobFilter;
import io.muster.job.JobHistory;
import io.muster.job.Jobs;
import io.muster.job.NewJobs;
import io.muster.job.Planning;
import io.muster.platform.Json;
import io.muster.platform.Page;
import io.muster.signup.Door;
import io.muster.signup.RosterChanges;
import io.muster.signup.Rosters;
import io.muster.signup.SignUp;
import io.muster.signup.SignUps;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PATCH;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.time.LocalDate;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

@Path("/jobs")
@Tag(name = "Jobs")
@Produces(MediaType.APPLICATION_JSON)
@ApplicationScoped
public class JobRoutes {
    @Inject
    Call call;

    @Inject
    Jobs jobs;

    @Inject
    JobBoard board;

    @Inject
    SignUps signUps;

    @Inject
    Rosters rosters;

    @Inject
    NewJobs newJobs;

    @Inject
    Planning planning;

    @Inject
    JobHistory history;

    @Inject
    RosterChanges rosterChanges;

    @Inject
    Door door;

    @Inject
    Exports exports;

    @POST
    @Answers(201)
    @Operation(summary = "Create a job (coordinator)")
    public JobDetails create(JobDraft draft) {
        return newJobs.create(call.caller(), draft);
    }

    @GET
    @Anyone
    @Operation(summary = "List jobs in order of start")
    public Page<JobDetails> list(
            @QueryParam("ids") @Nullable Ids ids,
            @QueryParam("organizationId") @Nullable Long organizationId,
            @QueryParam("date") @Nullable LocalDate date,
            @QueryParam("from") @Nullable LocalDate from,
            @QueryParam("to") @Nullable LocalDate to,
            @QueryParam("available") @Nullable Boolean available,
            @BeanParam PageQuery page) {
        var filter = new JobFilter(organizationId, date == null ? from : date, date == null ? to : date, available);
        return ids == null
                ? board.list(filter, page.paging())
                : JobBoard.page(call.found(ids, board.get(ids.values())), filter, page.paging());
    }

    @GET
    @Path("/{id}")
    @Anyone
    @Operation(summary = "Read a job")
    public JobDetails get(@PathParam("id") long id) {
        return board.get(id);
    }

    @PATCH
    @Path("/{id}")
    @Operation(summary = "Change the given fields of a job; null clears an optional one (coordinator)")
    public JobDetails edit(
            @PathParam("id") long id, @RequestBody(description = "Any of the fields of JobDraft.") ObjectNode changes) {
        return jobs.edit(call.caller(), id, draft -> Json.patch(draft, changes, JobDraft.class));
    }

    @POST
    @Path("/{id}/close")
    @Operation(summary = "Stop sign-ups (coordinator)")
    public JobDetails close(@PathParam("id") long id) {
        return jobs.close(call.caller(), id);
    }

    @POST
    @Path("/{id}/reopen")
    @Operation(summary = "Undo a close (coordinator)")
    public JobDetails reopen(@PathParam("id") long id) {
        return jobs.reopen(call.caller(), id);
    }

    @POST
    @Path("/{id}/cancel")
    @Operation(summary = "Cancel a job and its sign-ups (coordinator)")
    public JobDetails cancel(@PathParam("id") long id) {
        return jobs.cancel(call.caller(), id);
    }

    @POST
    @Path("/{id}/sign-ups")
    @Answers(201)
    @Operation(summary = "Sign up", description = "409: job-full, already-signed-up, not-open or overlap.")
    public SignUp signUp(@PathParam("id") long id, SignUps.SignUpRequest request) {
        return signUps.signUp(call.caller(), id, request);
    }

    @GET
    @Path("/{id}/sign-ups")
    @Operation(summary = "List a job's sign-ups, in any state (coordinator)")
    public Page<Rosters.RosterEntry> roster(@PathParam("id") long id, @BeanParam PageQuery page) {
        return rosters.of(call.caller(), id, page.paging());
    }

    @POST
    @Path("/{id}/copy")
    @Answers(201)
    @Operation(summary = "Copy a job to another day (coordinator)")
    public JobDetails copy(@PathParam("id") long id, Planning.Copy copy) {
        return planning.copy(call.caller(), id, copy);
    }

    @POST
    @Path("/{id}/repeat")
    @Answers(201)
    @Operation(summary = "Copy a job to many days (coordinator)")
    public Planning.Copies repeat(@PathParam("id") long id, Planning.Repeat repeat) {
        return planning.repeat(call.caller(), id, repeat);
    }

    @GET
    @Path("/{id}/history")
    @Operation(summary = "List the changes to a job and its sign-ups (coordinator)")
    public Page<HistoryEntry> history(@PathParam("id") long id, @BeanParam PageQuery page) {
        return history.of(call.caller(), id, page.paging());
    }

    @POST
    @Path("/{id}/sign-ups/admit")
    @Operation(summary = "Admit many, all or none (coordinator)")
    public RosterChanges.ChangedSignUps admit(@PathParam("id") long id, RosterChanges.Selection selection) {
        return rosterChanges.decide(call.caller(), id, true, selection);
    }

    @POST
    @Path("/{id}/sign-ups/reject")
    @Operation(summary = "Reject many, all or none (coordinator)")
    public RosterChanges.ChangedSignUps reject(@PathParam("id") long id, RosterChanges.Selection selection) {
        return rosterChanges.decide(call.caller(), id, false, selection);
    }

    @POST
    @Path("/{id}/messages")
    @Answers(202)
    @Operation(summary = "Mail the roster (coordinator)")
    public RosterChanges.Recipients write(@PathParam("id") long id, RosterChanges.RosterMessage message) {
        return rosterChanges.write(call.caller(), id, message);
    }

    @POST
    @Path("/{id}/check-ins")
    @Operation(summary = "Check a worker in by their scanned code (coordinator)")
    public Rosters.RosterEntry scan(@PathParam("id") long id, Door.Ticket ticket) {
        return door.scan(call.caller(), id, ticket);
    }

    @GET
    @Path("/{id}/roster.csv")
    @Produces(Downloads.CSV)
    @Operation(summary = "Download the roster (coordinator)")
    public Response rosterCsv(@PathParam("id") long id, @QueryParam("separator") @Nullable String separator) {
        return Downloads.csv(exports.roster(call.caller(), id), separator);
    }

    @GET
    @Path("/{id}/roster.xlsx")
    @Produces(Downloads.XLSX)
    @Operation(summary = "Download the roster (coordinator)")
    public Response rosterXlsx(@PathParam("id") long id) {
        return Downloads.xlsx(exports.roster(call.caller(), id));
    }
}
