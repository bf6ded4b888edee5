package io.muster.money.payrun;

import io.muster.platform.Refusal;
import io.muster.platform.text.Inputs;
import io.muster.platform.text.SingleLine;
import io.muster.platform.text.Texts;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.Size;
import java.text.Normalizer;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Where a worker's money goes: at least one of an IBAN, an Alipay login and a bank account. */
public record PayoutDetails(
        @NotBlank @Size(max = 100) @SingleLine String holder,
        @Nullable String iban,
        @Size(max = 100) @SingleLine @Nullable String alipay,
        @Nullable String bankAccount,
        @Size(max = 100) @SingleLine @Nullable String bankName) {

    public static final PayoutDetails NONE = new PayoutDetails("", null, null, null, null);

    public PayoutDetails {
        holder = Texts.tidy(holder);
        iban = Texts.tidyOrNull(BankCodes.compact(iban));
        alipay = Texts.tidyOrNull(
                Normalizer.normalize(Texts.tidy(alipay), Normalizer.Form.NFKC).replace(" ", ""));
        bankAccount = Texts.tidyOrNull(BankCodes.compact(bankAccount));
        bankName = Texts.tidyOrNull(bankName);
    }

    public void check(Inputs inputs) {
        inputs.check(this);
        if (iban == null && alipay == null && bankAccount == null) {
            throw Refusal.invalid("iban", "must be given, or else alipay or bankAccount");
        } else if (alipay != null && !alipay.matches(Texts.EMAIL) && !alipay.matches("\\+?\\d[\\d-]{5,20}")) {
            throw Refusal.invalid("alipay", "must be the number or the address of an Alipay account");
        } else if (bankAccount != null && !bankAccount.matches("[A-Z\\d]{4,34}")) {
            throw Refusal.invalid("bankAccount", "must be 4 to 34 digits or letters");
        }
        Optional.ofNullable(iban).ifPresent(BankCodes::checkIban);
    }

    /** Why a run in this currency could not pay to them. Euros go by SEPA. */
    Optional<PayRunSummary.Obstacle> obstacle(String currency, PayBook.@Nullable Payer payer) {
        if (!currency.equals("EUR")) {
            return Optional.empty();
        } else if (iban == null || !Sepa.reaches(iban)) {
            return Optional.of(PayRunSummary.Obstacle.NO_IBAN);
        } else if (Sepa.spelt(holder, Integer.MAX_VALUE).isEmpty()) {
            return Optional.of(PayRunSummary.Obstacle.NAME);
        }
        boolean needsAddress = !Sepa.inEea(iban) || (payer != null && !Sepa.inEea(payer.iban()));
        return needsAddress && (payer == null || payer.town() == null)
                ? Optional.of(PayRunSummary.Obstacle.PAYER_ADDRESS)
                : Optional.empty();
    }

    /** Whether the SEPA file or the Alipay sheet of a run in this currency has them. */
    boolean isInFile(String currency, PayBook.@Nullable Payer payer) {
        return currency.equals("CNY")
                ? alipay != null
                : currency.equals("EUR")
                        && payer != null
                        && payer.fitsSepa()
                        && obstacle(currency, payer).isEmpty();
    }
}
