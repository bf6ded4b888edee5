package io.muster.people.member;

import io.muster.people.organization.Organizations;
import io.muster.platform.Caller;
import io.muster.platform.Paging;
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
        return sql.list(
                """
                SELECT o.id, o.name, m.status, m.door, (SELECT COUNT(*) FROM question q WHERE q.organization_id = o.id AND q.required = TRUE
                    AND NOT EXISTS (SELECT x.question_id FROM answer x WHERE x.account_id = m.account_id AND x.question_id = q.id))
                FROM member m JOIN organization o ON o.id = m.organization_id WHERE m.account_id = ? AND m.status IN ('ACTIVE', 'INVITED') ORDER BY o.id""",
                row -> new OwnMembership(
                        row.number(0),
                        row.text(1),
                        MemberStatus.valueOf(row.text(2)),
                        caller.organizations().contains(row.number(0))
                                ? Role.COORDINATOR
                                : row.flag(3) ? Role.DOOR : Role.WORKER,
                        row.integer(4)),
                caller.accountId());
    }

    public List<MemberData> export(Caller caller, long accountId) {
        caller.requireSelfOrAdministrator(accountId);
        return sql.list(
                "SELECT organization_id, status, door, joined_at, note, birth_date, given_name, given_contact, blocked_until FROM member WHERE account_id = ? ORDER BY organization_id",
                row -> new MemberData(
                        row.number(0),
                        MemberStatus.valueOf(row.text(1)),
                        row.flag(2),
                        row.instantOrNull(3),
                        row.textOrNull(4),
                        birthDates.open(row.number(0), accountId, row.textOrNull(5)),
                        row.textOrNull(6),
                        row.textOrNull(7),
                        answers.read(row.number(0), accountId).stream()
                                .filter(answer -> answer.value() != null)
                                .toList(),
                        Paging.all(page -> history.of(caller, row.number(0), accountId, page))
                                .toList(),
                        row.dateOrNull(8),
                        qualificationsOf(caller, row.number(0), accountId)),
                accountId);
    }

    /** The organizations whose mailed invitation the account has accepted, and not left. */
    public List<Organizations.Tie> invitedTies(Caller caller, long accountId) {
        caller.requireSelfOrAdministrator(accountId);
        return sql.list(
                "SELECT organization_id FROM member WHERE account_id = ? AND was_invited = TRUE AND status = 'ACTIVE' ORDER BY organization_id",
                row -> new Organizations.Tie(row.number(0), "invited"),
                accountId);
    }

    public List<OwnQualification> qualificationsOf(Caller caller, long organizationId, long accountId) {
        caller.requireSelfOrAdministrator(accountId);
        return sql.list(
                "SELECT q.name, g.valid_until FROM qualification_grant g JOIN qualification q ON q.id = g.qualification_id WHERE g.account_id = ? AND q.organization_id = ? ORDER BY q.id",
                row -> new OwnQualification(row.text(0), row.dateOrNull(1)),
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
