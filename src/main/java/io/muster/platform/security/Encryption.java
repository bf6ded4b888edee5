package io.muster.platform.security;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.muster.platform.Logs;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.logging.Logger;
import javax.crypto.Cipher;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.SecretKeySpec;

/** AES-256-GCM for secrets at rest. The stored form is {@code 2.}, the key's name, a dot, and the base64 of the nonce and the ciphertext. Form {@code 1.} names no key. */
@ApplicationScoped
public class Encryption {
    private static final String UNNAMED = "1.";
    private static final int NONCE = 12;
    private static final Logger LOG = Logs.of(Encryption.class);

    private final Set<String> warnedOf = ConcurrentHashMap.newKeySet();

    @Inject
    SecretKey secretKey;

    /** The context says what the text is for. Copied to a place with another context, it does not decrypt. */
    public String encrypt(String context, String text) {
        KeyRing.Key key = secretKey.inUse();
        byte[] nonce = Secrets.bytes(NONCE);
        try {
            byte[] sealed = cipher(Cipher.ENCRYPT_MODE, key, context, nonce).doFinal(text.getBytes(UTF_8));
            return prefixOf(key)
                    + Base64.getEncoder()
                            .encodeToString(ByteBuffer.allocate(NONCE + sealed.length)
                                    .put(nonce)
                                    .put(sealed)
                                    .array());
        } catch (GeneralSecurityException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    /** Empty for what was sealed with another key, or is damaged. That counts as missing, so that it can be entered again. */
    public Optional<String> decrypt(String context, String stored) {
        String prefix = stored.substring(0, stored.lastIndexOf('.') + 1);
        List<KeyRing.Key> keys = secretKey.ring().all().stream()
                .filter(key -> prefix.equals(UNNAMED) || prefix.equals(prefixOf(key)))
                .toList();
        if (keys.isEmpty()) {
            secretKey.requireCurrent();
        }
        Optional<String> text = keys.stream()
                .flatMap(key -> open(key, context, stored.substring(prefix.length())).stream())
                .findFirst();
        if (text.isEmpty() && warnedOf.add(context.replaceFirst(" .*", ""))) {
            LOG.warning(
                    () -> "A sealed value (" + context
                            + ") cannot be read with this secret key, and counts as missing. Others of its kind are not logged.");
        }
        return text;
    }

    /** How every value begins that is sealed now. */
    public String prefix() {
        return prefixOf(secretKey.inUse());
    }

    /** The same text under the key in use. One that cannot be opened stays as it is. */
    public String sealAgain(String context, String stored) {
        return stored.startsWith(prefix())
                ? stored
                : decrypt(context, stored).map(text -> encrypt(context, text)).orElse(stored);
    }

    /** For what cannot be done without the value. */
    public static Refusal unreadable() {
        return Refusal.of(RefusalCode.UNDECRYPTABLE);
    }

    private static String prefixOf(KeyRing.Key key) {
        return "2." + key.name() + ".";
    }

    private static Optional<String> open(KeyRing.Key key, String context, String base64) {
        try {
            byte[] bytes = Base64.getDecoder().decode(base64);
            return Optional.of(new String(
                    cipher(Cipher.DECRYPT_MODE, key, context, bytes).doFinal(bytes, NONCE, bytes.length - NONCE),
                    UTF_8));
        } catch (GeneralSecurityException | IllegalArgumentException | IndexOutOfBoundsException unreadable) {
            return Optional.empty();
        }
    }

    private static Cipher cipher(int mode, KeyRing.Key key, String context, byte[] startsWithNonce)
            throws GeneralSecurityException {
        Cipher cipher = Cipher.getInstance("AES/GCM/NoPadding");
        cipher.init(
                mode,
                new SecretKeySpec(key.derive("encryption"), "AES"),
                new GCMParameterSpec(128, startsWithNonce, 0, NONCE));
        cipher.updateAAD(context.getBytes(UTF_8));
        return cipher;
    }
}
