package io.muster.api.people;

import io.muster.api.http.ApiRequest;
import io.muster.api.http.ForOrganizationTokens;
import io.muster.api.http.OrganizationLookup;
import io.muster.api.http.PageQuery;
import io.muster.api.http.SuccessStatus;
import io.muster.api.http.TokenNeeds;
import io.muster.attendance.thanks.Credits;
import io.muster.attendance.thanks.Desk;
import io.muster.attendance.thanks.HourCertificates;
import io.muster.attendance.thanks.MemberHours;
import io.muster.attendance.thanks.Perk;
import io.muster.attendance.thanks.Perks;
import io.muster.people.member.Members;
import io.muster.people.member.Reliability;
import io.muster.platform.Page;
import io.muster.platform.TokenRight;
import io.muster.platform.text.Texts;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PATCH;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;
import java.time.LocalDate;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

@Path("/organizations")
@Tag(name = "Hours and perks")
@Produces(MediaType.APPLICATION_JSON)
@ForOrganizationTokens(OrganizationLookup.Itself.class)
@ApplicationScoped
@TokenNeeds(TokenRight.MEMBERS)
public class ThanksRoutes {

    @Inject
    Members members;

    @Inject
    ApiRequest request;

    @Inject
    Perks perks;

    @Inject
    Credits credits;

    @Inject
    MemberHours hours;

    @Inject
    Desk desk;

    @Inject
    HourCertificates certificates;

    @GET
    @Path("/{id}/perks")
    @Operation(summary = "List the perks (member)")
    public Page<Perk> perks(@PathParam("id") long id) {
        return new Page<>(perks.list(request.caller(), id), null);
    }

    @POST
    @Path("/{id}/perks")
    @SuccessStatus(201)
    @Operation(summary = "Offer a perk (coordinator)")
    public Perk createPerk(@PathParam("id") long id, Perks.PerkDraft perk) {
        return perks.create(request.caller(), id, perk);
    }

    @PATCH
    @Path("/{id}/perks/{perkId}")
    @Operation(summary = "Change a perk (coordinator)")
    public Perk editPerk(
            @PathParam("id") long id,
            @PathParam("perkId") long perkId,
            @Schema(implementation = Perks.PerkDraft.class) ObjectNode changes) {
        return perks.edit(request.caller(), id, perkId, changes);
    }

    @DELETE
    @Path("/{id}/perks/{perkId}")
    @Operation(summary = "Delete a perk, with its hand-outs (coordinator)")
    public void deletePerk(@PathParam("id") long id, @PathParam("perkId") long perkId) {
        perks.delete(request.caller(), id, perkId);
    }

    @GET
    @Path("/{id}/members/{accountId}/reliability")
    @Operation(summary = "Read how a member has kept their shifts (self, lead, dispatcher, bookkeeper)")
    public Reliability reliability(@PathParam("id") long id, @PathParam("accountId") long accountId) {
        return members.reliabilityOf(request.caller(), id, accountId);
    }

    @GET
    @Path("/{id}/members/{accountId}/hours")
    @Operation(summary = "Read a member's hours, target and perks (self, any role)")
    public MemberHours.HoursAndPerks hours(@PathParam("id") long id, @PathParam("accountId") long accountId) {
        return hours.of(request.caller(), id, accountId);
    }

    @GET
    @Path("/{id}/members/{accountId}/certificate")
    @Operation(summary = "Read a member's certificate of hours (self, dispatcher)")
    public HourCertificates.HourCertificate certificate(
            @PathParam("id") long id,
            @PathParam("accountId") long accountId,
            @QueryParam("from") @Nullable LocalDate from,
            @QueryParam("to") @Nullable LocalDate to) {
        return certificates.of(request.caller(), id, accountId, from, to);
    }

    @GET
    @Path("/{id}/members/{accountId}/credits")
    @Operation(summary = "List a member's manual credit, newest first (self, lead, dispatcher, bookkeeper)")
    public Page<Credits.CreditDetails> credits(
            @PathParam("id") long id, @PathParam("accountId") long accountId, @BeanParam PageQuery page) {
        return credits.of(request.caller(), id, accountId, page.paging());
    }

    @POST
    @Path("/{id}/members/{accountId}/credits")
    @SuccessStatus(201)
    @Operation(summary = "Credit hours by hand (dispatcher)")
    public Credits.CreditDetails credit(
            @PathParam("id") long id, @PathParam("accountId") long accountId, Credits.NewCredit credit) {
        return credits.add(request.caller(), id, accountId, credit);
    }

    @DELETE
    @Path("/{id}/members/{accountId}/credits/{creditId}")
    @Operation(summary = "Take manual credit back (dispatcher)")
    public void deleteCredit(
            @PathParam("id") long id, @PathParam("accountId") long accountId, @PathParam("creditId") long creditId) {
        credits.delete(request.caller(), id, accountId, creditId);
    }

    @GET
    @Path("/{id}/desk")
    @Operation(summary = "Find members by a code, their id or their name (door, lead, dispatcher)")
    public Page<MemberHours.HoursAndPerks> find(@PathParam("id") long id, @QueryParam("q") @Nullable String q) {
        return new Page<>(desk.find(request.caller(), id, Texts.tidy(q)), null);
    }

    @PUT
    @Path("/{id}/members/{accountId}/arrival")
    @Operation(summary = "Mark a member as arrived (door, lead, dispatcher)")
    public MemberHours.HoursAndPerks arrive(@PathParam("id") long id, @PathParam("accountId") long accountId) {
        return desk.setArrived(request.caller(), id, accountId, true);
    }

    @DELETE
    @Path("/{id}/members/{accountId}/arrival")
    @Operation(summary = "Take an arrival back (door, lead, dispatcher)")
    public void undoArrival(@PathParam("id") long id, @PathParam("accountId") long accountId) {
        desk.setArrived(request.caller(), id, accountId, false);
    }

    @POST
    @Path("/{id}/members/{accountId}/perks/{perkId}/hand-outs")
    @SuccessStatus(201)
    @Operation(
            summary = "Hand out one of a perk (door, lead, dispatcher)",
            description = "409: not-earned or handed-out-meanwhile.")
    public Desk.HandOut handOut(
            @PathParam("id") long id,
            @PathParam("accountId") long accountId,
            @PathParam("perkId") long perkId,
            @RequestBody(required = false) Desk.HandOutRequest seen) {
        return desk.handOut(request.caller(), id, accountId, perkId, seen);
    }

    @DELETE
    @Path("/{id}/members/{accountId}/perks/{perkId}/hand-outs/{handOutId}")
    @Operation(summary = "Take a hand-out back (whoever made it, dispatcher)")
    public void takeBack(
            @PathParam("id") long id,
            @PathParam("accountId") long accountId,
            @PathParam("perkId") long perkId,
            @PathParam("handOutId") long handOutId) {
        desk.takeBack(request.caller(), id, accountId, perkId, handOutId);
    }
}
