package io.muster.attendance.thanks;

import io.muster.people.member.Member;
import io.muster.people.member.MemberStatus;
import io.muster.people.member.Members;
import io.muster.people.organization.RuleBook;
import io.muster.people.team.TeamMembers;
import io.muster.platform.Caller;
import io.muster.platform.Refusal;
import io.muster.platform.Right;
import io.muster.platform.db.ReadModel;
import io.muster.platform.db.Sql;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where members stand with their hours and perks. The member and the desk are shown the same. */
@ApplicationScoped
@ReadModel({"member", "organization"})
public class MemberHours {

    /** {@code balance} is what they can still have. It is negative if hours were taken back after they had it. */
    public record PerkBalance(
            Perk perk,
            long earned,
            int handedOut,
            long balance,
            @Nullable Long lastHandOutId,
            @Nullable Instant lastHandedOutAt) {}

    /** It has no contact and no answer, because door staff see it. An applicant has earned no perk. */
    public record HoursAndPerks(
            long organizationId,
            long accountId,
            String name,
            boolean accepted,
            List<String> teams,
            @Nullable Instant arrivedAt,
            long minutesBooked,
            long minutesWorked,
            @Nullable Integer targetMinutes,
            List<PerkBalance> perks) {

        /** How much more they are to book. */
        public long minutesOpen() {
            return targetMinutes == null ? 0 : Math.max(0, targetMinutes - minutesBooked);
        }
    }

    private record Handed(long accountId, long perkId, int times, long lastId, Instant lastAt) {}

    @Inject
    Members members;

    @Inject
    Perks perks;

    @Inject
    RuleBook rules;

    @Inject
    Sql sql;

    public HoursAndPerks of(Caller caller, long organizationId, long accountId) {
        if (!caller.isInPerson(accountId)) {
            members.requireWithin(
                    caller,
                    caller.may(Right.READ, organizationId) ? Right.READ : Right.DOOR,
                    organizationId,
                    accountId);
        }
        return of(organizationId, accountId);
    }

    /** With each of the caller's organizations that has a target or a perk. */
    public List<HoursAndPerks> own(Caller caller) {
        return sql.numbers("""
                SELECT /*+ JOIN_ORDER(m, o) */ o.id FROM member m JOIN organization o ON o.id = m.organization_id WHERE m.account_id = ? AND m.status = 'ACTIVE'
                  AND (o.target_minutes IS NOT NULL OR EXISTS (SELECT p.id FROM perk p WHERE p.organization_id = o.id)) ORDER BY o.id""", caller.accountId()).stream()
                .flatMap(id -> of(id, List.of(caller.accountId())).stream())
                .toList();
    }

    HoursAndPerks of(long organizationId, long accountId) {
        return of(organizationId, List.of(accountId)).stream()
                .findAny()
                .orElseThrow(() -> Refusal.notFound("member", accountId));
    }

    /** Without those who are no members, or only invited. */
    List<HoursAndPerks> of(long organizationId, List<Long> accountIds) {
        return ofMembers(
                organizationId,
                members.read(organizationId, accountIds).stream()
                        .filter(member -> member.status() == MemberStatus.ACTIVE)
                        .toList());
    }

    /** For a member whom the caller was allowed to read. */
    public HoursAndPerks of(long organizationId, Member member) {
        return ofMembers(organizationId, List.of(member)).get(0);
    }

    private List<HoursAndPerks> ofMembers(long organizationId, List<Member> found) {
        if (found.isEmpty()) {
            return List.of();
        }
        List<Perk> offered = perks.of(organizationId);
        Integer target = rules.of(organizationId).targetMinutes();
        List<Handed> handed = offered.isEmpty()
                ? List.of()
                : sql.list(
                        Handed.class,
                        "SELECT /*+ INDEX(hand_out hand_outs_of_account) */ account_id, perk_id, COUNT(*) AS times, MAX(id) AS last_id, MAX(created_at) AS last_at FROM hand_out WHERE account_id IN (?) AND perk_id IN (?) GROUP BY account_id, perk_id",
                        found.stream().map(Member::accountId).toList(),
                        offered.stream().map(Perk::id).toList());
        return found.stream()
                .map(member -> new HoursAndPerks(
                        organizationId,
                        member.accountId(),
                        member.name(),
                        member.accepted(),
                        member.teams().stream().map(TeamMembers.InTeam::name).toList(),
                        member.arrivedAt(),
                        member.minutesBooked(),
                        member.minutesWorked(),
                        target,
                        offered.stream()
                                .map(perk -> balanceOf(member, perk, handed))
                                .toList()))
                .toList();
    }

    private static PerkBalance balanceOf(Member member, Perk perk, List<Handed> handed) {
        long earned = member.accepted() ? perk.earnedBy(member.minutesWorked()) : 0;
        return handed.stream()
                .filter(one -> one.accountId() == member.accountId() && one.perkId() == perk.id())
                .findAny()
                .map(one ->
                        new PerkBalance(perk, earned, one.times(), earned - one.times(), one.lastId(), one.lastAt()))
                .orElseGet(() -> new PerkBalance(perk, earned, 0, earned, null, null));
    }
}
