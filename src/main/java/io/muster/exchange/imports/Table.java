package io.muster.exchange.imports;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** A file's header and the rows below it. It is fed one row at a time, and keeps only the cells that mean something. */
final class Table {
    static final int MOST_ROWS = 50_000;
    static final int MOST_COLUMNS = 1000;

    /** How far down the header may stand, not counting empty rows. */
    private static final int TITLE_ROWS = 30;

    record Line(int number, Map<Field, Cell> cells) {
        Cell get(Field field) {
            return cells.getOrDefault(field, Cell.EMPTY);
        }
    }

    final List<Line> lines = new ArrayList<>();
    final List<RowError> errors = new ArrayList<>();

    private final Map<Field, Integer> columns = new EnumMap<>(Field.class);
    private List<Cell> header = List.of();
    private int headerRow;
    private int rowsAbove;

    /** Returns false once it is clear that there is no header. */
    boolean add(int number, List<Cell> cells) {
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
        } else if (lines.size() == MOST_ROWS) {
            throw RowError.tooLarge("The file has more than 50,000 rows. Split it.");
        }
        if (cells.stream().skip(header.size()).anyMatch(cell -> !cell.isEmpty())) {
            errors.add(new RowError(
                    number,
                    null,
                    "It has more cells than the header. A value with the separator in it must be in double quotes."));
        }
        var known = new EnumMap<Field, Cell>(Field.class);
        columns.forEach((field, column) -> known.put(field, column < cells.size() ? cells.get(column) : Cell.EMPTY));
        lines.add(new Line(number, known));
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
            throw RowError.inFile(
                    "No header was found. It needs the columns title, date, start, end and capacity, within the first "
                            + TITLE_ROWS + " rows.");
        }
        for (Field needed : List.of(Field.TITLE, Field.START, Field.END, Field.CAPACITY)) {
            if (!has(needed) && !(has(Field.HOURS) && (needed == Field.START || needed == Field.END))) {
                throw RowError.refusal(List.of(new RowError(
                        headerRow,
                        needed.usualHeader(),
                        "The header has no such column."
                                + (ignoredColumns().isEmpty()
                                        ? ""
                                        : " These were not understood: " + ignoredColumns() + "."))));
            }
        }
        if (lines.isEmpty()) {
            throw RowError.inFile("The file has a header and no rows below it.");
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
                errors.add(new RowError(
                        number,
                        text,
                        "This column and '" + headerOf(field.get()) + "' could both be the "
                                + field.get().usualHeader() + ". Rename or remove one."));
            }
        }
        if (has(Field.START) && has(Field.END)) {
            columns.remove(Field.HOURS);
        }
    }
}
