package io.muster.platform.http;

import io.muster.platform.RefusalCode;
import io.muster.platform.config.Setting;
import io.muster.platform.config.Settings;
import io.muster.platform.security.RateLimit;
import jakarta.annotation.PostConstruct;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.stream.IntStream;

/** Slows down a client that keeps asking for what is not there. Its requests for what exists are never counted or refused. */
@ApplicationScoped
public class NotFoundLimiter {
    @Inject
    ClientAddress address;

    @Inject
    Settings settings;

    private RateLimit absent;

    @PostConstruct
    void limit() {
        absent =
                new RateLimit(settings.get(Setting.ABSENT_LIMIT), Duration.ofMinutes(1), RefusalCode.TOO_MANY_REQUESTS);
    }

    /** Refuses with 429 if the client had no allowance left. */
    public void askedForAbsent(int ids) {
        String client = address.get();
        absent.take(client);
        IntStream.range(1, ids).forEach(more -> absent.charge(client));
    }
}
