package io.muster.people.account.password;

import io.muster.platform.RefusalCode;
import io.muster.platform.security.RateLimit;
import io.muster.platform.text.Phones;
import io.muster.platform.text.Texts;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * Checks passwords, and limits wrong guesses. The limits belong to the client that guesses and never to the account
 * alone, so a stranger cannot lock the owner out.
 */
@ApplicationScoped
public class PasswordChecks {
    private final RateLimit atOneAccount =
            new RateLimit(10, Duration.ofMinutes(10), RefusalCode.TOO_MANY_FAILED_LOGINS);
    private final RateLimit atAnyAccount =
            new RateLimit(200, Duration.ofMinutes(10), RefusalCode.TOO_MANY_FAILED_LOGINS);

    @Inject
    Passwords passwords;

    public boolean matches(String client, String login, String password, @Nullable String storedHash) {
        // With the hash, so that on every node a new password starts with a new allowance.
        String pair = client + " " + keyOf(login) + " " + storedHash;
        refuseIfLimited(client, pair);
        return passwords.inTurn(() -> {
            // Again, now that it is this guess's turn: many may have been sent at once.
            refuseIfLimited(client, pair);
            if (Passwords.matches(password, storedHash)) {
                atOneAccount.forget(pair);
                return true;
            }
            atOneAccount.charge(pair);
            atAnyAccount.charge(client);
            return false;
        });
    }

    private void refuseIfLimited(String client, String pair) {
        atOneAccount.check(pair);
        atAnyAccount.check(client);
    }

    /** The ways to write one number differ only at its start. */
    private static String keyOf(String login) {
        String digits = Phones.digitsOf(login);
        return Phones.resemblesNumber(login)
                ? digits.substring(Math.max(0, digits.length() - 6))
                : Texts.emailKey(login);
    }
}
