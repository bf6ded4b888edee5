package io.muster.money.billing;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Sets;
import io.muster.platform.text.Money;
import io.muster.staffing.signup.Pay;
import io.muster.staffing.signup.Pay.PayItem;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** Adds shifts up. What is not known is counted, and never taken as nothing. */
public final class Tally {
    /**
     * The sums in one currency, before tax.
     *
     * @param billing null if no shift has a price
     * @param margin of the shifts that have both pay and a price in this currency, less the adjustments; null if there is none
     */
    public record Earnings(
            String currency,
            @Schema(implementation = String.class) BigDecimal pay,
            @Schema(implementation = String.class) @Nullable BigDecimal billing,
            @Schema(implementation = String.class) @Nullable BigDecimal margin) {}

    private final Map<String, BigDecimal> pay = new HashMap<>();
    private final Map<String, BigDecimal> billing = new HashMap<>();
    private final Map<String, BigDecimal> margin = new HashMap<>();
    private final Set<Prices> prices = new HashSet<>();
    private BigDecimal premiums = BigDecimal.ZERO;
    private long heads;
    private long minutes;
    private long pieces;
    private long unfinished;
    private long unpriced;
    private long notFinal;

    public void add(BillableShift shift, Instant now) {
        Optional<Prices> own = shift.prices();
        own.ifPresent(prices::add);
        if (shift.stillToFinish(now)) {
            unfinished++;
            notFinal++;
        }
        if (!shift.finished()) {
            return;
        }
        heads++;
        minutes += shift.minutes();
        pieces += Objects.requireNonNullElse(shift.work().pieces(), 0);
        BigDecimal paid = shift.work().amount();
        String paidIn = shift.work().currency();
        if (paid != null && paidIn != null) {
            pay.merge(paidIn, paid, BigDecimal::add);
        }
        List<PayItem> items = shift.items();
        BigDecimal worth = PayItem.sumOf(items);
        premiums = premiums.add(PayItem.sumOf(items.stream()
                .filter(item -> item.kind() == Pay.PayItemKind.PREMIUM)
                .toList()));
        own.ifPresent(known -> billing.merge(known.currency(), worth, BigDecimal::add));
        boolean comparable =
                own.filter(known -> known.currency().equals(paidIn)).isPresent() && paid != null;
        if (comparable) {
            margin.merge(requireNonNull(paidIn), worth.subtract(paid), BigDecimal::add);
        } else {
            unpriced++;
        }
        if (shift.needsReview()) {
            unfinished++;
        }
        if (shift.needsReview() || own.isEmpty() || (paid != null && !comparable)) {
            notFinal++;
        }
    }

    /** A bonus, or with a negative amount a deduction. It is in the margin only where anything is billed. */
    public void adjust(String currency, BigDecimal amount, boolean billed) {
        pay.merge(currency, amount, BigDecimal::add);
        if (billed) {
            margin.merge(currency, amount.negate(), BigDecimal::add);
        }
    }

    public boolean hasMargin(String currency) {
        return margin.containsKey(currency);
    }

    /** In order of currency. */
    public List<Earnings> earnings() {
        return Sets.union(pay.keySet(), billing.keySet()).stream()
                .sorted()
                .map(code -> new Earnings(
                        code,
                        Money.plain(pay.getOrDefault(code, BigDecimal.ZERO), code),
                        Money.plainOrNull(billing.get(code), code),
                        Money.plainOrNull(margin.get(code), code)))
                .toList();
    }

    /** The finished shifts. */
    public long heads() {
        return heads;
    }

    public long minutes() {
        return minutes;
    }

    /** Not finished, or in need of a review. */
    public long unfinished() {
        return unfinished;
    }

    /** Finished, and without a price or without pay in its currency. */
    public long unpriced() {
        return unpriced;
    }

    /** What is billed for them, or null for none. */
    @Nullable
    BigDecimal premiums() {
        return premiums.signum() == 0 ? null : premiums;
    }

    long pieces() {
        return pieces;
    }

    /** Unfinished, without a price, or paid in another currency. */
    long notFinal() {
        return notFinal;
    }

    Optional<Earnings> in(String currency) {
        return earnings().stream()
                .filter(sums -> sums.currency().equals(currency))
                .findAny();
    }

    /** Empty unless all of its shifts that have prices have the same. */
    Optional<Prices> onlyPrices() {
        return prices.stream().findAny().filter(any -> prices.size() == 1);
    }
}
