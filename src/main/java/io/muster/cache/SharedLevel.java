package io.muster.cache;

import io.muster.platform.Refusal;
import io.muster.platform.redis.Redis;
import io.muster.platform.text.Resources;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.redisson.api.RScript;

/**
 * The entries in Redis. Their keys hold a generation, so that starting a new one drops them all. Each method is one
 * round trip, and none fails: without Redis a read finds nothing and a write is left out.
 */
@ApplicationScoped
class SharedLevel {
    static final String ABSENT = "@@NULL@@";

    private static final String LOADING = "@@LOADING@@";
    /** How long the other nodes wait for a load before one of them takes it over. */
    static final Duration LOAD_TIME = Duration.ofSeconds(3);

    private static final String READ = Resources.text(SharedLevel.class, "read.lua");
    private static final String STORE = Resources.text(SharedLevel.class, "store.lua");
    private static final String PROLONG = Resources.text(SharedLevel.class, "prolong.lua");

    /** The right to store the keys that one read found missing. */
    record Ticket(String generation, String mark) {
        static Ticket in(String generation) {
            return new Ticket(
                    generation,
                    LOADING + Long.toHexString(ThreadLocalRandom.current().nextLong()));
        }
    }

    /** {@link #ABSENT}, a value's JSON, or a mark. */
    record Stored(String text, Duration life) {
        static final Stored NOTHING = new Stored("", Duration.ZERO);

        boolean isMark() {
            return text.startsWith(LOADING);
        }

        /** The value without what the store script put around it. */
        String json() {
            return text.substring(text.indexOf("\"value\":") + "\"value\":".length(), text.length() - 1);
        }
    }

    @Inject
    Redis redis;

    /** The braces keep all keys of one script in one slot of a Redis Cluster. */
    String key(String name) {
        return redis.key("{cache}:" + name);
    }

    String key(String generation, String name) {
        return key(generation + ":" + name);
    }

    /** In the order of the names, or empty. */
    List<Stored> read(Ticket ticket, List<String> names) {
        List<String> keys = Stream.concat(
                        Stream.of(key("state")), names.stream().map(name -> key(ticket.generation(), name)))
                .toList();
        try {
            List<String> found = redis.eval(
                    READ, RScript.ReturnType.LIST, keys, ticket.generation(), ticket.mark(), LOAD_TIME.toMillis());
            return IntStream.range(0, found.size() / 2)
                    .mapToObj(i ->
                            new Stored(found.get(2 * i), Duration.ofMillis(Long.parseLong(found.get(2 * i + 1)))))
                    .toList();
        } catch (Refusal redisAway) {
            return List.of();
        }
    }

    /** Does not wait for Redis. */
    void store(Ticket ticket, Map<String, Stored> loaded) {
        var keys = new ArrayList<String>();
        var arguments = new ArrayList<Object>(List.of(ticket.mark()));
        loaded.forEach((name, stored) -> {
            keys.add(key(ticket.generation(), name));
            arguments.addAll(List.of(stored.text(), stored.life().toMillis()));
        });
        redis.send(STORE, keys, arguments.toArray());
    }

    /** Does not wait for Redis. */
    void prolong(String generation, String name, Duration life) {
        redis.send(PROLONG, List.of(key(generation, name)), life.toMillis());
    }
}
