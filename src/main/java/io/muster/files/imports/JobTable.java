package io.muster.files.imports;

import static java.util.Objects.requireNonNull;

import io.muster.people.qualification.Qualification;
import io.muster.people.team.Team;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A table of jobs. */
final class JobTable extends Table {
    private static final Pattern NOT_HOURLY = Pattern.compile(
            "(?i)\\b(day|daily|shift|week|weekly|month|monthly|tag|schicht|woche|monat)\\b|[天班周月]|日(?!元)");
    private static final Pattern NAMES_A_ZONE =
            Pattern.compile("\\b(UTC|GMT|[A-Z]{1,3}[SDE]T|[A-Z][a-z]+/[A-Z][a-z_]+)\\b");

    private static final Set<String> GERMAN_TIMES = Set.of("ende", "bis", "endzeit", "schichtende", "uhrzeit", "zeit");

    final QualificationNames qualifications;
    final TeamNames teams;
    private Optional<String> currency = Optional.empty();

    JobTable(List<Qualification> qualifications, List<Team> teams) {
        this.teams = new TeamNames(teams);
        this.qualifications = new QualificationNames(qualifications);
    }

    /** The one that the rate's header names. */
    Optional<String> currency() {
        return currency;
    }

    @Override
    Optional<Field> fieldOf(String header) {
        // Where there are no qualifications, "Requirements" is somebody's prose. So is "Team" without teams.
        return Field.named(header)
                .filter(field ->
                        !field.equals(Field.of("teamId")) || !teams.all().isEmpty())
                .filter(field -> !field.equals(Field.of("requires"))
                        || !qualifications.isEmpty()
                        || Field.keyOf(header).equals("requires"));
    }

    @Override
    int fewestColumns() {
        return 3;
    }

    @Override
    List<Field> essentials() {
        return List.of(Field.START, Field.END, Field.HOURS);
    }

    @Override
    List<Field> missing() {
        return Stream.of(Field.TITLE, Field.START, Field.END, Field.CAPACITY)
                .filter(needed -> !has(needed) && !(has(Field.HOURS) && (needed == Field.START || needed == Field.END)))
                .toList();
    }

    @Override
    String noHeader() {
        return "noHeader";
    }

    @Override
    boolean isVague(String header) {
        return Field.isVague(header);
    }

    /** "Tag" is a day only in German. */
    @Override
    Optional<Field> fieldAt(List<Cell> header, int column) {
        return super.fieldAt(header, column)
                .filter(field -> !Field.keyOf(header.get(column).text()).equals("tag")
                        || header.stream().map(cell -> Field.keyOf(cell.text())).anyMatch(GERMAN_TIMES::contains));
    }

    @Override
    void checkHeader(int number) {
        if (!has(Field.TITLE) && has(Field.ROLE)) {
            columns().put(Field.TITLE, requireNonNull(columns().remove(Field.ROLE)));
        }
        if (has(Field.START) && has(Field.END)) {
            columns().remove(Field.HOURS);
        }
        currency = Field.RATES.stream()
                .filter(this::has)
                .flatMap(rate -> Numbers.currencyInHeader(headerOf(rate)).stream())
                .findFirst();
        Stream.of(Field.RATE, Field.of("billingRate"))
                .map(this::headerOf)
                .filter(text -> NOT_HOURLY.matcher(text).find())
                .forEach(text -> errors.add(RowError.at(number, text, "notHourly")));
        Field.RATES.stream()
                .filter(this::has)
                .map(this::headerOf)
                .forEach(text -> Numbers.currencyInHeader(text)
                        .filter(code -> !currency.equals(Optional.of(code)))
                        .ifPresent(code -> errors.add(
                                RowError.at(number, text, "twoCurrencies", text, currency.orElse("") + ", " + code))));
        essentials().stream()
                .map(this::headerOf)
                .filter(text ->
                        NAMES_A_ZONE.matcher(text.replaceFirst("^[^(（]*", "")).find())
                .forEach(text -> errors.add(RowError.at(number, text, "zoneInHeader")));
    }

    /** The cents of a rate with a decimal comma. */
    @Override
    boolean splitsAValue(List<Cell> cells) {
        Integer rate = columns().get(Field.RATE);
        return rate != null
                && (cells.get(rate).text() + "," + cells.get(rate + 1).text()).matches("\\d+,\\d{1,2}");
    }
}
