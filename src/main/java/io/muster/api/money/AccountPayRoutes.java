package io.muster.api.money;

import io.muster.api.http.ApiRequest;
import io.muster.api.http.PageQuery;
import io.muster.money.payrun.Balances;
import io.muster.money.payrun.PayQueries;
import io.muster.money.payrun.Statements;
import io.muster.platform.Page;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

@Path("/accounts")
@Tag(name = "Pay")
@Produces(MediaType.APPLICATION_JSON)
@ApplicationScoped
public class AccountPayRoutes {

    @Inject
    PayQueries queries;

    @Inject
    ApiRequest request;

    @Inject
    Statements statements;

    @Inject
    Balances balances;

    @GET
    @Path("/{id}/statements")
    @Operation(summary = "List an account's statements, newest first (self, administrator)")
    public Page<Statements.Statement> statements(@PathParam("id") long id, @BeanParam PageQuery page) {
        return statements.of(request.caller(), id, page.paging());
    }

    @GET
    @Path("/{id}/balances")
    @Operation(summary = "Read what an account has earned, was paid and is still owed (self, administrator)")
    public Page<Balances.Balance> balances(@PathParam("id") long id) {
        return new Page<>(balances.of(request.caller(), id), null);
    }

    @GET
    @Path("/{id}/pay-queries")
    @Operation(summary = "List an account's queries with their answers, newest first (self, administrator)")
    public Page<PayQueries.PayQuery> queries(@PathParam("id") long id, @BeanParam PageQuery page) {
        return queries.of(request.caller(), id, page.paging());
    }
}
