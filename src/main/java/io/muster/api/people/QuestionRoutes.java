package io.muster.api.people;

import io.muster.api.http.ApiRequest;
import io.muster.api.http.ForOrganizationTokens;
import io.muster.api.http.OrganizationLookup;
import io.muster.api.http.PageQuery;
import io.muster.api.http.SuccessStatus;
import io.muster.api.http.TokenNeeds;
import io.muster.people.member.Question;
import io.muster.people.member.QuestionDraft;
import io.muster.people.member.Questions;
import io.muster.platform.Page;
import io.muster.platform.TokenRight;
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
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import tools.jackson.databind.node.ObjectNode;

@Path("/organizations")
@Tag(name = "Members")
@Produces(MediaType.APPLICATION_JSON)
@ForOrganizationTokens(OrganizationLookup.Itself.class)
@ApplicationScoped
@TokenNeeds(TokenRight.MEMBERS)
public class QuestionRoutes {
    @Inject
    ApiRequest request;

    @Inject
    Questions questions;

    @POST
    @Path("/{id}/questions")
    @SuccessStatus(201)
    @Operation(summary = "Add a question (coordinator)")
    public Question create(@PathParam("id") long id, QuestionDraft draft) {
        return questions.create(request.caller(), id, draft);
    }

    @GET
    @Path("/{id}/questions")
    @Operation(summary = "List the questions (member, coordinator)")
    public Page<Question> list(@PathParam("id") long id, @BeanParam PageQuery page) {
        return page.paging().sortedById(questions.list(request.caller(), id), Question::id);
    }

    @PATCH
    @Path("/{id}/questions/{questionId}")
    @Operation(summary = "Change a question (coordinator)")
    public Question edit(
            @PathParam("id") long id,
            @PathParam("questionId") long questionId,
            @Schema(implementation = QuestionDraft.class) ObjectNode changes) {
        return questions.edit(request.caller(), id, questionId, changes);
    }

    @DELETE
    @Path("/{id}/questions/{questionId}")
    @Operation(summary = "Delete a question and its answers (coordinator)")
    public void delete(@PathParam("id") long id, @PathParam("questionId") long questionId) {
        questions.delete(request.caller(), id, questionId);
    }
}
