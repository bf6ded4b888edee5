package io.muster.delivery.partner;

import io.muster.lock.ClusterLock;
import io.muster.lock.Fences;
import io.muster.lock.Lease;
import io.muster.lock.LeaseTerms;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.StoreFailure;
import io.muster.platform.Transactions;
import io.muster.platform.concurrent.Backoff;
import io.muster.platform.concurrent.Futures;
import io.muster.platform.concurrent.RequestDeadline;
import io.muster.platform.config.Setting;
import io.muster.platform.config.Settings;
import io.muster.platform.security.Encryption;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;

/** Renews a credential's token, once for the whole cluster. */
@ApplicationScoped
class TokenRefresher {
    private static final LeaseTerms TERMS = new LeaseTerms.Renewing(Duration.ofMinutes(5));
    /** On top of one lease, so that a waiter outlasts a holder that has died. */
    private static final Duration WAIT = Duration.ofSeconds(10);

    /** For a caller who has an older token to fall back on. */
    private static final Duration SHORT_WAIT = Duration.ofSeconds(3);

    /** About a minute of them, which outlasts a restart of MySQL. */
    private static final int STORE_ATTEMPTS = 16;

    /**
     * Why a new token is wanted.
     *
     * @param rejected a token that the partner refused or an administrator wants replaced, or else empty
     */
    record Need(String name, String rejected, boolean despiteBackOff) {
        boolean rejects(Credential credential) {
            return rejected.equals(credential.tokens().access());
        }

        boolean isMetBy(Credential credential) {
            return credential.fresh() && !rejects(credential);
        }

        boolean mustWait(Credential credential) {
            return credential.backingOff() && !despiteBackOff;
        }

        @Override
        public String toString() {
            return name;
        }
    }

    /** The callers in one node share one turn at the lock, and its outcome. */
    private final ConcurrentMap<Need, CompletableFuture<Credential>> running = new ConcurrentHashMap<>();

    @Inject
    CredentialStore store;

    @Inject
    Encryption encryption;

    @Inject
    TokenEndpoint partner;

    @Inject
    ClusterLock locks;

    @Inject
    Fences fences;

    @Inject
    Settings settings;

    @Inject
    Transactions transactions;

    /** Returns the credential as it is stored afterwards, with a new token or with the partner's failure. */
    Credential refresh(Need need, boolean hasFallback) {
        var mine = new CompletableFuture<Credential>();
        CompletableFuture<Credential> theirs = running.putIfAbsent(need, mine);
        if (theirs != null) {
            return RequestDeadline.join(theirs);
        }
        try {
            mine.complete(locks.callLocked(
                    "credential:" + need.name(),
                    TERMS,
                    hasFallback ? SHORT_WAIT : WAIT.plus(settings.get(Setting.LOCK_LEASE)),
                    lease -> underLock(need, lease)));
        } catch (RuntimeException | Error failure) {
            mine.completeExceptionally(failure);
        } finally {
            running.remove(need);
        }
        return Futures.join(mine);
    }

    private Credential underLock(Need need, Lease lease) {
        // The fence comes before the read, so that no earlier holder can still change what is read.
        Credential credential = transactions.call(() -> {
            fences.require(lease);
            return store.get(need.name());
        });
        if (credential.login().grant() == PartnerLogin.Grant.KEY) {
            throw Refusal.of(RefusalCode.NO_TOKEN);
        } else if (need.isMetBy(credential) || need.mustWait(credential)) {
            return credential;
        }
        Consumer<Credential> outcome = askPartner(credential, need);
        // The partner may have rotated the refresh token, which exists nowhere else until this commits.
        for (int attempt = 1; ; attempt++) {
            try {
                return transactions.call(() -> {
                    fences.requireNoSuccessor(lease);
                    Credential stored = store.lock(need.name());
                    if (stored.hasLoginOf(credential)) {
                        outcome.accept(stored);
                    }
                    return stored;
                });
            } catch (RuntimeException failure) {
                if (StoreFailure.in(failure).isEmpty() || attempt == STORE_ATTEMPTS) {
                    throw failure;
                }
                LockSupport.parkNanos(
                        Backoff.after(attempt, Duration.ofSeconds(4)).toNanos());
            }
        }
    }

    /** Returns the change that records what the partner said. */
    private Consumer<Credential> askPartner(Credential credential, Need need) {
        PartnerLogin login = credential.login();
        Instant asked = credential.readAt();
        Optional<PartnerHttp.Answer> check =
                need.rejects(credential) || credential.nearItsEnd() ? Optional.empty() : check(credential);
        if (check.filter(PartnerHttp.Answer::ok).isPresent()) {
            return stored -> stored.refreshed(credential.tokens(), asked, credential.expiresAt(), encryption);
        }
        boolean dead = check.filter(answer -> answer.status() == 401).isPresent()
                || (need.rejects(credential) && !need.despiteBackOff());
        Credential.Tokens kept = dead ? credential.tokens().withoutAccess() : credential.tokens();
        try {
            TokenEndpoint.Issued issued = partner.logIn(login, kept.refresh());
            if (issued.access() == null) {
                return stored -> stored.failed(
                        new Credential.Tokens(kept.access(), issued.refresh(), kept.renewBy()),
                        "the partner's answer has no token at " + TokenEndpoint.pointerOf(login),
                        encryption);
            }
            var tokens = new Credential.Tokens(
                    issued.access(),
                    issued.refresh(),
                    issued.lifetime()
                            .map(life -> asked.plus(life.minus(life.dividedBy(10))))
                            .orElse(null));
            return stored -> stored.refreshed(
                    tokens, asked, issued.lifetime().map(asked::plus).orElse(null), encryption);
        } catch (PartnerFailure failure) {
            return stored -> stored.failed(kept, String.valueOf(failure.getMessage()), encryption);
        }
    }

    private Optional<PartnerHttp.Answer> check(Credential credential) {
        String path = credential.login().checkPath();
        String token = credential.tokens().access();
        try {
            return path == null || token == null
                    ? Optional.empty()
                    : Optional.of(partner.check(credential.login(), path, token));
        } catch (PartnerFailure noVerdict) {
            return Optional.empty();
        }
    }
}
