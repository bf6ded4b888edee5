package io.muster.people.proof;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.muster.delivery.outbox.MessagePrecondition;
import io.muster.delivery.outbox.Urgency;
import io.muster.delivery.sms.Sms;
import io.muster.delivery.sms.SmsCounts;
import io.muster.delivery.sms.SmsOutbox;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.Starting;
import io.muster.platform.Transactions;
import io.muster.platform.config.Setting;
import io.muster.platform.config.Settings;
import io.muster.platform.db.Housekeeping;
import io.muster.platform.db.Sql;
import io.muster.platform.security.SecretKey;
import io.muster.platform.text.Language;
import io.muster.platform.text.Messages;
import io.muster.platform.text.Phones;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.security.SecureRandom;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;

/** The six digits that prove a number. A number has one code at a time, which is good for one use, ten minutes and five guesses. */
@ApplicationScoped
public class PhoneCodes {
    private static final Duration LIFETIME = Duration.ofMinutes(10);
    private static final int GUESSES = 5;
    private static final int FOR_ONE_NUMBER_A_DAY = 5;
    private static final String ABOUT = "code:";
    private static final String LIVE = " AND guesses < " + GUESSES + " AND expires_at > CURRENT_TIMESTAMP(6)";
    private static final Messages TEXTS = new Messages(PhoneCodes.class);
    private static final SecureRandom RANDOM = new SecureRandom();

    @Inject
    Cooldowns cooldowns;

    @Inject
    SmsOutbox messages;

    @Inject
    SmsCounts counts;

    @Inject
    SecretKey secretKey;

    @Inject
    Settings settings;

    @Inject
    Transactions transactions;

    @Inject
    Sql sql;

    @Inject
    Clock clock;

    /** Sends a new code, unless the number has just had one or has had enough for today. */
    public void send(String phone, Language language, Instant requestedAt) {
        String number = checkOf(phone);
        cooldowns.once(ABOUT + number, requestedAt, () -> {
            // Anybody can ask for codes, so they get only half of the day's messages.
            if (!counts.take(number, FOR_ONE_NUMBER_A_DAY)
                    || !counts.take("codes", (settings.get(Setting.SMS_DAILY_LIMIT) + 1) / 2)) {
                return;
            }
            String code = String.valueOf(100_000 + RANDOM.nextInt(900_000));
            sql.update("DELETE FROM phone_code WHERE phone_check IN (?)", checksOf(phone));
            sql.update(
                    "INSERT INTO phone_code (phone_check, code_check, guesses, expires_at) VALUES (?, ?, 0, "
                            + Sql.NOW_PLUS + ")",
                    number,
                    checkOf(phone + " " + code),
                    Sql.micros(LIFETIME));
            messages.queueAll(List.of(new Sms(
                    phone,
                    new MessagePrecondition(Sms.CODE, ABOUT + number + " " + checkOf(phone + " " + code)),
                    TEXTS.text(language, Sms.CODE, Map.of("code", code, "minutes", LIFETIME.toMinutes())),
                    Map.of("code", code),
                    Urgency.AWAITED,
                    clock.instant().plus(LIFETIME))));
        });
    }

    /**
     * Call outside a transaction, so that a wrong guess stays counted. One statement compares and counts, so guesses that are sent at once get no more tries.
     * Returns what uses the code up, for the transaction of the change.
     */
    public Runnable check(String phone, String typed) {
        List<String> number = checksOf(phone);
        List<String> code = checksOf(phone + " " + Phones.digitsOf(typed));
        boolean right = transactions.call(() -> sql.update(
                                "UPDATE phone_code SET guesses = guesses + CASE WHEN code_check IN (?) THEN 0 ELSE 1 END WHERE phone_check IN (?)"
                                        + LIVE,
                                code,
                                number)
                        == 1
                && isLive(number, code));
        if (!right) {
            throw wrongCode();
        }
        return () -> {
            if (sql.update("DELETE FROM phone_code WHERE phone_check IN (?) AND code_check IN (?)", number, code)
                    == 0) {
                throw wrongCode();
            }
        };
    }

    void requireCurrent(@Observes MessagePrecondition precondition) {
        if (precondition.about().startsWith(ABOUT)) {
            String[] checks = precondition.about().substring(ABOUT.length()).split(" ", 2);
            if (!isLive(List.of(checks[0]), List.of(checks[1]))) {
                throw precondition.outdated();
            }
        }
    }

    void register(@Observes Starting starting, Housekeeping housekeeping) {
        housekeeping.prune("phone_code", "expires_at", Duration.ZERO);
    }

    private boolean isLive(List<String> number, List<String> code) {
        return sql.exists(
                "SELECT guesses FROM phone_code WHERE phone_check IN (?) AND code_check IN (?)" + LIVE, number, code);
    }

    /** Keyed, because there are few enough numbers and codes to try them all. */
    private String checkOf(String text) {
        return checksOf(text).get(0);
    }

    private List<String> checksOf(String text) {
        return secretKey.signatures("phone code", text.getBytes(UTF_8));
    }

    private static Refusal wrongCode() {
        return Refusal.of(RefusalCode.INVALID_CODE);
    }
}
