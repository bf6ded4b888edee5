package io.muster.platform.security;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import io.muster.platform.CannotStart;
import io.muster.platform.Causes;
import io.muster.platform.config.Setting;
import io.muster.platform.config.SettingFormats;
import io.muster.platform.config.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The secret keys that a node has: {@code MUSTER_SECRET_KEY} or the one generated in the data folder, and then {@code MUSTER_OLD_SECRET_KEYS}. */
public final class KeyRing {
    public static final String FILE = "secret.key";
    private static final int BYTES = 32;

    /** One key. */
    public static final class Key {
        private final byte[] bytes;
        private final String check;

        public Key(byte[] bytes) {
            this.bytes = bytes.clone();
            check = sign("key check");
        }

        /** Tells it from any other key, and gives nothing of it away. */
        public String check() {
            return check;
        }

        /** What sealed values and messages call it. */
        public String name() {
            return nameOf(check);
        }

        /** A key for one purpose, which tells nothing about the keys for others. */
        byte[] derive(String purpose) {
            return Hashing.hmacSha256(bytes).hashString(purpose, UTF_8).asBytes();
        }

        String sign(String purpose, byte[]... parts) {
            Hasher mac = Hashing.hmacSha256(derive(purpose)).newHasher();
            Stream.of(parts).forEach(mac::putBytes);
            return mac.hash().toString();
        }
    }

    private final List<Key> keys;

    public KeyRing(byte[] own, List<byte[]> old) {
        keys = Stream.concat(Stream.of(own), old.stream()).map(Key::new).toList();
    }

    /** Generates the data folder's key if none is set and there is none yet. */
    public static KeyRing of(Settings settings) {
        return new KeyRing(
                settings.find(Setting.SECRET_KEY).orElseGet(() -> readOrCreate(fileOf(settings))),
                settings.get(Setting.OLD_SECRET_KEYS));
    }

    public static Path fileOf(Settings settings) {
        return settings.get(Setting.DATA_DIR).resolve(FILE);
    }

    public static String nameOf(String check) {
        return check.substring(0, 8);
    }

    /** The one that this node wants the cluster to use. */
    public Key own() {
        return keys.get(0);
    }

    public List<Key> all() {
        return keys;
    }

    public Optional<Key> find(@Nullable String check) {
        return keys.stream().filter(key -> key.check().equals(check)).findFirst();
    }

    /** A temporary file is readable by its owner only, and the move makes it appear whole. */
    public static void store(Path file, String base64) throws IOException {
        Path draft = Files.createTempFile(
                Files.createDirectories(file.resolveSibling(".").normalize()), "secret", null);
        Files.writeString(draft, base64 + "\n", StandardOpenOption.SYNC);
        Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    }

    private static byte[] readOrCreate(Path file) {
        try {
            if (!Files.exists(file)) {
                store(file, Base64.getEncoder().encodeToString(Secrets.bytes(BYTES)));
            }
            return SettingFormats.secretKey(Files.readString(file));
        } catch (IOException | IllegalArgumentException failure) {
            throw new CannotStart("the secret key " + file + " cannot be used: " + Causes.summary(failure) + ".");
        }
    }
}
