package io.muster.people.member;

import io.muster.people.account.Accounts;
import io.muster.platform.Caller;
import io.muster.platform.Page;
import io.muster.platform.Paging;
import io.muster.platform.Refusal;
import io.muster.platform.Right;
import io.muster.platform.Transactions;
import io.muster.platform.db.ReadModel;
import io.muster.platform.db.Sql;
import io.muster.platform.text.Days;
import io.muster.platform.text.Inputs;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Event;
import jakarta.inject.Inject;
import jakarta.validation.constraints.NotNull;
import java.time.Clock;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Blocks, also of people who have left or were removed, and so are on no list of members. */
@ApplicationScoped
@ReadModel("account")
public class Blocks {

    /** Its last day. */
    public record BlockEnd(@NotNull LocalDate blockedUntil) {}

    /** Somebody who is blocked up to and including that day. */
    public record Block(long accountId, String name, LocalDate blockedUntil) {}

    @Inject
    Accounts accounts;

    @Inject
    Memberships memberships;

    @Inject
    Transactions transactions;

    @Inject
    Inputs inputs;

    @Inject
    Sql sql;

    @Inject
    Event<MembersChanged> events;

    @Inject
    Clock clock;

    /** Those that may not have ended everywhere, by account. Of somebody who has never joined, it has only the name that the organization gave. */
    public Page<Block> list(Caller caller, long organizationId, Paging paging) {
        caller.require(Right.MEMBERS, organizationId);
        return paging.byId(
                sql.list(
                        Block.class,
                        "SELECT m.account_id, CASE WHEN m.joined_at IS NULL THEN COALESCE(m.given_name, '') ELSE a.name END AS name, m.blocked_until FROM member m JOIN account a ON a.id = m.account_id WHERE m.organization_id = ? AND m.blocked_until >= ? AND m.account_id > ? ORDER BY m.account_id LIMIT ?",
                        organizationId,
                        LocalDate.ofInstant(clock.instant(), ZoneOffset.ofHours(-12)),
                        paging.afterId(),
                        paging.fetchSize()),
                Block::accountId);
    }

    public void block(Caller caller, long organizationId, long accountId, BlockEnd end) {
        caller.require(Right.MEMBERS, organizationId);
        inputs.check(end);
        Days.check("blockedUntil", end.blockedUntil());
        set(caller, organizationId, accountId, end.blockedUntil());
    }

    public void lift(Caller caller, long organizationId, long accountId) {
        caller.require(Right.MEMBERS, organizationId);
        set(caller, organizationId, accountId, null);
    }

    private void set(Caller caller, long organizationId, long accountId, @Nullable LocalDate lastDay) {
        transactions.run(() -> {
            accounts.lock(List.of(accountId));
            Membership membership = memberships
                    .find(organizationId, accountId)
                    .orElseThrow(() -> Refusal.notFound("member", accountId));
            if (!Objects.equals(membership.blockedUntil(), lastDay)) {
                membership.blockUntil(lastDay);
                events.fire(MembersChanged.of(
                        organizationId, accountId, MembersChanged.Action.EDITED, "blockedUntil", caller.accountId()));
            }
        });
    }
}
