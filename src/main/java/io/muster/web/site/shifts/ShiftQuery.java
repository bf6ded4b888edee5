package io.muster.web.site.shifts;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.muster.platform.text.Texts;
import io.muster.staffing.job.JobFilter;
import io.muster.web.Fields;
import java.net.URLEncoder;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What an organization's page is narrowed to. All of it is in the address. */
record ShiftQuery(String page, SortedMap<String, String> values) {
    private static final List<String> NAMES = List.of("on", "location", "role", "q", "free", "eligible");

    static ShiftQuery of(String page, Fields address) {
        var values = new TreeMap<String, String>();
        NAMES.forEach(name -> Optional.ofNullable(Texts.tidyOrNull(address.text(name)))
                .ifPresent(value -> values.put(name, Texts.shorten(value, name.equals("q") ? 100 : 500))));
        return new ShiftQuery(page, values);
    }

    /** Null takes the value away. */
    ShiftQuery with(String name, @Nullable String value) {
        var changed = new TreeMap<>(values);
        changed.compute(name, (key, old) -> value);
        return new ShiftQuery(page, changed);
    }

    boolean flag(String name) {
        return "true".equals(values.get(name));
    }

    JobFilter filter() {
        return new JobFilter(
                null,
                null,
                null,
                null,
                Optional.ofNullable(values.get("on")).map(LocalDate::parse).orElse(null),
                values.get("q"),
                values.get("location"),
                values.get("role"),
                null);
    }

    String address() {
        return values.isEmpty()
                ? page
                : values.entrySet().stream()
                        .map(one -> one.getKey() + "=" + URLEncoder.encode(one.getValue(), UTF_8))
                        .collect(Collectors.joining("&", page + "?", ""));
    }
}
