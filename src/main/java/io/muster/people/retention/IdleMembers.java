package io.muster.people.retention;

import io.muster.platform.db.ReadModel;
import io.muster.platform.db.Sql;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Event;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds whom an organization has no more use for knowing. Former members count, and coordinators never do. Checks no rights. */
@ApplicationScoped
@ReadModel({
    "account",
    "alert",
    "coordinator",
    "crew",
    "crew_member",
    "job",
    "member",
    "member_history",
    "sign_up",
    "team_member"
})
class IdleMembers {
    private static final String ALL = """
            SELECT m.account_id FROM member m JOIN account a ON a.id = m.account_id WHERE m.organization_id = ?
            AND NOT EXISTS (SELECT 1 FROM coordinator c WHERE c.account_id = m.account_id AND c.organization_id = m.organization_id)
            """;

    private static final String QUIET = """
            AND COALESCE(m.joined_at, a.created_at) <= ?
            AND NOT EXISTS (SELECT 1 FROM sign_up s JOIN job j ON j.id = s.job_id WHERE s.worker_id = m.account_id AND s.job_ends_at > ? AND j.organization_id = m.organization_id AND (s.live = 1 OR s.created_at > ?))
            AND NOT EXISTS (SELECT 1 FROM member_history h WHERE h.account_id = m.account_id AND h.organization_id = m.organization_id AND h.action IN ('joined', 'added', 'invited', 'role') AND h.created_at > ?)
            AND NOT EXISTS (SELECT 1 FROM farewell f WHERE f.account_id = m.account_id AND f.organization_id = m.organization_id AND f.stayed_at > ?)
            """;

    /** A block must not end by being forgotten. */
    private static final String PLAIN = """
            AND m.role = 'WORKER' AND (m.blocked_until IS NULL OR m.blocked_until < ?)
            AND NOT EXISTS (SELECT 1 FROM team_member t WHERE t.account_id = m.account_id AND t.organization_id = m.organization_id AND t.role <> 'MEMBER')
            """;

    @Inject
    Sql sql;

    @Inject
    Clock clock;

    @Inject
    Event<RetentionEvent.Owed> owed;

    List<Long> all(long organizationId) {
        return sql.numbers(ALL + "ORDER BY m.account_id", organizationId);
    }

    /** Those with no role and no block, who have neither joined, nor had a shift, nor asked to stay since then. */
    List<Long> since(long organizationId, Instant time) {
        return sql.numbers(
                ALL + QUIET + PLAIN + "ORDER BY m.account_id",
                organizationId,
                time,
                time,
                time,
                time,
                time,
                LocalDate.now(clock));
    }

    /** Whether nothing has happened that speaks against a farewell. */
    boolean isStillDue(Farewells.Farewell farewell) {
        Instant told = farewell.toldAt();
        return switch (farewell.reason()) {
            case IDLE ->
                sql.exists(
                        ALL + "AND m.account_id = ? " + QUIET + PLAIN,
                        farewell.organizationId(),
                        farewell.accountId(),
                        told,
                        told,
                        told,
                        told,
                        told,
                        LocalDate.now(clock));
            case EVENT_OVER ->
                sql.exists(
                        ALL + "AND m.account_id = ? " + QUIET,
                        farewell.organizationId(),
                        farewell.accountId(),
                        told,
                        told,
                        told,
                        told,
                        told);
            case CLOSING -> sql.exists(ALL + "AND m.account_id = ?", farewell.organizationId(), farewell.accountId());
        };
    }

    Set<Long> activeAmong(long organizationId, List<Long> accountIds) {
        return Set.copyOf(sql.numbers(
                "SELECT account_id FROM member WHERE organization_id = ? AND account_id IN (?) AND status = 'ACTIVE'",
                organizationId,
                accountIds));
    }

    Set<Long> owedAmong(long organizationId, @Nullable List<Long> accountIds) {
        var asked = new RetentionEvent.Owed(organizationId, accountIds, new HashSet<>());
        owed.fire(asked);
        return asked.found();
    }

    /** Whether anybody has or waits for a place on a shift that is not over. */
    boolean hasShiftsToCome(long organizationId) {
        return sql.exists(
                "SELECT 1 FROM job j JOIN sign_up s ON s.job_id = j.id WHERE j.organization_id = ? AND j.ends_at > ? AND s.status IN ('WAITLISTED', 'OFFERED', 'PENDING', 'ADMITTED', 'CHECKED_IN')",
                organizationId,
                clock.instant());
    }

    boolean wasOnTheStaff(long organizationId, long accountId) {
        return sql.exists(
                "SELECT 1 FROM member_history WHERE account_id = ? AND organization_id = ? AND (action = 'role' OR (action = 'team' AND (detail LIKE '%lead' OR detail LIKE '%door')))",
                accountId, organizationId);
    }

    /** Whether the account is of use beyond this organization. */
    boolean isKnownElsewhere(long organizationId, long accountId) {
        return sql.exists("""
                SELECT 1 FROM account a WHERE a.id = ? AND (a.administrator = TRUE
                  OR EXISTS (SELECT 1 FROM coordinator c WHERE c.account_id = a.id)
                  OR EXISTS (SELECT 1 FROM member m WHERE m.account_id = a.id AND m.organization_id <> ?)
                  OR EXISTS (SELECT 1 FROM alert l WHERE l.account_id = a.id AND l.organization_id <> ?)
                  OR EXISTS (SELECT 1 FROM crew_member w JOIN crew r ON r.id = w.crew_id JOIN job j ON j.id = r.job_id WHERE w.account_id = a.id AND j.organization_id <> ?))""", accountId, organizationId, organizationId, organizationId);
    }
}
