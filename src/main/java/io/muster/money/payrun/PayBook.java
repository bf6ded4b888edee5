package io.muster.money.payrun;

import io.muster.people.access.AccessAction;
import io.muster.people.access.AccessLog;
import io.muster.people.organization.Organizations;
import io.muster.platform.Caller;
import io.muster.platform.Refusal;
import io.muster.platform.Right;
import io.muster.platform.Starting;
import io.muster.platform.Transactions;
import io.muster.platform.db.SealedColumns;
import io.muster.platform.db.Sql;
import io.muster.platform.json.Json;
import io.muster.platform.security.Encryption;
import io.muster.platform.text.Inputs;
import io.muster.platform.text.SingleLine;
import io.muster.platform.text.Texts;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.Size;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An organization's lock for its pay runs and bills, and the account that it pays from. */
@ApplicationScoped
public class PayBook {

    /** The bank account that a SEPA file pays from. The address is whole or absent, and needed where either bank is outside the EEA. */
    public record Payer(
            @NotBlank @Size(max = 200) @SingleLine String name,
            @NotBlank String iban,
            @Nullable String bic,
            @Size(max = 70) @SingleLine @Nullable String street,
            @Size(max = 16) @SingleLine @Nullable String postcode,
            @Size(max = 35) @SingleLine @Nullable String town,
            @Nullable String country) {
        public Payer {
            name = Texts.tidy(name);
            iban = BankCodes.compact(iban);
            bic = Texts.tidyOrNull(BankCodes.compact(bic));
            street = Texts.tidyOrNull(street);
            postcode = Texts.tidyOrNull(postcode);
            town = Texts.tidyOrNull(town);
            country = Texts.tidyOrNull(BankCodes.compact(country));
        }

        /** False only for one that an earlier release has stored. */
        public boolean fitsSepa() {
            return Sepa.reaches(iban) && Sepa.spelt(name, Integer.MAX_VALUE).isPresent();
        }

        void check() {
            BankCodes.checkIban(iban);
            Optional.ofNullable(bic).ifPresent(BankCodes::checkBic);
            if (!Sepa.reaches(iban)) {
                throw Refusal.invalid("iban", "must be in the SEPA area");
            }
            requireSpelt("name", name);
            if (Stream.of(street, postcode, town, country).anyMatch(Objects::nonNull)) {
                requireSpelt("street", street);
                requireSpelt("postcode", postcode);
                requireSpelt("town", town);
                if (country == null || !List.of(Locale.getISOCountries()).contains(country)) {
                    throw Refusal.invalid("country", "must be an ISO 3166 code, such as DE, if there is an address");
                }
            }
        }

        private static void requireSpelt(String field, @Nullable String text) {
            if (text == null || Sepa.spelt(text, Integer.MAX_VALUE).isEmpty()) {
                throw Refusal.invalid(field, "must be given, in letters that a bank can take");
            }
        }
    }

    @Inject
    AccessLog log;

    @Inject
    Organizations organizations;

    @Inject
    Encryption encryption;

    @Inject
    Transactions transactions;

    @Inject
    Inputs inputs;

    @Inject
    Sql sql;

    public Payer setPayer(Caller caller, long organizationId, Payer payer) {
        caller.require(Right.MONEY, organizationId);
        inputs.check(payer);
        payer.check();
        organizations.get(organizationId);
        transactions.run(() -> {
            lock(organizationId);
            sql.update(
                    "UPDATE pay_book SET payer = ? WHERE organization_id = ?",
                    encryption.encrypt("payer " + organizationId, Json.write(payer)),
                    organizationId);
            log.add(caller, organizationId, AccessAction.PAYER_CHANGED, null, "");
        });
        return payer;
    }

    public Optional<Payer> payer(Caller caller, long organizationId) {
        caller.require(Right.MONEY, organizationId);
        return payerOf(organizationId);
    }

    Optional<Payer> payerOf(long organizationId) {
        return sql.first(String.class, "SELECT payer FROM pay_book WHERE organization_id = ?", organizationId)
                .flatMap(stored -> encryption.decrypt("payer " + organizationId, stored))
                .map(json -> Json.read(json, Payer.class));
    }

    /** Until the transaction ends. It is a row of its own, so a long run holds up no job and no sign-up. */
    public void lock(long organizationId) {
        sql.update(
                "INSERT INTO pay_book (organization_id) VALUES (?) ON DUPLICATE KEY UPDATE organization_id = organization_id",
                organizationId);
        sql.numbers("SELECT organization_id FROM pay_book WHERE organization_id = ? FOR UPDATE", organizationId);
    }

    void declare(@Observes Starting starting, SealedColumns columns) {
        columns.add("pay_book", "payer", "payer {organization_id}", "organization_id");
    }
}
