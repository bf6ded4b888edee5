package io.muster.signup;

import io.muster.platform.IdempotencyKey;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One request for a place, on its way through a round. Two claims are never equal. */
public final class Claim {
    private final long workerId;
    private final long actorId;
    private final boolean waitlist;
    private final @Nullable IdempotencyKey key;
    private final CompletableFuture<SignUp> answer = new CompletableFuture<>();

    Claim(long workerId, long actorId, boolean waitlist, @Nullable IdempotencyKey key) {
        this.workerId = workerId;
        this.actorId = actorId;
        this.waitlist = waitlist;
        this.key = key;
    }

    /** A worker's own plain request. */
    Claim(long workerId, @Nullable IdempotencyKey key) {
        this(workerId, workerId, false, key);
    }

    long actorId() {
        return actorId;
    }

    /** Whether the worker would rather wait in line than be told that the job is full. */
    boolean waitlist() {
        return waitlist;
    }

    long workerId() {
        return workerId;
    }

    Optional<IdempotencyKey> key() {
        return Optional.ofNullable(key);
    }

    CompletableFuture<SignUp> answer() {
        return answer;
    }

    void refuse(RuntimeException refusal) {
        answer.completeExceptionally(refusal);
    }

    static Set<Long> workersOf(Collection<Claim> claims) {
        return claims.stream().map(Claim::workerId).collect(Collectors.toCollection(LinkedHashSet::new));
    }
}
