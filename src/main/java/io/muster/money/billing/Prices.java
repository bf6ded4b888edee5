package io.muster.money.billing;

import static java.util.Objects.requireNonNull;

import io.muster.money.wages.Wages;
import io.muster.people.client.ClientDraft;
import io.muster.platform.text.Money;
import io.muster.staffing.job.PayTerms;
import io.muster.staffing.signup.Pay;
import io.muster.staffing.signup.Pay.PayItem;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a client pays for a shift. The prices add up, as rates do. */
public record Prices(
        String currency,
        @Nullable BigDecimal hourly,
        @Nullable BigDecimal shift,
        @Nullable BigDecimal piece,
        boolean withPremiums) {
    public Prices {
        hourly = Money.plainOrNull(hourly, currency);
        shift = Money.plainOrNull(shift, currency);
        piece = Money.plainOrNull(piece, currency);
    }

    /**
     * The job's own if it has any. Else the client's: for pieces if the job pays by them, and for time as the job pays it, or failing that by the other measure. A job that pays by the piece alone is billed for time only without a price for pieces.
     */
    static Optional<Prices> of(BilledJob job, @Nullable ClientDraft client) {
        boolean premiums = client != null && Boolean.TRUE.equals(client.billsPremiums());
        if (job.priced()) {
            return Optional.ofNullable(job.currency())
                    .map(code -> new Prices(
                            code, job.billingRate(), job.billingShiftRate(), job.billingPieceRate(), premiums));
        }
        String currency = client == null || client.currency() == null ? job.currency() : client.currency();
        if (client == null || currency == null) {
            return Optional.empty();
        }
        BigDecimal piece = job.byPiece() ? client.billingPieceRate() : null;
        if (piece != null && !job.byHour() && !job.byShift()) {
            return Optional.of(new Prices(currency, null, null, piece, premiums));
        }
        return Stream.of(
                        new Prices(
                                currency,
                                job.byHour() ? client.billingRate() : null,
                                job.byShift() ? client.billingShiftRate() : null,
                                piece,
                                premiums),
                        new Prices(currency, client.billingRate(), null, piece, premiums),
                        new Prices(currency, null, client.billingShiftRate(), piece, premiums))
                .filter(prices -> prices.hourly != null || prices.shift != null)
                .findFirst();
    }

    /** By the function that gives pay. A premium is worked out from its minutes as they are shown, so that the client gets the same. */
    List<PayItem> itemsFor(long minutes, @Nullable Integer pieces, List<PayItem> paid) {
        int decimals = Money.decimals(currency);
        var items = new ArrayList<>(Wages.itemsOf(
                PayTerms.hourly(hourly, currency).with(null, null, shift, piece), decimals, minutes, pieces));
        for (PayItem item : paid) {
            if (withPremiums && hourly != null && item.kind() == Pay.PayItemKind.PREMIUM) {
                items.add(Wages.premium(
                        item.label(),
                        requireNonNull(item.percent()),
                        hourly,
                        requireNonNull(item.minutes()),
                        1,
                        decimals));
            }
        }
        return items;
    }
}
