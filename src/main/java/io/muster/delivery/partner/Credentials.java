package io.muster.delivery.partner;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.muster.platform.Caller;
import io.muster.platform.Page;
import io.muster.platform.Paging;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.Saved;
import io.muster.platform.Transactions;
import io.muster.platform.concurrent.Workload;
import io.muster.platform.concurrent.Workloads;
import io.muster.platform.db.Entities;
import io.muster.platform.security.Encryption;
import io.muster.platform.text.Inputs;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Named partner logins, whose token all nodes share. Secrets go in and never come out. */
@ApplicationScoped
public class Credentials {
    /** Ask again after {@code expiresAt}. */
    public record PartnerToken(String accessToken, Instant expiresAt) {
        @Override
        public String toString() {
            return "a token until " + expiresAt;
        }
    }

    /** {@code EMPTY} has no token yet, {@code STALE} is renewed at its next use, and {@code FAILING} has {@code lastError}. */
    public enum CredentialState {
        EMPTY,
        FRESH,
        STALE,
        FAILING
    }

    /** A credential without its secrets. */
    public record CredentialDetails(
            String name,
            String environment,
            String service,
            String tokenPath,
            PartnerLogin.Grant grant,
            @Nullable String clientId,
            @Nullable String checkPath,
            CredentialState state,
            @Nullable Instant refreshedAt,
            @Nullable Instant freshUntil,
            int failures,
            @Nullable Instant retryAt,
            @Nullable String lastError) {}

    /** A credential of the grant {@code key}, and the host that it names. */
    public record Key(HostKey host, String id, String secret) {
        @Override
        public String toString() {
            return "a key for " + host.inWords();
        }
    }

    record CredentialName(@PartnerName String name) {}

    @Inject
    CredentialStore store;

    @Inject
    Entities entities;

    @Inject
    Encryption encryption;

    @Inject
    TokenRefresher tokenRefresher;

    @Inject
    Transactions transactions;

    @Inject
    Inputs inputs;

    @Inject
    Workloads workloads;

    /** Replacing a login drops its token, and what a refresh that is under way would store. */
    public Saved<CredentialDetails> put(Caller caller, String name, PartnerLogin login) {
        caller.requireAdministrator();
        inputs.check(new CredentialName(name));
        login.check(inputs);
        return transactions.call(() -> {
            Optional<Credential> existing = entities.lock(Credential.class, name);
            existing.ifPresent(credential -> credential.replaceLogin(login, encryption));
            Credential credential = existing.orElseGet(() -> entities.add(new Credential(name, login, encryption)));
            return new Saved<>(credential.details(), existing.isEmpty());
        });
    }

    public CredentialDetails get(Caller caller, String name) {
        caller.requireAdministrator();
        return store.get(name).details();
    }

    public Page<CredentialDetails> list(Caller caller, Paging paging) {
        caller.requireAdministrator();
        return paging.byName(store.after(paging.afterName(), paging.fetchSize()), CredentialDetails::name);
    }

    public void delete(Caller caller, String name) {
        caller.requireAdministrator();
        transactions.run(() -> entities.remove(
                entities.lock(Credential.class, name).orElseThrow(() -> Refusal.notFound("credential", name))));
    }

    /** Logs in now, also during a back-off. */
    public CredentialDetails refreshNow(Caller caller, String name) {
        caller.requireAdministrator();
        Credential after = workloads.run(
                Workload.PARTNERS,
                () -> tokenRefresher.refresh(
                        new TokenRefresher.Need(
                                name,
                                requireNonNullElse(store.get(name).tokens().access(), ""),
                                true),
                        false));
        if (after.failing()) {
            throw after.whyNoToken();
        }
        return after.details();
    }

    public PartnerToken token(Caller caller, String name) {
        caller.requireAdministratorOrScope("credential:" + name);
        return workloads.run(Workload.PARTNERS, () -> token(name));
    }

    /** For Muster's own calls. Empty if there is no such credential, or it has another grant. */
    public Optional<Key> key(String name) {
        return store.find(name)
                .map(Credential::login)
                .filter(login -> login.grant() == PartnerLogin.Grant.KEY)
                .map(login ->
                        new Key(login.host(), requireNonNull(login.clientId()), requireNonNull(login.clientSecret())));
    }

    /** For Muster's own calls. A fresh token costs one read and no lock. */
    public PartnerToken token(String name) {
        return tokenInsteadOf(name, "");
    }

    /** After the partner refused a token. Of all who report the same one, one logs in. */
    public PartnerToken tokenInsteadOf(String name, String rejected) {
        var need = new TokenRefresher.Need(name, rejected, false);
        Credential credential = store.get(name);
        if (!need.isMetBy(credential) && !need.mustWait(credential)) {
            boolean hasFallback = credential.unexpired() && !need.rejects(credential);
            try {
                credential = tokenRefresher.refresh(need, hasFallback);
            } catch (Refusal noLock) {
                if (noLock.kind() != RefusalCode.Kind.TRY_LATER || !hasFallback) {
                    throw noLock;
                }
            }
        } else if (need.rejects(credential)) {
            throw credential.whyNoToken();
        }
        return credential.lend();
    }
}
