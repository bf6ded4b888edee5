package io.muster.exchange.imports;

import io.muster.platform.text.Search;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A file's header and the rows below it. It is fed one row at a time, and keeps only the cells that mean something. */
final class Table {
    static final int MOST_ROWS = 50_000;
    static final int MOST_COLUMNS = 1000;

    /** More than a CSV file can have. A workbook stores a repeated text once, and each job gets its own copy. */
    private static final long MOST_KEPT = 12_000_000;

    /** With the columns that are ignored. */
    private static final long MOST_READ = 100_000_000;

    /** How far down the header may stand, not counting empty rows. */
    private static final int TITLE_ROWS = 30;

    private static final Pattern NOT_HOURLY =
            Pattern.compile("(?i)\\b(day|daily|shift|week|weekly|month|monthly)\\b|[天班周月]|日(?!元)");
    private static final Pattern NAMES_A_ZONE =
            Pattern.compile("\\b(UTC|GMT|[A-Z]{1,3}[SDE]T|[A-Z][a-z]+/[A-Z][a-z_]+)\\b");

    /** In its folded form. */
    private static final Pattern TOTAL = Pattern.compile(
            "(?:.* )?(?:(?:sub-?|sous-)?tota(?:ls?|le|ux|al|lt)|(?:gesamt|zwischen)?summe|(?:ins)?gesamt|sum|summa|suma|somme|soma|celkem|spolu|razem|osszesen|toplam|yhteensa|итого|всего|разом)(?:[ :(].*)?|.*(?:合计|总计|小计|共计|汇总|合計|總計|総計|小計|합계).*");

    record Line(int number, Map<Field, Cell> cells) {
        Cell get(Field field) {
            return cells.getOrDefault(field, Cell.EMPTY);
        }
    }

    final List<Line> lines = new ArrayList<>();
    final List<RowError> errors = new ArrayList<>();
    final List<RowError> warnings = new ArrayList<>();

    private final Map<Field, Integer> columns = new HashMap<>();
    private List<Cell> header = List.of();
    private int headerRow;
    private int rowsAbove;
    private long charactersKept;
    private long charactersRead;
    private int narrowest = Integer.MAX_VALUE;
    private Optional<String> currency = Optional.empty();

    /** Returns false once it is clear that there is no header. */
    boolean add(int number, List<Cell> cells) {
        charactersRead += lengthOf(cells);
        if (charactersRead > MOST_READ) {
            throw RowError.tooLarge("unpacksTooFar");
        }
        if (cells.stream().allMatch(Cell::isEmpty) || cells.equals(header)) {
            return true;
        } else if (!hasHeader()) {
            if (cells.stream()
                            .flatMap(cell -> Field.named(cell.text()).stream())
                            .distinct()
                            .count()
                    >= 3) {
                readHeader(number, cells);
            }
            return hasHeader() || ++rowsAbove < TITLE_ROWS;
        } else if (lines.size() + warnings.size() == MOST_ROWS) {
            throw RowError.tooLarge("tooManyRows");
        }
        var known = new HashMap<Field, Cell>();
        columns.forEach((field, column) -> known.put(field, column < cells.size() ? cells.get(column) : Cell.EMPTY));
        known.values().removeIf(Cell::isEmpty);
        charactersKept += lengthOf(known.values());
        if (charactersKept > MOST_KEPT) {
            throw RowError.tooLarge("tooMuchText");
        }
        var line = new Line(number, Map.copyOf(known));
        if (isTotal(line, cells)) {
            warnings.add(RowError.at(number, null, "total"));
            return true;
        } else if (isShifted(cells)) {
            errors.add(RowError.at(number, null, "shifted"));
        }
        lines.add(line);
        return true;
    }

    boolean hasHeader() {
        return !header.isEmpty();
    }

    int width() {
        return header.size();
    }

    boolean has(Field field) {
        return columns.containsKey(field);
    }

