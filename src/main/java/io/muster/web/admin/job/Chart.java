package io.muster.web.admin.job;

import io.muster.attendance.roster.RosterCounts;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Sign-ups over time, as the path of an SVG drawing that is 100 units wide and high. */
public record Chart(String path, int total, Instant from, Instant to) {
    static Optional<Chart> of(List<RosterCounts.Point> points) {
        if (points.isEmpty()) {
            return Optional.empty();
        }
        Instant from = points.get(0).at();
        RosterCounts.Point last = points.get(points.size() - 1);
        double span = Math.max(1, Duration.between(from, last.at()).toMillis());
        var path = new StringBuilder("M0 100");
        for (RosterCounts.Point point : points) {
            path.append(String.format(
                    Locale.ROOT,
                    "H%.1fV%.1f",
                    96 * Duration.between(from, point.at()).toMillis() / span,
                    100 - 98.0 * point.signUps() / last.signUps()));
        }
        return Optional.of(new Chart(path.append("H100").toString(), last.signUps(), from, last.at()));
    }
}
