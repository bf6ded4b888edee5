package io.muster.people.joining;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import io.muster.people.account.AccountMatcher;
import io.muster.people.account.Accounts;
import io.muster.people.account.ListedAccounts;
import io.muster.people.member.LoginLinks;
import io.muster.people.member.MembersChanged;
import io.muster.platform.Caller;
import io.muster.platform.Page;
import io.muster.platform.Paging;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.Right;
import io.muster.platform.Starting;
import io.muster.platform.Transactions;
import io.muster.platform.db.Entities;
import io.muster.platform.db.Housekeeping;
import io.muster.platform.db.ReadModel;
import io.muster.platform.db.Sql;
import io.muster.platform.privacy.Erasure;
import io.muster.platform.security.SecretKey;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Event;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;

/** Members from a list who have come to the poster without a code. Anybody can type a number, so each waits for a coordinator. */
@ApplicationScoped
@ReadModel("account")
public class PosterClaims {

    private static final int MOST_FOR_ONE_ACCOUNT = 5;

    /** {@code name} is what they typed. Their phone shows the {@code checkNumber}, which tells them from somebody else who has typed the same. */
    public record Waiting(
            long id, long accountId, String listedName, String name, String checkNumber, Instant createdAt) {}

    @Inject
    LoginLinks loginLinks;

    @Inject
    AccountMatcher accountMatcher;

    @Inject
    ListedAccounts listed;

    @Inject
    Accounts accounts;

    @Inject
    SecretKey secretKey;

    @Inject
    Transactions transactions;

    @Inject
    Entities entities;

    @Inject
    Sql sql;

    @Inject
    Clock clock;

    @Inject
    Event<MembersChanged> events;

    /** Oldest first. */
    public Page<Waiting> list(Caller caller, long organizationId, Paging paging) {
        caller.require(Right.ORGANIZE, organizationId);
        return paging.byId(
                sql.list(
                        Waiting.class,
                        "SELECT c.id, c.account_id, a.name AS listed_name, c.name, c.check_number, c.created_at FROM poster_claim c JOIN account a ON a.id = c.account_id WHERE c.organization_id = ? AND c.id > ? AND a.vacant = TRUE ORDER BY c.id LIMIT ?",
                        organizationId,
                        paging.afterId(),
                        paging.fetchSize()),
                Waiting::id);
    }

    /** The account takes their name and password. Whoever else waits for it is turned away. */
    public void letIn(Caller caller, long organizationId, long id) {
        caller.require(Right.ORGANIZE, organizationId);
        caller.requireUnscoped();
        transactions.run(() -> {
            PosterClaim claim = entities.find(PosterClaim.class, id)
                    .filter(found -> found.belongsTo(organizationId))
                    .orElseThrow(() -> Refusal.notFound("claim", id));
            long accountId = claim.accountId();
            accounts.lock(List.of(accountId));
            loginLinks.requireTrustedWithPayOf(caller, organizationId, List.of(accountId));
            if (!loginLinks.isOnlyTheirs(organizationId, accountId)) {
                throw Refusal.of(RefusalCode.NO_LOGIN_LINK_FOR_MEMBER);
            } else if (sql.update("DELETE FROM poster_claim WHERE id = ?", id) == 0
                    || !listed.letIn(accountId, claim.name(), claim.passwordHash())) {
                throw Refusal.notFound("claim", id);
            }
            forget(accountId);
            loginLinks.revoke(accountId);
            events.fire(
                    MembersChanged.of(organizationId, accountId, MembersChanged.Action.LET_IN, "", caller.accountId()));
        });
    }

    /** Safe to repeat. */
    public void turnAway(Caller caller, long organizationId, long id) {
        caller.require(Right.ORGANIZE, organizationId);
        transactions.run(
                () -> sql.update("DELETE FROM poster_claim WHERE id = ? AND organization_id = ?", id, organizationId));
    }

    /** Notes the claim and refuses with its check number, unless no coordinator could let them in. The same password has the same number. */
    void awaitCoordinator(long organizationId, ListedAccounts.Holding vacant, AccountMatcher.Person person) {
        long accountId = vacant.accountId();
        if (!loginLinks.isOnlyTheirs(organizationId, accountId)) {
            return;
        }
        String hash = accountMatcher.hashOf(person);
        String number = String.format(
                Locale.ROOT,
                "%04d",
                HexFormat.fromHexDigitsToLong(
                                secretKey.sign("poster claim", (accountId + " " + person.password()).getBytes(UTF_8)),
                                0,
                                12)
                        % 10_000);
        transactions.run(() -> {
            accounts.lock(List.of(accountId));
            if (!sql.exists(
                    "SELECT id FROM poster_claim WHERE account_id = ? AND check_number = ?", accountId, number)) {
                // The oldest gives way, or a stranger could fill the places and shut the owner out.
                sql.numbers("SELECT id FROM poster_claim WHERE account_id = ? ORDER BY id DESC", accountId).stream()
                        .skip(MOST_FOR_ONE_ACCOUNT - 1L)
                        .forEach(old -> sql.update("DELETE FROM poster_claim WHERE id = ?", old));
                entities.add(new PosterClaim(
                        organizationId,
                        accountId,
                        number,
                        requireNonNullElse(person.name(), vacant.name()),
                        hash,
                        clock.instant()));
            }
        });
        throw Refusal.of(RefusalCode.AWAITS_COORDINATOR).with("checkNumber", number);
    }

    void erase(@Observes Erasure erased) {
        forget(erased.accountId());
    }

    void register(@Observes Starting starting, Housekeeping housekeeping) {
        housekeeping.prune("poster_claim", "created_at", Duration.ofDays(7));
    }

    private void forget(long accountId) {
        sql.update("DELETE FROM poster_claim WHERE account_id = ?", accountId);
    }
}