    /** The one that the rate's header names. */
    Optional<String> currency() {
        return currency;
    }

    /** As the file spells it. */
    String headerOf(Field field) {
        Integer column = columns.get(field);
        return column == null ? field.usualHeader() : header.get(column).text();
    }

    List<String> ignoredColumns() {
        return IntStream.range(0, header.size())
                .filter(column -> !columns.containsValue(column))
                .mapToObj(column -> header.get(column).text())
                .filter(text -> !text.isEmpty())
                .toList();
    }

    /** Refuses a table that no row could be read from. */
    Table complete() {
        if (!hasHeader()) {
            throw RowError.inFile("noHeader", TITLE_ROWS);
        }
        List<RowError> missing = Stream.of(Field.TITLE, Field.START, Field.END, Field.CAPACITY)
                .filter(needed -> !has(needed) && !(has(Field.HOURS) && (needed == Field.START || needed == Field.END)))
                .map(needed ->
                        RowError.at(headerRow, needed.usualHeader(), "noColumn", String.join(", ", ignoredColumns())))
                .toList();
        if (!missing.isEmpty()) {
            throw RowError.refusal(missing);
        }
        if (lines.isEmpty()) {
            throw RowError.inFile("noRows");
        }
        return this;
    }

    private void readHeader(int number, List<Cell> cells) {
        header = cells;
        headerRow = number;
        for (int column = 0; column < cells.size(); column++) {
            String text = cells.get(column).text();
            Optional<Field> field = Field.named(text);
            if (field.isPresent()
                    && (!has(field.get()) || (Field.isVague(headerOf(field.get())) && !Field.isVague(text)))) {
                columns.put(field.get(), column);
            } else if (field.isPresent() && Field.isVague(text) == Field.isVague(headerOf(field.get()))) {
                errors.add(RowError.at(
                        number,
                        text,
                        "twoColumns",
                        headerOf(field.get()),
                        field.get().usualHeader()));
            }
        }
        if (has(Field.START) && has(Field.END)) {
            columns.remove(Field.HOURS);
        }
        currency = Numbers.currencyInHeader(headerOf(Field.RATE));
        if (NOT_HOURLY.matcher(headerOf(Field.RATE)).find()) {
            errors.add(RowError.at(number, headerOf(Field.RATE), "notHourly"));
        }
        Stream.of(Field.START, Field.END, Field.HOURS)
                .map(this::headerOf)
                .filter(text ->
                        NAMES_A_ZONE.matcher(text.replaceFirst("^[^(（]*", "")).find())
                .forEach(text -> errors.add(RowError.at(number, text, "zoneInHeader")));
    }

    /** A row that says so and has no times. A job may well be called "Total cleaning". */
    private static boolean isTotal(Line line, List<Cell> cells) {
        Predicate<Cell> label = cell -> cell.text().length() < 100
                && TOTAL.matcher(Search.fold(cell.text())).matches();
        return Stream.of(Field.START, Field.END, Field.HOURS)
                        .map(line::get)
                        .allMatch(cell -> cell.isEmpty() || label.test(cell))
                && cells.stream().anyMatch(label);
    }

    /** A stray separator pushes cells past the header. If those are empty, it may also be how the file ends its lines. */
    private boolean isShifted(List<Cell> cells) {
        narrowest = Math.min(narrowest, Math.max(cells.size(), header.size()));
        if (cells.size() <= header.size()) {
            return false;
        }
        Integer rate = columns.get(Field.RATE);
        boolean centsSplitOff = rate != null
                && (cells.get(rate).text() + "," + cells.get(rate + 1).text()).matches("\\d+,\\d{1,2}");
        return centsSplitOff
                || cells.size() > narrowest
                || cells.stream().skip(header.size()).anyMatch(cell -> !cell.isEmpty());
    }

    private static long lengthOf(Collection<Cell> cells) {
        return cells.stream().mapToLong(cell -> cell.text().length()).sum();
    }
}
