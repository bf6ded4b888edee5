package io.muster.delivery.outbox;

import com.google.common.collect.Comparators;
import com.google.common.collect.ConcurrentHashMultiset;
import com.google.common.collect.ImmutableMultiset;
import com.google.common.collect.Multiset;
import io.muster.platform.Causes;
import io.muster.platform.Failures;
import io.muster.platform.Logs;
import io.muster.platform.Refusal;
import io.muster.platform.Starting;
import io.muster.platform.Transactions;
import io.muster.platform.concurrent.Backoff;
import io.muster.platform.concurrent.Sweeps;
import io.muster.platform.concurrent.Threads;
import io.muster.platform.config.Setting;
import io.muster.platform.config.Settings;
import io.muster.platform.db.Housekeeping;
import io.muster.platform.http.Problem;
import io.muster.platform.security.Encryption;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.enterprise.inject.Instance;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import java.util.concurrent.ExecutorService;
import java.util.logging.Logger;

/** Hands due messages to their couriers. Each kind has its own threads, so a silent receiver holds up no other kind. */
@ApplicationScoped
class Dispatcher {
    private static final Logger LOG = Logs.of(Dispatcher.class);

    private static final Duration LONGEST_PAUSE = Duration.ofMinutes(30);

    private final ConcurrentMap<String, Runnable> wakers = new ConcurrentHashMap<>();

    /** The ids of the messages that this node is delivering, by claim. */
    private final ConcurrentMap<String, Long> inHand = new ConcurrentHashMap<>();

    @Inject
    OutboxStore store;

    @Inject
    Transactions transactions;

    @Inject
    Settings settings;

    void start(
            @Observes Starting starting,
            Instance<Courier> couriers,
            Sweeps sweeps,
            Threads threads,
            Housekeeping housekeeping) {
        couriers.stream().filter(Courier::enabled).forEach(courier -> {
            ExecutorService workers = threads.pool(courier.threads());
            Multiset<String> busy = ConcurrentHashMultiset.create();
            wakers.put(
                    courier.kind(),
                    sweeps.every(
                            Duration.ofSeconds(1),
                            "the outbox for " + courier.kind(),
                            () -> handOut(courier, workers, busy)));
        });
        sweeps.every(
                OutboxStore.CLAIM.dividedBy(4),
                "outbox claims",
                () -> inHand.forEach((claim, id) -> transactions.run(() -> store.renew(id, claim))));
        housekeeping.prune("outbox", "sent_at", Duration.ofDays(30));
        housekeeping.prune("outbox", "created_at", Duration.ofDays(90));
    }

    /** The node that queued a message sends it at once. Polling is for retries, and for what a dead node left. */
    void wake(String kind) {
        Optional.ofNullable(wakers.get(kind)).ifPresent(Runnable::run);
    }

    /** {@code busy} has the queue of each message that is on its way. */
    private void handOut(Courier courier, ExecutorService workers, Multiset<String> busy) {
        if (busy.size() >= courier.threads()) {
            return;
        }
        for (String queue : store.dueQueues(courier.kind()).stream()
                .sorted(Comparator.comparing(courier::rankOf).thenComparing(ImmutableMultiset.copyOf(busy)::count))
                .toList()) {
            int room = Math.min(courier.threads() - busy.size(), courier.atOnce(queue) - busy.count(queue));
            for (long id : room > 0 ? store.due(courier.kind(), queue, room) : List.<Long>of()) {
                String claim = UUID.randomUUID().toString();
                Optional<OutboxEntry> claimed = transactions.call(() -> store.claim(id, claim));
                if (claimed.isEmpty()) {
                    wake(courier.kind());
                } else {
                    busy.add(queue);
                    inHand.put(claim, id);
                    workers.execute(() -> carry(courier, claimed.get(), claim, () -> busy.remove(queue)));
                }
            }
        }
    }

    private void carry(Courier courier, OutboxEntry entry, String claim, Runnable done) {
        try {
            deliver(courier, entry, claim);
        } catch (RuntimeException | Error failure) {
            Failures.log(
                    "The outcome of " + entry.kind() + " " + entry.id() + " was not stored, so it will be sent again",
                    failure);
        } finally {
            inHand.remove(claim);
            done.run();
            wake(courier.kind());
        }
    }

    private void deliver(Courier courier, OutboxEntry entry, String claim) {
        boolean exhausted = courier.givesUp() && entry.attempts() >= settings.get(Setting.OUTBOX_ATTEMPTS);
        try {
            Optional<String> content = store.content(entry);
            if (content.isPresent()) {
                courier.deliver(entry, content.get());
            } else if (!store.isErased(entry)) {
                throw DeliveryFailure.permanent(Problem.detailOf(Encryption.unreadable()));
            }
        } catch (DeliveryFailure failure) {
            if (failure.isSuperfluous()) {
                transactions.run(() -> store.delete(entry.id()));
            } else {
                failed(
                        entry,
                        claim,
                        String.valueOf(failure.getMessage()),
                        failure.isPermanent() || exhausted,
                        failure.pause());
            }
            return;
        } catch (RuntimeException failure) {
            Failures.log("Delivering " + entry.kind() + " " + entry.id() + " failed", failure);
            failed(
                    entry,
                    claim,
                    failure instanceof Refusal refusal ? Problem.detailOf(refusal) : Causes.summary(failure),
                    exhausted,
                    Duration.ZERO);
            return;
        }
        transactions.run(() -> store.delivered(entry.id(), courier.keeps()));
    }

    private void failed(OutboxEntry entry, String claim, String error, boolean last, Duration asked) {
        transactions.run(() -> store.failed(
                entry.id(),
                claim,
                last ? OutboxState.FAILED : OutboxState.PENDING,
                Comparators.max(Backoff.after(entry.attempts(), LONGEST_PAUSE), Comparators.min(asked, LONGEST_PAUSE)),
                error));
        if (last) {
            LOG.warning(() -> "Gave up on message " + entry.id() + " of the " + entry.kind() + " outbox: " + error);
        }
    }
}
