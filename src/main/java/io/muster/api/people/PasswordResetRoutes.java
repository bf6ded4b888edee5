package io.muster.api.people;

import io.muster.api.http.Anyone;
import io.muster.api.http.SuccessStatus;
import io.muster.people.account.AccountMails;
import io.muster.people.account.PasswordChanges;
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

@Path("/password-resets")
@Tag(name = "Accounts by mail")
@Produces(MediaType.APPLICATION_JSON)
@ApplicationScoped
public class PasswordResetRoutes {
    @Inject
    ClientAddress client;

    @Inject
    AccountMails mails;

    @Inject
    PasswordChanges passwords;

    @POST
    @Anyone
    @SuccessStatus(202)
    @Operation(
            summary = "Ask for a reset mail, or for a code by SMS; the answer is the same for every address and number")
    public Accepted request(AccountMails.ResetRequest request) {
        return mails.requestReset(client.get(), request, null);
    }

    @POST
    @Path("/confirm")
    @Anyone
    @Lane(Workload.PASSWORDS)
    @Operation(summary = "Choose a new password with a mailed token")
    public void confirm(PasswordChanges.PasswordReset reset) {
        passwords.reset(reset);
    }
}
