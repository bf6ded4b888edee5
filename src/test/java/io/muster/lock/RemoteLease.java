package io.muster.lock;

import io.muster.platform.Refusal;
import io.muster.platform.Transactions;
import io.muster.testing.Inside;
import io.muster.testing.Node;
import java.io.Serializable;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;

/** A lease that lives in a node, as a test holds it. */
record RemoteLease(Node node, Handle handle) implements AutoCloseable {
    record Handle(String id, long fencingToken) implements Serializable {}

    // These two are used inside the nodes.
    private static final Map<String, Lease> LEASES = new ConcurrentHashMap<>();
    private static final Set<String> TOLD_LOST = ConcurrentHashMap.newKeySet();

    static Optional<RemoteLease> acquire(Node node, String name, boolean renewing, Duration limit, Duration wait) {
        Handle handle = node.inside(() -> {
            LeaseTerms terms = renewing ? new LeaseTerms.Renewing(limit) : new LeaseTerms.Fixed(limit);
            ClusterLock locks = Inside.bean(ClusterLock.class);
            return (wait.isZero() ? locks.tryAcquire(name, terms) : locks.acquire(name, terms, wait))
                    .map(RemoteLease::keep)
                    .orElse(null);
        });
        return Optional.ofNullable(handle).map(found -> new RemoteLease(node, found));
    }

    long fencingToken() {
        return handle.fencingToken();
    }

    boolean isHeld() {
        String id = handle.id();
        return node.inside(() -> LEASES.get(id).isHeld());
    }

    boolean wasToldLost() {
        String id = handle.id();
        return node.inside(() -> TOLD_LOST.contains(id));
    }

    /** Returns whether the fence let the write through. */
    boolean write() {
        String id = handle.id();
        return node.inside(() -> {
            try {
                Inside.bean(Transactions.class)
                        .run(() -> Inside.bean(Fences.class).require(LEASES.get(id)));
                return true;
            } catch (Refusal fenced) {
                return false;
            }
        });
    }

    @Override
    public void close() {
        String id = handle.id();
        node.runInside(() -> LEASES.get(id).close());
    }

    private static Handle keep(Lease lease) {
        String id = UUID.randomUUID().toString();
        LEASES.put(id, lease);
        lease.whenLost(() -> TOLD_LOST.add(id));
        return new Handle(id, lease.fencingToken());
    }
}
