package io.muster.staffing.signup;

import static java.util.Objects.requireNonNull;

import io.muster.platform.json.Json;
import io.muster.platform.text.Money;
import io.muster.staffing.job.PayTerms;
import jakarta.persistence.Column;
import jakarta.persistence.Embeddable;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A {@link Pay} as its columns. A sign-up without pay has an empty one, because the flags cannot be null. */
@Embeddable
class StoredPay {
    @Column(name = "break_minutes")
    private @Nullable Integer breakMinutes;

    @Column(name = "paid_minutes")
    private @Nullable Long paidMinutes;

    @Column(name = "hourly_rate")
    private @Nullable BigDecimal hourlyRate;

    private @Nullable String currency;
    private @Nullable BigDecimal amount;

    @Column(name = "needs_review")
    private boolean needsReview;

    @Column(name = "odd_times")
    private boolean oddTimes;

    @Column(name = "paid_twice")
    private boolean paidTwice;

    private @Nullable Integer pieces;

    /** JSON, as the terms are. Pay by the hour alone has neither. */
    @Column(name = "pay_items")
    private @Nullable String items;

    @Column(name = "pay_terms")
    private @Nullable String terms;

    protected StoredPay() {}

    StoredPay(@Nullable Pay pay) {
        if (pay != null) {
            breakMinutes = pay.breakMinutes();
            paidMinutes = pay.paidMinutes();
            hourlyRate = pay.hourlyRate();
            currency = pay.currency();
            amount = pay.amount();
            needsReview = pay.needsReview();
            oddTimes = pay.oddTimes();
            paidTwice = pay.paidTwice();
            pieces = pay.pieces();
            items = pay.terms().beyondHourly() ? Json.writeList(pay.items()) : null;
            terms = pay.terms().beyondHourly() ? Json.write(pay.terms()) : null;
        }
    }

    StoredPay(SignUpRow row) {
        breakMinutes = row.breakMinutes();
        paidMinutes = row.paidMinutes();
        hourlyRate = row.hourlyRate();
        currency = row.currency();
        amount = row.amount();
        needsReview = row.needsReview();
        oddTimes = row.oddTimes();
        paidTwice = row.paidTwice();
        pieces = row.pieces();
        items = row.payItems();
        terms = row.payTerms();
    }

    @Nullable
    Pay toPay(@Nullable Long payRunId) {
        if (paidMinutes == null) {
            return null;
        }
        BigDecimal rate = Money.plainOrNull(hourlyRate, currency);
        return new Pay(
                requireNonNull(breakMinutes),
                paidMinutes,
                rate,
                currency,
                Money.plainOrNull(amount, currency),
                needsReview,
                oddTimes,
                paidTwice,
                pieces,
                Json.readList(items, Pay.PayItem[].class),
                terms == null ? PayTerms.hourly(rate, currency) : Json.read(terms, PayTerms.class),
                payRunId);
    }

    void takeFlagsOf(Pay flagged) {
        paidTwice = flagged.paidTwice();
        needsReview = flagged.needsReview();
    }

    /** In the order of {@link SignUp#ASSIGNMENTS}. */
    List<@Nullable Object> values() {
        return Arrays.asList(
                breakMinutes,
                paidMinutes,
                hourlyRate,
                currency,
                amount,
                needsReview,
                oddTimes,
                paidTwice,
                pieces,
                items,
                terms);
    }
}
