package io.muster.attendance.thanks;

import com.google.common.collect.Maps;
import io.muster.people.account.Accounts;
import io.muster.people.member.MemberStatus;
import io.muster.people.member.Members;
import io.muster.people.member.MembersChanged;
import io.muster.people.member.Memberships;
import io.muster.people.member.Merging;
import io.muster.people.selection.MemberFilter;
import io.muster.people.selection.MemberSearch;
import io.muster.platform.Caller;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.Right;
import io.muster.platform.Transactions;
import io.muster.platform.config.Settings;
import io.muster.platform.db.Sql;
import io.muster.platform.privacy.DataExport;
import io.muster.platform.privacy.Erasure;
import io.muster.platform.text.Search;
import io.muster.staffing.signup.SignUpCodes;
import io.muster.staffing.signup.SignUpStore;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Event;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** Where members are found by a code or their name, are marked as arrived, and get their perks. Door staff may serve it, and see only names and hours. */
@ApplicationScoped
public class Desk {

    public static final String PAGE = "/admin/desk";

    private static final int MOST_FOUND = 20;

    /** An arrival so soon after the last is the same one. */
    private static final Duration SAME_ARRIVAL = Duration.ofHours(12);

    /** With {@code handedOut}, the count that the desk saw, a second tap or a second desk hands out no second one. */
    public record HandOutRequest(@Nullable Integer handedOut) {}

    /** One of a perk, given to a member. */
    public record HandOut(long id, long perkId, long workerId, long actorId, Instant createdAt) {}

    @Inject
    MemberHours hours;

    @Inject
    Members members;

    @Inject
    MemberSearch search;

    @Inject
    Memberships memberships;

    @Inject
    SignUpCodes codes;

    @Inject
    SignUpStore signUps;

    @Inject
    Accounts accounts;

    @Inject
    Transactions transactions;

    @Inject
    Settings settings;

    @Inject
    Sql sql;

    @Inject
    Clock clock;

    @Inject
    Event<MembersChanged> events;

    /** What the caller's own QR code holds. It is an address, so that a phone's own camera opens the desk. */
    public String ownCode(Caller caller, long organizationId) {
        return settings.publicUrl() + PAGE + "?organization=" + organizationId + "&q="
                + codes.of(SignUpCodes.Use.MEMBER, caller.accountId());
    }

    /** By their own code, that of one of their shifts, their worker number, or words of their name. The first twenty. */
    public List<MemberHours.HoursAndPerks> find(Caller caller, long organizationId, String text) {
        String code = text.strip().replaceFirst(".*=", "");
        if (code.matches("#?\\d{1,9}")) {
            var number = MemberFilter.of(List.of(Long.valueOf(code.replace("#", ""))));
            List<Long> numbered = search.select(caller, Right.DOOR, organizationId, number);
            if (!numbered.isEmpty()) {
                return hours.of(organizationId, numbered);
            }
        }
        Optional<Long> holder = codes.read(SignUpCodes.Use.MEMBER, code)
                .or(() -> codes.read(SignUpCodes.Use.DOOR, code)
                        .map(id -> signUps.get(id).workerId()));
        List<Long> ids = search.select(
                caller,
                Right.DOOR,
                organizationId,
                holder.isPresent() || text.isBlank()
                        ? MemberFilter.of(holder.stream().toList())
                        : MemberFilter.finding(text, MemberStatus.ACTIVE));
        if (holder.isEmpty() && !caller.may(Right.READ, organizationId)) {
            // Or a search would tell them whose a phone number is.
            ids = Maps.filterValues(members.namesOf(organizationId, ids), Search.of(text)::finds).keySet().stream()
                    .sorted()
                    .toList();
        }
        return hours.of(organizationId, ids.stream().limit(MOST_FOUND).toList());
    }

