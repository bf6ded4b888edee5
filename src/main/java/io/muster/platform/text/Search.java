package io.muster.platform.text;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.base.Suppliers;
import com.google.common.hash.Hashing;
import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.text.Normalizer2;
import com.ibm.icu.text.Transliterator;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What somebody typed into a search box. It finds text that has all of its words, whatever their order, case and accents. */
public record Search(List<String> words) {
    /** SQL for the folded name, number and address of the account {@code a}. */
    public static final String OF_ACCOUNT = "COALESCE(a.search_text, LOWER(CONCAT(a.name, ' ', a.email)))";

    private static final int MOST_WORDS = 10;
    private static final int SHORTEST_NUMBER = 7;

    /** Its rules take a while to load, so that waits until they are needed. */
    private static final Supplier<Transliterator> PLAIN_LETTERS =
            Suppliers.memoize(() -> Transliterator.getInstance("NFKD; [[:Mn:][:Cf:]] Remove; NFC; Latin-ASCII"));

    public static Search of(String typed) {
        if (Phones.resemblesNumber(typed) && Phones.digitsOf(typed).length() >= SHORTEST_NUMBER) {
            // A stored number has no spaces, and not the zeros that are dialled before it.
            return new Search(List.of(Phones.digitsOf(typed).replaceFirst("^0{1,2}", "")));
        }
        return ofWords(typed);
    }

    /** For what has no phone number. */
    public static Search ofWords(String typed) {
        return new Search(Splitter.on(CharMatcher.whitespace().or(CharMatcher.is(',')))
                .omitEmptyStrings()
                .splitToStream(fold(Texts.shorten(typed, 500)))
                .limit(MOST_WORDS)
                .toList());
    }

    /** The one folding, for what is stored and for what is typed. */
    public static String fold(String text) {
        return UCharacter.foldCase(
                CharMatcher.ascii().matchesAllOf(text)
                        ? text
                        : PLAIN_LETTERS.get().transliterate(text),
                true);
    }

    /** For the {@code search_text} of an account. */
    public static String ofPerson(String name, String email, @Nullable String phone) {
        String key = Texts.emailKey(email);
        return Texts.shorten(
                fold(name + (phone == null ? "" : " " + phone) + " " + email
                        + (key.equalsIgnoreCase(email) ? "" : " " + key)),
                2000);
    }

    /** For the {@code search_text} of a job: three lines. */
    public static String ofJob(String title, @Nullable String role, @Nullable String location) {
        return key(title, 400) + "\n" + roleKey(role) + "\n" + locationKey(location);
    }

    /** A digest that two names share if they differ only in case, width or spacing. Accents tell them apart. */
    public static String nameKey(String name) {
        return Hashing.sha256()
                .hashString(
                        CharMatcher.whitespace()
                                .trimAndCollapseFrom(
                                        Normalizer2.getNFKCCasefoldInstance().normalize(name), ' '),
                        StandardCharsets.UTF_8)
                .toString();
    }

    /** What all spellings of one role have in common. */
    public static String roleKey(@Nullable String role) {
        return key(role, 200);
    }

    public static String locationKey(@Nullable String location) {
        return key(location, 1000);
    }

    /** For a {@code LIKE} whose escape character is {@code !}. */
    public static String escaped(String text) {
        return text.replaceAll("[!%_]", "!$0");
    }

    private static String key(@Nullable String text, int length) {
        return Texts.shorten(CharMatcher.whitespace().collapseFrom(fold(Texts.tidy(text)), ' '), length);
    }

    /** For the {@code search_text} of a message. */
    public static String ofAddress(String email) {
        return Texts.shorten(fold(Texts.emailKey(email)), 512);
    }

    /** SQL that holds where the folded text has every word. Its parameters are the {@link #patterns}. */
    public String in(String foldedText) {
        return words.isEmpty()
                ? "TRUE"
                : String.join(" AND ", Collections.nCopies(words.size(), foldedText + " LIKE ? ESCAPE '!'"));
    }

    /** The same, for the account {@code a}. */
    public String inAccount() {
        return in(OF_ACCOUNT);
    }

    public boolean finds(String text) {
        return words.stream().allMatch(fold(text)::contains);
    }

    /** Followed by the statement's other parameters. */
    public Object[] patterns(Object... following) {
        return Stream.concat(words.stream().map(word -> "%" + escaped(word) + "%"), Stream.of(following))
                .toArray();
    }
}
