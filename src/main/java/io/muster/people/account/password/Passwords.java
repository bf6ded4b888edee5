package io.muster.people.account.password;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import io.muster.platform.RefusalCode;
import io.muster.platform.concurrent.Permits;
import io.muster.platform.concurrent.Workload;
import io.muster.platform.concurrent.Workloads;
import io.muster.platform.security.Secrets;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.security.MessageDigest;
import java.text.Normalizer;
import java.time.Duration;
import java.util.Base64;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.bouncycastle.crypto.generators.Argon2BytesGenerator;
import org.bouncycastle.crypto.params.Argon2Parameters;
import org.jspecify.annotations.Nullable;

/** Argon2id in the PHC string format, which records the cost with each hash so that it can be raised later. */
@ApplicationScoped
public class Passwords {
    private static final int MEMORY_KIB = 19 * 1024;
    private static final int PASSES = 2;
    private static final Pattern PHC =
            Pattern.compile("\\$argon2id\\$v=19\\$m=(\\d+),t=(\\d+),p=(\\d+)\\$([^$]+)\\$([^$]+)");

    /** Spares the collector 19 MiB for each hash. */
    private static final Argon2BytesGenerator.BlockPool BLOCKS =
            new Argon2BytesGenerator.FixedBlockPool(MEMORY_KIB + 16);

    private final Semaphore cores = new Semaphore(Workload.hashesAtOnce(), true);

    @Inject
    Workloads workloads;

    public String hash(String password) {
        byte[] salt = Secrets.bytes(16);
        byte[] hash = inTurn(() -> argon2(password, salt, MEMORY_KIB, PASSES, 1, 32));
        Base64.Encoder base64 = Base64.getEncoder().withoutPadding();
        return "$argon2id$v=19$m=" + MEMORY_KIB + ",t=" + PASSES + ",p=1$" + base64.encodeToString(salt) + "$"
                + base64.encodeToString(hash);
    }

    /** Call {@link #inTurn}. Takes as long with no stored hash, so the time does not tell which accounts exist. */
    static boolean matches(String password, @Nullable String stored) {
        Matcher parts = PHC.matcher(requireNonNullElse(stored, ""));
        if (!parts.matches()) {
            argon2(password, new byte[16], MEMORY_KIB, PASSES, 1, 32);
            return false;
        }
        byte[] expected = Base64.getDecoder().decode(parts.group(5));
        return MessageDigest.isEqual(
                expected,
                argon2(
                        password,
                        Base64.getDecoder().decode(parts.group(4)),
                        Integer.parseInt(parts.group(1)),
                        Integer.parseInt(parts.group(2)),
                        Integer.parseInt(parts.group(3)),
                        expected.length));
    }

    <T> T inTurn(Supplier<T> hashing) {
        return workloads.run(
                Workload.PASSWORDS,
                () -> Permits.with(cores, Duration.ofSeconds(20), RefusalCode.TOO_MANY_PASSWORD_CHECKS, hashing));
    }

    private static byte[] argon2(String password, byte[] salt, int memory, int passes, int lanes, int length) {
        var generator = new Argon2BytesGenerator();
        generator.init(new Argon2Parameters.Builder(Argon2Parameters.ARGON2_id)
                .withVersion(Argon2Parameters.ARGON2_VERSION_13)
                .withSalt(salt)
                .withMemoryAsKB(memory)
                .withIterations(passes)
                .withParallelism(lanes)
                .withBlockPool(BLOCKS)
                .build());
        byte[] hash = new byte[length];
        // Keyboards differ in how they encode an accent.
        generator.generateBytes(
                Normalizer.normalize(password, Normalizer.Form.NFKC).getBytes(UTF_8), hash);
        return hash;
    }
}
