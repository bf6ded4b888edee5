package io.muster.people.retention;

import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import com.google.common.collect.Streams;
import io.muster.people.account.Accounts;
import io.muster.platform.Caller;
import io.muster.platform.Page;
import io.muster.platform.Paging;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.Right;
import io.muster.platform.Transactions;
import io.muster.platform.db.Sql;
import io.muster.platform.privacy.DataExport;
import io.muster.platform.privacy.Erasure;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Event;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** Who has been told that an organization will forget them, and who has answered that they stay. */
@ApplicationScoped
public class Farewells {
    private static final String SELECT =
            "SELECT id, organization_id, account_id, reason, told_at, due_at, stayed_at FROM farewell WHERE ";

    /** One person's. Unless they have stayed, they are forgotten at {@code dueAt}, or once they are paid. */
    public record Farewell(
            long id,
            long organizationId,
            long accountId,
            RetentionEvent.Reason reason,
            Instant toldAt,
            Instant dueAt,
            @Nullable Instant stayedAt) {}

    @Inject
    IdleMembers members;

    @Inject
    Accounts accounts;

    @Inject
    Transactions transactions;

    @Inject
    Sql sql;

    @Inject
    Clock clock;

    @Inject
    Event<RetentionEvent> events;

    /** Those who are still to be forgotten, in order of account. */
    public Page<Farewell> pending(Caller caller, long organizationId, Paging paging) {
        caller.require(Right.ORGANIZE, organizationId);
        return paging.byId(
                sql.list(
                        Farewell.class,
                        SELECT
                                + "organization_id = ? AND stayed_at IS NULL AND account_id > ? ORDER BY account_id LIMIT ?",
                        organizationId,
                        paging.afterId(),
                        paging.fetchSize()),
                Farewell::accountId);
    }

    /** For the holder of its link. */
    public Farewell inspect(long id) {
        return sql.first(Farewell.class, SELECT + "id = ?", id).orElseThrow(Refusal::deadLink);
    }

    /** On their own word, or a coordinator's. The period begins anew. Safe to repeat. */
    public void stay(Caller caller, long organizationId, long accountId) {
        if (!caller.isInPerson(accountId)) {
            caller.require(Right.ORGANIZE, organizationId);
        }
        transactions.run(() -> {
            accounts.lock(List.of(accountId));
            if (find(organizationId, accountId)
                            .orElseThrow(() -> Refusal.notFound("farewell to member", accountId))
                            .reason()
                    == RetentionEvent.Reason.CLOSING) {
                throw Refusal.of(RefusalCode.CLOSING_FOR_GOOD);
            }
            sql.update(
                    "UPDATE farewell SET stayed_at = ? WHERE organization_id = ? AND account_id = ? AND stayed_at IS NULL",
                    clock.instant(),
                    organizationId,
                    accountId);
        });
    }

    Optional<Farewell> find(long organizationId, long accountId) {
        return sql.first(
                Farewell.class,
                SELECT + "organization_id = ? AND account_id = ? FOR UPDATE",
                organizationId,
                accountId);
    }

    List<Farewell> pending(long organizationId) {
        return sql.list(
                Farewell.class,
                SELECT + "organization_id = ? AND stayed_at IS NULL ORDER BY account_id",
                organizationId);
    }

    /** In the current transaction, in place of any earlier one. Those who have left, or never joined, are not written to. */
    void announce(long organizationId, RetentionEvent.Reason reason, List<Long> accountIds) {
        Map<Long, Long> told = add(organizationId, reason, accountIds);
        Lists.partition(accountIds, 500)
                .forEach(some -> told.keySet()
                        .removeAll(Sets.difference(Set.copyOf(some), members.activeAmong(organizationId, some))));
        events.fire(new RetentionEvent.Announced(
                organizationId, reason, clock.instant().plus(Retention.NOTICE), accountIds.size(), told));
    }

    /** The same without a word. Returns their ids, by account. */
    Map<Long, Long> add(long organizationId, RetentionEvent.Reason reason, List<Long> accountIds) {
        Instant now = clock.instant();
        var added = new TreeMap<Long, Long>();
        for (List<Long> some : Lists.partition(accountIds, 500)) {
            delete(organizationId, some);
            List<Long> ids = sql.insertForIds(
                    "farewell (organization_id, account_id, reason, told_at, due_at)",
                    some.stream()
                            .map(id -> List.<Object>of(organizationId, id, reason, now, now.plus(Retention.NOTICE)))
                            .toList());
            Streams.forEachPair(some.stream(), ids.stream(), added::put);
        }
        return added;
    }

    /** In the current transaction. */
    void withdraw(long organizationId, Predicate<Farewell> which) {
        for (List<Long> some : Lists.partition(
                pending(organizationId).stream()
                        .filter(which)
                        .map(Farewell::accountId)
                        .toList(),
                500)) {
            delete(organizationId, some);
            events.fire(new RetentionEvent.Withdrawn(
                    organizationId, List.copyOf(members.activeAmong(organizationId, some))));
        }
    }

    void delete(long organizationId, List<Long> accountIds) {
        sql.update("DELETE FROM farewell WHERE organization_id = ? AND account_id IN (?)", organizationId, accountIds);
    }

    void erase(@Observes Erasure erased) {
        sql.update("DELETE FROM farewell WHERE account_id = ?", erased.accountId());
    }

    @Schema
    public record FarewellsPart(List<Farewell> farewells) implements DataExport.Part {}

    void export(@Observes DataExport export) {
        export.add(
                new FarewellsPart(sql.list(Farewell.class, SELECT + "account_id = ? ORDER BY id", export.accountId())));
    }
}
