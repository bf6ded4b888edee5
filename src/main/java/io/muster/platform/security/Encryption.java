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
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.logging.Logger;
import javax.crypto.Cipher;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.SecretKeySpec;

/** AES-256-GCM for secrets at rest. The stored form is {@code 1.} and the base64 of the nonce and the ciphertext. */
@ApplicationScoped
public class Encryption {
    private static final String VERSION = "1.";
    private static final int NONCE = 12;
    private static final Logger LOG = Logs.of(Encryption.class);

    private final Set<String> warnedOf = ConcurrentHashMap.newKeySet();

    @Inject
    SecretKey secretKey;

    /** The context says what the text is for. Copied to a place with another context, it does not decrypt. */
    public String encrypt(String context, String text) {
        byte[] nonce = Secrets.bytes(NONCE);
        try {
            byte[] sealed = cipher(Cipher.ENCRYPT_MODE, context, nonce).doFinal(text.getBytes(UTF_8));
            return VERSION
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
        try {
            byte[] bytes = Base64.getDecoder().decode(stored.substring(VERSION.length()));
            return Optional.of(new String(
                    cipher(Cipher.DECRYPT_MODE, context, bytes).doFinal(bytes, NONCE, bytes.length - NONCE), UTF_8));
        } catch (GeneralSecurityException | IllegalArgumentException | IndexOutOfBoundsException unreadable) {
            String kind = context.replaceFirst(" .*", "");
            if (warnedOf.add(kind)) {
                LOG.warning(
                        () -> "A sealed value (" + context
                                + ") cannot be read with this secret key, and counts as missing. Others of its kind are not logged.");
            }
            return Optional.empty();
        }
    }

    /** For what cannot be done without the value. */
    public static Refusal unreadable() {
        return Refusal.of(RefusalCode.UNDECRYPTABLE);
    }

    private Cipher cipher(int mode, String context, byte[] startsWithNonce) throws GeneralSecurityException {
        Cipher cipher = Cipher.getInstance("AES/GCM/NoPadding");
        cipher.init(
                mode,
                new SecretKeySpec(secretKey.derive("encryption"), "AES"),
                new GCMParameterSpec(128, startsWithNonce, 0, NONCE));
        cipher.updateAAD(context.getBytes(UTF_8));
        return cipher;
    }
}
