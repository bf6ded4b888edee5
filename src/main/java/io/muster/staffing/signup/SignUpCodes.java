package io.muster.staffing.signup;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.muster.platform.db.Installation;
import io.muster.platform.security.SecretKey;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Signed references to a sign-up, for mailed links and the door. They are stored nowhere: the sign-up's state ends them. */
@ApplicationScoped
public class SignUpCodes {
    /** A code for one use is no code for another. */
    public enum Use {
        OFFER,
        DOOR,
        CONFIRM,
        /** Of a crew, and not of a sign-up. */
        CREW,
        /** Of an account, for the desk. */
        MEMBER,
        /** Of the notice that an organization will forget somebody. */
        STAY
    }

    private static final Pattern CODE = Pattern.compile("(\\d{1,18})-([0-9a-f]{32})");

    @Inject
    SecretKey secretKey;

    @Inject
    Installation installation;

    public String of(Use use, long signUpId) {
        return signUpId + "-"
                + secretKey.sign("code for " + use, signed(signUpId)).substring(0, 32);
    }

    /** The sign-up's id, if Muster made this code for this use. */
    public Optional<Long> read(Use use, String code) {
        Matcher parts = CODE.matcher(code.strip());
        return Optional.of(parts)
                .filter(Matcher::matches)
                .map(matched -> Long.valueOf(matched.group(1)))
                .filter(id -> secretKey.verifies(parts.group(2), 32, "code for " + use, signed(id)));
    }

    private byte[] signed(long id) {
        return (installation.id() + ":" + id).getBytes(UTF_8);
    }
}
