package io.muster.web.admin;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Maps;
import io.muster.people.selection.MemberFilter;
import io.muster.platform.text.Hours;
import io.muster.web.Fields;
import java.math.BigDecimal;
import java.net.URLEncoder;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the list of members shows, as its address says it: the filter, the order and the columns. */
public record MemberView(SortedMap<String, String> parameters, List<String> columns) {

    private static final List<String> NAMES = List.of(
            "q",
            "tag",
            "teamId",
            "accepted",
            "underTarget",
            "answer",
            "qualificationId",
            "hasLoggedIn",
            "minNoShows",
            "minHoursWorked",
            "maxHoursBooked",
            "sort");

    /** The form has a field for a question, and one for its answer. The address has the two as one. */
    public static MemberView in(Fields address) {
        var parameters = new TreeMap<String, String>();
        NAMES.stream()
                .filter(name -> address.textOrNull(name) != null)
                .forEach(name -> parameters.put(name, address.text(name).strip()));
        if (address.textOrNull("question") != null) {
            parameters.put(
                    "answer",
                    address.text("question") + ":" + address.text("answered").strip());
        }
        return new MemberView(parameters, address.all("column"));
    }

    public MemberFilter filter() {
        return new MemberFilter(
                null,
                get("q"),
                null,
                parameters.get("tag"),
                read("teamId", Long::valueOf),
                read("accepted", Boolean::valueOf),
                read("underTarget", Boolean::valueOf),
                get("answer"),
                read("qualificationId", Long::valueOf),
                read("hasLoggedIn", Boolean::valueOf),
                read("minNoShows", Integer::valueOf),
                read("minHoursWorked", MemberView::minutes),
                read("maxHoursBooked", MemberView::minutes));
    }

    public String sort() {
        return parameters.getOrDefault("sort", "name");
    }

    /** Empty if it is not set. */
    public String get(String name) {
        return parameters.getOrDefault(name, "");
    }

    /** The question's id, or with {@code answer} true what was answered. */
    public String partOfAnswer(boolean answer) {
        return get("answer").replaceFirst(answer ? "[^:]*:?" : ":.*", "");
    }

    /** Whether it is narrowed by anything that the form keeps folded away. */
    public boolean isNarrowed() {
        return !Set.of("q", "sort", "accepted", "underTarget", "hasLoggedIn").containsAll(parameters.keySet());
    }

    /** The query of this view. */
    public String query() {
        return Stream.concat(
                        parameters.entrySet().stream(), columns.stream().map(column -> Map.entry("column", column)))
                .map(one -> "&" + one.getKey() + "=" + URLEncoder.encode(one.getValue(), UTF_8))
                .collect(Collectors.joining());
    }

    /** In that order, or the other way round if it is in that order now. */
    public String sortedBy(String order) {
        var other = new TreeMap<>(parameters);
        other.put("sort", sort().equals(order) ? "-" + order : order);
        return new MemberView(other, columns).query();
    }

    /** With the same order and columns, and with only this narrowing it. */
    public String only(String narrowing) {
        return new MemberView(new TreeMap<>(Maps.filterKeys(parameters, "sort"::equals)), columns).query()
                + (narrowing.isEmpty() ? "" : "&" + narrowing);
    }

    public boolean isOnly(String narrowing) {
        return new MemberView(new TreeMap<>(Maps.filterKeys(parameters, name -> !name.equals("sort"))), List.of())
                .query()
                .equals(narrowing.isEmpty() ? "" : "&" + narrowing);
    }

    private <T> @Nullable T read(String name, Function<String, T> parser) {
        return Fields.parse(name, get(name), parser).orElse(null);
    }

    private static Integer minutes(String hours) {
        if (!hours.matches("\\d{1,6}([.,]\\d{1,4})?")) {
            throw new IllegalArgumentException(hours);
        }
        return Hours.toMinutes(new BigDecimal(hours.replace(',', '.')));
    }
}
