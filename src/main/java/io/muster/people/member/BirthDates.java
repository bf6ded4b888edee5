package io.muster.people.member;

import io.muster.platform.Refusal;
import io.muster.platform.Starting;
import io.muster.platform.db.SealedColumns;
import io.muster.platform.security.Encryption;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/** Seals a birth date so that it opens only in its own member's row. */
@ApplicationScoped
public class BirthDates {
    @Inject
    Encryption encryption;

    @Inject
    Clock clock;

    public void check(@Nullable LocalDate date) {
        if (date != null && (date.getYear() < 1900 || isAhead(date))) {
            throw Refusal.invalid("birthDate", "must be a day from 1900 until today");
        }
    }

    boolean isAhead(LocalDate date) {
        return date.isAfter(LocalDate.now(clock));
    }

    @Nullable
    String seal(long organizationId, long accountId, @Nullable LocalDate date) {
        return date == null ? null : encryption.encrypt(contextOf(organizationId, accountId), date.toString());
    }

    public @Nullable LocalDate open(long organizationId, long accountId, @Nullable String sealed) {
        return sealed == null
                ? null
                : encryption
                        .decrypt(contextOf(organizationId, accountId), sealed)
                        .map(LocalDate::parse)
                        .orElse(null);
    }

    private static String contextOf(long organizationId, long accountId) {
        return "birth date " + organizationId + " " + accountId;
    }

    void declare(@Observes Starting starting, SealedColumns columns) {
        columns.add(
                "member", "birth_date", "birth date {organization_id} {account_id}", "organization_id", "account_id");
    }
}
