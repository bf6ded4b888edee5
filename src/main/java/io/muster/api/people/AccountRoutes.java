package io.muster.api.people;

import io.muster.api.http.ApiRequest;
import io.muster.api.http.Ids;
import io.muster.api.http.PageQuery;
import io.muster.api.http.SuccessStatus;
import io.muster.files.calendar.CalendarFeeds;
import io.muster.people.account.AccountEdits;
import io.muster.people.account.Accounts;
import io.muster.people.account.NewAccount;
import io.muster.people.account.Profile;
import io.muster.people.account.sso.Identities;
import io.muster.people.member.LoginLinks;
import io.muster.platform.Page;
import io.muster.platform.Refusal;
import io.muster.platform.concurrent.Workload;
import io.muster.platform.http.Lane;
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
import java.util.Objects;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

@Path("/accounts")
@Tag(name = "Accounts")
@Produces(MediaType.APPLICATION_JSON)
@ApplicationScoped
public class AccountRoutes {
    @Inject
    ApiRequest request;

    @Inject
    Accounts accounts;

    @Inject
    AccountEdits edits;

    @Inject
    LoginLinks loginLinks;

    @Inject
    CalendarFeeds feeds;

    @Inject
    Identities identities;

    @POST
    @SuccessStatus(201)
    @Lane(Workload.PASSWORDS)
    @Operation(summary = "Create an account, without sending mail (administrator)")
    public Profile create(NewAccount account) {
        return accounts.create(request.caller(), account);
    }

    @GET
    @Operation(summary = "Read accounts by id (self, administrator), or list or search them (administrator)")
    public Page<Profile> list(
            @QueryParam("ids") @Nullable Ids ids,
            @QueryParam("email") @Nullable String email,
            @QueryParam("phone") @Nullable String phone,
            @BeanParam PageQuery page) {
        if (Stream.of(ids, email, phone).filter(Objects::nonNull).count() > 1) {
            throw Refusal.invalid(email == null ? "phone" : "email", "cannot be given together with another filter");
        }
        return ids == null
                ? accounts.list(request.caller(), email == null ? phone : email, page.paging())
                : page.paging()
                        .sortedById(request.found(ids, accounts.get(request.caller(), ids.values())), Profile::id);
    }

    @GET
    @Path("/{id}")
    @Operation(summary = "Read an account (self, administrator)")
    public Profile get(@PathParam("id") long id) {
        return accounts.get(request.caller(), id);
    }

    @PATCH
    @Path("/{id}")
    @Operation(summary = "Rename, readdress, disable or enable an account (administrator)")
    public Profile edit(
            @PathParam("id") long id, @Schema(implementation = AccountEdits.AccountDraft.class) ObjectNode changes) {
        return edits.edit(request.caller(), id, changes);
    }

    @POST
    @Path("/{id}/login-links")
    @SuccessStatus(201)
    @Operation(summary = "Make a link that logs in to the account once (administrator)")
    public LoginLinks.IssuedLoginLink loginLink(@PathParam("id") long id) {
        return loginLinks.issue(request.caller(), id);
    }

    @POST
    @Path("/{id}/calendar")
    @SuccessStatus(201)
    @Operation(summary = "Make a calendar address, which ends the one before (self, administrator)")
    public CalendarFeeds.Feed createCalendar(@PathParam("id") long id) {
        return feeds.create(request.caller(), id);
    }

    @DELETE
    @Path("/{id}/calendar")
    @Operation(summary = "Revoke the calendar address (self, administrator)")
    public void revokeCalendar(@PathParam("id") long id) {
        feeds.revoke(request.caller(), id);
    }

    @GET
    @Path("/{id}/identities")
    @Operation(summary = "List who can log in to the account through single sign-on (self, administrator)")
    public Page<Identities.Identity> identities(@PathParam("id") long id) {
        return new Page<>(identities.of(request.caller(), id), null);
    }

    @DELETE
    @Path("/{id}/identities/{identityId}")
    @Operation(summary = "Disconnect an outside identity (self, administrator)")
    public void disconnect(@PathParam("id") long id, @PathParam("identityId") long identityId) {
        identities.remove(request.caller(), id, identityId);
    }
}
