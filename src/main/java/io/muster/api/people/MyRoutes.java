package io.muster.api.people;

import io.muster.api.http.ApiRequest;
import io.muster.api.http.PageQuery;
import io.muster.api.http.SuccessStatus;
import io.muster.api.http.TokenNeeds;
import io.muster.attendance.roster.Rosters;
import io.muster.people.account.Accounts;
import io.muster.people.account.PasswordChanges;
import io.muster.people.account.Preferences;
import io.muster.people.account.Profile;
import io.muster.people.account.factor.SecondFactors;
import io.muster.people.member.OwnMemberships;
import io.muster.platform.Caller;
import io.muster.platform.Page;
import io.muster.platform.Right;
import io.muster.platform.TokenRight;
import io.muster.platform.concurrent.Workload;
import io.muster.platform.http.ClientAddress;
import io.muster.platform.http.Lane;
import io.muster.platform.json.Json;
import io.muster.platform.text.Language;
import io.muster.staffing.signup.SignUpDetails;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PATCH;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

@Path("/me")
@Tag(name = "Accounts")
@Produces(MediaType.APPLICATION_JSON)
@ApplicationScoped
public class MyRoutes {
    /** The caller's account, and the ids of the organizations that it coordinates. */
    public record Me(
            long id,
            String email,
            @Nullable String phone,
            String name,
            Language language,
            boolean administrator,
            List<Long> coordinates) {}

    @Inject
    SecondFactors factors;

    @Inject
    ClientAddress client;

    @Inject
    ApiRequest request;

    @Inject
    Accounts accounts;

    @Inject
    Rosters rosters;

    @Inject
    PasswordChanges passwords;

    @Inject
    OwnMemberships memberships;

    @GET
    @Operation(summary = "Read the caller's account and rights")
    @TokenNeeds({TokenRight.READ, TokenRight.PLAN, TokenRight.MEMBERS, TokenRight.PAY, TokenRight.PAYOUT})
    public Me me() {
        return withRights(accounts.get(request.caller(), request.caller().accountId()));
    }

    @PATCH
    @Operation(summary = "Change the caller's name or language")
    public Me edit(@Schema(implementation = Preferences.class) ObjectNode changes) {
        return withRights(accounts.edit(request.caller(), current -> Json.patch(current, changes, Preferences.class)));
    }

    @POST
    @Path("/password")
    @SuccessStatus(204)
    @Lane(Workload.PASSWORDS)
    @Operation(summary = "Change the caller's password, and end their other logins")
    public void changePassword(PasswordChanges.PasswordChange change) {
        passwords.change(request.caller(), client.get(), change);
    }

    @GET
    @Path("/sign-ups")
    @Operation(summary = "List the caller's sign-ups")
    public Page<SignUpDetails> signUps(@BeanParam PageQuery page) {
        return rosters.ofWorker(request.caller(), request.caller().accountId(), page.paging());
    }

    @GET
    @Path("/organizations")
    @Operation(summary = "List the organizations that the caller belongs to or is invited to")
    public Page<OwnMemberships.OwnMembership> organizations(@BeanParam PageQuery page) {
        return page.paging().sortedById(memberships.of(request.caller()), OwnMemberships.OwnMembership::organizationId);
    }

    private Me withRights(Profile profile) {
        Caller caller = request.caller();
        return new Me(
                profile.id(),
                profile.email(),
                profile.phone(),
                profile.name(),
                profile.language(),
                caller.administrator(),
                List.copyOf(caller.organizationsWith(Right.ORGANIZE)));
    }

    @POST
    @Path("/one-time-passwords")
    @SuccessStatus(201)
    @Operation(summary = "Get a secret for an authenticator app (fresh login)")
    public SecondFactors.AppSecret beginApp() {
        return factors.beginApp(request.caller(), null);
    }

    @POST
    @Path("/one-time-passwords/confirm")
    @SuccessStatus(201)
    @Operation(summary = "Add the app with its first code (fresh login)")
    public SecondFactors.RecoveryCodes addApp(SecondFactors.NewApp app) {
        return factors.addApp(request.caller(), app);
    }

    @POST
    @Path("/recovery-codes")
    @SuccessStatus(201)
    @Operation(summary = "Replace the recovery codes (fresh login)")
    public SecondFactors.RecoveryCodes renewRecoveryCodes() {
        return factors.renewRecoveryCodes(request.caller());
    }
}
