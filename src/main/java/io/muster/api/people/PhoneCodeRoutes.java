package io.muster.api.people;

import io.muster.api.http.Anyone;
import io.muster.api.http.ApiRequest;
import io.muster.api.http.SuccessStatus;
import io.muster.people.account.CodeRequests;
import io.muster.people.account.Tokens;
import io.muster.platform.Accepted;
import io.muster.platform.concurrent.Workload;
import io.muster.platform.http.ClientAddress;
import io.muster.platform.http.Lane;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

@Path("/phone-codes")
@Tag(name = "Accounts")
@Produces(MediaType.APPLICATION_JSON)
@ApplicationScoped
public class PhoneCodeRoutes {
    @Inject
    ApiRequest apiRequest;

    @Inject
    ClientAddress client;

    @Inject
    CodeRequests codes;

    @POST
    @Anyone
    @SuccessStatus(202)
    @Operation(summary = "Ask for a code by SMS; the answer is the same for every number")
    public Accepted request(CodeRequests.CodeRequest request) {
        return codes.request(client.get(), request);
    }

    @POST
    @Path("/confirm")
    @Anyone
    @SuccessStatus(201)
    @Lane(Workload.PASSWORDS)
    @Operation(summary = "Prove a number with its code, choose a password, and log in")
    public Tokens.Entered confirm(CodeRequests.CodeConfirmation confirmation) {
        return codes.confirm(client.get(), confirmation, apiRequest.language());
    }
}
