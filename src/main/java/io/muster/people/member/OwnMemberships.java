package io.muster.people.member;

import io.muster.people.organization.Organizations;
import io.muster.platform.Caller;
import io.muster.platform.Paging;
import io.muster.platform.db.Entities;
import io.muster.platform.db.ReadModel;
import io.muster.platform.db.Sql;
import io.muster.platform.privacy.DataExport;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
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
            boolean door,
            @Nullable Instant joinedAt,
            @Nullable String note,
            @Nullable LocalDate birthDate,
            @Nullable String givenName,
            @Nullable String givenContact,
            List<MemberAnswers.GivenAnswer> answers,
            List<MemberHistory.MemberChange> history,
            @Nullable LocalDate blockedUntil,
            List<OwnQualification> qualifications) {}

    /** {@code validUntil} is its last day, or null if it does not end. */
    public record OwnQualification(String name, @Nullable LocalDate validUntil) {}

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
        record Listed(long id, String name, MemberStatus status, boolean door, int unanswered) {}
        return sql.list(Listed.class, """
                SELECT o.id, o.name, m.status, m.door, (SELECT COUNT(*) FROM question q WHERE q.organization_id = o.id AND q.required = TRUE
                    AND NOT EXISTS (SELECT x.question_id FROM answer x WHERE x.account_id = m.account_id AND x.question_id = q.id)) AS unanswered
                FROM member m JOIN organization o ON o.id = m.organization_id WHERE m.account_id = ? AND m.status IN ('ACTIVE', 'INVITED') ORDER BY o.id""", caller.accountId()).stream()
                .map(row -> new OwnMembership(
                        row.id(),
                        row.name(),
                        row.status(),
                        caller.organizations().contains(row.id())
                                ? Role.COORDINATOR
                                : row.door() ? Role.DOOR : Role.WORKER,
                        row.unanswered()))
                .toList();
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
                            qualificationsOf(caller, id, accountId));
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
