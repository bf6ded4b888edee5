package io.muster.money.billing;

import com.google.common.collect.Streams;
import io.muster.people.client.Client;
import io.muster.platform.json.Json;
import io.muster.staffing.signup.Pay.PayItem;
import io.muster.staffing.signup.SignUpStatus;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One sign-up as billing sees it, and what follows from that. It reads nothing.
 *
 * @param client its job's of today
 * @param lines those of live bills, oldest first
 */
public record BillableShift(
        Worked work, BilledJob job, @Nullable Client client, List<Billed> lines) {
    /**
     * The sign-up's own columns.
     *
     * @param scanned at a door, whether or not that could check them in
     * @param disputed null unless the client has signed off or disputed these very hours
     * @param words the dispute, or else the name of whoever signed
     */
    public record Worked(
            long id,
            long jobId,
            long workerId,
            SignUpStatus status,
            boolean scanned,
            @Nullable Instant checkedInAt,
            @Nullable Instant finishedAt,
            @Nullable Integer breakMinutes,
            @Nullable Long paidMinutes,
            @Nullable Integer pieces,
            boolean needsReview,
            @Nullable String payItems,
            @Nullable BigDecimal amount,
            @Nullable String currency,
            @Nullable Boolean disputed,
            @Nullable String words) {}

    /** A line of a live bill. */
    public record Billed(
            long signUpId,
            long clientId,
            String currency,
            int revision,
            @Nullable BigDecimal hourlyRate,
            @Nullable BigDecimal shiftRate,
            @Nullable BigDecimal pieceRate,
            boolean withPremiums,
            BigDecimal amount) {}

    public boolean finished() {
        return work.status() == SignUpStatus.FINISHED;
    }

    /** They may have worked, and nobody has said how long. */
    public boolean stillToFinish(Instant now) {
        return !finished()
                && (work.status() == SignUpStatus.CHECKED_IN
                        || work.scanned()
                        || (work.status() == SignUpStatus.ADMITTED
                                && (!lines.isEmpty()
                                        || (!job.cancelled() && job.endsAt().isBefore(now)))));
    }

    public long minutes() {
        return Objects.requireNonNullElse(work.paidMinutes(), 0L);
    }

    /** Once a live bill of its client has it, that bill's. */
    public Optional<Prices> prices() {
        return Optional.ofNullable(client)
                .flatMap(own -> billedAt(own.id()))
                .or(() -> Prices.of(job, client == null ? null : client.draft()));
    }

    Optional<Prices> billedAt(long clientId) {
        return Streams.findLast(lines.stream().filter(line -> line.clientId() == clientId))
                .map(line -> new Prices(
                        line.currency(), line.hourlyRate(), line.shiftRate(), line.pieceRate(), line.withPremiums()));
    }

    /** None unless it is finished and has a price. */
    public List<PayItem> items() {
        return prices().filter(any -> finished())
                .map(prices -> prices.itemsFor(
                        minutes(),
                        work.pieces(),
                        prices.withPremiums() ? Json.readList(work.payItems(), PayItem[].class) : List.of()))
                .orElse(List.of());
    }

    /** Its pay is flagged, or it has a price by the piece and no count. */
    public boolean needsReview() {
        return finished()
                && (work.needsReview()
                        || (work.pieces() == null && prices().map(Prices::piece).isPresent()));
    }

    public boolean signedOff() {
        return Boolean.FALSE.equals(work.disputed());
    }

    public boolean disputed() {
        return Boolean.TRUE.equals(work.disputed());
    }

    /** What a bill of this client would have of it. */
    BigDecimal open(long clientId, String currency) {
        BigDecimal worth = isBilledTo(clientId, currency) ? PayItem.sumOf(items()) : BigDecimal.ZERO;
        return linesOf(clientId, currency).map(Billed::amount).reduce(worth, BigDecimal::subtract);
    }

    /** The highest among the live lines, or 0. */
    int revision(long clientId, String currency) {
        return linesOf(clientId, currency).mapToInt(Billed::revision).max().orElse(0);
    }

    boolean isBilledTo(long clientId, String currency) {
        return isFor(clientId)
                && prices().filter(prices -> prices.currency().equals(currency)).isPresent();
    }

    /** Why a bill of this client must wait for it. A shift in another currency is another bill's. */
    Optional<Bill.BillOmission> omission(long clientId, String currency, Instant now) {
        if (!isFor(clientId) || (prices().isPresent() && !isBilledTo(clientId, currency))) {
            return Optional.empty();
        } else if (!finished()) {
            return Optional.of(Bill.BillOmission.NOT_FINISHED).filter(any -> stillToFinish(now));
        } else if (prices().isEmpty()) {
            return Optional.of(Bill.BillOmission.NO_PRICE);
        } else if (needsReview()) {
            return Optional.of(Bill.BillOmission.NEEDS_REVIEW);
        }
        boolean awaited = disputed() || (client != null && client.needsSignOff() && !signedOff());
        return Optional.of(Bill.BillOmission.NOT_SIGNED_OFF)
                .filter(any -> awaited
                        && (revision(clientId, currency) == 0
                                || open(clientId, currency).signum() != 0));
    }

    private boolean isFor(long clientId) {
        return client != null && client.id() == clientId;
    }

    private Stream<Billed> linesOf(long clientId, String currency) {
        return lines.stream()
                .filter(line -> line.clientId() == clientId && line.currency().equals(currency));
    }
}
