package io.muster.people.retention;

import io.muster.cache.Caches;
import io.muster.lock.ClusterLock;
import io.muster.lock.Lease;
import io.muster.lock.LeaseTerms;
import io.muster.people.access.AccessAction;
import io.muster.people.access.AccessLog;
import io.muster.people.account.AccountRoles;
import io.muster.people.account.Accounts;
import io.muster.people.account.Anonymisation;
import io.muster.people.account.ApiTokens;
import io.muster.people.account.ListedAccounts;
import io.muster.people.account.Profile;
import io.muster.people.member.KeyedMembers;
import io.muster.people.member.MemberEdits;
import io.muster.people.member.MembersChanged;
import io.muster.people.member.Merging;
import io.muster.people.organization.Organizations;
import io.muster.platform.Caller;
import io.muster.platform.Starting;
import io.muster.platform.Transactions;
import io.muster.platform.concurrent.Sweeps;
import io.muster.platform.db.Entities;
import io.muster.platform.db.OrganizationRows;
import io.muster.platform.db.Sql;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Event;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;

/** Carries out what has been announced, on one node at a time for each organization. Each person is a transaction, so a crash leaves nobody half forgotten. */
@ApplicationScoped
class Forgetting {
    /** Its entries name nobody, and tell an administrator who closed the organization. */
    private static final String ACCESS_LOG = "access_log";

    @Inject
    AccountRoles roles;

    @Inject
    MemberEdits edits;

    @Inject
    KeyedMembers keys;

    @Inject
    Retentions retentions;

    @Inject
    Farewells farewells;

    @Inject
    IdleMembers idle;

    @Inject
    Organizations organizations;

    @Inject
    OrganizationRows rows;

    @Inject
    Accounts accounts;

    @Inject
    ListedAccounts listed;

    @Inject
    Anonymisation anonymisation;

    @Inject
    ApiTokens apiTokens;

    @Inject
    AccessLog log;

    @Inject
    Caches caches;

    @Inject
    ClusterLock locks;

    @Inject
    Entities entities;

    @Inject
    Transactions transactions;

    @Inject
    Sql sql;

    @Inject
    Clock clock;

    @Inject
    Event<Merging.Locks> firstLocks;

    @Inject
    Event<RetentionEvent> events;

    void schedule(@Observes Starting starting, Sweeps sweeps) {
        sweeps.every(Duration.ofSeconds(1), "retention", this::sweep);
    }

    /** One organization's failure holds up no other. */
    private void sweep() {
        var failures = new ArrayList<RuntimeException>();
        for (long id : sql.numbers("SELECT organization_id FROM retention WHERE due_at <= ?", clock.instant())) {
            locks.tryAcquire("retention of " + id, new LeaseTerms.Renewing(Duration.ofHours(6)))
                    .ifPresent(acquired -> {
                        try (Lease lease = acquired) {
                            lookAt(id);
                        } catch (RuntimeException failure) {
                            failures.add(failure);
                        }
                    });
        }
        Sweeps.each(failures, failure -> {
            throw failure;
        });
    }

    private void lookAt(long organizationId) {
        Instant now = clock.instant();
        Optional<Retention> found = transactions.call(() -> entities.lock(Retention.class, organizationId)
                .map(retention -> {
                    if (retention.closingBegun()) {
                        return retention;
                    } else if (retention.endsAt(now)
                            && retentions.obstacleTo(organizationId, true).isEmpty()) {
                        retention.beginClosing();
                        farewells.add(organizationId, RetentionEvent.Reason.CLOSING, idle.all(organizationId));
                    } else {
                        retentions.tellTheIdle(organizationId, retention);
                    }
                    return retention;
                }));
        if (found.isEmpty()) {
            return;
        }
        Retention retention = found.get();
        farewells.pending(organizationId).stream()
                .filter(farewell -> farewell.reason() == RetentionEvent.Reason.CLOSING
                        ? retention.closingBegun()
                        : !farewell.dueAt().isAfter(now))
                .forEach(farewell -> transactions.run(() -> forget(farewell)));
        if (retention.closingBegun()) {
            end(organizationId);
        } else {
            retention
                    .payExpiredAt(now)
                    .ifPresent(before -> events.fire(
                            new RetentionEvent.PayExpired(organizationId, before, false, new AtomicInteger())));
            transactions.run(() -> retentions.lock(organizationId).lookedAt(now));
        }
    }

    /** An account that only this organization knows is erased. Of any other, the organization's records go to a stand-in, and that is erased. */
    private void forget(Farewells.Farewell seen) {
        long organizationId = seen.organizationId();
        long accountId = seen.accountId();
        firstLocks.fire(new Merging.Locks(organizationId, accountId));
        Profile person = accounts.lockedProfiles(List.of(accountId)).get(0);
        if (!farewells.find(organizationId, accountId).equals(Optional.of(seen))) {
            return;
        } else if (!idle.isStillDue(seen)) {
            farewells.delete(organizationId, List.of(accountId));
        } else if (idle.owedAmong(organizationId, List.of(accountId)).isEmpty()) {
            boolean wasStaff = idle.wasOnTheStaff(organizationId, accountId);
            if (!idle.activeAmong(organizationId, List.of(accountId)).isEmpty()) {
                // Other systems hear of it under the id and the key that they know.
                edits.endAll(organizationId, List.of(accountId), MembersChanged.Action.REMOVED, 0);
            }
            keys.release(organizationId, accountId);
            long erasedId = idle.isKnownElsewhere(organizationId, accountId)
                    ? standInFor(organizationId, person, wasStaff)
                    : accountId;
            anonymisation.erase(erasedId);
            log.add(Caller.MUSTER, organizationId, AccessAction.FORGOTTEN, erasedId, "");
        }
    }

    private long standInFor(long organizationId, Profile person, boolean wasStaff) {
        long accountId = person.id();
        long standInId = listed.create(
                        null, List.of(new ListedAccounts.Listed(person.name(), List.of(), person.language())))
                .get(0);

        rows.reassign(organizationId, accountId, standInId, wasStaff);
        events.fire(new RetentionEvent.Reassigned(organizationId, accountId, standInId));
        roles.changing(Caller.MUSTER, accountId);
        return standInId;
    }

    private void end(long organizationId) {
        rows.delete(organizationId, Set.of(ACCESS_LOG, "retention"));
        transactions.run(() -> {
            sql.update("DELETE FROM retention WHERE organization_id = ?", organizationId);
            apiTokens.endAllFor(organizationId);
            organizations.delete(organizationId);
            log.add(Caller.MUSTER, organizationId, AccessAction.CLOSED, null, "");
        });
        caches.evictAll(Caller.MUSTER);
    }
}
