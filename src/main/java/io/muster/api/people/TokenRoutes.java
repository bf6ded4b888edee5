package io.muster.api.people;

import io.muster.api.http.Anyone;
import io.muster.api.http.ApiRequest;
import io.muster.api.http.ForOrganizationTokens;
import io.muster.api.http.OrganizationLookup;
import io.muster.api.http.SuccessStatus;
import io.muster.api.http.TokenNeeds;
import io.muster.people.account.Tokens;
import io.muster.people.account.factor.Verifications;
import io.muster.platform.Caller;
import io.muster.platform.TokenRight;
import io.muster.platform.concurrent.Workload;
import io.muster.platform.http.ClientAddress;
import io.muster.platform.http.Lane;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

@Path("/tokens")
@Tag(name = "Accounts")
@Produces(MediaType.APPLICATION_JSON)
@ApplicationScoped
public class TokenRoutes {
    @Inject
    Verifications verifications;

    @Inject
    ClientAddress client;

    @Inject
    ApiRequest request;

    @Inject
    Tokens tokens;

    @POST
    @Anyone
    @SuccessStatus(201)
    @Lane(Workload.PASSWORDS)
    @Operation(summary = "Log in")
    public Tokens.Login logIn(Tokens.Credentials credentials) {
        return verifications.logIn(client.get(), credentials);
    }

    @POST
    @Path("/confirm")
    @Anyone
    @SuccessStatus(201)
    @Lane(Workload.PASSWORDS)
    @Operation(summary = "Complete a login with its second factor, or make it fresh")
    public Tokens.Login confirm(Verifications.CodeForLogin code) {
        return verifications.byCode(code);
    }

    @DELETE
    @Path("/current")
    @ForOrganizationTokens(OrganizationLookup.None.class)
    @Operation(summary = "Log out: revoke the token of this request")
    @TokenNeeds({TokenRight.READ, TokenRight.PLAN, TokenRight.MEMBERS, TokenRight.PAY, TokenRight.PAYOUT})
    public void logOut() {
        Caller caller = request.caller();
        tokens.revoke(caller, caller.accountId(), caller.tokenId());
    }
}