    /** Safe to repeat. */
    public MemberHours.HoursAndPerks setArrived(Caller caller, long organizationId, long accountId, boolean arrived) {
        members.requireWithin(caller, Right.DOOR, organizationId, accountId);
        return transactions.call(() -> {
            accounts.lock(List.of(accountId));
            Instant last = hours.of(organizationId, accountId).arrivedAt();
            if (arrived ? !isRecent(last) : last != null) {
                memberships.setArrival(organizationId, accountId, arrived ? clock.instant() : null);
                events.fire(MembersChanged.of(
                        organizationId,
                        accountId,
                        arrived ? MembersChanged.Action.ARRIVED : MembersChanged.Action.EDITED,
                        arrived ? "" : "arrivedAt",
                        caller.accountId()));
            }
            return hours.of(organizationId, accountId);
        });
    }

    public boolean isRecent(@Nullable Instant arrival) {
        return arrival != null && arrival.plus(SAME_ARRIVAL).isAfter(clock.instant());
    }

    /** The member's lock puts two desks one after the other. */
    public HandOut handOut(Caller caller, long organizationId, long accountId, long perkId, HandOutRequest request) {
        members.requireWithin(caller, Right.DOOR, organizationId, accountId);
        return transactions.change(caller, () -> {
            accounts.lock(List.of(accountId));
            MemberHours.PerkBalance perk = balanceOf(organizationId, accountId, perkId);
            if (request.handedOut() != null && request.handedOut() != perk.handedOut()) {
                throw Refusal.of(RefusalCode.HANDED_OUT_MEANWHILE);
            } else if (perk.balance() <= 0) {
                throw Refusal.of(RefusalCode.NOT_EARNED);
            }
            Instant now = clock.instant().truncatedTo(ChronoUnit.MICROS);
            long id = sql.insertForIds(
                            "hand_out (perk_id, account_id, actor_id, created_at)",
                            List.of(List.of(perkId, accountId, caller.accountId(), now)))
                    .get(0);
            events.fire(MembersChanged.of(
                    organizationId,
                    accountId,
                    MembersChanged.Action.HANDED_OUT,
                    String.valueOf(perkId),
                    caller.accountId()));
            return new HandOut(id, perkId, accountId, caller.accountId(), now);
        });
    }

    /** For a slip. Door staff and leads can take back only their own. Safe to repeat. */
    public void takeBack(Caller caller, long organizationId, long accountId, long perkId, long id) {
        members.requireWithin(caller, Right.DOOR, organizationId, accountId);
        transactions.run(() -> {
            accounts.lock(List.of(accountId));
            balanceOf(organizationId, accountId, perkId);
            for (long actorId : sql.numbers(
                    "SELECT actor_id FROM hand_out WHERE id = ? AND account_id = ? AND perk_id = ?",
                    id,
                    accountId,
                    perkId)) {
                if (actorId != caller.accountId()) {
                    caller.require(Right.MEMBERS, organizationId);
                }
                sql.update("DELETE FROM hand_out WHERE id = ?", id);
                events.fire(MembersChanged.of(
                        organizationId,
                        accountId,
                        MembersChanged.Action.TAKEN_BACK,
                        String.valueOf(perkId),
                        caller.accountId()));
            }
        });
    }

    void move(@Observes Merging merging) {
        sql.update("UPDATE hand_out SET account_id = ? WHERE account_id = ?", merging.keptId(), merging.twinId());
    }

    void erase(@Observes Erasure erased) {
        sql.update("DELETE FROM hand_out WHERE account_id = ?", erased.accountId());
    }

    /** A perk that the person was given. */
    public record OwnHandOut(long organizationId, String perk, Instant createdAt) {}

    @Schema
    public record HandOutsPart(List<OwnHandOut> handOuts) implements DataExport.Part {}

    void export(@Observes DataExport export) {
        export.add(new HandOutsPart(sql.list(
                OwnHandOut.class,
                "SELECT p.organization_id, p.name AS perk, h.created_at FROM hand_out h JOIN perk p ON p.id = h.perk_id WHERE h.account_id = ? ORDER BY h.id",
                export.accountId())));
    }

    private MemberHours.PerkBalance balanceOf(long organizationId, long accountId, long perkId) {
        return hours.of(organizationId, accountId).perks().stream()
                .filter(one -> one.perk().id() == perkId)
                .findAny()
                .orElseThrow(() -> Refusal.notFound("perk", perkId));
    }
}
