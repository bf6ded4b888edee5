package io.muster.api.people;

import io.muster.api.http.ApiRequest;
import io.muster.api.http.SuccessStatus;
import io.muster.people.account.Anonymisation;
import io.muster.people.privacy.PersonalData;
import io.muster.platform.concurrent.Workload;
import io.muster.platform.http.Lane;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

@Path("/accounts")
@Tag(name = "Accounts")
@Produces(MediaType.APPLICATION_JSON)
@ApplicationScoped
public class PersonalDataRoutes {
    @Inject
    ApiRequest request;

    @Inject
    PersonalData personalData;

    @GET
    @Path("/{id}/export")
    @Lane(Workload.EXPORTS)
    @Operation(summary = "Read an account with its roles, tokens, sign-ups and their history (self, administrator)")
    public PersonalData.AccountData export(@PathParam("id") long id) {
        return personalData.export(request.caller(), id);
    }

    @POST
    @Path("/{id}/anonymise")
    @SuccessStatus(204)
    @Operation(summary = "Erase the person behind an account, for good (self, administrator)")
    public void anonymise(@PathParam("id") long id, Anonymisation.AddressCheck check) {
        personalData.anonymise(request.caller(), id, check);
    }
}
