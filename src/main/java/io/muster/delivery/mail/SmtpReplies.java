package io.muster.delivery.mail;

import io.muster.platform.Causes;
import jakarta.mail.MessagingException;
import jakarta.mail.SendFailedException;
import java.util.regex.Pattern;

/**
 * Tells a mailbox that does not exist from a refusal that an administrator can mend. Many servers keep back what they
 * have against the login or the sender, and say it in their answer to the recipient.
 */
final class SmtpReplies {
    /** RFC 3463: a bad or moved destination, a disabled mailbox, or a domain that takes no mail. */
    private static final Pattern BAD_MAILBOX = Pattern.compile("5\\d\\d[ -]5\\.(1\\.([12346]|10)|2\\.1)\\b");

    private static final Pattern WITHOUT_A_STATUS = Pattern.compile("(501|55[013])\\b(?![ -]\\d\\.\\d)");
    private static final Pattern ABOUT_US =
            Pattern.compile("(?i)sender|relay|auth|log.?in|\\bfrom\\b|spam|block|denied|limit|quota");

    private SmtpReplies() {}

    static boolean noSuchMailbox(MessagingException failure) {
        return failure instanceof SendFailedException refused
                && refused.getInvalidAddresses() != null
                && refused.getInvalidAddresses().length > 0
                && Causes.of(failure).anyMatch(cause -> noSuchMailbox(String.valueOf(cause.getMessage())));
    }

    /** For the answer to {@code RCPT TO}. */
    static boolean noSuchMailbox(String reply) {
        return BAD_MAILBOX.matcher(reply).lookingAt()
                || (WITHOUT_A_STATUS.matcher(reply).lookingAt()
                        && !ABOUT_US.matcher(reply.replaceAll("\\S+@\\S+", "")).find());
    }
}
