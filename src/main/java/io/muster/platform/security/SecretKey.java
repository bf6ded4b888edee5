package io.muster.platform.security;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Suppliers;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import jakarta.enterprise.context.ApplicationScoped;
import java.security.MessageDigest;
import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The secret key that the cluster uses now. What is made is made with that one, and what any key of the ring has made is taken. */
@ApplicationScoped
public class SecretKey {
    private volatile @Nullable KeyRing ring;

    /** Null if the cluster has changed to a key that this node lacks. */
    private volatile KeyRing.@Nullable Key inUse;

    private volatile Supplier<String> cluster = () -> "";

    /** {@code clustersCheck} reads which key the cluster uses. */
    public void load(KeyRing keys, Supplier<String> clustersCheck) {
        ring = keys;
        inUse = keys.own();
        // Anybody can make up a link that names an unknown key, and must not keep the database busy with it.
        cluster = Suppliers.memoizeWithExpiration(clustersCheck::get, Duration.ofSeconds(1));
    }

    public KeyRing ring() {
        return requireNonNull(ring);
    }

    public void use(String check) {
        inUse = ring().find(check).orElse(null);
    }

    /** Such a node was frozen or cut off while the key was changed. */
    public boolean isOutdated() {
        return inUse == null;
    }

    /** A digest that only a holder of the key can compute, so a guess at the content cannot be checked without it. */
    public String sign(String purpose, byte[]... parts) {
        return inUse().sign(purpose, parts);
    }

    /** What {@link #sign} gives, and then what it would give under each other key. */
    public List<String> signatures(String purpose, byte[]... parts) {
        return Stream.concat(Stream.of(inUse()), ring().all().stream())
                .distinct()
                .map(key -> key.sign(purpose, parts))
                .distinct()
                .toList();
    }

    /** Whether {@code given} is the first so many digits of one of the {@link #signatures}. */
    public boolean verifies(String given, int digits, String purpose, byte[]... parts) {
        return signatures(purpose, parts).stream()
                .anyMatch(
                        own -> MessageDigest.isEqual(own.substring(0, digits).getBytes(UTF_8), given.getBytes(UTF_8)));
    }

    KeyRing.Key inUse() {
        KeyRing.Key key = inUse;
        if (key == null) {
            throw Refusal.of(RefusalCode.KEY_CHANGED);
        }
        return key;
    }

    /** Refuses if a value that names an unknown key is not lost, but newer than this node. */
    void requireCurrent() {
        if (ring().find(cluster.get()).isEmpty()) {
            throw Refusal.of(RefusalCode.KEY_CHANGED);
        }
    }
}
