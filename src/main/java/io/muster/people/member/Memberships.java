package io.muster.people.member;

import io.muster.people.account.AccountEvent;
import io.muster.people.team.TeamMembers;
import io.muster.platform.Refusal;
import io.muster.platform.db.Entities;
import io.muster.platform.db.ReadModel;
import io.muster.platform.db.Sql;
import io.muster.platform.privacy.Erasure;
import io.muster.platform.text.Search;
import io.muster.platform.text.Texts;
import jakarta.annotation.Priority;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Event;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The {@code member} table, for the features that make members. A write needs the account's lock. Checks no rights. */
@ApplicationScoped
@ReadModel("account")
public class Memberships {
    /** As much of a member's search text as an index can hold. */
    static final int SEARCHED = 700;

    private static final String FOUND_BY = "LEFT(" + Search.OF_ACCOUNT + ", " + SEARCHED + ")";
    private static final String SEARCH_TEXT = "search_text = LEFT(CONCAT_WS(' ', (SELECT " + FOUND_BY
            + " FROM account a WHERE a.id = member.account_id), LOWER(other_contacts)), " + SEARCHED + ")";

    /** How somebody comes to an organization. */
    public enum Way {
        SIGN_UP,
        LINK,
        /** By a link that makes applicants. */
        APPLICATION,
        INVITATION,
        APPOINTMENT
    }

    @Inject
    MemberTags tags;

    @Inject
    TeamMembers teamMembers;

    @Inject
    Sql sql;

    @Inject
    Entities entities;

    @Inject
    Event<MembersChanged> events;

    @Inject
    Clock clock;

    public boolean isActive(long organizationId, long accountId) {
        return statusOf(organizationId, List.of(accountId)).get(accountId) == MemberStatus.ACTIVE;
    }

    /** Whoever signs up has come to the organization: strangers, and those who had left or were only invited. */
    public void signedUp(long organizationId, List<Long> strangers, List<Long> returning) {
        activate(organizationId, strangers, returning);
        returning.forEach(id -> events.fire(
                MembersChanged.of(organizationId, id, MembersChanged.Action.JOINED, Texts.slug(Way.SIGN_UP), id)));
    }

    public long countApplicants(long organizationId) {
        return sql.numbers(
                        "SELECT COUNT(*) FROM member WHERE organization_id = ? AND status = 'ACTIVE' AND acceptance = 'APPLICANT'",
                        organizationId)
                .get(0);
    }

    /** Those of the accounts whom {@link #accept} would let in. */
    public List<Long> applicantsAmong(long organizationId, Collection<Long> accountIds) {
        return accountIds.isEmpty()
                ? List.of()
                : sql.numbers(
                        "SELECT account_id FROM member WHERE organization_id = ? AND account_id IN (?) AND status = 'ACTIVE' AND acceptance = 'APPLICANT'",
                        organizationId,
                        accountIds);
    }

    /** Lets in the applicants among the accounts. */
    public void accept(long organizationId, Collection<Long> accountIds, long actorId) {
        List<Long> applicants = applicantsAmong(organizationId, accountIds);
        if (!applicants.isEmpty()) {
            setAccepted(organizationId, applicants);
            events.fire(new MembersChanged(organizationId, applicants, MembersChanged.Action.ACCEPTED, "", actorId));
        }
    }

    /** Also those who were turned away. */
    void setAccepted(long organizationId, Collection<Long> accountIds) {
        if (!accountIds.isEmpty()) {
            sql.update(
                    "UPDATE member SET acceptance = 'ACCEPTED' WHERE organization_id = ? AND account_id IN (?)",
                    organizationId,
                    accountIds);
        }
    }

    /** Returns those who were no members. */
    List<Long> activate(long organizationId, Collection<Long> accountIds) {
        Map<Long, MemberStatus> before = statusOf(organizationId, accountIds);
        List<Long> changed = accountIds.stream()
                .distinct()
                .filter(id -> before.get(id) != MemberStatus.ACTIVE)
                .toList();
        Map<Boolean, List<Long>> known = changed.stream().collect(Collectors.partitioningBy(before::containsKey));
        activate(organizationId, known.getOrDefault(false, List.of()), known.getOrDefault(true, List.of()));
        return changed;
    }

