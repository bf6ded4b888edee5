package io.muster.files.imports;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.base.CharMatcher;
import io.muster.money.payrun.PayoutDetails;
import io.muster.people.member.ChineseId;
import io.muster.people.member.MemberDraft;
import io.muster.people.member.MemberTags;
import io.muster.people.member.Question;
import io.muster.people.member.QuestionDraft;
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
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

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
        List<Field> numbers = MemberTable.NUMBERS.stream()
                .filter(field -> !line.get(field).isEmpty())
                .toList();
        numbers.stream()
                .skip(1)
                .filter(further -> !line.get(further).equals(line.get(numbers.get(0))))
                .forEach(further -> table.warnings.add(RowError.at(
                        line.number(),
                        table.headerOf(further),
                        "furtherNumber",
                        table.headerOf(numbers.get(0)),
                        table.headerOf(further))));
        List<Contact> contacts = Stream.concat(
                        numbers.stream().limit(1).flatMap(field -> read(field, this::phone).stream()),
                        read(MemberTable.EMAIL, MemberRow::email).stream())
                .toList();
        if (table.essentials().stream().map(line::get).allMatch(Cell::isEmpty)) {
            errors.add(RowError.at(
                    line.number(),
                    table.headerOf(table.essentials().stream()
                            .filter(table::has)
                            .findFirst()
                            .orElseThrow()),
                    "noContact"));
        }
        var answers = new HashMap<Long, String>();
        table.questions.forEach((question, field) ->
                readAnswer(question, field).ifPresent(answer -> answers.put(question.id(), answer)));
        var lacking = new HashSet<Long>();
        var candidate = new MemberDraft(
                name,
                contacts,
                numbers.stream()
                        .skip(1)
                        .flatMap(field -> phones.read(line.get(field).plain()).stream())
                        .map(Contact::new)
                        .filter(number -> !contacts.contains(number))
                        .distinct()
                        .toList(),
                read(MemberTable.NOTE, Cell::text).orElse(null),
                birthDate(answers),
                answers,
                qualifications(lacking),
                lacking,
                read(MemberTable.TEAMS, table.teams::in).orElse(Set.of()),
                read(MemberTable.TAGS, MemberRow::tags).orElse(Set.of()));
        try {
            check.accept(candidate);
        } catch (Refusal wrong) {
            report(wrong, field -> switch (field) {
                case "note" -> MemberTable.NOTE;
                case "birthDate" -> MemberTable.BIRTH_DATE;
                default -> MemberTable.NAME;
            });
        }
        return errors.isEmpty() ? Optional.of(candidate) : Optional.empty();
    }

    /** Without a holder, the account is in the person's own name. */
    Optional<PayoutDetails> payout(String name, Consumer<PayoutDetails> check) {
        Function<String, @Nullable String> value =
                component -> read(requireNonNull(MemberTable.PAYOUT.get(component)), MemberRow::digitsKept)
                        .orElse(null);
        var details = new PayoutDetails(
                requireNonNullElse(value.apply("holder"), name),
                value.apply("iban"),
                value.apply("alipay"),
                value.apply("bankAccount"),
                value.apply("bankName"));
        if (details.iban() == null && details.alipay() == null && details.bankAccount() == null) {
            if (MemberTable.PAYOUT.values().stream()
                    .anyMatch(field -> !line.get(field).isEmpty())) {
                table.warnings.add(RowError.at(line.number(), null, "noAccountNumber"));
            }
            return Optional.empty();
        }
        try {
            check.accept(details);
        } catch (Refusal wrong) {
            report(wrong, field -> MemberTable.PAYOUT.getOrDefault(field, MemberTable.NAME));
        }
        return Optional.of(details);
    }

    private void report(Refusal wrong, Function<String, Field> columns) {
        wrong.errors().forEach(error -> {
            String message = error.field() + " " + error.message() + ".";
            errors.add(new RowError(
                    line.number(),
                    table.headerOf(columns.apply(error.field())),
                    message,
                    language -> message,
                    error.field()));
        });
    }

    /** Muster's own download may have an answer that was given before its question changed. */
    private Optional<String> readAnswer(Question question, Field field) {
        int known = errors.size();
        Optional<String> answer = read(field, cell -> answer(question, cell));
        if (table.isExport() && errors.size() > known) {
            errors.remove(known);
            table.warnings.add(
                    RowError.at(line.number(), table.headerOf(field), "exportedAnswer", table.headerOf(field)));
        }
        return answer;
    }

    /** An ID number has one in it. Muster's own download may have one that a coordinator has corrected since. */
    private @Nullable LocalDate birthDate(Map<Long, String> answers) {
        Optional<LocalDate> given = read(MemberTable.BIRTH_DATE, cell -> date(dates.inThePast(), cell));
        Optional<LocalDate> inId = table.questions.keySet().stream()
                .filter(question -> question.type() == QuestionDraft.QuestionType.CN_ID)
                .flatMap(question -> Stream.ofNullable(answers.get(question.id())))
                .map(ChineseId::birthDateIn)
                .findFirst();
        if (given.isPresent() && inId.isPresent() && !given.equals(inId) && !table.isExport()) {
            errors.add(
                    RowError.at(line.number(), table.headerOf(MemberTable.BIRTH_DATE), "otherBirthDate", inId.get()));
        }
        return given.or(() -> inId).orElse(null);
    }

    private static Set<String> tags(Cell cell) {
        try {
            return Texts.listed(cell.text(), whole -> false).stream()
                    .map(tag -> MemberTags.checked("tags", tag))
                    .collect(Collectors.toSet());
        } catch (Refusal wrong) {
            throw new Cell.Unreadable("noTag");
        }
    }

    /** Beside a first name, a column "Name" is the family name. A Chinese name has that first, and no space. */
    private String name() {
        String whole = read(MemberTable.NAME, Cell::text).orElse("");
        String given = Stream.of(MemberTable.GIVEN_NAME, MemberTable.MIDDLE_NAME)
                .flatMap(field -> read(field, Cell::text).stream())
                .collect(Collectors.joining(" "));
        String family =
                read(MemberTable.FAMILY_NAME, Cell::text).orElse(table.has(MemberTable.FAMILY_NAME) ? "" : whole);
        if (!whole.isEmpty() && (table.has(MemberTable.FAMILY_NAME) || isPartOf(whole, given))) {
            return whole;
        }
        return (family + given).matches("\\p{IsHan}+") ? family + given : given + " " + family;
    }

    /** Hans is no part of Hansen. */
    private static boolean isPartOf(String whole, String given) {
        return given.isEmpty()
                || (!whole.equals(given)
                        && (given.matches("\\p{IsHan}+")
                                ? whole.endsWith(given)
                                : (" " + whole.replace(",", " ") + " ").contains(" " + given + " ")));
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
        LocalDate day = date(dates, cell);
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

    private static LocalDate date(Dates dates, Cell cell) {
        return Optional.ofNullable(dates.read(cell).date()).orElseThrow(() -> new Cell.Unreadable("noDate"));
    }

    private String answer(Question question, Cell cell) {
        requireAllDigits(cell);
        try {
            return switch (question.type()) {
                case DATE -> question.read(date(dates, cell).toString());
                case YES_NO -> question.read(String.valueOf(Numbers.flag(cell)));
                case CHOICES -> question.read(cell.text());
                case TEXT, CHOICE, CN_ID ->
                    question.read(CharMatcher.breakingWhitespace().collapseFrom(digitsKept(cell), ' '));
            };
        } catch (Refusal wrong) {
            throw question.options().isEmpty()
                    ? new Cell.Unreadable(
                            question.type() == QuestionDraft.QuestionType.CN_ID ? "noIdNumber" : "tooLong")
                    : new Cell.Unreadable("noOption", String.join(", ", question.options()));
        }
    }

    /** Without the marks by which people make a spreadsheet keep a long number as text. */
    private static String digitsKept(Cell cell) {
        requireAllDigits(cell);
        return cell.text().replaceFirst("^=\"(.+)\"$|^'(?=\\d)", "$1");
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
