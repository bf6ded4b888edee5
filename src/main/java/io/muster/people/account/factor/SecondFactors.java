package io.muster.people.account.factor;

import com.fasterxml.jackson.annotation.JsonProperty;
import io.muster.people.access.AccessAction;
import io.muster.people.access.AccessLog;
import io.muster.people.account.AccountEvent;
import io.muster.people.account.Accounts;
import io.muster.people.account.FreshLogins;
import io.muster.people.account.ListedAccounts;
import io.muster.people.account.Tokens;
import io.muster.platform.Caller;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.Transactions;
import io.muster.platform.config.Settings;
import io.muster.platform.privacy.DataExport;
import io.muster.platform.security.Encryption;
import io.muster.platform.text.Inputs;
import io.muster.platform.text.SingleLine;
import io.muster.platform.text.Texts;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Event;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** Adds and removes an account's second factors. Each step needs a fresh login, and tells the owner. */
@ApplicationScoped
public class SecondFactors {
    private static final int MOST = 10;
    private static final String ENROLMENT = "new app ";

    /** What a factor is. */
    public enum FactorKind {
        @JsonProperty("passkey")
        PASSKEY,
        @JsonProperty("one-time-password")
        ONE_TIME_PASSWORD
    }

    /** A factor without its secret. */
    public record Factor(
            long id,
            FactorKind kind,
            String name,
            Instant createdAt,
            @Nullable Instant lastUsedAt) {}

    /** All that an account has. */
    public record Factors(List<Factor> factors, long recoveryCodesLeft) {}

    /** For an authenticator app, which takes the {@code secret} or a QR code of the {@code uri}. Nothing is stored until the {@code enrolment} comes back with a code. */
    public record AppSecret(String secret, String uri, String enrolment) {}

    /** The app's first code. */
    public record NewApp(
            @NotNull @Size(max = 500) String enrolment,
            @NotNull @Size(max = 100) String code,
            @Size(max = 100) @SingleLine @Nullable String name) {}

    /** Shown only now. Empty if the account keeps those that it has. */
    public record RecoveryCodes(List<String> recoveryCodes) {}

    /** Fired inside the transaction that adds or removes one, or uses or renews recovery codes. */
    public record Changed(long accountId) {}

    @Inject
    FactorStore store;

    @Inject
    Passkeys passkeys;

    @Inject
    Accounts accounts;

    @Inject
    ListedAccounts listed;

    @Inject
    FreshLogins freshLogins;

    @Inject
    Tokens tokens;

    @Inject
    AccessLog log;

    @Inject
    Encryption encryption;

    @Inject
    Transactions transactions;

    @Inject
    Settings settings;

    @Inject
    Inputs inputs;

    @Inject
    Clock clock;

    @Inject
    Event<Changed> events;

    public Factors of(Caller caller, long accountId) {
        accounts.get(caller, accountId);
        return new Factors(
                store.of(accountId).stream().map(SecondFactor::details).toList(), store.recoveryCodesLeft(accountId));
    }

    /** A coordinator can get into a worker's unproven account by a login link, and must not lock its owner out of it. */
    public boolean mayEnrol(Caller caller) {
        return !listed.isUnvouched(caller.accountId())
                || !caller.posts().isEmpty()
                || caller.limits().awaitsSecondFactor();
    }

    /** With an {@code enrolment} of theirs, the same secret again. */
    public AppSecret beginApp(Caller caller, @Nullable String enrolment) {
        requireMayEnrol(caller);
        String secret = Optional.ofNullable(enrolment)
                .flatMap(given -> encryption.decrypt(ENROLMENT + caller.tokenId(), given))
                .orElseGet(OneTimePasswords::newSecret);
        return new AppSecret(
                secret,
                OneTimePasswords.uriOf(
                        secret,
                        settings.publicUrl().getHost(),
                        accounts.profile(caller.accountId()).login()),
                encryption.encrypt(ENROLMENT + caller.tokenId(), secret));
    }

    public RecoveryCodes addApp(Caller caller, NewApp input) {
        inputs.check(input);
        requireMayEnrol(caller);
        String secret = encryption
                .decrypt(ENROLMENT + caller.tokenId(), input.enrolment())
                .orElseThrow(() -> Refusal.invalid("enrolment", "must be one that this login has been given"));
        Instant shownFor = OneTimePasswords.match(secret, input.code(), clock.instant())
                .orElseThrow(() -> Refusal.of(RefusalCode.WRONG_SECOND_FACTOR));
        return add(
                caller,
                input.name(),
                new SecondFactor.Enrolled(FactorKind.ONE_TIME_PASSWORD, secret, secret, 0, shownFor));
    }

