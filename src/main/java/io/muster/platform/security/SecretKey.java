package io.muster.platform.security;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.muster.platform.CannotStart;
import io.muster.platform.Causes;
import io.muster.platform.config.Setting;
import io.muster.platform.config.SettingFormats;
import io.muster.platform.config.Settings;
import jakarta.enterprise.context.ApplicationScoped;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.security.GeneralSecurityException;
import java.util.Base64;
import java.util.HexFormat;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/** The installation's secret key: {@code MUSTER_SECRET_KEY}, or one generated in the data folder. */
@ApplicationScoped
public class SecretKey {
    private static final int BYTES = 32;

    private volatile byte[] key = {};

    /** A key for one purpose, which tells nothing about the keys for others. */
    public byte[] derive(String purpose) {
        return hmac(key, purpose.getBytes(UTF_8));
    }

    /** A digest that only a holder of the key can compute, so a guess at the content cannot be checked without it. */
    public String sign(String purpose, byte[]... parts) {
        return HexFormat.of().formatHex(hmac(derive(purpose), parts));
    }

    public void load(Settings settings) {
        key = settings.find(Setting.SECRET_KEY)
                .orElseGet(() -> readOrCreate(settings.get(Setting.DATA_DIR).resolve("secret.key")));
    }

    private static byte[] readOrCreate(Path file) {
        try {
            if (!Files.exists(file)) {
                // A temporary file is readable by its owner only, and the move makes it appear whole.
                Path draft = Files.createTempFile(
                        Files.createDirectories(file.resolveSibling(".").normalize()), "secret", null);
                Files.writeString(
                        draft,
                        Base64.getEncoder().encodeToString(Secrets.bytes(BYTES)) + "\n",
                        StandardOpenOption.SYNC);
                Files.move(draft, file);
            }
            return SettingFormats.secretKey(Files.readString(file));
        } catch (IOException | IllegalArgumentException failure) {
            throw new CannotStart("the secret key " + file + " cannot be used: " + Causes.summary(failure) + ".");
        }
    }

    private static byte[] hmac(byte[] key, byte[]... parts) {
        try {
            Mac mac = Mac.getInstance("HmacSHA256");
            mac.init(new SecretKeySpec(key, "HmacSHA256"));
            for (byte[] part : parts) {
                mac.update(part);
            }
            return mac.doFinal();
        } catch (GeneralSecurityException impossible) {
            throw new IllegalStateException(impossible);
        }
    }
}
