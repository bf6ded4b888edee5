package io.muster.people.member;

import io.muster.people.access.AccessAction;
import io.muster.people.access.AccessLog;
import io.muster.people.account.AccountEvent;
import io.muster.people.account.AccountMatcher;
import io.muster.people.account.Accounts;
import io.muster.people.account.FreshLogins;
import io.muster.people.account.ListedAccounts;
import io.muster.people.account.Profile;
import io.muster.people.account.Tokens;
import io.muster.people.account.WayIn;
import io.muster.platform.Caller;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.Right;
import io.muster.platform.Starting;
import io.muster.platform.Transactions;
import io.muster.platform.config.Settings;
import io.muster.platform.db.Entities;
import io.muster.platform.db.Housekeeping;
import io.muster.platform.db.ReadModel;
import io.muster.platform.db.Sql;
import io.muster.platform.privacy.Erasure;
import io.muster.platform.security.Secrets;
import io.muster.platform.text.Inputs;
import io.muster.platform.text.Texts;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Event;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** Lets in somebody who is locked out. Whoever holds the link has the account, so a coordinator gets one only for a worker who is theirs alone. */
@ApplicationScoped
@ReadModel({
    "account",
    "adjustment",
    "coordinator",
    "job",
    "outside_identity",
    "payout_details",
    "sign_up",
    "team_member"
})
public class LoginLinks {
    public static final String PAGE = "/login-link";

    /** It works once, and is shown only now. */
    @Schema(name = "LoginLink")
    public record IssuedLoginLink(String url, Instant expiresAt) {}

    /** A link's token. The password becomes the account's, and is needed if it has none. */
    public record LinkLogin(
            @NotNull String token,

            @Size(min = Texts.MIN_PASSWORD, max = Texts.MAX_PASSWORD) @Nullable
            String password) {}

    /** Whose account a link opens. */
    public record LinkedAccount(Profile account, boolean needsPassword) {}

    /** Fired inside the transaction. */
    public record Used(long accountId) {}

    @Inject
    AccessLog log;

    @Inject
    Memberships memberships;

    @Inject
    Accounts accounts;

    @Inject
    ListedAccounts listed;

    @Inject
    AccountMatcher accountMatcher;

    @Inject
    FreshLogins freshLogins;

    @Inject
    Tokens tokens;

    @Inject
    Transactions transactions;

    @Inject
    Inputs inputs;

    @Inject
    Settings settings;

    @Inject
    Entities entities;

    @Inject
    Sql sql;

    @Inject
    Clock clock;

    @Inject
    Event<MembersChanged> changes;

    @Inject
    Event<Used> uses;

    /** It ends the account's link before. An administrator may issue one for anybody. */
    public IssuedLoginLink issue(Caller caller, long organizationId, long accountId) {
        caller.requireUnscoped();
        caller.require(Right.ORGANIZE, organizationId);
        // Whoever has the link has a fresh login.
        if (caller.administrator()) {
            freshLogins.requireTrustedWithPayouts(caller);
        } else {
            freshLogins.requireTrustedWithPayouts(caller, organizationId);
            requireTrustedWithPayOf(caller, organizationId, List.of(accountId));
        }
        return transactions.call(() -> {
            accounts.lock(List.of(accountId));
            if (!caller.administrator()) {
                requireOnlyTheirs(organizationId, accountId);
            }
            if (memberships.isActive(organizationId, accountId)) {
                changes.fire(MembersChanged.of(
                        organizationId, accountId, MembersChanged.Action.LINK_ISSUED, "", caller.accountId()));
            }
            log.add(caller, organizationId, AccessAction.LOGIN_LINK, accountId, "");
            return store(accountId, caller.administrator() ? null : organizationId);
        });
    }

    public IssuedLoginLink issue(Caller caller, long accountId) {
        caller.requireAdministrator();
        freshLogins.requireTrustedWithPayouts(caller);
        return transactions.call(() -> {
            accounts.lock(List.of(accountId));
            log.addForStaff(caller, AccessAction.LOGIN_LINK, accountId, "");
            return store(accountId, null);
        });
    }

    /** Whether the organization's coordinators may issue one. */
    public boolean isOnlyTheirs(long organizationId, long accountId) {
        return !onlyTheirsAmong(organizationId, List.of(accountId)).isEmpty();
    }

    /** Its members who have nothing that a coordinator could take over: no other organization, no proven contact, no outside identity, and no role that they have begun to use. */
    public List<Long> onlyTheirsAmong(long organizationId, Collection<Long> accountIds) {
        return sql.numbers("""
                SELECT m.account_id FROM member m JOIN account a ON a.id = m.account_id
                WHERE m.organization_id = ? AND m.account_id IN (?) AND m.status = 'ACTIVE'
                  AND a.administrator = FALSE AND (a.phone IS NULL OR a.phone_proven = FALSE) AND (a.email = '' OR a.address_unproven = TRUE)
                  AND NOT EXISTS (SELECT c.account_id FROM coordinator c WHERE c.account_id = a.id)
                  AND (a.vacant = TRUE OR (m.role = 'WORKER' AND NOT EXISTS (SELECT t.account_id FROM team_member t WHERE t.account_id = a.id AND t.role <> 'MEMBER')))
                  AND NOT EXISTS (SELECT i.id FROM outside_identity i WHERE i.account_id = a.id)
                  AND NOT EXISTS (SELECT o.account_id FROM member o WHERE o.account_id = a.id AND o.organization_id <> m.organization_id AND (o.status = 'INVITED' OR o.joined_at IS NOT NULL))""", organizationId, accountIds);
    }

