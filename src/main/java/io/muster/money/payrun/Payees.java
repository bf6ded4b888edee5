package io.muster.money.payrun;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import io.muster.people.access.AccessAction;
import io.muster.people.access.AccessLog;
import io.muster.people.account.Accounts;
import io.muster.people.account.FreshLogins;
import io.muster.people.member.MembersChanged;
import io.muster.people.member.Memberships;
import io.muster.people.member.Merging;
import io.muster.platform.Caller;
import io.muster.platform.Refusal;
import io.muster.platform.Right;
import io.muster.platform.Starting;
import io.muster.platform.Transactions;
import io.muster.platform.db.SealedColumns;
import io.muster.platform.db.Sql;
import io.muster.platform.json.Json;
import io.muster.platform.privacy.DataExport;
import io.muster.platform.privacy.Erasure;
import io.muster.platform.security.Encryption;
import io.muster.platform.text.Inputs;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Event;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Instant;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** Workers' payout details, one set for each organization. They outlast a membership, for pay may still be due. */
@ApplicationScoped
public class Payees {

    /** Fired inside the transaction, unless a worker gives their own first details. */
    public record Changed(long organizationId, long accountId) {}

    private record SealedDetails(long accountId, long organizationId, String sealed) {}

    /** Who entered details that no paid run has used yet. */
    record Change(long accountId, long changedBy, Instant changedAt) {}

    private final Cache<List<Long>, Boolean> recorded = Caffeine.newBuilder()
            .expireAfterWrite(FreshLogins.FRESH)
            .maximumSize(10_000)
            .executor(Runnable::run)
            .build();

    @Inject
    FreshLogins freshLogins;

    @Inject
    AccessLog log;

    @Inject
    Clock clock;

    @Inject
    Memberships memberships;

    @Inject
    Accounts accounts;

    @Inject
    Encryption encryption;

    @Inject
    Transactions transactions;

    @Inject
    Inputs inputs;

    @Inject
    Sql sql;

    @Inject
    Event<Changed> changes;

    @Inject
    Event<MembersChanged> history;

    public Optional<PayoutDetails> of(Caller caller, long organizationId, long accountId) {
        requireAccess(caller, organizationId, accountId);
        Optional<PayoutDetails> found = Optional.ofNullable(open(
                organizationId,
                accountId,
                sealed(organizationId, List.of(accountId)).get(accountId)));
        List<Long> reading = List.of(caller.tokenId(), organizationId, accountId);
        // A page reads them again after each step.
        if (found.isPresent() && !caller.isInPerson(accountId) && recorded.getIfPresent(reading) == null) {
            log.add(caller, organizationId, AccessAction.PAYOUT_READ, accountId, "");
            recorded.put(reading, true);
        }
        return found;
    }

    /** Whether they have details that were sealed with a key that is lost. Those count as missing. */
    public boolean areUnreadable(Caller caller, long organizationId, long accountId) {
        requireAccess(caller, organizationId, accountId);
        String stored = sealed(organizationId, List.of(accountId)).get(accountId);
        return stored != null && open(organizationId, accountId, stored) == null;
    }

    /** Null removes them. Runs that exist keep the old ones. Safe to repeat. */
    public void set(Caller caller, long organizationId, long accountId, @Nullable PayoutDetails details) {
        requireAccess(caller, organizationId, accountId);
        Optional.ofNullable(details).ifPresent(given -> given.check(inputs));
        transactions.run(() -> {
            accounts.lock(List.of(accountId));
            requireAccess(caller, organizationId, accountId);
            String stored = sealed(organizationId, List.of(accountId)).get(accountId);
            if (details == null ? stored == null : details.equals(open(organizationId, accountId, stored))) {
                return;
            }
            store(caller, organizationId, List.of(accountId), details == null ? Map.of() : Map.of(accountId, details));
            if (stored != null || caller.accountId() != accountId) {
                changes.fire(new Changed(organizationId, accountId));
            }
        });
    }

    /** By account, without those who have none. */
    public Map<Long, PayoutDetails> ofAll(Caller caller, long organizationId, Collection<Long> accountIds) {
        caller.require(Right.MONEY, organizationId);
        var found = new HashMap<Long, PayoutDetails>();
        sealed(organizationId, accountIds)
                .forEach((id, stored) -> Optional.ofNullable(open(organizationId, id, stored))
                        .ifPresent(details -> found.put(id, details)));
        return found;
    }

    /** In the current transaction, for those of these members who have none. The details must have been checked. Those who are {@code made} just now are told nothing. */
    public void fillIn(Caller caller, long organizationId, Map<Long, PayoutDetails> details, Set<Long> made) {
        for (List<Long> some : Iterables.partition(new TreeSet<>(details.keySet()), 500)) {
            accounts.lock(some);
            List<Long> lacking = List.copyOf(Sets.difference(
                    Set.copyOf(some), ofAll(caller, organizationId, some).keySet()));
            if (!lacking.isEmpty()) {
                store(caller, organizationId, lacking, details);
                lacking.stream()
                        .filter(id -> !made.contains(id))
                        .forEach(id -> changes.fire(new Changed(organizationId, id)));
            }
        }
    }

