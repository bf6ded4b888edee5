package io.muster.api.people;

import io.muster.api.http.Anyone;
import io.muster.api.http.SuccessStatus;
import io.muster.people.account.Tokens;
import io.muster.people.member.LoginLinks;
import io.muster.platform.concurrent.Workload;
import io.muster.platform.http.Lane;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

@Path("/login-links")
@Tag(name = "Accounts")
@Produces(MediaType.APPLICATION_JSON)
@ApplicationScoped
public class LoginLinkRoutes {
    @Inject
    LoginLinks links;

    @POST
    @Path("/confirm")
    @Anyone
    @SuccessStatus(201)
    @Lane(Workload.PASSWORDS)
    @Operation(summary = "Log in with a login link")
    public Tokens.Entered confirm(LoginLinks.LinkLogin login) {
        return links.use(login);
    }
}
