package io.muster.api.money;

import io.muster.api.http.ApiRequest;
import io.muster.api.http.Downloads;
import io.muster.api.http.MayCreate;
import io.muster.api.http.PageQuery;
import io.muster.api.http.SuccessStatus;
import io.muster.money.billing.Bills;
import io.muster.money.payrun.Adjustments;
import io.muster.money.payrun.Balances;
import io.muster.money.payrun.PayBook;
import io.muster.money.payrun.PayRunSummary;
import io.muster.money.payrun.PayRuns;
import io.muster.money.payrun.Payees;
import io.muster.money.payrun.PayoutDetails;
import io.muster.platform.Page;
import io.muster.platform.Refusal;
import io.muster.platform.Saved;
import io.muster.platform.sheet.Sheet;
import io.muster.platform.text.Texts;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.time.LocalDate;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;

@Path("/organizations")
@Tag(name = "Pay")
@Produces(MediaType.APPLICATION_JSON)
@ApplicationScoped
public class SettlementRoutes {

    @Inject
    ApiRequest call;

    @Inject
    PayRuns runs;

    @Inject
    Adjustments adjustments;

    @Inject
    Payees payees;

    @Inject
    PayBook book;

    @Inject
    Balances balances;

    @Inject
    Bills bills;

    @POST
    @Path("/{id}/pay-runs")
    @SuccessStatus(201)
    @MayCreate
    @Operation(summary = "Make a pay run; 200 on a dry run (coordinator)")
    public PayRunSummary.PayRunDetails make(
            @PathParam("id") long id, @QueryParam("dryRun") @Nullable Boolean dryRun, PayRuns.RunRequest request) {
        boolean real = !Boolean.TRUE.equals(dryRun);
        return call.answer(new Saved<>(
                real ? runs.make(call.caller(), id, request) : runs.preview(call.caller(), id, request), real));
    }

    @GET
    @Path("/{id}/pay-runs")
    @Operation(summary = "List the pay runs, newest first (coordinator)")
    public Page<PayRunSummary> runs(@PathParam("id") long id, @BeanParam PageQuery page) {
        return runs.list(call.caller(), id, page.paging());
    }

    @POST
    @Path("/{id}/adjustments")
    @SuccessStatus(201)
    @Operation(summary = "Add a bonus, a deduction or an advance (coordinator)")
    public Adjustments.Adjustment adjust(@PathParam("id") long id, Adjustments.NewAdjustment adjustment) {
        return adjustments.add(call.caller(), id, adjustment);
    }

    @GET
    @Path("/{id}/adjustments")
    @Operation(summary = "List the adjustments, newest first (coordinator)")
    public Page<Adjustments.Adjustment> adjustments(
            @PathParam("id") long id, @QueryParam("workerId") @Nullable Long workerId, @BeanParam PageQuery page) {
        return adjustments.list(call.caller(), id, workerId, page.paging());
    }

    @DELETE
    @Path("/{id}/adjustments/{adjustmentId}")
    @Operation(summary = "Withdraw an adjustment that no run has (coordinator)")
    public void withdraw(@PathParam("id") long id, @PathParam("adjustmentId") long adjustmentId) {
        adjustments.withdraw(call.caller(), id, adjustmentId);
    }

    @GET
    @Path("/{id}/members/{accountId}/balances")
    @Operation(summary = "Read what a member has earned, was paid and is still owed (self, coordinator)")
    public Page<Balances.Balance> balances(@PathParam("id") long id, @PathParam("accountId") long accountId) {
        return new Page<>(balances.of(call.caller(), id, accountId), null);
    }

    @GET
    @Path("/{id}/members/{accountId}/payout")
    @Operation(summary = "Read a member's payout details (self, coordinator)")
    public PayoutDetails payout(@PathParam("id") long id, @PathParam("accountId") long accountId) {
        return payees.of(call.caller(), id, accountId)
                .orElseThrow(() -> Refusal.notFound("payout account of member", accountId));
    }

    @PUT
    @Path("/{id}/members/{accountId}/payout")
    @Operation(summary = "Set a member's payout details (self, coordinator)")
    public PayoutDetails setPayout(
            @PathParam("id") long id, @PathParam("accountId") long accountId, PayoutDetails details) {
        payees.set(call.caller(), id, accountId, details);
        return details;
    }

    @DELETE
    @Path("/{id}/members/{accountId}/payout")
    @Operation(summary = "Remove a member's payout details (self, coordinator)")
    public void removePayout(@PathParam("id") long id, @PathParam("accountId") long accountId) {
        payees.set(call.caller(), id, accountId, null);
    }

    @GET
    @Path("/{id}/payer")
    @Operation(summary = "Read the account that SEPA files pay from (coordinator)")
    public PayBook.Payer payer(@PathParam("id") long id) {
        return book.payer(call.caller(), id).orElseThrow(() -> Refusal.notFound("payer of organization", id));
    }

    @PUT
    @Path("/{id}/payer")
    @Operation(summary = "Set the account that SEPA files pay from (coordinator)")
    public PayBook.Payer setPayer(@PathParam("id") long id, PayBook.Payer payer) {
        return book.setPayer(call.caller(), id, payer);
    }

    @GET
    @Path("/{id}/billing.csv")
    @Produces(Sheet.CSV)
    @Operation(summary = "Download the clients' bill (coordinator)")
    public Response billCsv(
            @PathParam("id") long id,
            @QueryParam("from") @Nullable LocalDate from,
            @QueryParam("to") @Nullable LocalDate to,
            @QueryParam("client") @Nullable String client,
            @QueryParam("margin") @Nullable Boolean margin,
            @QueryParam("separator") @Nullable String separator) {
        return Downloads.csv(
                bills.of(call.caller(), id, from, to, Texts.tidyOrNull(client), !Boolean.FALSE.equals(margin)),
                separator);
    }

    @GET
    @Path("/{id}/billing.xlsx")
    @Produces(Sheet.XLSX)
    @Operation(summary = "Download the clients' bill (coordinator)")
    public Response billXlsx(
            @PathParam("id") long id,
            @QueryParam("from") @Nullable LocalDate from,
            @QueryParam("to") @Nullable LocalDate to,
            @QueryParam("client") @Nullable String client,
            @QueryParam("margin") @Nullable Boolean margin) {
        return Downloads.xlsx(
                bills.of(call.caller(), id, from, to, Texts.tidyOrNull(client), !Boolean.FALSE.equals(margin)));
    }
}
