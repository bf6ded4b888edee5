package io.muster.api;

import io.muster.account.Accounts;
import io.muster.account.Profile;
import io.muster.api.http.Call;
import io.muster.api.http.PageQuery;
import io.muster.platform.Caller;
import io.muster.platform.Page;
import io.muster.signup.Rosters;
import io.muster.signup.SignUp;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

@Path("/me")
@Tag(name = "Accounts")
@Produces(MediaType.APPLICATION_JSON)
@ApplicationScoped
public class MyRoutes {
    /** The caller's account, and the ids of the organizations that it coordinates. */
    public record Me(long id, String email, String name, boolean administrator, List<Long> coordinates) {}

    @Inject
    Call call;

    @Inject
    Accounts accounts;

    @Inject
    Rosters rosters;

    @GET
    @Operation(summary = "Read the caller's account and rights")
    public Me me() {
        Caller caller = call.caller();
        Profile profile = accounts.get(caller, caller.accountId());
        return new Me(
                profile.id(),
                profile.email(),
                profile.name(),
                caller.administrator(),
                caller.organizations().stream().sorted().toList());
    }

    @GET
    @Path("/sign-ups")
    @Operation(summary = "List the caller's sign-ups")
    public Page<SignUp> signUps(@BeanParam PageQuery page) {
        return rosters.mine(call.caller(), page.paging());
    }
}
