package io.muster.money.payrun;

import io.muster.platform.Refusal;
import io.muster.platform.text.Texts;
import java.text.Normalizer;
import java.util.Locale;
import java.util.Set;
import org.iban4j.BicUtil;
import org.iban4j.Iban4jException;
import org.iban4j.IbanUtil;
import org.jspecify.annotations.Nullable;

/** IBANs and BICs as people type them. */
final class BankCodes {

    /** By the first two letters of an IBAN. */
    private static final Set<String> SEPA =
            Set.of(("AT BE BG CY CZ DE DK EE ES FI FR GR HR HU IE IT LT LU LV MT NL PL PT RO SE SI SK"
                            + " AD AL CH GB GI IS LI MC MD ME MK NO RS SM VA")
                    .split(" "));

    private BankCodes() {}

    static boolean inSepa(String iban) {
        return SEPA.contains(iban.substring(0, 2));
    }

    /** In capitals, without spaces or hyphens. Empty for null. */
    static String compact(@Nullable String typed) {
        return Normalizer.normalize(Texts.tidy(typed), Normalizer.Form.NFKC)
                .replaceAll("[\\s\\p{Cf}-]", "")
                .toUpperCase(Locale.ROOT);
    }

    static void checkIban(String iban) {
        try {
            IbanUtil.validate(iban);
        } catch (Iban4jException wrong) {
            throw Refusal.invalid("iban", "must be an IBAN with the right length and check digits");
        }
    }

    static void checkBic(String bic) {
        try {
            BicUtil.validate(bic);
        } catch (Iban4jException wrong) {
            throw Refusal.invalid("bic", "must be a BIC of 8 or 11 characters");
        }
    }
}
