package io.muster.people.account.factor;

import io.muster.people.access.AccessAction;
import io.muster.people.access.AccessLog;
import io.muster.people.account.Accounts;
import io.muster.people.account.ListedAccounts;
import io.muster.people.account.Tokens;
import io.muster.people.account.WayIn;
import io.muster.platform.Caller;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.Transactions;
import io.muster.platform.config.Setting;
import io.muster.platform.config.Settings;
import io.muster.platform.text.Inputs;
import io.muster.platform.text.Texts;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Event;
import jakarta.inject.Inject;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Has the holder of a login show who they are: to complete one that is pending, or to make one fresh. That takes a second factor if the account has one, and else its password. */
@ApplicationScoped
public class Verifications {
    /** A login's token, with a one-time password or a recovery code. */
    public record CodeForLogin(
            @NotNull @Size(max = 100) String token,
            @NotNull @Size(max = 100) String code) {}

    /** What the login can be asked for. {@code passkeyOptions} is empty if it has no passkey. */
    public record Demand(boolean pending, boolean secondFactor, boolean app, String passkeyOptions, boolean password) {}

    @Inject
    Event<SecondFactors.Changed> changes;

    @Inject
    FactorStore store;

    @Inject
    Passkeys passkeys;

    @Inject
    Accounts accounts;

    @Inject
    ListedAccounts listed;

    @Inject
    Tokens tokens;

    @Inject
    AccessLog log;

    @Inject
    Transactions transactions;

    @Inject
    Settings settings;

    @Inject
    Inputs inputs;

    @Inject
    Clock clock;

    /** Both steps at once, for a program. */
    public Tokens.Login logIn(String client, Tokens.Credentials credentials) {
        Tokens.Login login = tokens.logIn(client, credentials);
        if (tokens.authenticate(login.token()).isPresent()) {
            return login;
        }
        return byCode(new CodeForLogin(
                login.token(),
                Optional.ofNullable(Texts.tidyOrNull(credentials.code()))
                        .orElseThrow(() -> Refusal.of(RefusalCode.SECOND_FACTOR_NEEDED))));
    }

    public Tokens.Login logInByPasskey(String answer) {
        tokens.requireOpen(WayIn.PASSKEY);
        long accountId = store.ownerOf(passkeys.identityIn(answer)).orElseThrow(Passkeys::refused);
        return transactions.call(() -> {
            spendPasskey(accountId, 0, answer);
            return tokens.logInAs(accountId, WayIn.PASSKEY);
        });
    }

    public Demand demandFor(String token) {
        Tokens.Entering login = entering(token);
        long id = login.accountId();
        List<String> keys = store.passkeysOf(id);
        return new Demand(
                login.pending(),
                accounts.hasSecondFactor(id),
                !store.of(id, SecondFactors.FactorKind.ONE_TIME_PASSWORD).isEmpty(),
                keys.isEmpty() ? "" : passkeys.optionsToAsk(id, keys),
                listed.hasPassword(id) && settings.get(Setting.PASSWORDS));
    }

    public Tokens.Login byPassword(String client, String token, String password) {
        Tokens.Entering login = entering(token);
        tokens.requirePassword(client, login.accountId(), password);
        return transactions.call(() -> {
            accounts.lock(List.of(login.accountId()));
            if (accounts.hasSecondFactor(login.accountId())) {
                throw Refusal.of(RefusalCode.WRONG_SECOND_FACTOR);
            }
            return tokens.confirm(login, token);
        });
    }

    public Tokens.Login byPasskey(String token, String answer) {
        Tokens.Entering login = entering(token);
        return transactions.call(() -> {
            spendPasskey(login.accountId(), login.accountId(), answer);
            return tokens.confirm(login, token);
        });
    }

    /** Under the account's lock, so that guesses which are sent at once get no more tries. A wrong one is committed, and then refused. */
    public Tokens.Login byCode(CodeForLogin input) {
        inputs.check(input);
        Tokens.Entering login = entering(input.token());
        var actor = new Caller(login.accountId(), login.tokenId(), false, Set.of(), null);
        return transactions
                .call(() -> {
                    accounts.lock(List.of(login.accountId()));
                    // The same form, sent twice, may have completed it meanwhile, and is no wrong guess.
                    entering(input.token());
                    return spendCode(actor, input.code())
                            ? Optional.of(tokens.confirm(login, input.token()))
                            : Optional.<Tokens.Login>empty();
                })
                .orElseThrow(() -> Refusal.of(RefusalCode.WRONG_SECOND_FACTOR));
    }

    private boolean spendCode(Caller actor, String code) {
        long accountId = actor.accountId();
        Instant now = clock.instant();
        List<SecondFactor> apps = store.of(accountId, SecondFactors.FactorKind.ONE_TIME_PASSWORD);
        // It cannot be guessed, so it also works for an owner whom a guesser has made wait.
        if (store.useRecoveryCode(accountId, code)) {
            log.addForStaff(actor, AccessAction.RECOVERY_CODE_USED, accountId, "");
            changes.fire(new SecondFactors.Changed(accountId));
            apps.forEach(SecondFactor::forgive);
            return true;
        }
        apps.forEach(app -> app.requireNoWait(now));
        for (SecondFactor app : apps) {
            if (store.secretOf(app)
                    .flatMap(secret -> OneTimePasswords.match(secret, code, now))
                    .filter(shownFor -> app.spend(shownFor, 0, now))
                    .isPresent()) {
                apps.forEach(SecondFactor::forgive);
                return true;
            }
        }
        apps.forEach(app -> app.guessedWrong(now));
        if (!apps.isEmpty()) {
            log.addForStaff(actor, AccessAction.SECOND_FACTOR_FAILED, accountId, "");
        }
        return false;
    }

    private void spendPasskey(long accountId, long askedAccountId, String answer) {
        accounts.lock(List.of(accountId));
        SecondFactor passkey =
                store.find(accountId, passkeys.identityIn(answer)).orElseThrow(Passkeys::refused);
        Passkeys.Signed signed = passkeys.verify(
                askedAccountId, answer, store.secretOf(passkey).orElseThrow(Passkeys::refused), passkey.signatures());
        if (!passkey.spend(signed.askedAt(), signed.signatures(), clock.instant())) {
            throw Passkeys.refused();
        }
    }

    private Tokens.Entering entering(String token) {
        return tokens.entering(token).orElseThrow(() -> Refusal.of(RefusalCode.LOGIN_JUST_ENDED));
    }
}
