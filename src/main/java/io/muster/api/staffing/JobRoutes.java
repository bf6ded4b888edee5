package io.muster.api.staffing;

import io.muster.api.http.Anyone;
import io.muster.api.http.ApiRequest;
import io.muster.api.http.ForOrganizationTokens;
import io.muster.api.http.Ids;
import io.muster.api.http.MayCreate;
import io.muster.api.http.OrganizationLookup;
import io.muster.api.http.PageQuery;
import io.muster.api.http.Problems;
import io.muster.api.http.SuccessStatus;
import io.muster.api.http.TokenNeeds;
import io.muster.platform.Caller;
import io.muster.platform.Page;
import io.muster.platform.Paging;
import io.muster.platform.Saved;
import io.muster.platform.TokenRight;
import io.muster.staffing.eligibility.EligibilityPreview;
import io.muster.staffing.history.HistoryEntry;
import io.muster.staffing.job.JobCopies;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.job.JobDraft;
import io.muster.staffing.job.JobFilter;
import io.muster.staffing.job.JobHistory;
import io.muster.staffing.job.JobReader;
import io.muster.staffing.job.Jobs;
import io.muster.staffing.job.NewJobs;
import io.muster.staffing.job.VisibleJobs;
import io.muster.staffing.planning.PlanResult;
import io.muster.staffing.planning.SeriesEdits;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DELETE;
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
import java.util.Set;
import java.util.function.Function;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponseSchema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

@Path("/jobs")
@Tag(name = "Jobs")
@Produces(MediaType.APPLICATION_JSON)
@ForOrganizationTokens(JobRoutes.Lookup.class)
@ApplicationScoped
@TokenNeeds(TokenRight.PLAN)
public class JobRoutes {
    @Inject
    ApiRequest request;

    @Inject
    Jobs jobs;

    @Inject
    VisibleJobs visible;

    @Inject
    EligibilityPreview eligibilityPreview;

    @Inject
    NewJobs newJobs;

    @Inject
    JobCopies jobCopies;

    @Inject
    JobHistory history;

    @Inject
    SeriesEdits series;

    @POST
    @SuccessStatus(201)
    @ForOrganizationTokens(OrganizationLookup.None.class) // Its service checks the organization in the body.
    @Operation(summary = "Create a job (lead, dispatcher)")
    public JobDetails create(JobDraft draft) {
        return newJobs.create(request.caller(), draft);
    }

    @GET
    @Anyone
    @Operation(summary = "List jobs in order of start; eligible needs a login")
    public Page<JobDetails> list(
            @QueryParam("ids") @Nullable Ids ids,
            @QueryParam("organizationId") @Nullable Long organizationId,
            @QueryParam("date") @Nullable LocalDate date,
            @QueryParam("from") @Nullable LocalDate from,
            @QueryParam("to") @Nullable LocalDate to,
            @QueryParam("available") @Nullable Boolean available,
            @QueryParam("eligible") @Nullable Boolean eligible,
            @QueryParam("on") @Nullable LocalDate on,
            @QueryParam("q") @Nullable String text,
            @QueryParam("location") @Nullable String location,
            @QueryParam("role") @Nullable String role,
            @QueryParam("teamId") @Nullable Long teamId,
            @BeanParam PageQuery page) {
        var filter = new JobFilter(
                organizationId,
                date == null ? from : date,
                date == null ? to : date,
                available,
                on,
                text,
                location,
                role,
                teamId == null ? null : Set.of(teamId));
        Paging first = page.paging();
        Function<@Nullable String, Page<JobDetails>> list = cursor -> ids == null
                ? visible.list(request::callerIfAny, filter, new Paging(first.limit(), cursor))
                : JobReader.page(
                        request.found(ids, visible.among(request::callerIfAny, ids.values())),
                        filter,
                        new Paging(first.limit(), cursor));
        return eligible == null
                ? list.apply(first.cursor())
                : eligibilityPreview.narrow(
                        request.personIfAny().orElseThrow(ApiRequest::unauthorized), eligible, first.cursor(), list);
    }

