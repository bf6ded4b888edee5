package io.muster.api.people;

import io.muster.api.http.Anyone;
import io.muster.people.account.Enrolment;
import io.muster.people.account.Profile;
import io.muster.people.proof.Purpose;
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

@Path("/address-proofs")
@Tag(name = "Accounts by mail")
@Produces(MediaType.APPLICATION_JSON)
@ApplicationScoped
public class AddressProofRoutes {
    @Inject
    ClientAddress client;

    @Inject
    Enrolment enrolment;

    @POST
    @Path("/confirm")
    @Anyone
    @Lane(Workload.PASSWORDS)
    @Operation(summary = "Prove a claimed address with its mailed token")
    public Profile confirm(Enrolment.Confirmation confirmation) {
        return enrolment
                .confirm(client.get(), Purpose.PROOF, confirmation, false)
                .account();
    }
}
