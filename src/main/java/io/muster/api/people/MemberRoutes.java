package io.muster.api.people;

import io.muster.api.http.ApiRequest;
import io.muster.api.http.ForOrganizationTokens;
import io.muster.api.http.MayCreate;
import io.muster.api.http.MemberQuery;
import io.muster.api.http.OrganizationLookup;
import io.muster.api.http.PageQuery;
import io.muster.api.http.SuccessStatus;
import io.muster.api.http.TokenNeeds;
import io.muster.attendance.roster.MemberShifts;
import io.muster.attendance.roster.Removals;
import io.muster.people.member.LoginLinks;
import io.muster.people.member.Member;
import io.muster.people.member.MemberAnswers;
import io.muster.people.member.MemberEdits;
import io.muster.people.member.MemberHistory;
import io.muster.people.member.Members;
import io.muster.people.member.NewMembers;
import io.muster.people.member.Twins;
import io.muster.people.selection.MemberSearch;
import io.muster.platform.Page;
import io.muster.platform.TokenRight;
import io.muster.staffing.signup.SignUpDetails;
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
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

@Path("/organizations")
@Tag(name = "Members")
@Produces(MediaType.APPLICATION_JSON)
@ForOrganizationTokens(OrganizationLookup.Itself.class)
@ApplicationScoped
@TokenNeeds(TokenRight.MEMBERS)
public class MemberRoutes {
    @Inject
    MemberSearch search;

    @Inject
    MemberShifts shifts;

    @Inject
    Twins twins;

    @Inject
    ApiRequest request;

    @Inject
    Members members;

    @Inject
    NewMembers newMembers;

    @Inject
    Removals removals;

    @Inject
    MemberEdits edits;

    @Inject
    MemberAnswers answers;

    @Inject
    MemberHistory history;

    @Inject
    LoginLinks loginLinks;

    @GET
    @Path("/{id}/members")
    @Operation(summary = "List, search, filter and sort members (lead, dispatcher, bookkeeper)")
    public Page<Member> list(@PathParam("id") long id, @BeanParam MemberQuery query, @BeanParam PageQuery page) {
        return search.list(request.caller(), id, query.filter(), query.sort(), page.paging());
    }

    @POST
    @Path("/{id}/members")
    @MayCreate
    @Operation(
            summary =
                    "Add a person, or invite them if they have an account; 201 unless they are listed already (dispatcher)")
    public Member add(@PathParam("id") long id, NewMembers.NewMember member) {
        return request.answer(newMembers.add(request.caller(), id, member, request.language()));
    }

    @GET
    @Path("/{id}/members/{accountId}")
    @Operation(summary = "Read a member (lead, dispatcher, bookkeeper)")
    public Member get(@PathParam("id") long id, @PathParam("accountId") long accountId) {
        return members.get(request.caller(), id, accountId);
    }

    @PATCH
    @Path("/{id}/members/{accountId}")
    @Operation(summary = "Change a member (dispatcher)")
    public Member edit(
            @PathParam("id") long id,
            @PathParam("accountId") long accountId,
            @Schema(implementation = MemberEdits.MemberFields.class) ObjectNode changes) {
        return edits.edit(request.caller(), id, accountId, changes, request.language());
    }

    @DELETE
    @Path("/{id}/members/{accountId}")
    @Operation(summary = "Leave, decline an invitation, or remove a member (self, dispatcher)")
    public void remove(
            @PathParam("id") long id,
            @PathParam("accountId") long accountId,
            @QueryParam("freeShifts") @Nullable Boolean freeShifts) {
        removals.remove(request.caller(), id, accountId, Boolean.TRUE.equals(freeShifts));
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
    @Operation(summary = "List the questions with a member's answers (self, lead, dispatcher)")
    public Page<MemberAnswers.GivenAnswer> answers(@PathParam("id") long id, @PathParam("accountId") long accountId) {
        return new Page<>(answers.of(request.caller(), id, accountId), null);
    }

    @PATCH
    @Path("/{id}/members/{accountId}/answers")
    @Operation(summary = "Change a member's answers (self, dispatcher)")
    public Page<MemberAnswers.GivenAnswer> answer(
            @PathParam("id") long id, @PathParam("accountId") long accountId, MemberAnswers.AnswerChanges changes) {
        return new Page<>(answers.change(request.caller(), id, accountId, changes), null);
    }

    @GET
    @Path("/{id}/members/{accountId}/history")
    @Operation(summary = "List the changes to a member, newest first (self, dispatcher)")
    public Page<MemberHistory.MemberChange> history(
            @PathParam("id") long id, @PathParam("accountId") long accountId, @BeanParam PageQuery page) {
        return history.of(request.caller(), id, accountId, page.paging());
    }

    @POST
    @Path("/{id}/members/{accountId}/login-links")
    @SuccessStatus(201)
    @Operation(summary = "Make a link that logs a locked-out member in once (coordinator, within limits)")
    public LoginLinks.IssuedLoginLink loginLink(@PathParam("id") long id, @PathParam("accountId") long accountId) {
        return loginLinks.issue(request.caller(), id, accountId);
    }

    @GET
    @Path("/{id}/members/{accountId}/sign-ups")
    @Operation(summary = "List a member's shifts, the latest first (lead, dispatcher, bookkeeper)")
    public Page<SignUpDetails> signUps(
            @PathParam("id") long id, @PathParam("accountId") long accountId, @BeanParam PageQuery page) {
        return shifts.of(request.caller(), id, accountId, page.paging());
    }

    @POST
    @Path("/{id}/members/{accountId}/merge")
    @Operation(
            summary = "Merge a twin into this member, for good (coordinator)",
            description = "409: twin-has-own-account, twins-overlap or twins-in-one-run.")
    public Member merge(
            @PathParam("id") long id,
            @PathParam("accountId") long accountId,
            @QueryParam("dryRun") @Nullable Boolean dryRun,
            Twins.Twin twin) {
        return twins.merge(request.caller().onADryRun(dryRun), id, accountId, twin);
    }
}
