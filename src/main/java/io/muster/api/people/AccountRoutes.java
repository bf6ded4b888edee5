package io.muster.api.people;

import io.muster.api.http.ApiRequest;
import io.muster.api.http.Ids;
import io.muster.api.http.PageQuery;
import io.muster.api.http.SuccessStatus;
import io.muster.files.calendar.CalendarFeeds;
import io.muster.people.account.AccountEdits;
import io.muster.people.account.Accounts;
import io.muster.people.account.Anonymisation;
import io.muster.people.account.NewAccount;
import io.muster.people.account.Profile;
import io.muster.people.account.Tokens;
import io.muster.people.account.sso.Identities;
import io.muster.people.member.LoginLinks;
import io.muster.people.privacy.PersonalData;
import io.muster.platform.Affected;
import io.muster.platform.Page;
import io.muster.platform.Refusal;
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
    ApiRequest call;

    @Inject
    Accounts accounts;

    @Inject
    AccountEdits edits;

    @Inject
    Tokens tokens;

    @Inject
    LoginLinks loginLinks;

    @Inject
    CalendarFeeds feeds;

    @Inject
    PersonalData personalData;

    @Inject
    Identities identities;

    @POST
    @SuccessStatus(201)
    @Operation(summary = "Create an account, without sending mail (administrator)")
    public Profile create(NewAccount account) {
        return accounts.create(call.caller(), account);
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
                ? accounts.list(call.caller(), email == null ? phone : email, page.paging())
                : page.paging().sortedById(call.found(ids, accounts.get(call.caller(), ids.values())), Profile::id);
    }

    @GET
    @Path("/{id}")
    @Operation(summary = "Read an account (self, administrator)")
    public Profile get(@PathParam("id") long id) {
        return accounts.get(call.caller(), id);
    }

    @PATCH
    @Path("/{id}")
    @Operation(summary = "Rename, readdress, disable or enable an account (administrator)")
    public Profile edit(
            @PathParam("id") long id, @Schema(implementation = AccountEdits.AccountDraft.class) ObjectNode changes) {
        return edits.edit(call.caller(), id, changes);
    }

    @POST
    @Path("/{id}/tokens")
    @SuccessStatus(201)
    @Operation(summary = "Create an API token (self, administrator)")
    public Tokens.NewToken createToken(@PathParam("id") long id, Tokens.TokenRequest request) {
        return tokens.create(call.caller(), id, request);
    }

    @GET
    @Path("/{id}/tokens")
    @Operation(summary = "List an account's logins and API tokens (self, administrator)")
    public Page<Tokens.TokenDetails> tokens(@PathParam("id") long id, @BeanParam PageQuery page) {
        return tokens.list(call.caller(), id, page.paging());
    }

    @DELETE
    @Path("/{id}/tokens")
    @Operation(summary = "Revoke all API tokens (self, administrator)")
    public Affected revokeAll(@PathParam("id") long id) {
        return tokens.revokeAll(call.caller(), id);
    }

    @DELETE
    @Path("/{id}/tokens/{tokenId}")
    @Operation(summary = "Revoke a token (self, administrator)")
    public void revoke(@PathParam("id") long id, @PathParam("tokenId") long tokenId) {
        tokens.revoke(call.caller(), id, tokenId);
    }

    @POST
    @Path("/{id}/login-links")
    @SuccessStatus(201)
    @Operation(summary = "Make a link that logs in to the account once (administrator)")
    public LoginLinks.LoginLink loginLink(@PathParam("id") long id) {
        return loginLinks.issue(call.caller(), id);
    }

    @POST
    @Path("/{id}/calendar")
    @SuccessStatus(201)
    @Operation(summary = "Make a calendar address, which ends the one before (self, administrator)")
    public CalendarFeeds.Feed createCalendar(@PathParam("id") long id) {
        return feeds.create(call.caller(), id);
    }

    @DELETE
    @Path("/{id}/calendar")
    @Operation(summary = "Revoke the calendar address (self, administrator)")
    public void revokeCalendar(@PathParam("id") long id) {
        feeds.revoke(call.caller(), id);
    }

    @GET
    @Path("/{id}/export")
    @Operation(summary = "Read an account with its roles, tokens, sign-ups and their history (self, administrator)")
    public PersonalData.AccountData export(@PathParam("id") long id) {
        return personalData.export(call.caller(), id);
    }

    @POST
    @Path("/{id}/anonymise")
    @SuccessStatus(204)
    @Operation(summary = "Erase the person behind an account, for good (self, administrator)")
    public void anonymise(@PathParam("id") long id, Anonymisation.AddressCheck check) {
        personalData.anonymise(call.caller(), id, check);
    }

    @GET
    @Path("/{id}/identities")
    @Operation(summary = "List who can log in to the account through single sign-on (self, administrator)")
    public Page<Identities.Identity> identities(@PathParam("id") long id) {
        return new Page<>(identities.of(call.caller(), id), null);
    }

    @DELETE
    @Path("/{id}/identities/{identityId}")
    @Operation(summary = "Disconnect an outside identity (self, administrator)")
    public void disconnect(@PathParam("id") long id, @PathParam("identityId") long identityId) {
        identities.remove(call.caller(), id, identityId);
    }
}
