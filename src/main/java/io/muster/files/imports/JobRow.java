package io.muster.files.imports;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.muster.files.imports.Cell.Unreadable;
import io.muster.files.imports.Dates.Moment;
import io.muster.platform.Refusal;
import io.muster.platform.http.Problem;
import io.muster.platform.text.Texts;
import io.muster.platform.text.Zones;
import io.muster.staffing.job.EarlyAccess;
import io.muster.staffing.job.JobDraft;
import io.muster.staffing.job.JobField;
import io.muster.staffing.job.PayTerms;
import io.muster.staffing.job.PayText;
import io.muster.staffing.job.Visibility;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns one row into a job, or into an error for each cell that stands in the way. */
final class JobRow {

    private static final Moment NO_MOMENT = Moment.of(null, null);

    /** 08:00 to 04:00 is more likely a missing PM than a shift of twenty hours. */
    private static final Duration LONGEST_NIGHT = Duration.ofHours(16);

    private final JobTable table;
    private final Table.DataRow line;
    private final Dates dates;
    private final ImportOptions options;
    private final List<RowError> errors = new ArrayList<>();

    JobRow(JobTable table, Table.DataRow line, Dates dates, ImportOptions options) {
        this.table = table;
        this.line = line;
        this.dates = dates;
        this.options = options;
    }

    List<RowError> errors() {
        return errors;
    }

    /** Empty if there are errors. */
    Optional<JobDraft> draft(long organizationId, Consumer<JobDraft> check) {

        Optional<ZoneId> zone = line.get(Field.TIME_ZONE).isEmpty() && options.timeZone() != null
                ? Optional.of(ZoneId.of(options.timeZone()))
                : required(Field.TIME_ZONE, JobRow::zone);
        var values = new HashMap<String, @Nullable Object>();
        for (JobField field : JobField.all()) {
            switch (field.name()) {
                case "timeZone" -> zone.ifPresent(where -> values.put("timeZone", where.getId()));
                case "startsAt" ->
                    zone.map(this::startAndEnd)
                            .filter(times -> !times.isEmpty())
                            .ifPresent(
                                    times -> values.putAll(Map.of("startsAt", times.get(0), "endsAt", times.get(1))));
                case "endsAt" -> {} // read with the start, whose day it may need
                case "currency" -> {} // read after the rate, which may need it
                default -> values.put(field.name(), valueOf(field, zone).orElse(null));
            }
        }
        String dayRate = table.headerOf(Field.of("shiftRate"));
        if (values.get("hourlyRate") != null
                && values.get("shiftRate") != null
                && Field.keyOf(dayRate).matches("da.*|日.*|tages.*")) {
            values.remove("shiftRate");
            table.warnings.add(RowError.at(line.number(), dayRate, "dayRateBeside"));
        }
        List<Field> rates =
                Field.RATES.stream().filter(rate -> !line.get(rate).isEmpty()).toList();
        values.put(
                "currency",
                currency(
                        Stream.of(
                                        "hourlyRate",
                                        "shiftRate",
                                        "pieceRate",
                                        "billingRate",
                                        "billingShiftRate",
                                        "billingPieceRate",
                                        "allowances")
                                .anyMatch(name -> values.get(name) != null),
                        rates));
        if (!errors.isEmpty()) {
            return Optional.empty();
        }
        JobDraft draft = JobDraft.of(organizationId, values);
        try {
            check.accept(draft);
            return Optional.of(draft);
        } catch (Refusal wrong) {
            String field = String.valueOf(wrong.facts().get("field"));
            errors.add(new RowError(
                    line.number(),
                    table.headerOf(fieldOf(field)),
                    Problem.detailOf(wrong),
                    language -> Problem.detailOf(wrong),
                    field));
            return Optional.empty();
        }
    }

    /** For a field that stands in one cell by itself. */
    private Optional<?> valueOf(JobField field, Optional<ZoneId> zone) {
        if (field.holdsTimes() && zone.isEmpty()) {
            return Optional.empty();
        }
        Function<Cell, Object> reader = cell -> switch (field.kind()) {
            case LINE, CODE -> oneLine(cell);
            case PARAGRAPHS -> cell.text().replaceAll("\\r\\n?", "\n");
            case MOMENT -> instant(on(null, dates.read(cell), cell), zone.orElseThrow());
            case COUNT ->
                field.name().equals("minAge")
                        ? Numbers.age(cell)
                        : field.name().endsWith("Minutes") ? Numbers.minutes(cell) : Numbers.count(cell);
            case AMOUNT ->
                Numbers.amount(field.name().matches("shiftRate|pieceRate") ? Numbers.withoutUnit(cell) : cell);
            case FLAG -> Numbers.flag(cell);
            case QUALIFICATIONS -> table.qualifications.in(cell);
            case TEAM -> table.teams.one(cell);
            case CHOICE -> field.name().equals("visibility") ? visibility(cell) : paidTime(cell);
            case ALLOWANCES -> listed(cell, PayText::allowances, "noAllowances");
            case EARLY_ACCESS ->
                listed(cell, text -> EarlyAccess.parse(text, zone.orElseThrow(), null), "noEarlyAccess");
            case OVERTIME -> listed(cell, PayText::overtime, "noOvertime");
        };
        Field column = Field.of(field.name());
        return field.required() ? required(column, reader) : optional(column, reader);
    }

