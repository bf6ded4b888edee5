package io.muster.people.account;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.muster.people.account.password.Passwords;
import io.muster.platform.Refusal;
import io.muster.platform.Starting;
import io.muster.platform.Transactions;
import io.muster.platform.config.Setting;
import io.muster.platform.config.Settings;
import io.muster.platform.db.Sql;
import io.muster.platform.runtime.Console;
import io.muster.platform.security.SecretKey;
import io.muster.platform.security.Secrets;
import io.muster.platform.text.Contact;
import io.muster.platform.text.Language;
import io.muster.platform.text.Texts;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.time.Clock;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;

/** Makes sure that somebody can log in. */
@ApplicationScoped
class FirstAdministrator {
    /** Stands for an address that has had its account, and that the migration could not know. */
    static final String UNKNOWN_ADDRESS = "0".repeat(64);

    @Inject
    AccountStore store;

    @Inject
    Passwords passwords;

    @Inject
    Transactions transactions;

    @Inject
    Sql sql;

    @Inject
    Settings settings;

    @Inject
    SecretKey secretKey;

    @Inject
    Console console;

    @Inject
    Clock clock;

    /** Never changes an account that exists. Naming a new address is the way back in when every login is lost. */
    void create(@Observes Starting starting) {
        Optional<String> named = settings.find(Setting.ADMIN_EMAIL);
        String email = named.orElse("admin@localhost");
        List<String> checks = secretKey.signatures(
                "first administrator", Texts.emailKey(email).getBytes(UTF_8));
        if (named.isPresent()) {
            transactions.run(() -> sql.update(
                    "UPDATE first_administrator SET address_check = ? WHERE address_check = ?",
                    checks.get(0),
                    UNKNOWN_ADDRESS));
        }
        // An address that was named before has had its account, which may have been erased or given another address
        // since.
        boolean known = sql.exists("SELECT address_check FROM first_administrator WHERE address_check IN (?)", checks);
        boolean wanted = store.administratorIds().isEmpty() || (named.isPresent() && !known);
        if (wanted
                && store.byEmail(email)
                        .filter(holder -> holder.hasProven(new Contact(email)))
                        .isEmpty()) {
            add(email);
        }
        if (wanted || known) {
            // Under every key, so that it is still known after a change of key.
            transactions.run(() -> sql.insert(
                    "first_administrator (address_check)",
                    "(?)",
                    " ON DUPLICATE KEY UPDATE address_check = address_check",
                    checks.stream().sorted().map(List::of).toList()));
        }
    }

    private void add(String email) {
        Optional<String> chosen = settings.find(Setting.ADMIN_PASSWORD);
        String password = chosen.orElseGet(() -> HexFormat.of().formatHex(Secrets.bytes(12)));
        var account = new Account("Administrator", Language.ENGLISH, passwords.hash(password), clock.instant());
        account.set(new Contact(email), true);
        account.setAdministrator(true);
        try {
            transactions.run(() -> {
                store.takeFromClaimant(new Contact(email), 0);
                store.add(account);
            });
        } catch (Refusal anotherNodeWasFirst) {
            return;
        }
        console.note("Administrator: " + email);
        console.note(
                chosen.isPresent()
                        ? "Password: as in MUSTER_ADMIN_PASSWORD"
                        : "Password: " + password + " (shown only this once)");
    }
}
