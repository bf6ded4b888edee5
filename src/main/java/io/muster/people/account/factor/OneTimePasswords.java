package io.muster.people.account.factor;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.eatthepath.otp.TimeBasedOneTimePasswordGenerator;
import com.google.common.escape.Escaper;
import com.google.common.io.BaseEncoding;
import com.google.common.net.PercentEscaper;
import io.muster.platform.security.Secrets;
import io.muster.platform.text.Phones;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.time.Instant;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.LongStream;
import javax.crypto.spec.SecretKeySpec;

/** RFC 6238 as every authenticator app has it: six digits, for 30 seconds. A secret is in base32. */
public final class OneTimePasswords {
    private static final TimeBasedOneTimePasswordGenerator CODES = new TimeBasedOneTimePasswordGenerator();
    private static final BaseEncoding BASE32 = BaseEncoding.base32().omitPadding();

    private OneTimePasswords() {}

    static String newSecret() {
        return BASE32.encode(Secrets.bytes(20));
    }

    /** What an app reads from a QR code. */
    static String uriOf(String secret, String host, String login) {
        Escaper escaper = new PercentEscaper("-_.@", false);
        String issuer = escaper.escape("Muster " + host.replace(":", ""));
        return "otpauth://totp/" + issuer + ":" + escaper.escape(login) + "?secret=" + secret + "&issuer=" + issuer;
    }

    public static String codeAt(String secret, Instant time) {
        try {
            return CODES.generateOneTimePasswordString(
                    new SecretKeySpec(BASE32.decode(secret), CODES.getAlgorithm()), time, Locale.ROOT);
        } catch (GeneralSecurityException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    /** The start of the half minute that the code is for. A phone's clock may be off by one. */
    static Optional<Instant> match(String secret, String typed, Instant now) {
        long step = CODES.getTimeStep().toSeconds();
        return LongStream.of(1, 0, -1)
                .mapToObj(off -> Instant.ofEpochSecond((now.getEpochSecond() / step + off) * step))
                .filter(time -> MessageDigest.isEqual(
                        codeAt(secret, time).getBytes(UTF_8),
                        Phones.digitsOf(typed).getBytes(UTF_8)))
                .findFirst();
    }
}
