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
import io.muster.platform.text.Inputs;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Duration;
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
            boolean created = store.put(name, login);
            return new Saved<>(details(store.get(name)), created);
        });
    }

    public CredentialDetails get(Caller caller, String name) {
        caller.requireAdministrator();
        return details(store.get(name));
    }

    public Page<CredentialDetails> list(Caller caller, Paging paging) {
        caller.requireAdministrator();
        return paging.byName(
                store.after(paging.afterName(), paging.fetchSize()).stream()
                        .map(Credentials::details)
                        .toList(),
                CredentialDetails::name);
    }

    public void delete(Caller caller, String name) {
        caller.requireAdministrator();
        if (!transactions.call(() -> store.delete(name))) {
            throw Refusal.notFound("credential", name);
        }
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
        if (after.failures() > 0) {
            throw failed(after);
        }
        return details(after);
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
            throw failed(credential);
        }
        String token = credential.tokens().access();
        // While the partner or the lock fails, a token that has aged but not expired is better than none.
        if (token == null || (credential.failures() > 0 && !credential.fresh() && !credential.unexpired())) {
            throw failed(credential);
        }
        return new PartnerToken(
                token,
                requireNonNull(credential.expiresAt() == null ? credential.freshUntil() : credential.expiresAt()));
    }

    private static Refusal failed(Credential credential) {
        if (credential.retryAt() == null) {
            return Refusal.of(RefusalCode.CREDENTIAL_JUST_REPLACED, credential.name());
        }
        return Refusal.of(RefusalCode.PARTNER_FAILED, credential.name(), credential.lastError())
                .retryAfter(Duration.between(credential.readAt(), credential.retryAt()));
    }

    private static CredentialDetails details(Credential credential) {
        CredentialState state = credential.failures() > 0
                ? CredentialState.FAILING
                : credential.login().grant() == PartnerLogin.Grant.KEY
                        ? CredentialState.FRESH
                        : credential.tokens().access() == null
                                ? CredentialState.EMPTY
                                : credential.fresh() ? CredentialState.FRESH : CredentialState.STALE;
        PartnerLogin login = credential.login();
        return new CredentialDetails(
                credential.name(),
                login.environment(),
                login.service(),
                requireNonNullElse(login.tokenPath(), ""),
                login.grant(),
                login.clientId(),
                login.checkPath(),
                state,
                credential.refreshedAt(),
                credential.freshUntil(),
                credential.failures(),
                credential.retryAt(),
                credential.lastError());
    }
}