    private List<Instant> startAndEnd(ZoneId zone) {
        int errorsBefore = errors.size();
        boolean range = table.has(Field.HOURS);
        Field startField = range ? Field.HOURS : Field.START;
        Field endField = range ? Field.HOURS : Field.END;
        Moment day = optional(Field.DATE, this::day).orElse(NO_MOMENT);
        Moment endDay = optional(Field.END_DATE, this::day).orElse(NO_MOMENT);
        Moment start = required(startField, cell -> dates.read(range ? half(cell, 0) : cell))
                .orElse(NO_MOMENT);
        Moment end = range && errors.size() > errorsBefore
                ? NO_MOMENT
                : required(endField, cell -> dates.read(range ? half(cell, 1) : cell))
                        .orElse(NO_MOMENT);
        if (errors.size() > errorsBefore) {
            return List.of();
        } else if (day.date() == null && start.date() == null) {
            fail(Field.DATE, "dayMissing");
            return List.of();
        }
        return optional(startField, cell -> instant(on(day.date(), start, line.get(startField)), zone))
                .flatMap(from -> optional(endField, cell -> List.of(from, end(from, start, endDay.date(), end, zone))))
                .orElse(List.of());
    }

    /** An end without a day of its own that is not after the start is on the next day. */
    private Instant end(Instant start, Moment started, @Nullable LocalDate endDay, Moment end, ZoneId zone) {
        if (endDay != null || end.date() != null) {
            return instant(on(endDay, end, line.get(Field.END)), zone);
        }
        LocalDateTime from = LocalDateTime.ofInstant(start, requireNonNullElse(end.offset(), zone));
        Duration time = requireNonNull(end.time());
        LocalDateTime sameDay = from.toLocalDate().atStartOfDay().plus(time);
        boolean overnight = !sameDay.isAfter(from);
        Duration length = Duration.between(from, sameDay.plusDays(overnight ? 1 : 0));
        Set<Dates.Dial> dials = EnumSet.of(started.dial(), end.dial());
        if (dials.contains(Dates.Dial.EITHER)
                && !dials.contains(Dates.Dial.TWENTY_FOUR)
                && length.toMinutes() > 12 * 60) {
            throw new Unreadable("missingMeridiem");
        } else if (overnight && length.compareTo(LONGEST_NIGHT) > 0) {
            throw new Unreadable("longNight");
        }
        return instant(end.on(from.toLocalDate().plusDays(overnight ? 1 : 0)), zone);
    }

    private Moment day(Cell cell) {
        Moment day = dates.read(cell);
        if (day.date() == null) {
            throw new Unreadable("noDate");
        }
        return day;
    }

    private @Nullable String currency(boolean needed, List<Field> rates) {
        Optional<String> column = optional(Field.CURRENCY, Numbers::currency);
        if (!needed) {
            return column.orElse(null);
        }
        Field first = rates.isEmpty() ? Field.of("allowances") : rates.get(0);
        List<Cell> cells = rates.stream()
                .map(line::get)
                .filter(cell -> cell.text().length() <= 100)
                .toList();
        List<String> ofRow = Stream.concat(
                        column.stream(),
                        cells.stream()
                                .flatMap(cell -> Numbers.currencyIn(
                                        Numbers.withoutUnit(cell).plain())
                                        .stream()))
                .distinct()
                .toList();
        List<String> said = !ofRow.isEmpty()
                ? ofRow
                : Stream.concat(
                                table.currency().stream(),
                                Stream.ofNullable(options.currency()).map(code -> code.toUpperCase(Locale.ROOT)))
                        .distinct()
                        .toList();
        if (said.size() > 1
                || (said.size() == 1 && !cells.stream().allMatch(cell -> Numbers.signFits(cell, said.get(0))))) {
            fail(first, "twoCurrencies", line.get(first).text(), String.join(", ", said));
        } else if (said.isEmpty() && line.get(Field.CURRENCY).isEmpty()) {
            fail(first, "noCurrency");
        }
        return said.stream().findFirst().orElse(null);
    }

    private <T> Optional<T> required(Field field, Function<Cell, T> reader) {
        if (line.get(field).isEmpty()) {
            fail(field, "emptyCell");
        }
        return optional(field, reader);
    }

