package io.muster.api.people;

import io.muster.api.http.ApiRequest;
import io.muster.api.http.Downloads;
import io.muster.api.http.MayCreate;
import io.muster.api.http.PageQuery;
import io.muster.api.http.SuccessStatus;
import io.muster.files.exports.Exports;
import io.muster.files.imports.ImportOptions;
import io.muster.files.imports.MemberImports;
import io.muster.people.member.LoginLinks;
import io.muster.people.member.Member;
import io.muster.people.member.MemberAnswers;
import io.muster.people.member.MemberEdits;
import io.muster.people.member.MemberHistory;
import io.muster.people.member.MemberStatus;
import io.muster.people.member.Members;
import io.muster.people.member.NewMembers;
import io.muster.platform.Page;
import io.muster.platform.Saved;
import io.muster.platform.sheet.Sheet;
import io.muster.platform.text.Texts;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.Consumes;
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
import java.io.IOException;
import java.io.InputStream;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

@Path("/organizations")
@Tag(name = "Members")
@Produces(MediaType.APPLICATION_JSON)
@ApplicationScoped
public class MemberRoutes {
    @Inject
    ApiRequest request;

    @Inject
    Members members;

    @Inject
    NewMembers newMembers;

    @Inject
    MemberEdits edits;

    @Inject
    MemberAnswers answers;

    @Inject
    MemberHistory history;

    @Inject
    LoginLinks loginLinks;

    @Inject
    MemberImports imports;

    @Inject
    Exports exports;

    @GET
    @Path("/{id}/members")
    @Operation(summary = "List members, or search them by name, number or address (coordinator)")
    public Page<Member> list(
            @PathParam("id") long id,
            @QueryParam("q") @Nullable String q,
            @QueryParam("status") @Nullable MemberStatus status,
            @BeanParam PageQuery page) {
        return members.list(request.caller(), id, Texts.tidy(q), status, page.paging());
    }

    @POST
    @Path("/{id}/members")
    @MayCreate
    @Operation(
            summary =
                    "Add a person, or invite them if they have an account; 201 unless they are listed already (coordinator)")
    public Member add(@PathParam("id") long id, NewMembers.NewMember member) {
        return request.answer(newMembers.add(request.caller(), id, member, request.language()));
    }

    @GET
    @Path("/{id}/members/{accountId}")
    @Operation(summary = "Read a member (coordinator)")
    public Member get(@PathParam("id") long id, @PathParam("accountId") long accountId) {
        return members.get(request.caller(), id, accountId);
    }

    @PATCH
    @Path("/{id}/members/{accountId}")
    @Operation(summary = "Change a member (coordinator)")
    public Member edit(
            @PathParam("id") long id,
            @PathParam("accountId") long accountId,
            @Schema(implementation = MemberEdits.MemberDraft.class) ObjectNode changes) {
        return edits.edit(request.caller(), id, accountId, changes, request.language());
    }

    @DELETE
    @Path("/{id}/members/{accountId}")
    @Operation(summary = "Leave, decline an invitation, or remove a member (self, coordinator)")
    public void remove(@PathParam("id") long id, @PathParam("accountId") long accountId) {
        edits.end(request.caller(), id, accountId);
    }

    @POST
    @Path("/{id}/members/{accountId}/accept")
    @SuccessStatus(204)
    @Operation(summary = "Accept an invitation (self)")
    public void accept(@PathParam("id") long id, @PathParam("accountId") long accountId) {
        edits.accept(request.caller(), id, accountId);
    }

    @GET
    @Path("/{id}/members/{accountId}/answers")
    @Operation(summary = "List the questions with a member's answers (self, coordinator)")
    public Page<MemberAnswers.GivenAnswer> answers(@PathParam("id") long id, @PathParam("accountId") long accountId) {
        return new Page<>(answers.of(request.caller(), id, accountId), null);
    }

    @PATCH
    @Path("/{id}/members/{accountId}/answers")
    @Operation(summary = "Change a member's answers (self, coordinator)")
    public Page<MemberAnswers.GivenAnswer> answer(
            @PathParam("id") long id, @PathParam("accountId") long accountId, MemberAnswers.AnswerChanges changes) {
        return new Page<>(answers.change(request.caller(), id, accountId, changes), null);
    }

    @GET
    @Path("/{id}/members/{accountId}/history")
    @Operation(summary = "List the changes to a member, newest first (self, coordinator)")
    public Page<MemberHistory.MemberChange> history(
            @PathParam("id") long id, @PathParam("accountId") long accountId, @BeanParam PageQuery page) {
        return history.of(request.caller(), id, accountId, page.paging());
    }

    @POST
    @Path("/{id}/members/{accountId}/login-links")
    @SuccessStatus(201)
    @Operation(summary = "Make a link that logs a locked-out member in once (coordinator, within limits)")
    public LoginLinks.LoginLink loginLink(@PathParam("id") long id, @PathParam("accountId") long accountId) {
        return loginLinks.issue(request.caller(), id, accountId);
    }

    @POST
    @Path("/{id}/member-imports")
    @Consumes(MediaType.WILDCARD)
    @MayCreate
    @Operation(summary = "Import members from CSV, TSV or XLSX; 201 unless it is a dry run (coordinator)")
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
                imports.run(request.caller(), id, request.file(file), options, request.language()), !options.dryRun()));
    }

    @GET
    @Path("/{id}/members.csv")
    @Produces(Sheet.CSV)
    @Operation(summary = "Download the members (coordinator)")
    public Response csv(@PathParam("id") long id, @QueryParam("separator") @Nullable String separator) {
        return Downloads.csv(exports.members(request.caller(), id), separator);
    }

    @GET
    @Path("/{id}/members.xlsx")
    @Produces(Sheet.XLSX)
    @Operation(summary = "Download the members (coordinator)")
    public Response xlsx(@PathParam("id") long id) {
        return Downloads.xlsx(exports.members(request.caller(), id));
    }
}
