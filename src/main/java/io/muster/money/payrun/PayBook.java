package io.muster.money.payrun;

import io.muster.people.organization.Organizations;
import io.muster.platform.Caller;
import io.muster.platform.Transactions;
import io.muster.platform.db.Sql;
import io.muster.platform.json.Json;
import io.muster.platform.security.Encryption;
import io.muster.platform.text.Inputs;
import io.muster.platform.text.SingleLine;
import io.muster.platform.text.Texts;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.Size;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An organization's lock for its pay runs, and the account that it pays from. */
@ApplicationScoped
public class PayBook {

    /** The bank account that a SEPA file pays from. */
    public record Payer(
            @NotBlank @Size(max = 200) @SingleLine String name,
            @NotBlank String iban,
            @Nullable String bic) {
        public Payer {
            name = Texts.tidy(name);
            iban = BankCodes.compact(iban);
            bic = Texts.tidyOrNull(BankCodes.compact(bic));
        }
    }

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
        caller.requireCoordinatorOf(organizationId);
        inputs.check(payer);
        BankCodes.checkIban(payer.iban());
        Optional.ofNullable(payer.bic()).ifPresent(BankCodes::checkBic);
        organizations.get(organizationId);
        transactions.run(() -> {
            lock(organizationId);
            sql.update(
                    "UPDATE pay_book SET payer = ? WHERE organization_id = ?",
                    encryption.encrypt("payer " + organizationId, Json.write(payer)),
                    organizationId);
        });
        return payer;
    }

    public Optional<Payer> payer(Caller caller, long organizationId) {
        caller.requireCoordinatorOf(organizationId);
        return sql.first(String.class, "SELECT payer FROM pay_book WHERE organization_id = ?", organizationId)
                .map(stored -> Json.read(encryption.decrypt("payer " + organizationId, stored), Payer.class));
    }

    /** Until the transaction ends. It is a row of its own, so a long run holds up no job and no sign-up. */
    void lock(long organizationId) {
        sql.update(
                "INSERT INTO pay_book (organization_id) VALUES (?) ON DUPLICATE KEY UPDATE organization_id = organization_id",
                organizationId);
        sql.numbers("SELECT organization_id FROM pay_book WHERE organization_id = ? FOR UPDATE", organizationId);
    }
}