    private <T> Optional<T> optional(Field field, Function<Cell, T> reader) {
        Cell cell = line.get(field);
        try {
            if (cell.isError()) {
                throw new Unreadable("formulaError");
            }
            return cell.isEmpty() ? Optional.empty() : Optional.of(reader.apply(cell));
        } catch (Unreadable wrong) {
            fail(field, "cell", Texts.shorten(cell.text(), 60), wrong.reason);
            return Optional.empty();
        }
    }

    private void fail(Field field, String key, Object... values) {
        errors.add(RowError.at(line.number(), table.headerOf(field), key, values));
    }

    /** A serial date at midnight has no fraction, so it looks like a day without a time. */
    private static Moment on(@Nullable LocalDate day, Moment moment, Cell cell) {
        if (day != null && moment.date() != null && !day.equals(moment.date())) {
            throw new Unreadable("otherDay", day);
        }
        LocalDate date = day == null ? moment.date() : day;
        return moment.time() == null && cell.numeric() ? Moment.of(date, Duration.ZERO) : moment.on(date);
    }

    private static Instant instant(Moment moment, ZoneId zone) {
        if (moment.date() == null || moment.time() == null) {
            throw new Unreadable("dayAndTime");
        } else if (moment.date().getYear() < 1972 || moment.date().getYear() > 9997) {
            throw new Unreadable("farYear", moment.date());
        }
        LocalDateTime local = moment.date().atStartOfDay().plus(moment.time());
        List<ZoneOffset> offsets = moment.offset() != null
                ? List.of(moment.offset())
                : zone.getRules().getValidOffsets(local);
        if (moment.offset() != null
                && !moment.dated()
                && !moment.offset().equals(ZoneOffset.UTC)
                && !zone.getRules().isValidOffset(local, moment.offset())) {
            throw new Unreadable("wrongOffset", zone);
        } else if (offsets.isEmpty()) {
            throw new Unreadable("skipped", local.toLocalDate(), zone);
        } else if (offsets.size() > 1) {
            throw new Unreadable(
                    "twice",
                    local.toLocalDate(),
                    zone,
                    local.toLocalTime().atOffset(offsets.get(0)),
                    local.toLocalTime().atOffset(offsets.get(1)));
        }
        return local.toInstant(offsets.get(0));
    }

    private static Cell half(Cell range, int which) {
        String[] halves = range.plain().split("-|~|至|到| to | bis ", -1);
        if (halves.length != 2) {
            throw new Unreadable("noSpan");
        }
        return new Cell(halves[which], false);
    }

    private static ZoneId zone(Cell cell) {
        if (!Zones.isKnown(cell.text())) {
            throw new Unreadable("noZone");
        }
        return ZoneId.of(cell.text());
    }

    /** Yes and no answer only a header that asks whether the job is for members. */
    private Visibility visibility(Cell cell) {
        if (cell.plain().matches("members?(?:[ -]only)?|仅限成员|仅成员|成员|(?:nur )?mitglieder")) {
            return Visibility.MEMBERS;
        } else if (cell.plain().matches("public|everybody|everyone|all|公开|所有人|öffentlich|alle")) {
            return Visibility.PUBLIC;
        } else if (Field.keyOf(table.headerOf(Field.of("visibility")))
                .matches(".*(?:membersonly|仅限成员|nurmitglieder)")) {
            return Numbers.flag(cell) ? Visibility.MEMBERS : Visibility.PUBLIC;
        }
        throw new Unreadable("noVisibility");
    }

    private static PayTerms.PaidTime paidTime(Cell cell) {
        return switch (Field.keyOf(cell.text())) {
            case "actual", "实际", "实际时间", "tatsächlich" -> PayTerms.PaidTime.ACTUAL;
            case "withinschedule", "班次内", "班次内实际时间", "innerhalbderschicht" -> PayTerms.PaidTime.WITHIN_SCHEDULE;
            case "scheduled", "排班", "排班时间", "geplant" -> PayTerms.PaidTime.SCHEDULED;
            default -> throw new Unreadable("noOption", "actual, within-schedule, scheduled");
        };
    }

    private static List<?> listed(Cell cell, Function<String, List<?>> parser, String otherwise) {
        try {
            return cell.text().matches("(?i)none|no|keine|nein|0|-|–|无|否") ? List.of() : parser.apply(cell.text());
        } catch (IllegalArgumentException | DateTimeException malformed) {
            throw new Unreadable(otherwise);
        }
    }

    private static String oneLine(Cell cell) {
        return cell.text().replaceAll("[\\t\\n\\r]+|\\u00A0", " ");
    }

    private static Field fieldOf(String draftField) {
        return JobField.all().stream()
                .map(JobField::name)
                .filter(draftField::equals)
                .findAny()
                .map(Field::of)
                .orElse(Field.TITLE);
    }
}
