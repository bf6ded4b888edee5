package io.muster.account;

import io.muster.platform.Refusal;
import io.muster.platform.Starting;
import io.muster.platform.Transactions;
import io.muster.platform.config.Setting;
import io.muster.platform.config.Settings;
import io.muster.platform.db.Sql;
import io.muster.platform.runtime.Console;
import io.muster.platform.security.Secrets;
import io.muster.platform.text.Language;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.time.Clock;
import java.util.HexFormat;
import java.util.Optional;

/** Makes sure that somebody can log in. */
@ApplicationScoped
class FirstAdministrator {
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
    Console console;

    @Inject
    Clock clock;

    /** Never changes an account that exists. Naming a new address is the way back in when every login is lost. */
    void create(@Observes Starting starting) {
        Optional<String> named = settings.find(Setting.ADMIN_EMAIL);
        String email = named.orElse("admin@localhost");
        if (store.byEmail(email).isPresent()
                || (named.isEmpty() && sql.exists("SELECT id FROM account WHERE administrator = TRUE LIMIT 1"))) {
            return;
        }
        Optional<String> chosen = settings.find(Setting.ADMIN_PASSWORD);
        String password = chosen.orElseGet(() -> HexFormat.of().formatHex(Secrets.bytes(12)));
        var account = new Account(email, "Administrator", Language.ENGLISH, passwords.hash(password), clock.instant());
        account.setAdministrator(true);
        try {
            transactions.call(() -> store.add(account));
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
