package io.muster.staffing.signup;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import io.muster.platform.json.Json;
import io.muster.platform.text.Money;
import io.muster.staffing.job.PayTerms;
import jakarta.persistence.Column;
import jakarta.persistence.Embeddable;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A {@link Pay} as its columns. A sign-up without pay has an empty one, because {@code needs_review} cannot be null. */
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

    /** Each name is followed by a comma. */
    @Column(name = "review_reasons")
    private @Nullable String reviewReasons;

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
            takeFlagsOf(pay);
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
        reviewReasons = row.reviewReasons();
        pieces = row.pieces();
        items = row.payItems();
        terms = row.payTerms();
    }

    @Nullable
    Pay toPay(@Nullable Long payRunId) {
        if (paidMinutes == null) {
            return null;
        }
        return new Pay(
                        requireNonNull(breakMinutes),
                        paidMinutes,
                        terms == null
                                ? PayTerms.hourly(Money.plainOrNull(hourlyRate, currency), currency)
                                : Json.read(terms, PayTerms.class),
                        Money.plainOrNull(amount, currency),
                        pieces,
                        Json.readList(items, Pay.PayItem[].class))
                .reviewed(
                        needsReview,
                        Splitter.on(',')
                                .omitEmptyStrings()
                                .splitToStream(Strings.nullToEmpty(reviewReasons))
                                .map(ReviewReason::valueOf)
                                .toList(),
                        payRunId);
    }

    void takeFlagsOf(Pay flagged) {
        needsReview = flagged.needsReview();
        reviewReasons = Strings.emptyToNull(
                flagged.reviewReasons().stream().map(reason -> reason + ",").collect(Collectors.joining()));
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
                reviewReasons,
                pieces,
                items,
                terms);
    }
}
