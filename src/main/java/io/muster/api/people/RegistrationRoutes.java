package io.muster.api.people;

import io.muster.api.http.Anyone;
import io.muster.api.http.ApiRequest;
import io.muster.api.http.SuccessStatus;
import io.muster.people.account.AccountMails;
import io.muster.people.account.Enrolment;
import io.muster.people.account.Profile;
import io.muster.people.proof.Purpose;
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

@Path("/registrations")
@Tag(name = "Accounts by mail")
@Produces(MediaType.APPLICATION_JSON)
@ApplicationScoped
public class RegistrationRoutes {
    @Inject
    ClientAddress client;

    @Inject
    ApiRequest request;

    @Inject
    AccountMails mails;

    @Inject
    Enrolment enrolment;

    @POST
    @Anyone
    @SuccessStatus(202)
    @Operation(summary = "Ask for an account; the answer is the same for every address")
    public Accepted register(AccountMails.Registration registration) {
        return mails.register(client.get(), registration, request.language(), null);
    }

    @POST
    @Path("/confirm")
    @Anyone
    @SuccessStatus(201)
    @Lane(Workload.PASSWORDS)
    @Operation(summary = "Create the account with a mailed token")
    public Profile confirm(Enrolment.Confirmation confirmation) {
        return enrolment
                .confirm(client.get(), Purpose.REGISTRATION, confirmation, false)
                .account();
    }
}
