package io.muster.staffing.signup;

import io.muster.platform.IdempotencyKey;
import io.muster.platform.concurrent.RequestDeadline;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One request for a place, on its way through a round. Two claims are never equal. */
public final class Claim {
    private final long workerId;
    private final long actorId;
    private final boolean waitlist;
    private final boolean staff;
    private final @Nullable IdempotencyKey key;

    /** As the last snapshot had it. */
    private volatile CallStore.Summons summons = CallStore.Summons.NONE;

    /** Never completed exceptionally, which would cost each "full" several stack traces. */
    private final CompletableFuture<Supplier<SignUpDetails>> answer = new CompletableFuture<>();

    public Claim(long workerId, long actorId, boolean waitlist, boolean staff, @Nullable IdempotencyKey key) {
        this.staff = staff;
        this.workerId = workerId;
        this.actorId = actorId;
        this.waitlist = waitlist;
        this.key = key;
    }

    /** A worker's own plain request. */
    public Claim(long workerId, @Nullable IdempotencyKey key) {
        this(workerId, workerId, false, false, key);
    }

    public CallStore.Summons summons() {
        return summons;
    }

    public void summon(CallStore.Summons known) {
        summons = known;
    }

    public boolean isLeftOut() {
        return summons == CallStore.Summons.LEFT_OUT;
    }

    public boolean answersACall() {
        return summons == CallStore.Summons.CALLED;
    }

    public long actorId() {
        return actorId;
    }

    /** Whether the worker would rather wait in line than be told that the job is full. */
    public boolean waitlist() {
        return waitlist;
    }

    /** Whether whoever asks sees the job without being a member. */
    public boolean staff() {
        return staff;
    }

    public long workerId() {
        return workerId;
    }

    Optional<IdempotencyKey> key() {
        return Optional.ofNullable(key);
    }

    public CompletableFuture<?> answered() {
        return answer;
    }

    public boolean isAnswered() {
        return answer.isDone();
    }

    /** Waits for the answer, and throws it if it is a refusal. */
    public SignUpDetails outcome() {
        return RequestDeadline.join(answer).get();
    }

    public void grant(SignUpDetails signUp) {
        answer.complete(() -> signUp);
    }

    /** Does nothing to a claim that has its answer. */
    public void refuse(RuntimeException refusal) {
        answer.complete(() -> {
            throw refusal;
        });
    }

    public static Set<Long> workersOf(Collection<Claim> claims) {
        return claims.stream().map(Claim::workerId).collect(Collectors.toCollection(LinkedHashSet::new));
    }
}