    private void activate(long organizationId, List<Long> fresh, List<Long> returning) {
        if (!fresh.isEmpty()) {
            sql.update(
                    "INSERT INTO member (organization_id, account_id, status, acceptance, search_text, joined_at) SELECT ?, a.id, 'ACTIVE', 'APPLICANT',  "
                            + FOUND_BY + ", ? FROM account a WHERE a.id IN (?)",
                    organizationId,
                    clock.instant(),
                    fresh);
        }
        if (!returning.isEmpty()) {
            sql.update(
                    "UPDATE member SET status = 'ACTIVE', joined_at = ?, given_name = NULL, given_contact = NULL, "
                            + SEARCH_TEXT + " WHERE organization_id = ? AND account_id IN (?)",
                    clock.instant(),
                    organizationId,
                    returning);
        }
    }

    /** Returns false if they were a member already. */
    public boolean join(long organizationId, long accountId, Way way, long actorId) {
        List<Long> ids = List.of(accountId);
        boolean joins = !activate(organizationId, ids).isEmpty();
        if (way == Way.LINK && !joins) {
            accept(organizationId, ids, actorId);
        } else if (way != Way.SIGN_UP && way != Way.APPLICATION) {
            setAccepted(organizationId, way == Way.LINK ? applicantsAmong(organizationId, ids) : ids);
        }
        if (joins) {
            events.fire(MembersChanged.of(
                    organizationId, accountId, MembersChanged.Action.JOINED, Texts.slug(way), actorId));
        }
        return joins;
    }

    /** Without those who have never had to do with the organization. */
    public Map<Long, MemberStatus> statusOf(long organizationId, Collection<Long> accountIds) {
        record Status(long accountId, MemberStatus status) {}
        return sql
                .list(
                        Status.class,
                        "SELECT account_id, status FROM member WHERE organization_id = ? AND account_id IN (?)",
                        organizationId,
                        accountIds)
                .stream()
                .collect(Collectors.toMap(Status::accountId, Status::status));
    }

    /** Those of the accounts that another organization has invited, or has ever had as a member. */
    Set<Long> knownElsewhere(long organizationId, Collection<Long> accountIds) {
        return Set.copyOf(sql.numbers(
                "SELECT account_id FROM member WHERE account_id IN (?) AND organization_id <> ? AND (status = 'INVITED' OR joined_at IS NOT NULL)",
                accountIds,
                organizationId));
    }

    /** Those of the accounts that are members, or have been. */
    public Set<Long> haveBelonged(long organizationId, Collection<Long> accountIds) {
        return Set.copyOf(sql.numbers(
                "SELECT account_id FROM member WHERE organization_id = ? AND account_id IN (?) AND (status = 'ACTIVE' OR joined_at IS NOT NULL)",
                organizationId,
                accountIds));
    }

    /** Also of somebody who has left. */
    Optional<Membership> find(long organizationId, long accountId) {
        return entities.find(Membership.class, new Membership.Key(organizationId, accountId));
    }

    /** Refuses unless they are listed. */
    Membership get(long organizationId, long accountId) {
        return find(organizationId, accountId)
                .filter(found -> found.status().isListed())
                .orElseThrow(() -> Refusal.notFound("member", accountId));
    }

    /** Also those who were turned away. Returns those whom it lets in. */
    public List<Long> acceptOnPurpose(long organizationId, Collection<Long> accountIds, long actorId) {
        List<Long> waiting = notAcceptedAmong(organizationId, accountIds);
        setAccepted(organizationId, waiting);
        events.fire(new MembersChanged(organizationId, waiting, MembersChanged.Action.ACCEPTED, "", actorId));
        return waiting;
    }

    public List<Long> notAcceptedAmong(long organizationId, Collection<Long> accountIds) {
        return sql.numbers(
                "SELECT account_id FROM member WHERE organization_id = ? AND account_id IN (?) AND status = 'ACTIVE' AND acceptance <> 'ACCEPTED'",
                organizationId,
                accountIds);
    }

