package io.muster.attendance.thanks;

import io.muster.people.account.Accounts;
import io.muster.people.member.Members;
import io.muster.people.member.MembersChanged;
import io.muster.people.member.Memberships;
import io.muster.people.member.Merging;
import io.muster.platform.Caller;
import io.muster.platform.Page;
import io.muster.platform.Paging;
import io.muster.platform.Refusal;
import io.muster.platform.Right;
import io.muster.platform.Transactions;
import io.muster.platform.db.Entities;
import io.muster.platform.db.Sql;
import io.muster.platform.privacy.DataExport;
import io.muster.platform.privacy.Erasure;
import io.muster.platform.text.Inputs;
import io.muster.platform.text.SingleLine;
import io.muster.platform.text.Texts;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Event;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;

/** Hours that staff credit by hand, for work that is on no shift. They count as worked, and are never paid. */
@ApplicationScoped
public class Credits {

    /** Negative minutes take hours away. The member sees the reason. */
    public record NewCredit(
            @NotNull @Min(-525_600) @Max(525_600) Integer minutes,
            @NotBlank @Size(max = 500) @SingleLine String reason) {
        public NewCredit {
            reason = Texts.tidy(reason);
        }
    }

    @Schema(name = "Credit")
    public record CreditDetails(
            long id, long organizationId, long workerId, int minutes, String reason, long actorId, Instant createdAt) {}

    @Inject
    Members members;

    @Inject
    Memberships memberships;

    @Inject
    Accounts accounts;

    @Inject
    Transactions transactions;

    @Inject
    Entities entities;

    @Inject
    Inputs inputs;

    @Inject
    Sql sql;

    @Inject
    Clock clock;

    @Inject
    Event<MembersChanged> events;

    public CreditDetails add(Caller caller, long organizationId, long accountId, NewCredit input) {
        caller.require(Right.MEMBERS, organizationId);
        inputs.check(input);
        return transactions.change(caller, () -> {
            accounts.lock(List.of(accountId));
            if (!memberships.isActive(organizationId, accountId)) {
                throw Refusal.notFound("member", accountId);
            }
            Credit credit =
                    entities.add(new Credit(organizationId, accountId, input, caller.accountId(), clock.instant()));
            count(caller, organizationId, accountId, input.minutes());
            return credit.details();
        });
    }

    public void delete(Caller caller, long organizationId, long accountId, long id) {
        caller.require(Right.MEMBERS, organizationId);
        transactions.run(() -> {
            accounts.lock(List.of(accountId));
            Credit credit = entities.find(Credit.class, id)
                    .filter(found -> found.belongsTo(organizationId, accountId))
                    .orElseThrow(() -> Refusal.notFound("credit", id));
            entities.remove(credit);
            count(caller, organizationId, accountId, -credit.details().minutes());
        });
    }

    /** Newest first. */
    public Page<CreditDetails> of(Caller caller, long organizationId, long accountId, Paging paging) {
        if (!caller.isInPerson(accountId)) {
            members.requireWithin(caller, Right.READ, organizationId, accountId);
        }
        return paging.byId(
                entities.query(
                                "SELECT c FROM Credit c WHERE c.accountId = :account AND c.organizationId = :organization AND c.id < :before ORDER BY c.id DESC",
                                Credit.class)
                        .setParameter("account", accountId)
                        .setParameter("organization", organizationId)
                        .setParameter("before", paging.beforeId())
                        .setMaxResults(paging.fetchSize())
                        .getResultStream()
                        .map(Credit::details)
                        .toList(),
                CreditDetails::id);
    }

    void move(@Observes Merging merging) {
        memberships.credit(
                merging.organizationId(),
                merging.keptId(),
                sql.numbers("SELECT COALESCE(SUM(minutes), 0) FROM credit WHERE account_id = ?", merging.twinId())
                        .get(0));
        sql.update(
                "UPDATE credit SET account_id = ?, version = version + 1 WHERE account_id = ?",
                merging.keptId(),
                merging.twinId());
    }

    void erase(@Observes Erasure erased) {
        sql.update("DELETE FROM credit WHERE account_id = ?", erased.accountId());
    }

    @Schema
    public record CreditsPart(List<CreditDetails> credits) implements DataExport.Part {}

    void export(@Observes DataExport export) {
        export.add(new CreditsPart(
                entities.query("SELECT c FROM Credit c WHERE c.accountId = :account ORDER BY c.id", Credit.class)
                        .setParameter("account", export.accountId())
                        .getResultStream()
                        .map(Credit::details)
                        .toList()));
    }

    private void count(Caller caller, long organizationId, long accountId, int minutes) {
        memberships.credit(organizationId, accountId, minutes);
        events.fire(MembersChanged.of(
                organizationId,
                accountId,
                MembersChanged.Action.CREDITED,
                String.valueOf(minutes),
                caller.accountId()));
    }
}
