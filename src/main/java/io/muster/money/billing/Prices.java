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

    /** The job's own if it has any. Else the client's: one for each way in which the job pays, or failing that the hourly one, or the one for a shift. */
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
        var alike = new Prices(
                currency,
                job.byHour() ? client.billingRate() : null,
                job.byShift() ? client.billingShiftRate() : null,
                job.byPiece() ? client.billingPieceRate() : null,
                premiums);
        boolean fits = job.byHour() == (alike.hourly != null)
                && job.byShift() == (alike.shift != null)
                && job.byPiece() == (alike.piece != null);
        return Stream.concat(
                        Stream.of(alike).filter(prices -> fits),
                        Stream.of(
                                new Prices(currency, client.billingRate(), null, null, premiums),
                                new Prices(currency, null, client.billingShiftRate(), null, premiums)))
                .filter(prices -> prices.hourly != null || prices.shift != null || prices.piece != null)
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
