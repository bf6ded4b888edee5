package io.muster.platform.text;

import com.google.common.base.Splitter;
import com.ibm.icu.text.IDNA;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rules for text that people type or paste. */
public final class Texts {
    public static final int MIN_PASSWORD = 8;
    public static final int MAX_PASSWORD = 1024;

    /** No control characters, and no halves of characters. */
    public static final String LINE = "[^\\p{Cc}\\p{Cs}\\u2028\\u2029]*";

    public static final String LINE_MESSAGE = "must be one line of text, without control characters";

    /** As {@link #LINE}, with tabs and line breaks. */
    public static final String PARAGRAPHS = "[^\\x00-\\x08\\x0B\\x0C\\x0E-\\x1F\\x7F\\p{Cs}]*";

    public static final String PARAGRAPHS_MESSAGE = "must not hold control characters";

    private static final String WORD = "[^\\p{C}\\p{Z}@<>()\\[\\],;:\\\\\".]++";

    /** An address that can stand in a mail header unquoted. Letters of any script are allowed. */
    public static final String EMAIL =
            "(?=.{3,254}$)" + WORD + "(?:\\." + WORD + ")*+@" + WORD + "(?:\\." + WORD + ")*+";

    public static final String EMAIL_MESSAGE = "must be an e-mail address";

    /** Not the JDK's IDNA 2003, which turns straße.example into strasse.example, another owner's domain. */
    private static final IDNA DOMAINS = IDNA.getUTS46Instance(
            IDNA.NONTRANSITIONAL_TO_ASCII | IDNA.NONTRANSITIONAL_TO_UNICODE | IDNA.USE_STD3_RULES);

    private Texts() {}

    /** Without the spaces around it, including the invisible ones that come with pasting. Absent text is empty. */
    public static String tidy(@Nullable String text) {
        if (text == null) {
            return "";
        }
        int start = 0;
        int end = text.length();
        while (start < end && isSpace(text.charAt(start))) {
            start++;
        }
        while (end > start && isSpace(text.charAt(end - 1))) {
            end--;
        }
        return text.substring(start, end);
    }

    /** As {@link #tidy}, for an optional field: empty text is absent. */
    public static @Nullable String tidyOrNull(@Nullable String text) {
        String tidy = tidy(text);
        return tidy.isEmpty() ? null : tidy;
    }

    /** A constant as it stands in a route or an event, such as {@code check-in}. */
    public static String slug(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** At most so many characters, without cutting one in half. */
    public static String shorten(String text, int length) {
        return text.length() <= length
                ? text
                : text.substring(0, Character.isHighSurrogate(text.charAt(length - 1)) ? length - 1 : length);
    }

    /** An address as it is stored: tidy, and composed, so that its length is that of its key. */
    public static String address(@Nullable String email) {
        return Normalizer.normalize(tidy(email), Normalizer.Form.NFC);
    }

    /** What all spellings of one address have in common. Case, spaces around it and the form of its domain do not count; accents do. */
    public static String emailKey(String email) {
        return spelling(withDomain(tidy(email), DOMAINS::nameToUnicode));
    }

    /** The keys that an address may be stored under. The first is for one of two older accounts that share the second. */
    public static List<String> emailKeys(String email) {
        return List.of(spelling(email), emailKey(email));
    }

    /** With its domain in the xn-- form, which is what a mail server needs. */
    public static String wireAddress(String email) {
        return withDomain(email, DOMAINS::nameToASCII);
    }

    private interface DomainForm {
        StringBuilder of(CharSequence name, StringBuilder result, IDNA.Info errors);
    }

    /** A domain that IDNA rejects stays as it is. */
    private static String withDomain(String email, DomainForm form) {
        int domain = email.lastIndexOf('@') + 1;
        var errors = new IDNA.Info();
        StringBuilder converted = form.of(email.substring(domain), new StringBuilder(), errors);
        return errors.hasErrors() ? email : email.substring(0, domain) + converted;
    }

    private static String spelling(String email) {
        return Normalizer.normalize(tidy(email).toLowerCase(Locale.ROOT).replace('ς', 'σ'), Normalizer.Form.NFC);
    }

    private static boolean isSpace(char c) {
        return Character.isWhitespace(c) || Character.isSpaceChar(c) || c == 0xFEFF || c == 0x200B;
    }

    /** The items of a list as people type one. A comma separates them too, except within an item that is {@code whole}. */
    public static List<String> listed(String text, Predicate<String> whole) {
        return Splitter.onPattern("[;；\\r\\n]")
                .trimResults()
                .omitEmptyStrings()
                .splitToStream(text)
                .flatMap(item -> whole.test(item)
                        ? Stream.of(item)
                        : Splitter.onPattern("[,，、]")
                                .trimResults()
                                .omitEmptyStrings()
                                .splitToStream(item))
                .toList();
    }
}
