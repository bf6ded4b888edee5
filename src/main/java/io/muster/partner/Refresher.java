package io.muster.partner;

import io.muster.lock.ClusterLock;
import io.muster.lock.Fences;
import io.muster.lock.Lease;
import io.muster.lock.LeaseTerms;
import io.muster.platform.Backoff;
import io.muster.platform.Futures;
import io.muster.platform.StoreFailure;
import io.muster.platform.Transactions;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/** Renews a credential's token, once for the whole cluster. */
@ApplicationScoped
class Refresher {
    private static final LeaseTerms TERMS = new LeaseTerms.Renewing(Duration.ofMinutes(5));
    private static final Duration WAIT = Duration.ofSeconds(15);
    private static final Duration DEFAULT_AGE = Duration.ofHours(1);
    private static final int STORE_ATTEMPTS = 5;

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
    TokenEndpoint partner;

    @Inject
    ClusterLock locks;

    @Inject
    Fences fences;

    @Inject
    Transactions transactions;

    /** Returns the credential as it is stored afterwards, with a new token or with the partner's failure. */
    Credential refresh(Need need) {
        var mine = new CompletableFuture<Credential>();
        CompletableFuture<Credential> theirs = running.putIfAbsent(need, mine);
        if (theirs != null) {
            return Futures.join(theirs);
        }
        try {
            mine.complete(locks.callLocked("credential:" + need.name(), TERMS, WAIT, lease -> underLock(need, lease)));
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
        if (need.isMetBy(credential) || need.mustWait(credential)) {
            return credential;
        }
        Runnable outcome = askPartner(credential, need);
        // The partner may have rotated the refresh token, which exists nowhere else until this commits.
        for (int attempt = 1; ; attempt++) {
            try {
                return transactions.call(() -> {
                    fences.require(lease);
                    outcome.run();
                    return store.get(need.name());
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

    /** Returns the write that records what the partner said. */
    private Runnable askPartner(Credential credential, Need need) {
        PartnerLogin login = credential.login();
        Optional<Duration> maxAge = Optional.ofNullable(login.maxAgeSeconds()).map(Duration::ofSeconds);
        Instant asked = credential.readAt();
        Optional<PartnerHttp.Answer> check = need.rejects(credential) ? Optional.empty() : check(credential);
        if (check.filter(PartnerHttp.Answer::ok).isPresent()) {
            // A token that works past the end that the partner gave it has no known end.
            Instant expiresAt = credential.unexpired() ? credential.expiresAt() : null;
            Instant aged = asked.plus(maxAge.orElse(
                    expiresAt == null && credential.expiresAt() != null ? Duration.ofMinutes(1) : DEFAULT_AGE));
            return () -> store.storeTokens(
                    credential, credential.tokens(), expiresAt == null ? aged : earlier(aged, expiresAt), expiresAt);
        }
        boolean dead = check.filter(answer -> answer.status() == 401).isPresent()
                || (need.rejects(credential) && !need.despiteBackOff());
        String fallback = dead ? null : credential.tokens().access();
        try {
            TokenEndpoint.Issued issued =
                    partner.logIn(login, credential.tokens().refresh());
            if (issued.tokens().access() == null) {
                return failure(
                        credential,
                        new Credential.Tokens(fallback, issued.tokens().refresh()),
                        "the partner's answer has no token at " + TokenEndpoint.pointerOf(login));
            }
            Instant expiresAt = issued.lifetime().map(asked::plus).orElse(null);
            Instant freshUntil = Stream.concat(
                            maxAge.stream(), issued.lifetime().map(life -> life.minus(life.dividedBy(10))).stream())
                    .min(Comparator.naturalOrder())
                    .map(asked::plus)
                    .orElse(asked.plus(DEFAULT_AGE));
            return () -> store.storeTokens(credential, issued.tokens(), freshUntil, expiresAt);
        } catch (PartnerFailure failure) {
            return failure(
                    credential,
                    new Credential.Tokens(fallback, credential.tokens().refresh()),
                    String.valueOf(failure.getMessage()));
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

    private Runnable failure(Credential credential, Credential.Tokens keep, String error) {
        // From two seconds, so that a node that waited for the lock still finds the failure standing.
        return () -> store.storeFailure(
                credential, keep, error, Backoff.after(credential.failures() + 2, Duration.ofMinutes(5)));
    }

    private static Instant earlier(Instant one, Instant other) {
        return one.isBefore(other) ? one : other;
    }
}
