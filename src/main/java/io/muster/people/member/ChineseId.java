package io.muster.people.member;

import com.google.common.base.CharMatcher;
import java.text.Normalizer;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Optional;

/** A resident's identity number after GB 11643: 17 digits, of which the 7th to 14th are the birth date, and a check character. */
public final class ChineseId {

    private static final String CHECK_CHARACTERS = "10X98765432";

    private ChineseId() {}

    /** As it is stored: without spaces, in narrow characters, and with a capital X. Empty if it cannot be anybody's. */
    static Optional<String> read(String typed) {
        String id = CharMatcher.whitespace()
                .removeFrom(Normalizer.normalize(typed, Normalizer.Form.NFKC))
                .toUpperCase(Locale.ROOT);
        return Optional.of(id)
                .filter(text -> text.matches("[1-9]\\d{5}(19|20)\\d{9}[\\dX]")
                        && text.charAt(17) == checkCharacterOf(text)
                        && hasADate(text));
    }

    /** Of a number that was read. */
    public static LocalDate birthDateIn(String id) {
        return LocalDate.parse(id.substring(6, 14), DateTimeFormatter.BASIC_ISO_DATE);
    }

    /** ISO 7064, MOD 11-2. */
    private static char checkCharacterOf(String id) {
        int sum = 0;
        for (int i = 0; i < 17; i++) {
            sum = (sum + id.charAt(i) - '0') * 2 % 11;
        }
        return CHECK_CHARACTERS.charAt(sum);
    }

    private static boolean hasADate(String id) {
        try {
            return birthDateIn(id).getYear() >= 1900;
        } catch (DateTimeException noDate) {
            return false;
        }
    }
}
