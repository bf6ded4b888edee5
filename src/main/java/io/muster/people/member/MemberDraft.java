package io.muster.people.member;

import io.muster.platform.text.Contact;
import io.muster.platform.text.Paragraphs;
import io.muster.platform.text.SingleLine;
import io.muster.platform.text.Texts;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.Size;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Somebody whom a coordinator wants as a member, typed in or from a row of a file.
 *
 * @param answers as {@link Question#read} gives them, by question, and none of them empty
 * @param qualifications the last day of each, by its id
 * @param lacking the qualifications that they are said not to hold, which takes none back
 */
public record MemberDraft(
        @NotBlank @Size(max = 200) @SingleLine String name,
        List<Contact> contacts,
        @Size(max = 2000) @Paragraphs @Nullable String note,
        @Nullable LocalDate birthDate,
        Map<Long, String> answers,
        Map<Long, Optional<LocalDate>> qualifications,
        Set<Long> lacking) {
    public MemberDraft {
        name = Texts.tidy(name);
        note = Texts.tidyOrNull(note);
    }

    /** What becomes of a draft. */
    public enum Fate {
        /** Nobody has their address or number, so they get a vacant account. */
        CREATED,
        /** They were removed, and their account is known to nobody else and has not proven the contact. */
        RESTORED,
        /** They have an account, and become a member only if they accept. */
        INVITED,
        /** They are listed already. */
        KNOWN,
        /** They have left, and are not asked again. */
        LEFT
    }

    /** What becomes of a draft's note, birth date, answers and qualifications. */
    public enum Details {
        /** They are there already, or none were given. */
        NOTHING_NEW,
        FILLED_IN,
        /** The member has another value for one, which stays. */
        DIFFERENT,
        /** The account only claims the contact and may be somebody else's, who could read them. */
        WITHHELD
    }

    /** A draft's fate. {@code accountId} is 0 for an account that is not made yet. */
    public record Outcome(long accountId, Fate fate, MemberStatus status, Details details) {
        boolean changesAnAccount() {
            return fate == Fate.INVITED || fate == Fate.RESTORED || (fate == Fate.KNOWN && fillsIn());
        }

        boolean fillsIn() {
            return details == Details.FILLED_IN || details == Details.DIFFERENT;
        }
    }

    boolean hasDetails() {
        return note != null
                || birthDate != null
                || !answers.isEmpty()
                || !qualifications.isEmpty()
                || !lacking.isEmpty();
    }
}
