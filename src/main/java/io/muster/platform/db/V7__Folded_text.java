package io.muster.platform.db;

import io.muster.platform.text.Search;
import io.muster.platform.text.Texts;
import java.sql.SQLException;
import org.flywaydb.core.api.migration.BaseJavaMigration;
import org.flywaydb.core.api.migration.Context;

/** Gives stored names and addresses the keys that SQL cannot work out. Flyway reads the version from this class's name. */
final class V7__Folded_text extends BaseJavaMigration {
    private record Account(long id, String name, String email, String emailKey, String lowerCase)
            implements Backfill.Identified {}

    private record Message(long id, String recipient, String searchText) implements Backfill.Identified {}

    @Override
    public void migrate(Context context) throws SQLException {
        var rows = new Backfill(context.getConnection());
        rows.forEach(
                Account.class,
                "SELECT id, name, email, email_key, LOWER(CONCAT(name, ' ', email)) AS lower_case FROM account",
                account -> {
                    String folded = Search.ofPerson(account.name(), account.email(), null);
                    if (!folded.equals(account.lowerCase())) {
                        rows.update("UPDATE account SET search_text = ? WHERE id = ?", folded, account.id());
                    }
                    // Of two accounts with one address, one keeps the key of its own spelling, so that both can log in.
                    String key = Texts.emailKey(account.email());
                    if (!key.equals(account.emailKey())
                            && rows.list(Long.class, "SELECT id FROM account WHERE email_key = ?", key)
                                    .isEmpty()) {
                        rows.update("UPDATE account SET email_key = ? WHERE id = ?", key, account.id());
                    }
                });
        rows.forEach(Message.class, "SELECT id, recipient, search_text FROM outbox", message -> {
            String folded = Search.ofAddress(message.recipient());
            if (!folded.equals(message.searchText())) {
                rows.update("UPDATE outbox SET search_text = ? WHERE id = ?", folded, message.id());
            }
        });
    }
}
