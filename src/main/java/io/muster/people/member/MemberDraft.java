package io.muster.people.member;

import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import io.muster.platform.text.Contact;
import io.muster.platform.text.Paragraphs;
import io.muster.platform.text.SingleLine;
import io.muster.platform.text.Texts;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.Size;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Somebody whom a coordinator wants as a member, typed in or from a row of a file.
 *
 * @param furtherNumbers such as a landline, which a household shares: they name only a member of the same name
 * @param answers as {@link Question#read} gives them, by question, and none of them empty
 * @param qualifications the last day of each, by its id
 * @param lacking the qualifications that they are said not to hold, which takes none back
 */
public record MemberDraft(
        @NotBlank @Size(max = 200) @SingleLine String name,
        List<Contact> contacts,
        List<Contact> furtherNumbers,

        @Size(max = MemberDraft.LONGEST_NOTE) @Paragraphs @Nullable
        String note,

        @Nullable LocalDate birthDate,
        Map<Long, String> answers,
        Map<Long, Optional<LocalDate>> qualifications,
        Set<Long> lacking,
        Set<Long> teamIds,
        Set<String> tags) {
    public static final int LONGEST_NOTE = 2000;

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

    /** What becomes of a draft's note, birth date, answers, qualifications, teams and tags. */
    public enum Details {
        /** They are there already, or none were given. */
        NOTHING_NEW,
        FILLED_IN,
        /** The member has another value for one, which stays. */
        DIFFERENT,
        /** The account only claims the contact and may be somebody else's, who could read them. */
        WITHHELD
    }

    /**
     * A draft's fate.
     *
     * @param accountId 0 for an account that is not made yet
     * @param theirs the account is surely that of the person meant, and no member of another name
     * @param accepts they are an applicant, and are accepted by this
     * @param further the draft's contacts that are new for the member
     */
    public record Outcome(
            long accountId,
            Fate fate,
            MemberStatus status,
            Details details,
            boolean theirs,
            boolean accepts,
            List<Contact> further) {
        static Outcome created(long accountId) {
            return new Outcome(accountId, Fate.CREATED, MemberStatus.ACTIVE, Details.FILLED_IN, true, false, List.of());
        }

        boolean changesAnAccount() {
            return fate == Fate.INVITED
                    || fate == Fate.RESTORED
                    || (fate == Fate.KNOWN && (accepts || fillsIn() || !further.isEmpty()));
        }

        boolean fillsIn() {
            return details == Details.FILLED_IN || details == Details.DIFFERENT;
        }
    }

    /** With what a second row says of the same person. Empty if the two contradict each other. */
    public Optional<MemberDraft> mergedWith(MemberDraft other) {
        List<Contact> both = Stream.concat(
                        contacts.stream(),
                        other.contacts.stream()
                                .filter(more -> contacts.stream()
                                        .noneMatch(own -> own.key().equals(more.key()))))
                .sorted(Comparator.comparing(contact -> !contact.isPhone()))
                .toList();
        if (both.stream().map(Contact::isPhone).distinct().count() < both.size()
                || (birthDate != null && other.birthDate != null && !birthDate.equals(other.birthDate))
                || !Maps.difference(answers, other.answers).entriesDiffering().isEmpty()
                || !Maps.difference(qualifications, other.qualifications)
                        .entriesDiffering()
                        .isEmpty()) {
            return Optional.empty();
        }
        Map<Long, Optional<LocalDate>> held = union(qualifications, other.qualifications);
        return Optional.of(new MemberDraft(
                name,
                both,
                Stream.concat(furtherNumbers.stream(), other.furtherNumbers.stream())
                        .distinct()
                        .toList(),
                Stream.of(note, other.note).filter(Objects::nonNull).distinct().collect(Collectors.joining("\n")),
                birthDate == null ? other.birthDate : birthDate,
                union(answers, other.answers),
                held,
                Set.copyOf(Sets.difference(Sets.union(lacking, other.lacking), held.keySet())),
                Set.copyOf(Sets.union(teamIds, other.teamIds)),
                Set.copyOf(Sets.union(tags, other.tags))));
    }

    private static <V> Map<Long, V> union(Map<Long, V> one, Map<Long, V> other) {
        var all = new HashMap<>(one);
        all.putAll(other);
        return all;
    }

    Stream<Contact> allContacts() {
        return Stream.concat(contacts.stream(), furtherNumbers.stream()).distinct();
    }

    boolean hasDetails() {
        return note != null
                || birthDate != null
                || !answers.isEmpty()
                || !qualifications.isEmpty()
                || !lacking.isEmpty()
                || !teamIds.isEmpty()
                || !tags.isEmpty();
    }
}
