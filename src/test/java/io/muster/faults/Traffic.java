package io.muster.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.muster.testing.Client;
import io.muster.testing.Follower;
import io.muster.testing.Node;
import io.muster.testing.Reply;
import io.muster.testing.Together;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;

/** Sign-ups, cancellations, resets and token requests on all nodes, at a steady rate whatever happens, with every answer kept. */
final class Traffic {
    private static final Duration PAUSE = Duration.ofMillis(40);

    enum Kind {
        SIGN_UP,
        CANCEL,
        RESET,
        TOKEN
    }

    /** {@code request} can be sent again, to any node, with the same idempotency key. */
    record Ask(Kind kind, Node node, Function<Node, Reply> request) {}

    /** {@code reply} is null if Muster did not answer. The times are on the monotonic clock. */
    record Call(Ask ask, long began, long ended, Reply reply) {
        int status() {
            return reply == null ? 0 : reply.status();
        }
    }

    private record Seat(Client worker, long signUpId) {}

    final List<Long> jobs = new ArrayList<>();
    /** The addresses for which a request for a reset was acknowledged. */
    final Set<String> promisedAReset = ConcurrentHashMap.newKeySet();

    private final List<String> forgetful;
    final Follower follower;
    private final Rig rig;
    private final Random random;
    private final Queue<Seat> seats = new ConcurrentLinkedQueue<>();
    private final List<CompletableFuture<Call>> calls = new CopyOnWriteArrayList<>();
    private final CompletableFuture<Boolean> sender;
    private volatile boolean stopped;

    Traffic(Rig rig, long seed) {
        this.rig = rig;
        random = new Random(seed);
        follower = new Follower(rig.employer);
        // Two at the same time, so that a worker can be caught on both.
        Map<String, Object> twins = rig.employer.draft(6);
        for (Map<String, Object> draft : List.of(twins, twins, rig.employer.draft(25))) {
            jobs.add(rig.employer.coordinator().post("/jobs", draft).expect(201).id());
        }
        forgetful = rig.employer.workers(2).stream().map(Client::email).toList();
        sender = Together.inBackground(() -> {
            while (!stopped) {
                Ask ask = next();
                calls.add(Together.inBackground(() -> send(ask)));
                Thread.sleep(PAUSE.toMillis());
            }
            return true;
        });
    }

    /** Waits until so many more requests have been sent. */
    void let(int requests) {
        int target = calls.size() + requests;
        await().atMost(Duration.ofMinutes(2)).until(() -> calls.size() >= target);
    }

    List<Call> stop() {
        stopped = true;
        sender.join();
        return calls.stream().map(CompletableFuture::join).toList();
    }

    private Ask next() {
        Node node = pick(rig.nodes);
        String key = UUID.randomUUID().toString();
        int dice = random.nextInt(100);
        Seat seat = dice < 25 ? seats.poll() : null;
        if (seat != null) {
            return new Ask(
                    Kind.CANCEL,
                    node,
                    on -> seat.worker().on(on).with("Idempotency-Key", key).move(seat.signUpId(), "cancel"));
        } else if (dice < 80) {
            Client worker = pick(rig.workers);
            long job = pick(jobs);
            return new Ask(Kind.SIGN_UP, node, on -> {
                Reply reply = worker.on(on).with("Idempotency-Key", key).signUp(job);
                if (reply.status() == 201) {
                    seats.add(new Seat(worker, reply.id()));
                }
                return reply;
            });
        } else if (dice < 90) {
            String email = pick(forgetful);
            return new Ask(Kind.RESET, node, on -> {
                Reply reply = on.anonymous().post("/password-resets", Map.of("email", email));
                if (reply.status() == 202) {
                    promisedAReset.add(email);
                }
                return reply;
            });
        }
        return new Ask(Kind.TOKEN, node, on -> rig.employer.admin().on(on).get("/credentials/busy/token"));
    }

    private static Call send(Ask ask) {
        long began = System.nanoTime();
        Reply reply = null;
        try {
            reply = ask.request().apply(ask.node());
        } catch (IllegalStateException failure) {
            assertThat(failure).hasCauseInstanceOf(IOException.class);
        }
        // While WildFly starts, it answers for a moment by itself.
        boolean fromMuster = reply != null && reply.header("X-Request-Id") != null;
        return new Call(ask, began, System.nanoTime(), fromMuster ? reply : null);
    }

    private <T> T pick(List<T> items) {
        return items.get(random.nextInt(items.size()));
    }
}
