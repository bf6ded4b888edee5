package io.muster.files.imports;

import com.google.common.base.CharMatcher;
import io.muster.people.member.MemberDraft;
import io.muster.people.member.Question;
import io.muster.platform.Refusal;
import io.muster.platform.text.Contact;
import io.muster.platform.text.Phones;
import io.muster.platform.text.Texts;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads one person from a row, and collects all that is wrong with it. */
final class MemberRow {
    /** What a spreadsheet shows, and saves as text, of a long number. */
    private static final Pattern SCIENTIFIC = Pattern.compile("(?i)\\d(?:[.,]\\d+)?e\\+?\\d{1,2}");

    /** A workbook keeps 15 digits of a number, and an ID number has 18. */
    private static final Pattern ROUNDED = Pattern.compile("\\d{16,}");

    private final MemberTable table;
    private final Table.DataRow line;
    private final Dates dates;
    private final Phones phones;
    private final List<RowError> errors = new ArrayList<>();

    MemberRow(MemberTable table, Table.DataRow line, Dates dates, Phones phones) {
        this.table = table;
        this.line = line;
        this.dates = dates;
        this.phones = phones;
    }

    List<RowError> errors() {
        return errors;
    }

    /** Empty if there are {@link #errors}. {@code check} refuses a candidate by its fields. */
    Optional<MemberDraft> candidate(Consumer<MemberDraft> check) {
        String name = name();
        List<Contact> contacts = Stream.concat(
                        read(MemberTable.PHONE, this::phone).stream(),
                        read(MemberTable.EMAIL, MemberRow::email).stream())
                .toList();
        if (table.essentials().stream().map(line::get).allMatch(Cell::isEmpty)) {
            errors.add(RowError.at(
                    line.number(),
                    table.headerOf(table.has(MemberTable.PHONE) ? MemberTable.PHONE : MemberTable.EMAIL),
                    "noContact"));
        }
        var answers = new HashMap<Long, String>();
        table.questions.forEach((question, field) ->
                read(field, cell -> answer(question, cell)).ifPresent(answer -> answers.put(question.id(), answer)));
        var lacking = new HashSet<Long>();
        var candidate = new MemberDraft(
                name,
                contacts,
                read(MemberTable.NOTE, Cell::text).orElse(null),
                read(MemberTable.BIRTH_DATE, this::date).orElse(null),
                answers,
                qualifications(lacking),
                lacking);
        try {
            check.accept(candidate);
        } catch (Refusal wrong) {
            wrong.errors().forEach(error -> {
                Field field = switch (error.field()) {
                    case "note" -> MemberTable.NOTE;
                    case "birthDate" -> MemberTable.BIRTH_DATE;
                    default -> MemberTable.NAME;
                };
                String message = error.field() + " " + error.message() + ".";
                errors.add(new RowError(
                        line.number(), table.headerOf(field), message, language -> message, error.field()));
            });
        }
        return errors.isEmpty() ? Optional.of(candidate) : Optional.empty();
    }

    /** Beside a first name, a column "Name" is the family name. A Chinese name has that first, and no space. */
    private String name() {
        String whole = read(MemberTable.NAME, Cell::text).orElse("");
        String given = read(MemberTable.GIVEN_NAME, Cell::text).orElse("");
        String family =
                read(MemberTable.FAMILY_NAME, Cell::text).orElse(table.has(MemberTable.FAMILY_NAME) ? "" : whole);
        if (!whole.isEmpty() && (table.has(MemberTable.FAMILY_NAME) || whole.contains(given))) {
            return whole;
        }
        return (family + given).matches("\\p{IsHan}+") ? family + given : given + " " + family;
    }