    @GET
    @Path("/{id}")
    @Anyone
    @Operation(summary = "Read a job")
    @APIResponseSchema(value = JobDetails.class, responseCode = "200")
    public Response get(@PathParam("id") long id) {
        return Problems.answerOrProblem(() -> visible.get(request::callerIfAny, id));
    }

    @PATCH
    @Path("/{id}")
    @Operation(summary = "Change the given fields of a job; null clears an optional one (lead, dispatcher)")
    public JobDetails edit(
            @PathParam("id") long id,
            @QueryParam("dryRun") @Nullable Boolean dryRun,
            @Schema(implementation = JobDraft.class) ObjectNode changes) {
        return jobs.edit(request.caller().onADryRun(dryRun), id, changes);
    }

    @DELETE
    @Path("/{id}")
    @Operation(summary = "Delete a job that nobody has signed up for (lead, dispatcher)")
    public void delete(@PathParam("id") long id) {
        jobs.delete(request.caller(), id);
    }

    @POST
    @Path("/{id}/close")
    @Operation(summary = "Stop sign-ups (lead, dispatcher)")
    public JobDetails close(@PathParam("id") long id) {
        return jobs.close(request.caller(), id);
    }

    @POST
    @Path("/{id}/reopen")
    @Operation(summary = "Undo a close (lead, dispatcher)")
    public JobDetails reopen(@PathParam("id") long id) {
        return jobs.reopen(request.caller(), id);
    }

    @POST
    @Path("/{id}/cancel")
    @Operation(summary = "Cancel a job and its sign-ups (lead, dispatcher)")
    public JobDetails cancel(@PathParam("id") long id) {
        return jobs.cancel(request.caller(), id);
    }

    @POST
    @Path("/{id}/copy")
    @SuccessStatus(201)
    @Operation(summary = "Copy a job to another day (lead, dispatcher)")
    public JobDetails copy(@PathParam("id") long id, JobCopies.Copy copy) {
        return jobCopies.copy(request.caller(), id, copy);
    }

    @POST
    @Path("/{id}/repeat")
    @SuccessStatus(201)
    @MayCreate
    @Operation(summary = "Copy a job to many days; 200 on a dry run (lead, dispatcher)")
    public JobCopies.Copies repeat(
            @PathParam("id") long id, @QueryParam("dryRun") @Nullable Boolean dryRun, JobCopies.Repeat body) {
        JobCopies.Repeat repeat = Boolean.TRUE.equals(dryRun)
                ? new JobCopies.Repeat(body.dates(), body.until(), body.weekdays(), body.skipExisting(), true)
                : body;
        return request.answer(
                new Saved<>(jobCopies.repeat(request.caller(), id, repeat), !Boolean.TRUE.equals(repeat.dryRun())));
    }

    @GET
    @Path("/{id}/history")
    @Operation(summary = "List the changes to a job and its sign-ups (lead, dispatcher, bookkeeper)")
    public Page<HistoryEntry> history(@PathParam("id") long id, @BeanParam PageQuery page) {
        return history.of(request.caller(), id, page.paging());
    }

    @PATCH
    @Path("/{id}/and-later")
    @Tag(name = "Planning")
    @Operation(summary = "Change the given fields of a job and of the later ones in its series (lead, dispatcher)")
    public PlanResult editSeries(
            @PathParam("id") long id,
            @QueryParam("dryRun") @Nullable Boolean dryRun,
            @Schema(implementation = JobDraft.class) ObjectNode changes) {
        return series.edit(request.caller().onADryRun(dryRun), id, changes);
    }

    @ApplicationScoped
    static class Lookup implements OrganizationLookup {
        @Inject
        JobReader jobs;

        @Override
        public long organizationOf(Caller caller, long id) {
            return jobs.organizationOf(caller.withoutAccount(), id);
        }
    }
}