    /** For each way into these members' accounts, because whoever is in can redirect the pay. It holds with pay switched off, which any token of a coordinator can undo. */
    public void requireTrustedWithPayOf(Caller caller, long organizationId, Collection<Long> accountIds) {
        if (anyIsPaid(organizationId, accountIds)) {
            freshLogins.requireTrustedWithPayouts(caller);
        }
    }

    /** Whether one of them has earned money there, or has payout details. */
    private boolean anyIsPaid(long organizationId, Collection<Long> accountIds) {
        return sql.exists("""
                SELECT m.account_id FROM member m WHERE m.organization_id = ? AND m.account_id IN (?)
                AND (EXISTS (SELECT p.account_id FROM payout_details p WHERE p.account_id = m.account_id AND p.organization_id = m.organization_id)
                  OR EXISTS (SELECT a.id FROM adjustment a WHERE a.worker_id = m.account_id AND a.organization_id = m.organization_id)
                  OR EXISTS (SELECT s.id FROM sign_up s JOIN job j ON j.id = s.job_id WHERE s.worker_id = m.account_id AND j.organization_id = m.organization_id AND s.amount > 0))""", organizationId, accountIds);
    }

    /** Changes nothing: chat programs open links too. */
    public LinkedAccount inspect(String token) {
        long id = find(token).accountId();
        return new LinkedAccount(accounts.profile(id), !listed.hasPassword(id));
    }

    public Tokens.Entered use(LinkLogin input) {
        inputs.check(input);
        LinkedAccount linked = inspect(input.token());
        long id = linked.account().id();
        if (linked.needsPassword() && input.password() == null) {
            throw Refusal.invalid("password", "must be given, because the account has none");
        }
        Optional<Runnable> newPassword =
                Optional.ofNullable(input.password()).map(password -> accountMatcher.newPassword(id, password));
        return transactions.call(() -> {
            accounts.lock(List.of(id));
            LoginLink link = find(input.token());
            Long organizationId = link.organizationId();
            entities.remove(link);
            newPassword.ifPresent(Runnable::run);
            link.sentTo().ifPresent(contact -> listed.prove(id, contact, 0));
            if (organizationId != null) {
                changes.fire(MembersChanged.of(organizationId, id, MembersChanged.Action.LINK_USED, "", id));
            }
            if (!linked.needsPassword()) {
                uses.fire(new Used(id));
            }
            return tokens.enter(id, WayIn.LINK);
        });
    }

    /** One refusal for every reason, or it would tell an employer who also works for another. */
    void requireOnlyTheirs(long organizationId, long accountId) {
        if (!isOnlyTheirs(organizationId, accountId)) {
            throw Refusal.of(RefusalCode.NO_LOGIN_LINK_FOR_MEMBER);
        }
    }

    void follow(@Observes AccountEvent.PasswordChanged event) {
        revoke(event.accountId());
    }

    void erase(@Observes Erasure erased) {
        revoke(erased.accountId());
    }

    void register(@Observes Starting starting, Housekeeping housekeeping) {
        housekeeping.prune("login_link", "expires_at", Duration.ZERO);
    }

    private LoginLink find(String token) {
        return entities.query("SELECT l FROM LoginLink l WHERE l.hash = :hash", LoginLink.class)
                .setParameter("hash", Secrets.hash(token.strip()))
                .getResultStream()
                .findFirst()
                .filter(link -> link.works(
                        clock.instant(),
                        issuer -> link.sentTo()
                                .map(contact -> listed.awaits(link.accountId(), contact))
                                .orElseGet(() -> isOnlyTheirs(issuer, link.accountId()))))
                .orElseThrow(Refusal::deadLink);
    }

    private IssuedLoginLink store(long accountId, @Nullable Long organizationId) {
        accounts.profile(accountId).requireEnabled();
        String token = Secrets.token();
        LoginLink link = entities.find(LoginLink.class, accountId).orElse(null);
        if (link == null) {
            link = entities.add(new LoginLink(accountId, token, organizationId, clock.instant()));
        } else {
            link.issue(token, organizationId, clock.instant());
        }
        return new IssuedLoginLink(settings.publicUrl() + PAGE + "?token=" + token, link.expiresAt());
    }

    /** When the account gets a role, which whoever holds its link or its slip was not meant to have. */
    void revokeHandedOut(long accountId) {
        sql.update(
                "DELETE FROM login_link WHERE account_id = ? AND sent_to IS NULL AND organization_id IS NOT NULL",
                accountId);
    }

    /** With the account locked. */
    public void revoke(long accountId) {
        sql.update("DELETE FROM login_link WHERE account_id = ?", accountId);
    }
}