    /** A qualification's own column has its last day, or yes if it does not end. One that is only listed does not end. */
    private Map<Long, Optional<LocalDate>> qualifications(Set<Long> lacking) {
        var held = new HashMap<Long, Optional<LocalDate>>();
        read(MemberTable.QUALIFICATIONS, table.qualifications::in)
                .ifPresent(ids -> ids.forEach(id -> held.put(id, Optional.empty())));
        table.certificates.forEach((qualification, field) -> read(field, this::lastDay)
                .ifPresent(day -> {
                    if (day.equals(LocalDate.MIN)) {
                        held.remove(qualification.id());
                        lacking.add(qualification.id());
                    } else {
                        held.put(qualification.id(), Optional.of(day).filter(end -> !end.equals(LocalDate.MAX)));
                    }
                }));
        return held;
    }

    /** {@link LocalDate#MAX} for a yes, and {@link LocalDate#MIN} for a no. */
    private LocalDate lastDay(Cell cell) {
        if (cell.plain().matches("长期(?:有效)?|永久|unlimited|unbefristet")) {
            return LocalDate.MAX;
        } else if (Numbers.isFlag(cell) || cell.plain().equals("-")) {
            return Numbers.isFlag(cell) && Numbers.flag(cell) ? LocalDate.MAX : LocalDate.MIN;
        }
        if (cell.plain().chars().noneMatch(Character::isDigit)) {
            throw new Cell.Unreadable("noLastDay");
        }
        LocalDate day = date(cell);
        if (day.getYear() < 1972 || day.getYear() > 9999) {
            throw new Cell.Unreadable("farYear", day);
        }
        return day;
    }

    private Contact phone(Cell cell) {
        requireAllDigits(cell);
        // A program that took the number for a quantity has dropped its plus, or added decimals.
        String text = cell.plain().replaceFirst("^(\\d+)[.,]0$", "$1");
        return new Contact(phones.read(text)
                .or(() -> text.matches("\\d{12,15}") ? phones.read("+" + text) : Optional.empty())
                .orElseThrow(() -> new Cell.Unreadable(phones.regions().isEmpty() ? "noCountry" : "noPhone")));
    }

    private static Contact email(Cell cell) {
        String email = Texts.address(cell.text().replaceFirst("^(?i)mailto:", ""));
        if (!email.matches(Texts.EMAIL)) {
            throw new Cell.Unreadable("noEmail");
        }
        return new Contact(email);
    }

    private LocalDate date(Cell cell) {
        return Optional.ofNullable(dates.read(cell).date()).orElseThrow(() -> new Cell.Unreadable("noDate"));
    }

    private String answer(Question question, Cell cell) {
        requireAllDigits(cell);
        try {
            return switch (question.type()) {
                case DATE -> question.read(date(cell).toString());
                case YES_NO -> question.read(String.valueOf(Numbers.flag(cell)));
                case TEXT, CHOICE ->
                    question.read(CharMatcher.breakingWhitespace()
                            .collapseFrom(cell.text().replaceFirst("^=\"(.+)\"$|^'(?=\\d)", "$1"), ' '));
            };
        } catch (Refusal wrong) {
            throw question.options().isEmpty()
                    ? new Cell.Unreadable("tooLong")
                    : new Cell.Unreadable("noOption", String.join(", ", question.options()));
        }
    }

    private static void requireAllDigits(Cell cell) {
        if (SCIENTIFIC.matcher(cell.text()).matches()
                || (cell.numeric() && ROUNDED.matcher(cell.text()).matches())) {
            throw new Cell.Unreadable("digitsLost");
        }
    }

    private <T> Optional<T> read(Field field, Function<Cell, T> reader) {
        Cell cell = line.get(field);
        try {
            if (cell.isError()) {
                throw new Cell.Unreadable("formulaError");
            }
            return cell.isEmpty() ? Optional.empty() : Optional.of(reader.apply(cell));
        } catch (Cell.Unreadable wrong) {
            errors.add(RowError.at(
                    line.number(), table.headerOf(field), "cell", Texts.shorten(cell.text(), 60), wrong.reason));
            return Optional.empty();
        }
    }
}
