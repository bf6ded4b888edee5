package io.muster.platform;

import jakarta.annotation.PostConstruct;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.stream.IntStream;

/** Slows down a client that keeps asking for what is not there. Its requests for what exists are never counted or refused. */
@ApplicationScoped
public class Crawlers {
    @Inject
    Settings settings;

    private RateLimit absent;

    @PostConstruct
    void limit() {
        absent = new RateLimit(
                settings.get(Setting.ABSENT_LIMIT),
                Duration.ofMinutes(1),
                "Too many requests for ids that do not exist.");
    }

    /** Refuses with 429 if the client had no allowance left. */
    public void askedForAbsent(String client, int ids) {
        absent.take(client);
        IntStream.range(1, ids).forEach(more -> absent.charge(client));
    }
}
