package io.muster.platform;

import com.fasterxml.jackson.annotation.JsonInclude;
import org.jspecify.annotations.Nullable;

/**
 * The result of a request that is carried out later, or has nothing to show.
 *
 * @param mail what became of its mail, where the caller may know that
 * @param url the link to pass on, where there is no mail server
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Accepted(
        String status, @Nullable Mailing mail, @Nullable String url) {
    /** What became of a mail. */
    public enum Mailing {
        QUEUED,
        SENT_JUST_BEFORE,
        NO_MAIL_SERVER
    }

    public static final Accepted REQUEST = new Accepted("accepted", null, null);

    public static Accepted with(Mailing mail, @Nullable String url) {
        return new Accepted(REQUEST.status, mail, url);
    }
}
