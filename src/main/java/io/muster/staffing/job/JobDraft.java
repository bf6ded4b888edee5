package io.muster.staffing.job;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Joiner;
import io.muster.people.client.Client;
import io.muster.platform.Refusal;
import io.muster.platform.Unit;
import io.muster.platform.json.Json;
import io.muster.platform.text.Inputs;
import io.muster.platform.text.Money;
import io.muster.platform.text.Paragraphs;
import io.muster.platform.text.Search;
import io.muster.platform.text.SingleLine;
import io.muster.platform.text.Texts;
import io.muster.platform.text.Zones;
import jakarta.validation.constraints.DecimalMax;
import jakarta.validation.constraints.DecimalMin;
import jakarta.validation.constraints.Digits;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.math.BigDecimal;
import java.text.Normalizer;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/**
 * What a coordinator says about a job. This is the one declaration of a job's fields, in the order of the form: the API,
 * the form, the import and copies all follow it, through {@link JobField}.
 */
public record JobDraft(
        @NotNull Long organizationId,
        @NotBlank @Size(max = 200) @SingleLine String title,
        @Size(max = 500) @SingleLine @Nullable String location,
        @Size(max = 100) @SingleLine @Nullable String role,
        @Nullable Long teamId,
        @NotNull Instant startsAt,
        @NotNull Instant endsAt,
        @NotNull String timeZone,
        @NotNull @Min(0) @Max(1_000_000) Integer capacity,

        @Schema(implementation = String.class)
        @DecimalMin("0")
        @Digits(integer = 9, fraction = 4, message = Money.DIGITS)
        @Nullable
        BigDecimal hourlyRate,

        @Nullable String currency,
        @Nullable Instant opensAt,
        @Nullable Instant closesAt,
        @Size(max = 10_000) @Paragraphs @Nullable String description,
        @Nullable Boolean autoAdmit,

        @Schema(implementation = String.class)
        @DecimalMin("0")
        @Digits(integer = 9, fraction = 4, message = Money.DIGITS)
        @Nullable
        BigDecimal shiftRate,

        @Schema(implementation = String.class)
        @DecimalMin("0")
        @Digits(integer = 9, fraction = 4, message = Money.DIGITS)
        @Nullable
        BigDecimal pieceRate,

        @Size(max = 50) @SingleLine @Nullable String pieceUnit,
        @Min(0) @Max(1440) @Nullable Integer breakMinutes,
        PayTerms.@Nullable PaidTime paidTime,
        @Min(1) @Max(60) @Nullable Integer roundingMinutes,
        @Size(max = 10) @Nullable List<PayTerms.Allowance> allowances,
        @Size(max = 5) @Nullable List<PayTerms.Overtime> overtime,
        @Size(max = 200) @SingleLine @Nullable String client,

        @Schema(implementation = String.class)
        @DecimalMin("0")
        @Digits(integer = 9, fraction = 4, message = Money.DIGITS)
        @Nullable
        BigDecimal billingRate,

        @Schema(implementation = String.class)
        @DecimalMin("0")
        @DecimalMax("10")
        @Digits(integer = 2, fraction = 2)
        @Nullable
        BigDecimal creditFactor,

        @Size(max = 20) @Nullable List<Long> requires,
        @Min(1) @Max(100) @Nullable Integer minAge,
        @Nullable Visibility visibility,
        @Nullable Instant drawAt,
        @Size(max = 5) @Nullable List<EarlyAccess> earlyAccess,
        @Min(0) @Max(1_000_000) @Nullable Integer needed,
        @Min(1) @Max(LONGEST_ASKING) @Nullable Integer confirmMinutes,
        @Nullable Boolean releaseUnconfirmed,
        @Nullable Boolean selfCheckIn,

        @Schema(implementation = String.class)
        @DecimalMin("0")
        @Digits(integer = 9, fraction = 4, message = Money.DIGITS)
        @Nullable
        BigDecimal billingShiftRate,

        @Schema(implementation = String.class)
        @DecimalMin("0")
        @Digits(integer = 9, fraction = 4, message = Money.DIGITS)
        @Nullable
        BigDecimal billingPieceRate,

        @Nullable Long clientId) {
    /** The fields that say what the client pays. */
    public static final List<String> PRICES = List.of("billingRate", "billingShiftRate", "billingPieceRate");

    /** In minutes before the start. */
    public static final int LONGEST_ASKING = 7 * 24 * 60;

    public JobDraft {
        title = Texts.tidy(title);
        pieceUnit = Texts.tidyOrNull(pieceUnit);
        client = Texts.tidyOrNull(client);
        paidTime = requireNonNullElse(paidTime, PayTerms.PaidTime.ACTUAL);
        allowances = requireNonNullElse(allowances, List.of());
        overtime = requireNonNullElse(overtime, List.of());
        requires = requires == null
                ? List.of()
                : requires.stream()
                        .distinct()
                        .sorted(Comparator.nullsFirst(Comparator.naturalOrder()))
                        .toList();
        visibility = requireNonNullElse(visibility, Visibility.PUBLIC);
        earlyAccess = requireNonNullElse(earlyAccess, List.of());
        releaseUnconfirmed = Boolean.TRUE.equals(releaseUnconfirmed);
        selfCheckIn = Boolean.TRUE.equals(selfCheckIn);
        location = Texts.tidyOrNull(location);
        role = Texts.tidyOrNull(role);
        creditFactor = creditFactor == null ? null : plain(creditFactor.stripTrailingZeros());
        description = Texts.tidyOrNull(description);
        currency = currency == null ? null : Texts.tidy(currency).toUpperCase(Locale.ROOT);
    }

    /** From values by field name, in the fields' own types. A field that is left out is null. */
    public static JobDraft of(long organizationId, Map<String, ?> values) {
        return JobField.draftOf(organizationId, values);
    }

    /** The constraints on each field, then the rules between fields. */
    void check(Inputs inputs) {
        inputs.check(this);
        var errors = new ArrayList<Refusal.FieldError>();
        if (!endsAt.isAfter(startsAt)) {
            errors.add(new Refusal.FieldError("endsAt", "must be after startsAt"));
        }
        if (!Zones.isKnown(timeZone)) {
            errors.add(new Refusal.FieldError("timeZone", Zones.MESSAGE));
        }
        if (opensAt != null && !opensAt.isBefore(requireNonNullElse(closesAt, startsAt))) {
            errors.add(
                    closesAt == null
                            ? new Refusal.FieldError("opensAt", "must be before startsAt, which is when sign-up closes")
                            : new Refusal.FieldError("closesAt", "must be after opensAt"));
        }
        if (drawAt != null && (drawAt.isAfter(signUpEnds()) || (opensAt != null && !opensAt.isBefore(drawAt)))) {
            errors.add(new Refusal.FieldError("drawAt", "must be after sign-up opens, and not after it closes"));
        }
        if (needed != null && needed > capacity) {
            errors.add(new Refusal.FieldError("needed", "must not be more than capacity"));
        }
        if (Boolean.TRUE.equals(releaseUnconfirmed) && confirmMinutes == null) {
            errors.add(new Refusal.FieldError("confirmMinutes", "must be given if releaseUnconfirmed is true"));
        }
        errors.addAll(EarlyAccess.errorsIn(this));
        errors.addAll(PayTerms.errorsIn(this));
        if (requiredIds().stream().anyMatch(Objects::isNull)) {
            errors.add(new Refusal.FieldError("requires", "must be a list of ids"));
        }
        if (!errors.isEmpty()) {
            throw Refusal.invalid(errors);
        }
    }

    /** Of a draft that has been checked. */
    PayTerms terms() {
        return new PayTerms(
                currency,
                hourlyRate,
                shiftRate,
                pieceRate,
                pieceUnit,
                requireNonNullElse(allowances, List.of()),
                breakMinutes,
                requireNonNullElse(paidTime, PayTerms.PaidTime.ACTUAL),
                roundingMinutes,
                requireNonNullElse(overtime, List.of()),
                null);
    }

    LocalDate lastDay() {
        return LocalDate.ofInstant(endsAt.minusNanos(1), ZoneId.of(timeZone));
    }

    String searchText() {
        return Search.ofJob(title, role, location);
    }

    public Unit unit() {
        return new Unit(organizationId, teamId);
    }

    /** Whether it has a price of its own. */
    public boolean priced() {
        return billingRate != null || billingShiftRate != null || billingPieceRate != null;
    }

    JobDraft withoutPrices() {
        return with(values -> values.keySet().removeAll(PRICES));
    }

    JobDraft forClient(@Nullable Client named) {
        return with(values -> {
            values.put("clientId", named == null ? null : named.id());
            values.put("client", named == null ? null : named.name());
        });
    }

    /** With its values changed by field name. */
    public JobDraft with(Consumer<Map<String, @Nullable Object>> change) {
        Map<String, @Nullable Object> values = valuesWith(time -> time);
        change.accept(values);
        return of(organizationId, values);
    }

    /** As the column has it. */
    String requiresAsText() {
        return Joiner.on(',').join(requiredIds());
    }

    List<Long> requiredIds() {
        return requireNonNullElse(requires, List.of());
    }

    public List<EarlyAccess> early() {
        return requireNonNullElse(earlyAccess, List.of());
    }

    /** Null without early access. */
    @Nullable
    Instant earlyOpensAt() {
        return early().stream()
                .map(EarlyAccess::opensAt)
                .min(Comparator.naturalOrder())
                .orElse(null);
    }

    /** For whoever may be the first. */
    @Nullable
    Instant signUpBegins() {
        return early().isEmpty() ? opensAt : earlyOpensAt();
    }

    /** As those see it who are not of the staff. */
    JobDraft withoutInternals() {
        return with(values -> {
            values.keySet().removeAll(List.of("client", "clientId"));
            values.keySet().removeAll(PRICES);
            values.put(
                    "earlyAccess",
                    early().stream()
                            .map(one -> new EarlyAccess(null, one.opensAt()))
                            .toList());
        });
    }

    Instant signUpEnds() {
        return Collections.min(List.of(requireNonNullElse(closesAt, startsAt), endsAt));
    }

    /** What two jobs have in common that a person would take for the same. Capacity and pay are not part of it. */
    public String identity() {
        return Normalizer.normalize(
                Json.write(List.of(organizationId, title, requireNonNullElse(location, ""), startsAt, endsAt)),
                Normalizer.Form.NFC);
    }

    /** Whether it equals one that has only a name for its client, in any spelling. */
    public boolean isAsTyped(JobDraft typed) {
        return forClient(null).equals(typed.forClient(null))
                && Search.nameKey(Texts.tidy(client)).equals(Search.nameKey(Texts.tidy(typed.client)));
    }

    /** Two teams may each have a job that is otherwise the same. A job without a team may be either's. */
    public boolean couldShareATeamWith(JobDraft other) {
        return teamId == null || other.teamId == null || teamId.equals(other.teamId);
    }

    /** With the given fields changed. A deadline that is not among them moves with the start, as the local clock reads. */
    public JobDraft edited(ObjectNode changes, Instant now) {
        Instant start = Json.patch(this, changes, JobDraft.class).startsAt();
        ZoneId zone = ZoneId.of(timeZone);
        Duration moved = Duration.between(
                LocalDateTime.ofInstant(startsAt, zone),
                LocalDateTime.ofInstant(requireNonNullElse(start, startsAt), zone));
        UnaryOperator<Instant> move = time -> {
            ZonedDateTime local = time.atZone(zone);
            return local.with(local.toLocalDateTime().plus(moved)).toInstant();
        };
        ObjectNode all = changes.deepCopy();
        boolean drawIsOver = drawAt != null && !drawAt.isAfter(now);
        if (closesAt != null && !changes.has("closesAt")) {
            Instant closing = move.apply(closesAt);
            all.put("closesAt", (drawIsOver && closing.isBefore(requireNonNull(drawAt)) ? drawAt : closing).toString());
        }
        // Sign-up that has opened is not shut again by a later start.
        if (opensAt != null
                && !changes.has("opensAt")
                && !drawIsOver
                && (opensAt.isAfter(now) || !move.apply(opensAt).isAfter(now))) {
            all.put("opensAt", move.apply(opensAt).toString());
        }
        if (drawAt != null
                && !changes.has("drawAt")
                && !drawIsOver
                && move.apply(drawAt).isAfter(now)) {
            all.put("drawAt", move.apply(drawAt).toString());
        }
        return Json.patch(this, all, JobDraft.class).withWhatFollows(this, changes, now);
    }

    /** A field that rests on another follows it, unless the edit names it too. */
    private JobDraft withWhatFollows(JobDraft before, ObjectNode changes, Instant now) {
        var values = new HashMap<String, @Nullable Object>();
        JobField.stored().forEach(field -> values.put(field.name(), field.valueIn(this)));
        Instant opened = before.opensAt;
        if (!changes.has("earlyAccess") && opened != null) {
            Instant opens = opensAt;
            values.put(
                    "earlyAccess",
                    opens == null
                            ? null
                            : early().stream()
                                    .map(one -> one.following(opened, opens, now))
                                    .toList());
        }
        if (!changes.has("needed") && needed != null && capacity != null && needed > capacity) {
            values.remove("needed");
        }
        if (!changes.has("releaseUnconfirmed") && confirmMinutes == null) {
            values.remove("releaseUnconfirmed");
        }
        return organizationId == null ? this : of(organizationId, values);
    }

    /** A slip of the date must not start a draw, which cannot be undone. */
    void requireDrawAhead(Instant now) {
        if (drawAt != null && !drawAt.isAfter(now)) {
            throw Refusal.invalid("drawAt", "must be in the future");
        }
    }

    /** The same local times in another zone. */
    public JobDraft readIn(ZoneId zone) {
        Map<String, @Nullable Object> values = valuesWith(
                time -> time.atZone(ZoneId.of(timeZone)).withZoneSameLocal(zone).toInstant());
        values.put("timeZone", zone.getId());
        return of(organizationId, values);
    }

    /** The same local times, so many days later. A time that the clocks skip moves on by the gap. */
    public JobDraft movedBy(long days) {
        UnaryOperator<Instant> move =
                time -> time.atZone(ZoneId.of(timeZone)).plusDays(days).toInstant();
        Map<String, @Nullable Object> values = valuesWith(move);
        Instant start = move.apply(startsAt);
        if (!move.apply(endsAt).isAfter(start)) {
            values.put("endsAt", start.plus(Duration.between(startsAt, endsAt)));
        }
        return of(organizationId, values);
    }

    /** Without its zeros, ten would be written 1E+1. */
    private static BigDecimal plain(BigDecimal factor) {
        return factor.scale() == -1 ? factor.setScale(0) : factor;
    }

    private Map<String, @Nullable Object> valuesWith(UnaryOperator<Instant> move) {
        var values = new HashMap<String, @Nullable Object>();
        for (JobField field : JobField.stored()) {
            Object value = field.valueIn(this);
            values.put(field.name(), value instanceof Instant time ? move.apply(time) : value);
        }
        values.put(
                "earlyAccess",
                early().stream().map(one -> one.at(move.apply(one.opensAt()))).toList());
        return values;
    }
}