    /** With the accounts locked. Those without {@code details} lose theirs. */
    private void store(Caller caller, long organizationId, List<Long> accountIds, Map<Long, PayoutDetails> details) {
        if (!details.isEmpty()) {
            freshLogins.requireTrustedWithPayouts(caller);
        }
        log.addAboutEach(caller, organizationId, AccessAction.PAYOUT_CHANGED, accountIds);
        sql.update(
                "DELETE FROM payout_details WHERE account_id IN (?) AND organization_id = ?",
                accountIds,
                organizationId);
        sql.insert(
                "payout_details (account_id, organization_id, changed_by, changed_at, sealed)",
                accountIds.stream()
                        .filter(details::containsKey)
                        .map(id -> List.<Object>of(
                                id,
                                organizationId,
                                caller.accountId(),
                                clock.instant(),
                                encryption.encrypt(
                                        contextOf(organizationId, id), Json.write(requireNonNull(details.get(id))))))
                        .toList());
        history.fire(new MembersChanged(
                organizationId, accountIds, MembersChanged.Action.EDITED, "payout", caller.accountId()));
    }

    /** The worker themselves or a coordinator, for somebody who is or was a member. */
    void requireAccess(Caller caller, long organizationId, long accountId) {
        if (accountId != caller.accountId()) {
            caller.require(Right.MONEY, organizationId);
        }
        if (memberships.haveBelonged(organizationId, List.of(accountId)).isEmpty()) {
            throw Refusal.notFound("member", accountId);
        }
    }

    /** By account. */
    Map<Long, String> sealed(long organizationId, Collection<Long> accountIds) {
        return Lists.partition(List.copyOf(accountIds), 1000).stream()
                .flatMap(some -> sql
                        .list(
                                SealedDetails.class,
                                "SELECT account_id, organization_id, sealed FROM payout_details WHERE account_id IN (?) AND organization_id = ?",
                                some,
                                organizationId)
                        .stream())
                .collect(Collectors.toMap(SealedDetails::accountId, SealedDetails::sealed));
    }

    /** By account. */
    Map<Long, Change> changes(long organizationId, Collection<Long> accountIds) {
        return Lists.partition(List.copyOf(accountIds), 1000).stream()
                .flatMap(some -> sql
                        .list(
                                Change.class,
                                "SELECT account_id, changed_by, changed_at FROM payout_details WHERE account_id IN (?) AND organization_id = ? AND changed_at IS NOT NULL",
                                some,
                                organizationId)
                        .stream())
                .collect(Collectors.toMap(Change::accountId, change -> change));
    }

    /** Money has gone to the details that the run has, so later runs need not name them. */
    void paidBy(PayRunSummary run, List<Long> accountIds) {
        Lists.partition(accountIds, 1000)
                .forEach(some -> sql.update(
                        "UPDATE payout_details SET changed_by = NULL, changed_at = NULL WHERE account_id IN (?) AND organization_id = ?"
                                + " AND changed_at = (SELECT p.details_changed_at FROM payout p WHERE p.run_id = ? AND p.worker_id = account_id)",
                        some,
                        run.organizationId(),
                        run.id()));
    }

    @Nullable
    PayoutDetails open(long organizationId, long accountId, @Nullable String sealed) {
        return sealed == null
                ? null
                : encryption
                        .decrypt(contextOf(organizationId, accountId), sealed)
                        .map(json -> Json.read(json, PayoutDetails.class))
                        .orElse(null);
    }

    /** The twin's details, if the member who is kept has none. They are told, as of any that somebody else gives. */
    void move(Merging merging) {
        long organizationId = merging.organizationId();
        Optional.ofNullable(open(
                        organizationId,
                        merging.twinId(),
                        sealed(organizationId, List.of(merging.twinId())).get(merging.twinId())))
                .ifPresent(
                        details -> fillIn(Caller.MUSTER, organizationId, Map.of(merging.keptId(), details), Set.of()));
    }

    /** What was sealed for the twin, as it opens for the member who is kept. */
    @Nullable
    String sealedFor(Merging merging, @Nullable String sealed) {
        return Optional.ofNullable(open(merging.organizationId(), merging.twinId(), sealed))
                .map(details ->
                        encryption.encrypt(contextOf(merging.organizationId(), merging.keptId()), Json.write(details)))
                .orElse(null);
    }

    /** The amounts stay, for the employer's books. An adjustment's label is free text, which may name the worker. */
    void erase(@Observes Erasure erased) {
        sql.update("DELETE FROM payout_details WHERE account_id = ?", erased.accountId());
        sql.update("UPDATE payout SET details = NULL WHERE worker_id = ?", erased.accountId());
        sql.update("UPDATE adjustment SET label = '', version = version + 1 WHERE worker_id = ?", erased.accountId());
        sql.update(
                "UPDATE pay_line SET label = '' WHERE worker_id = ? AND adjustment_id IS NOT NULL", erased.accountId());
    }

    private static String contextOf(long organizationId, long accountId) {
        return "payout " + organizationId + " " + accountId;
    }

    /** Where one organization pays them. */
    public record OwnPayout(long organizationId, PayoutDetails details) {}

    @Schema
    public record PayoutDetailsPart(List<OwnPayout> payoutDetails) implements DataExport.Part {}

    void export(@Observes DataExport export) {
        export.caller().requireSelfOrAdministrator(export.accountId());
        export.add(new PayoutDetailsPart(sql
                .list(
                        SealedDetails.class,
                        "SELECT account_id, organization_id, sealed FROM payout_details WHERE account_id = ? ORDER BY organization_id",
                        export.accountId())
                .stream()
                .flatMap(own -> Stream.ofNullable(open(own.organizationId(), own.accountId(), own.sealed()))
                        .map(details -> new OwnPayout(own.organizationId(), details)))
                .toList()));
    }

    void declare(@Observes Starting starting, SealedColumns columns) {
        columns.add(
                "payout_details", "sealed", "payout {organization_id} {account_id}", "account_id", "organization_id");
        columns.add(
                "payout",
                "details",
                "payout {(SELECT r.organization_id FROM pay_run r WHERE r.id = run_id)} {worker_id}",
                "run_id",
                "worker_id");
    }
}