    /** A member's note is the organization's own, and is there again if they come back. Of an invitation nothing stays. */
    void end(long organizationId, Collection<Long> accountIds, boolean ownWish) {
        // MySQL assigns from left to right, so each column comes after those that read it.
        sql.update("""
                UPDATE member SET note = CASE WHEN status = 'ACTIVE' THEN note END, status = ?, acceptance = CASE WHEN ? THEN acceptance ELSE 'TURNED_AWAY' END,
                  birth_date_erased = (birth_date_erased OR birth_date IS NOT NULL), birth_date = NULL, role = 'WORKER', given_name = NULL, given_contact = NULL, other_contacts = NULL
                WHERE organization_id = ? AND account_id IN (?)""", ownWish ? MemberStatus.LEFT : MemberStatus.REMOVED, ownWish, organizationId, accountIds);
    }

    /** Keeps the sum of their manual credit, so that a list need not add it up. */
    public void credit(long organizationId, long accountId, long minutes) {
        sql.update(
                "UPDATE member SET manual_minutes = manual_minutes + ? WHERE organization_id = ? AND account_id = ?",
                minutes,
                organizationId,
                accountId);
    }

    public void setArrival(long organizationId, long accountId, @Nullable Instant time) {
        sql.update(
                "UPDATE member SET arrived_at = ? WHERE organization_id = ? AND account_id = ?",
                time,
                organizationId,
                accountId);
    }

    /** After a change to what a search finds them by. */
    void indexAgain(long accountId) {
        sql.update("UPDATE member SET " + SEARCH_TEXT + " WHERE account_id = ? AND status = 'ACTIVE'", accountId);
    }

    void follow(@Observes @Priority(0) AccountEvent event) {
        long accountId = event.accountId();
        if (event instanceof AccountEvent.Described) {
            indexAgain(accountId);
        } else if (event instanceof AccountEvent.ContactLost lost) {
            // Those invitations were meant for its owner.
            for (long organizationId : sql.numbers(
                    "SELECT organization_id FROM member WHERE account_id = ? AND status = 'INVITED' AND given_contact = ?",
                    accountId,
                    lost.contact().value())) {
                sql.update(
                        "DELETE FROM member WHERE organization_id = ? AND account_id = ?", organizationId, accountId);
                tags.removeAll(organizationId, List.of(accountId));
                teamMembers.removeFromAll(organizationId, List.of(accountId));
            }
        } else if (event instanceof AccountEvent.InvitationAccepted accepted) {
            join(accepted.organizationId(), accountId, Way.INVITATION, accountId);
            sql.update(
                    "UPDATE member SET was_invited = TRUE WHERE organization_id = ? AND account_id = ?",
                    accepted.organizationId(),
                    accountId);
        } else if (event instanceof AccountEvent.Appointed appointed) {
            if (appointed.coordinator() && appointed.introduced()) {
                join(appointed.organizationId(), accountId, Way.APPOINTMENT, appointed.actorId());
            }
            if (sql.update(
                            "UPDATE member SET role = 'WORKER' WHERE organization_id = ? AND account_id = ? AND status = 'ACTIVE'",
                            appointed.organizationId(),
                            accountId)
                    == 1) {
                events.fire(MembersChanged.of(
                        appointed.organizationId(),
                        accountId,
                        MembersChanged.Action.ROLE,
                        Texts.slug(appointed.coordinator() ? Role.COORDINATOR : Role.WORKER),
                        appointed.actorId()));
            }
        }
    }

    void erase(@Observes Erasure erased) {
        sql.numbers(
                        "SELECT organization_id FROM member WHERE account_id = ? AND status IN ('ACTIVE', 'INVITED')",
                        erased.accountId())
                .forEach(organizationId -> events.fire(
                        MembersChanged.of(organizationId, erased.accountId(), MembersChanged.Action.LEFT, "", 0)));
        sql.update("DELETE FROM member WHERE account_id = ?", erased.accountId());
        // Here, because the events above have just added to it.
        sql.update("DELETE FROM member_history WHERE account_id = ?", erased.accountId());
    }
}
