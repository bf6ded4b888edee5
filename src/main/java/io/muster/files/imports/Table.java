package io.muster.files.imports;

import static java.util.Objects.requireNonNull;

import io.muster.platform.text.Search;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A file's header and the rows below it. It is fed one row at a time, and keeps only the cells that mean something. */
abstract class Table {
    static final int MOST_ROWS = 50_000;
    static final int MOST_COLUMNS = 1000;

    /** More than a CSV file can have. A workbook stores a repeated text once, and each job gets its own copy. */
    private static final long MOST_KEPT = 12_000_000;

    /** With the columns that are ignored. */
    private static final long MOST_READ = 100_000_000;

    /** How far down the header may stand, not counting empty rows. */
    private static final int TITLE_ROWS = 30;

    /** In its folded form. */
    private static final Pattern TOTAL = Pattern.compile(
            "(?:.* )?(?:(?:sub-?|sous-)?tota(?:ls?|le|ux|al|lt)|(?:gesamt|zwischen)?summe|(?:ins)?gesamt|sum|summa|suma|somme|soma|celkem|spolu|razem|osszesen|toplam|yhteensa|итого|всего|разом)(?:[ :(].*)?|.*(?:合计|总计|小计|共计|汇总|合計|總計|総計|小計|합계).*");

    record DataRow(int number, Map<Field, Cell> cells) {
        Cell get(Field field) {
            return cells.getOrDefault(field, Cell.EMPTY);
        }
    }

    final List<DataRow> lines = new ArrayList<>();
    final List<RowError> errors = new ArrayList<>();
    final List<RowError> warnings = new ArrayList<>();

    private final Map<Field, Integer> columns = new HashMap<>();
    private List<Cell> header = List.of();
    private int headerRow;
    private int rowsAbove;
    private long charactersKept;
    private long charactersRead;
    private int narrowest = Integer.MAX_VALUE;

    /** What a column with this header means. */
    abstract Optional<Field> fieldOf(String header);

    /** How many columns with a meaning make a row the header. */
    abstract int fewestColumns();

    /** The fields that every real row has one of, and a total has none of. */
    abstract List<Field> essentials();

    /** The needed fields that the header lacks. */
    abstract List<Field> missing();

    /** The key of the text that says which header was looked for. */
    abstract String noHeader();

    /** Whether the header may also mean something else, and so gives way to a clearer one. */
    abstract boolean isVague(String header);

    /** What a column means in this header. It is asked from left to right. */
    Optional<Field> fieldAt(List<Cell> header, int column) {
        return fieldOf(header.get(column).text());
    }

    /** Called once the header is read. */
    void checkHeader(int number) {}

    /** Whether a row that is longer than the header looks as if a separator had split one of its values. */
    boolean splitsAValue(List<Cell> cells) {
        return false;
    }

    Map<Field, Integer> columns() {
        return columns;
    }

    /** Returns false once it is clear that there is no header. */
    boolean add(int number, List<Cell> cells) {
        charactersRead += lengthOf(cells);
        if (charactersRead > MOST_READ) {
            throw RowError.tooLarge("tooMuchToRead");
        }
        if (cells.stream().allMatch(Cell::isEmpty) || cells.equals(header)) {
            return true;
        } else if (!hasHeader()) {
            if (cells.stream()
                            .flatMap(cell -> fieldOf(cell.text()).stream())
                            .distinct()
                            .count()
                    >= fewestColumns()) {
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
        var line = new DataRow(number, Map.copyOf(known));
        if (isTotal(line, cells)) {
            warnings.add(RowError.at(number, null, "total"));
            return true;
        } else if (isShifted(cells)) {
            errors.add(RowError.at(number, null, "shifted"));
        }
        lines.add(line);
        return true;
    }

    /** Hands each line to the reader, which returns what is wrong with it. Refuses with every row's errors, if any row has one. */
    void readLines(Function<DataRow, List<RowError>> reader) {
        var all = new ArrayList<>(errors);
        Set<Integer> broken = errors.stream().map(RowError::row).collect(Collectors.toSet());
        int unlisted = 0;
        for (DataRow line : lines) {
            List<RowError> found = broken.contains(line.number()) ? List.of() : reader.apply(line);
            if (all.size() - errors.size() < RowError.SHOWN) {
                all.addAll(found);
            } else {
                unlisted += found.size();
            }
        }
        if (!all.isEmpty()) {
            all.sort(Comparator.comparing(error -> requireNonNull(error.row())));
            throw RowError.refusal(all, all.size() + unlisted);
        }
    }

    /** Any date that can be read only one way settles the order for the whole file. */
    Set<Dates.Order> dateOrders(List<Field> dated, ImportOptions options) {
        if (options.dateOrder() != null) {
            return Set.of(Dates.Order.valueOf(options.dateOrder().toUpperCase(Locale.ROOT)));
        }
        return lines.stream()
                .flatMap(line -> dated.stream().map(line::get))
                .filter(cell -> !cell.isEmpty())
                .flatMap(cell -> Dates.proof(cell).stream())
                .collect(Collectors.toSet());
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
    void requireComplete() {
        if (!hasHeader()) {
            throw RowError.inFile(noHeader(), TITLE_ROWS);
        }
        List<RowError> missing = missing().stream()
                .map(needed ->
                        RowError.at(headerRow, needed.usualHeader(), "noColumn", String.join(", ", ignoredColumns())))
                .toList();
        if (!missing.isEmpty()) {
            throw RowError.refusal(missing);
        }
        if (lines.isEmpty()) {
            throw RowError.inFile("noRows");
        }
    }

    private void readHeader(int number, List<Cell> cells) {
        header = cells;
        headerRow = number;
        for (int column = 0; column < cells.size(); column++) {
            String text = cells.get(column).text();
            Optional<Field> field = fieldAt(cells, column);
            if (field.isPresent() && (!has(field.get()) || (isVague(headerOf(field.get())) && !isVague(text)))) {
                columns.put(field.get(), column);
            } else if (field.isPresent() && isVague(text) == isVague(headerOf(field.get()))) {
                errors.add(RowError.at(
                        number,
                        text,
                        "twoColumns",
                        headerOf(field.get()),
                        field.get().usualHeader()));
            }
        }
        checkHeader(number);
    }

    /** A row that says so and has nothing essential. A job may well be called "Total cleaning". */
    private boolean isTotal(DataRow line, List<Cell> cells) {
        Predicate<Cell> label = cell -> cell.text().length() < 100
                && TOTAL.matcher(Search.fold(cell.text())).matches();
        return essentials().stream().map(line::get).allMatch(cell -> cell.isEmpty() || label.test(cell))
                && cells.stream().anyMatch(label);
    }

    /** A stray separator pushes cells past the header. If those are empty, it may also be how the file ends its lines. */
    private boolean isShifted(List<Cell> cells) {
        narrowest = Math.min(narrowest, Math.max(cells.size(), header.size()));
        if (cells.size() <= header.size()) {
            return false;
        }
        return splitsAValue(cells)
                || cells.size() > narrowest
                || cells.stream().skip(header.size()).anyMatch(cell -> !cell.isEmpty());
    }

    private static long lengthOf(Collection<Cell> cells) {
        return cells.stream().mapToLong(cell -> cell.text().length()).sum();
    }
}
