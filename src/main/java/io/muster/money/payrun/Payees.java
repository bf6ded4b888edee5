package io.muster.money.payrun;

import com.google.common.collect.Lists;
import io.muster.people.account.Accounts;
import io.muster.people.member.MembersChanged;
import io.muster.people.member.Memberships;
import io.muster.platform.Caller;
import io.muster.platform.Refusal;
import io.muster.platform.Transactions;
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
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** Workers' payout details, one set for each organization. They outlast a membership, for pay may still be due. */
@ApplicationScoped
public class Payees {

    /** Fired inside the transaction, unless a worker gives their own first details. */
    public record Changed(long organizationId, long accountId) {}

    private record SealedDetails(long accountId, long organizationId, String sealed) {}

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
        return Optional.ofNullable(open(
                organizationId,
                accountId,
                sealed(organizationId, List.of(accountId)).get(accountId)));
    }

    /** Null removes them. Runs that exist keep the old ones. Safe to repeat. */
    public void set(Caller caller, long organizationId, long accountId, @Nullable PayoutDetails details) {
        requireAccess(caller, organizationId, accountId);
        Optional.ofNullable(details).ifPresent(given -> given.check(inputs));
        transactions.run(() -> {
            accounts.lock(List.of(accountId));
            PayoutDetails before = of(caller, organizationId, accountId).orElse(null);
            if (Objects.equals(before, details)) {
                return;
            }
            sql.update(
                    "DELETE FROM payout_details WHERE account_id = ? AND organization_id = ?",
                    accountId,
                    organizationId);
            if (details != null) {
                sql.update(
                        "INSERT INTO payout_details (account_id, organization_id, sealed) VALUES (?, ?, ?)",
                        accountId,
                        organizationId,
                        encryption.encrypt(contextOf(organizationId, accountId), Json.write(details)));
            }
            history.fire(MembersChanged.of(
                    organizationId, accountId, MembersChanged.Action.EDITED, "payout", caller.accountId()));
            if (before != null || caller.accountId() != accountId) {
                changes.fire(new Changed(organizationId, accountId));
            }
        });
    }

    /** The worker themselves or a coordinator, for somebody who is or was a member. */
    void requireAccess(Caller caller, long organizationId, long accountId) {
        if (accountId != caller.accountId()) {
            caller.requireCoordinatorOf(organizationId);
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

    @Nullable
    PayoutDetails open(long organizationId, long accountId, @Nullable String sealed) {
        return sealed == null
                ? null
                : Json.read(encryption.decrypt(contextOf(organizationId, accountId), sealed), PayoutDetails.class);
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
                .map(own -> new OwnPayout(
                        own.organizationId(),
                        Objects.requireNonNull(open(own.organizationId(), own.accountId(), own.sealed()))))
                .toList()));
    }
}
