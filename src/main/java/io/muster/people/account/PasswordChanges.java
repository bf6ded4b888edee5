package io.muster.people.account;

import io.muster.people.account.password.Passwords;
import io.muster.people.proof.MailedLinks;
import io.muster.people.proof.Purpose;
import io.muster.platform.Accepted;
import io.muster.platform.Caller;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.Transactions;
import io.muster.platform.text.Contact;
import io.muster.platform.text.Inputs;
import io.muster.platform.text.Texts;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Event;
import jakarta.inject.Inject;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Changes a password, by a mailed link or by knowing the current one. Either ends the other logins and tells the owner. */
@ApplicationScoped
public class PasswordChanges {
    static final long NO_TOKEN = 0;

    /** A mailed token, and the password chosen behind it. The API tokens end too, unless {@code revokeTokens} is false. */
    public record PasswordReset(
            @NotNull String token,

            @NotNull @Size(min = Texts.MIN_PASSWORD, max = Texts.MAX_PASSWORD)
            String password,

            @Nullable Boolean revokeTokens) {}

    /** A logged-in owner's change. */
    public record PasswordChange(
            @NotNull @Size(max = Texts.MAX_PASSWORD) String currentPassword,

            @NotNull @Size(min = Texts.MIN_PASSWORD, max = Texts.MAX_PASSWORD)
            String newPassword) {}

    @Inject
    AccountStore accounts;

    @Inject
    MailedLinks links;

    @Inject
    Passwords passwords;

    @Inject
    ApiTokens apiTokens;

    @Inject
    Tokens tokens;

    @Inject
    Event<AccountEvent> events;

    @Inject
    Transactions transactions;

    @Inject
    Inputs inputs;

    /** Whose password the link would reset. */
    public MailedLinks.Link inspect(String token) {
        return links.find(Purpose.RESET, token);
    }

    /** How many API tokens the link's account has. */
    public long apiTokensOf(String token) {
        return accounts.byEmail(inspect(token).to().email())
                .map(account -> apiTokens.countOf(account.id()))
                .orElse(0L);
    }

    public void reset(PasswordReset input) {
        tokens.requireOpen(WayIn.PASSWORD);
        inputs.check(input);
        // Before the hash, so that a made-up token costs nothing.
        var address = new Contact(inspect(input.token()).to().email());
        long accountId =
                accounts.holderOf(address).orElseThrow(Refusal::deadLink).id();
        String hash = passwords.hash(input.password());
        transactions.run(() -> {
            Account account = accounts.lock(accountId);
            links.use(input.token());
            if (account.profile().disabled()
                    || !(account.hasProven(address) || (account.isVacant() && account.has(address)))) {
                throw Refusal.deadLink();
            }
            replace(account, hash, NO_TOKEN, Boolean.FALSE.equals(input.revokeTokens()));
            account.set(new Contact(account.profile().email()), true);
        });
    }

    public void change(Caller caller, String client, PasswordChange input) {
        inputs.check(input);
        Account before = accounts.get(caller.accountId());
        tokens.requirePassword(client, before, input.currentPassword());
        String hash = passwords.hash(input.newPassword());
        transactions.change(caller, () -> {
            Account account = accounts.lock(caller.accountId());
            if (!Objects.equals(account.passwordHash(), before.passwordHash())) {
                throw wrongPassword();
            }
            replace(account, hash, caller.tokenId(), true);
            return Accepted.REQUEST;
        });
    }

    /** With the account locked, for somebody who does not know the old password. Whoever did may have made an API token. */
    void reset(Account account, String hash) {
        replace(account, hash, NO_TOKEN, false);
    }

    /** Without a proof it never keeps its API tokens, which the holder of a login link may have made. */
    private void replace(Account account, String hash, long keptTokenId, boolean keepApiTokens) {
        boolean first = account.isVacant();
        if (keptTokenId == NO_TOKEN && !account.hasAnyProof()) {
            events.fire(new AccountEvent.Reclaimed(account.id()));
        }
        if (!keepApiTokens || !account.hasAnyProof()) {
            apiTokens.endAllOf(Caller.of(account.id()), account.id());
        }
        account.setPasswordHash(hash);
        account.occupy();
        links.revokeAll(Purpose.RESET, account.profile().email());
        long kept = tokens.endLogins(account.id(), keptTokenId);
        if (!first) {
            events.fire(new AccountEvent.PasswordChanged(account.id(), kept));
        }
    }

    /** Call before the locked account gets a proof. Until its first, a coordinator may have been in it by a login link. */
    void endOthersAtFirstProof(Account account, long keptTokenId) {
        if (!account.hasAnyProof()) {
            tokens.endAll(account.id(), keptTokenId);
        }
    }

    static Refusal wrongPassword() {
        return Refusal.of(RefusalCode.WRONG_CURRENT_PASSWORD).with("field", "currentPassword");
    }
}
