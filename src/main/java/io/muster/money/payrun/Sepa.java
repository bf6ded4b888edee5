package io.muster.money.payrun;

import com.google.common.base.CharMatcher;
import com.google.common.base.Suppliers;
import com.ibm.icu.text.Transliterator;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** What a bank takes in a SEPA file. */
public final class Sepa {
    /** By the first two letters of an IBAN. */
    private static final Set<String> EEA = Set.of(
            "AT BE BG CY CZ DE DK EE ES FI FR GR HR HU IE IS IT LI LT LU LV MT NL NO PL PT RO SE SI SK".split(" "));

    /** A transfer from or to one of these must have the payer's address. */
    private static final Set<String> OUTSIDE_THE_EEA = Set.of("AD AL CH GB GI MC MD ME MK RS SM VA".split(" "));

    /** Umlauts and the schwa as passports spell them. Signs that stand for no sound are dropped, so that they split no name. */
    private static final Supplier<Transliterator> IN_ASCII = Suppliers.memoize(() -> Transliterator.createFromRules(
            "sepa",
            "::NFKC; ::[:Latin:] de-ASCII; ::Any-Latin; ə > a; Ə > A; ǝ > e; Ǝ > E; ɔ > o; Ɔ > O; [[:Lm:][:Cf:]] > ; ::Latin-ASCII; [:M:] > ; '&' > '+';",
            Transliterator.FORWARD));

    private Sepa() {}

    /** In the few characters that every bank must take. Empty if a letter would be lost, or nothing be left. */
    public static Optional<String> spelt(String text, int longest) {
        String latin = CharMatcher.ascii().matchesAllOf(text)
                ? text.replace('&', '+')
                : IN_ASCII.get().transliterate(text);
        String plain = latin.replaceAll("[^A-Za-z\\d/?:().,'+-]+", " ").strip();
        return plain.isEmpty() || latin.codePoints().anyMatch(letter -> letter > 127 && Character.isLetter(letter))
                ? Optional.empty()
                : Optional.of(
                        plain.substring(0, Math.min(longest, plain.length())).strip());
    }

    static boolean reaches(String iban) {
        return (inEea(iban) || OUTSIDE_THE_EEA.contains(iban.substring(0, 2)))
                && BankCodes.hasPossibleCheckDigits(iban);
    }

    static boolean inEea(String iban) {
        return EEA.contains(iban.substring(0, 2));
    }
}
