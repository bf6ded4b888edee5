package io.muster.people.member;

import io.muster.platform.Caller;
import io.muster.platform.Page;
import io.muster.platform.Paging;
import io.muster.platform.Right;
import io.muster.platform.db.Sql;
import io.muster.platform.text.Texts;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Who changed what about a member, and when. */
@ApplicationScoped
public class MemberHistory {
    /** {@code actorId} is null for Muster itself. {@code detail} is a role, or names the fields. */
    public record MemberChange(
            long id, String action, String detail, @Nullable Long actorId, Instant at) {}

    @Inject
    Sql sql;

    @Inject
    Clock clock;

    /** Newest first. */
    public Page<MemberChange> of(Caller caller, long organizationId, long accountId, Paging paging) {
        if (accountId != caller.accountId()) {
            caller.require(Right.MEMBERS, organizationId);
        }
        return paging.byId(
                sql.list(
                        MemberChange.class,
                        "SELECT id, action, detail, NULLIF(actor_id, 0) AS actor_id, created_at AS at FROM member_history WHERE account_id = ? AND organization_id = ? AND id < ? ORDER BY id DESC LIMIT ?",
                        accountId,
                        organizationId,
                        paging.beforeId(),
                        paging.fetchSize()),
                MemberChange::id);
    }

    void record(@Observes MembersChanged event) {
        Instant now = clock.instant();
        sql.insert(
                "member_history (organization_id, account_id, actor_id, action, detail, created_at)",
                event.accountIds().stream()
                        .map(id -> List.<Object>of(
                                event.organizationId(),
                                id,
                                event.actorId(),
                                Texts.slug(event.action()),
                                event.detail(),
                                now))
                        .toList());
    }
}
