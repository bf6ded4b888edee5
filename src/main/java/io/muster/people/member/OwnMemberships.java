package io.muster.people.member;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import io.muster.people.organization.Organizations;
import io.muster.people.team.TeamMembers;
import io.muster.platform.Caller;
import io.muster.platform.Paging;
import io.muster.platform.Post;
import io.muster.platform.db.Entities;
import io.muster.platform.db.ReadModel;
import io.muster.platform.db.Sql;
import io.muster.platform.privacy.DataExport;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.time.Instant;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** A person's organizations, as they see them and as their data has them. */
@ApplicationScoped
@ReadModel({"organization", "qualification", "qualification_grant"})
public class OwnMemberships {
    /** One organization that the account belongs to or is invited to. {@code unanswered} counts its required questions without an answer. */
    public record OwnMembership(
            long organizationId, String organization, MemberStatus status, Role role, int unanswered) {}

    /** All that one organization keeps about the person, also after they have left. */
    public record MemberData(
            long organizationId,
            MemberStatus status,
            boolean accepted,
            boolean door,
            Role role,
            @Nullable Instant joinedAt,
            @Nullable Instant arrivedAt,
            @Nullable String note,
            @Nullable LocalDate birthDate,
            @Nullable String givenName,
            @Nullable String givenContact,
            List<String> otherContacts,
            List<MemberAnswers.GivenAnswer> answers,
            List<MemberHistory.MemberChange> history,
            @Nullable LocalDate blockedUntil,
            List<OwnQualification> qualifications,
            List<String> tags,
            List<TeamMembers.InTeam> teams,
            Reliability reliability) {}

    /** {@code validUntil} is its last day, or null if it does not end. */
    public record OwnQualification(String name, @Nullable LocalDate validUntil) {}

    @Inject
    WorkRecords work;

    @Inject
    MemberTags tags;

    @Inject
    TeamMembers teamMembers;

    @Inject
    Entities entities;

    @Inject
    Sql sql;

    @Inject
    Organizations organizations;

    @Inject
    MemberAnswers answers;

    @Inject
    MemberHistory history;

    @Inject
    BirthDates birthDates;

    public List<OwnMembership> of(Caller caller) {
        return of(Map.of(caller.accountId(), caller)).get(caller.accountId());
    }

    /** For many callers, with the statements of one. Both are by account. */
    public ListMultimap<Long, OwnMembership> of(Map<Long, Caller> callers) {
        record Listed(long accountId, long id, String name, MemberStatus status, Role role, int required) {}
        List<Listed> rows = sql.list(Listed.class, """
                SELECT /*+ JOIN_ORDER(m, o) */ m.account_id, o.id, o.name, m.status, m.role, (SELECT COUNT(*) FROM question q WHERE q.organization_id = o.id AND q.required = TRUE) AS required
                FROM member m JOIN organization o ON o.id = m.organization_id WHERE m.account_id IN (?) AND m.status IN ('ACTIVE', 'INVITED') ORDER BY o.id""", callers.keySet());
        var unanswered = new HashMap<Long, Map<Long, Integer>>();
        rows.stream()
                .filter(row -> row.required() > 0)
                .collect(Collectors.groupingBy(Listed::id, Collectors.mapping(Listed::accountId, Collectors.toList())))
                .forEach((id, accountIds) -> unanswered.put(id, answers.unanswered(id, accountIds)));
        ListMultimap<Long, OwnMembership> found = ArrayListMultimap.create();
        for (Listed row : rows) {
            Role role = requireNonNull(callers.get(row.accountId())).posts().contains(Post.coordinatorOf(row.id()))
                    ? Role.COORDINATOR
                    : row.role();
            found.put(
                    row.accountId(),
                    new OwnMembership(
                            row.id(),
                            row.name(),
                            row.status(),
                            role,
                            unanswered.getOrDefault(row.id(), Map.of()).getOrDefault(row.accountId(), 0)));
        }
        return found;
    }

    private List<MemberData> export(Caller caller, long accountId) {
        caller.requireSelfOrAdministrator(accountId);
        return entities.query(
                        "SELECT m FROM Membership m WHERE m.accountId = :account ORDER BY m.organizationId",
                        Membership.class)
                .setParameter("account", accountId)
                .getResultStream()
                .map(membership -> {
                    long id = membership.organizationId();
                    return membership.export(
                            birthDates.open(id, accountId, membership.sealedBirthDate()),
                            answers.read(id, accountId).stream()
                                    .filter(answer -> answer.value() != null)
                                    .toList(),
                            Paging.all(page -> history.of(caller, id, accountId, page))
                                    .toList(),
                            qualificationsOf(caller, id, accountId),
                            tags.of(id, List.of(accountId)).get(accountId),
                            teamMembers.of(id, List.of(accountId)).get(accountId),
                            work.reliabilityOf(id, List.of(accountId)).getOrDefault(accountId, Reliability.NONE));
                })
                .toList();
    }

    /** The organizations whose mailed invitation the account has accepted, and not left. */
    private List<Organizations.Tie> invitedTies(Caller caller, long accountId) {
        caller.requireSelfOrAdministrator(accountId);
        return entities.query(
                        "SELECT m.organizationId FROM Membership m WHERE m.accountId = :account AND m.wasInvited = TRUE AND m.status = :status ORDER BY m.organizationId",
                        Long.class)
                .setParameter("account", accountId)
                .setParameter("status", MemberStatus.ACTIVE)
                .getResultStream()
                .map(id -> new Organizations.Tie(id, "invited"))
                .toList();
    }

    public List<OwnQualification> qualificationsOf(Caller caller, long organizationId, long accountId) {
        caller.requireSelfOrAdministrator(accountId);
        return sql.list(
                OwnQualification.class,
                "SELECT q.name, g.valid_until FROM qualification_grant g JOIN qualification q ON q.id = g.qualification_id WHERE g.account_id = ? AND q.organization_id = ? ORDER BY q.id",
                accountId,
                organizationId);
    }

    @Schema
    public record MembershipsPart(List<Organizations.Tie> organizations, List<MemberData> memberships)
            implements DataExport.Part {}

    void export(@Observes DataExport export) {
        export.add(new MembershipsPart(
                Stream.concat(
                                organizations.tiesOf(export.caller(), export.accountId()).stream(),
                                invitedTies(export.caller(), export.accountId()).stream())
                        .toList(),
                export(export.caller(), export.accountId())));
    }
}
