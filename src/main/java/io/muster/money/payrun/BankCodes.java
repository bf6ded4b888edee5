package io.muster.money.payrun;

import io.muster.platform.Refusal;
import io.muster.platform.text.Texts;
import java.text.Normalizer;
import java.util.Locale;
import org.iban4j.BicUtil;
import org.iban4j.Iban4jException;
import org.iban4j.IbanUtil;
import org.jspecify.annotations.Nullable;

/** IBANs and BICs as people type them. */
final class BankCodes {

    private BankCodes() {}

    /** 00, 01 and 99 pass the arithmetic in place of 97, 98 and 02, and no bank takes them. */
    static boolean hasPossibleCheckDigits(String iban) {
        return !iban.matches("..(00|01|99).*");
    }

    /** In capitals, without spaces or hyphens. Empty for null. */
    static String compact(@Nullable String typed) {
        return Normalizer.normalize(Texts.tidy(typed), Normalizer.Form.NFKC)
                .replaceAll("[\\s\\p{Cf}-]", "")
                .toUpperCase(Locale.ROOT);
    }

    static void checkIban(String iban) {
        if (!IbanUtil.isValid(iban) || !hasPossibleCheckDigits(iban)) {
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