    /** For {@code navigator.credentials.create}. Empty where passkeys do not work. */
    public String passkeyOptions(Caller caller) {
        return passkeys.optionsToCreate(accounts.profile(caller.accountId()), store.passkeysOf(caller.accountId()));
    }

    /** {@code answer} is the browser's credential, as JSON. */
    public RecoveryCodes addPasskey(Caller caller, String name, String answer) {
        inputs.check(new NewApp("", "", name));
        requireMayEnrol(caller);
        return add(caller, name, passkeys.enrol(caller.accountId(), answer));
    }

    /** Ends the old ones. */
    public RecoveryCodes renewRecoveryCodes(Caller caller) {
        freshLogins.require(caller);
        return transactions.call(() -> {
            accounts.lock(List.of(caller.accountId()));
            if (store.of(caller.accountId()).isEmpty()) {
                throw Refusal.notFound("second factor", "of this account");
            }
            events.fire(new Changed(caller.accountId()));
            return new RecoveryCodes(store.renewRecoveryCodes(caller.accountId()));
        });
    }

    /** One, or without an id all. An administrator does that for somebody who has lost theirs. Safe to repeat. */
    public void remove(Caller caller, long accountId, @Nullable Long factorId) {
        accounts.get(caller, accountId);
        if (accountId == caller.accountId()) {
            freshLogins.require(caller);
        } else {
            freshLogins.requireTrustedWithPayouts(caller);
        }
        transactions.run(() -> {
            accounts.lock(List.of(accountId));
            delete(caller, accountId, factorId);
        });
    }

    /** They may be those of a coordinator who had a login link. */
    void reclaimed(@Observes AccountEvent.Reclaimed reclaimed) {
        if (accounts.hasSecondFactor(reclaimed.accountId()) && listed.isUnvouched(reclaimed.accountId())) {
            delete(Caller.MUSTER, reclaimed.accountId(), null);
        }
    }

    private void delete(Caller caller, long accountId, @Nullable Long factorId) {
        List<SecondFactor> all = store.of(accountId);
        List<SecondFactor> going = all.stream()
                .filter(factor -> factorId == null || factor.details().id() == factorId)
                .toList();
        if (going.isEmpty()) {
            return;
        }
        for (SecondFactor factor : going) {
            store.remove(factor);
            log.addForStaff(
                    caller,
                    AccessAction.SECOND_FACTOR_REMOVED,
                    accountId,
                    Texts.slug(factor.details().kind()));
        }
        if (going.size() == all.size()) {
            store.deleteRecoveryCodes(accountId);
            accounts.setHasSecondFactor(accountId, false);
        }
        // Whoever has found the lost device may have logged in with it.
        tokens.endLogins(accountId, caller.tokenId());
        events.fire(new Changed(accountId));
    }

    private void requireMayEnrol(Caller caller) {
        freshLogins.require(caller);
        if (!mayEnrol(caller)) {
            throw Refusal.of(RefusalCode.PROOF_BEFORE_FACTOR);
        }
    }

    /** The first ends the account's other logins, which have not shown it. */
    private RecoveryCodes add(Caller caller, @Nullable String name, SecondFactor.Enrolled enrolled) {
        long accountId = caller.accountId();
        return transactions.call(() -> {
            accounts.lock(List.of(accountId));
            int before = store.of(accountId).size();
            Optional<Long> owner = store.ownerOf(enrolled.identity());
            if (owner.equals(Optional.of(accountId))) {
                return new RecoveryCodes(List.of());
            } else if (owner.isPresent()) {
                throw Passkeys.refused();
            } else if (before >= MOST) {
                throw Refusal.of(RefusalCode.TOO_MANY_FACTORS, MOST);
            }
            store.add(accountId, Texts.tidy(name), enrolled);
            log.addForStaff(caller, AccessAction.SECOND_FACTOR_ADDED, accountId, Texts.slug(enrolled.kind()));
            events.fire(new Changed(accountId));
            if (before > 0) {
                return new RecoveryCodes(List.of());
            }
            accounts.setHasSecondFactor(accountId, true);
            tokens.endLogins(accountId, caller.tokenId());
            return new RecoveryCodes(store.renewRecoveryCodes(accountId));
        });
    }

    @Schema
    public record FactorsPart(List<Factor> secondFactors) implements DataExport.Part {}

    void export(@Observes DataExport export) {
        export.add(new FactorsPart(of(export.caller(), export.accountId()).factors()));
    }
}
