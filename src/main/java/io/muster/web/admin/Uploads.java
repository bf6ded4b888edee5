package io.muster.web.admin;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import jakarta.enterprise.context.ApplicationScoped;
import java.time.Duration;
import java.util.Optional;
import java.util.UUID;

/** Files between their preview and their import. The node keeps the latest, so that open pages cannot fill its heap. */
@ApplicationScoped
class Uploads {
    private final Cache<UUID, byte[]> files = CacheBuilder.newBuilder()
            .concurrencyLevel(1)
            .maximumWeight(32 << 20)
            .<UUID, byte[]>weigher((key, file) -> file.length)
            .expireAfterAccess(Duration.ofHours(1))
            .build();

    void keep(UUID key, byte[] file) {
        files.put(key, file);
    }

    Optional<byte[]> find(UUID key) {
        return Optional.ofNullable(files.getIfPresent(key));
    }

    void forget(UUID key) {
        files.invalidate(key);
    }
}
