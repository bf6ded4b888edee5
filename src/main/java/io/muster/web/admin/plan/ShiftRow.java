package io.muster.web.admin.plan;

import static java.util.Objects.requireNonNull;

import io.muster.web.Form;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One row of the editor. An end that is not after the start is on the next day. */
final class ShiftRow extends Form {
    public String title = "";
    public @Nullable LocalDate day;
    public @Nullable LocalTime from;
    public @Nullable LocalTime to;
    public @Nullable Integer places;

    /** It takes the step from the row before once more. Without such a step, it begins when this one ends. */
    ShiftRow next(@Nullable ShiftRow before) {
        var next = new ShiftRow();
        next.title = title;
        next.places = places;
        next.day = day;
        LocalDateTime start = start();
        LocalDateTime end = end();
        if (start != null && end != null) {
            LocalDateTime earlier = before == null ? null : before.start();
            boolean handsOver = earlier == null
                    || earlier.isAfter(start)
                    || start.equals(requireNonNull(before).end());
            LocalDateTime nextStart = handsOver ? end : start.plus(Duration.between(requireNonNull(earlier), start));
            next.day = nextStart.toLocalDate();
            next.from = nextStart.toLocalTime();
            next.to = next.from.plus(Duration.between(start, end));
        }
        return next;
    }

    boolean isEmpty() {
        return title.isBlank() && day == null && from == null && to == null && places == null;
    }

    /** The cell that is missing, or is most likely a slip. */
    Optional<String> wrongCell(LocalDateTime now) {
        LocalDateTime start = start();
        LocalDateTime end = end();
        if (title.isBlank()) {
            return Optional.of("title");
        } else if (start == null || !start.isAfter(now) || start.isAfter(now.plusYears(10))) {
            return Optional.of("start");
        } else if (end == null
                || (end.toLocalDate().isAfter(start.toLocalDate()) && end.isAfter(start.plusHours(16)))) {
            return Optional.of("end");
        }
        return places == null || places < 1 ? Optional.of("places") : Optional.empty();
    }

    @Nullable
    LocalDateTime start() {
        return day == null || from == null ? null : day.atTime(from);
    }

    @Nullable
    LocalDateTime end() {
        return day == null || from == null || to == null || from.equals(to)
                ? null
                : day.plusDays(to.isAfter(from) ? 0 : 1).atTime(to);
    }
}
