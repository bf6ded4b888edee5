package io.muster.files.exports;

import static java.time.format.DateTimeFormatter.BASIC_ISO_DATE;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What ties a row of an exported plan to its job, and says what the job and the export were then. Muster keeps no record of an export. */
public record PlanKey(long jobId, String fingerprint, Scope scope) {
    public static final String HEADER = "Muster key";

    private static final Pattern FORM = Pattern.compile("M(\\d{1,18})-([0-9a-f]{10})-(\\d{8})-(\\d{8})-(\\d{1,18})");

    /** The export had the jobs of these days, up to this id. */
    public record Scope(LocalDate from, LocalDate to, long lastId) {}

    public static Optional<PlanKey> read(String text) {
        Matcher parts = FORM.matcher(text);
        try {
            return !parts.matches()
                    ? Optional.empty()
                    : Optional.of(new PlanKey(
                            Long.parseLong(parts.group(1)),
                            parts.group(2),
                            new Scope(
                                    LocalDate.parse(parts.group(3), BASIC_ISO_DATE),
                                    LocalDate.parse(parts.group(4), BASIC_ISO_DATE),
                                    Long.parseLong(parts.group(5)))));
        } catch (DateTimeException damaged) {
            return Optional.empty();
        }
    }

    String text() {
        return "M" + jobId + "-" + fingerprint + "-" + BASIC_ISO_DATE.format(scope.from()) + "-"
                + BASIC_ISO_DATE.format(scope.to()) + "-" + scope.lastId();
    }
}
