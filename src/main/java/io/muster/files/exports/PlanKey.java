package io.muster.files.exports;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What ties a row of an exported plan to its job, to what the job was then, and to its {@link PlanExports export}. */
public record PlanKey(long jobId, String fingerprint, String exportId) {
    public static final String HEADER = "Muster key";

    private static final Pattern FORM = Pattern.compile("M(\\d{1,18})-([0-9a-f]{10})-([-0-9a-f]{10,36})");

    public static Optional<PlanKey> read(String text) {
        Matcher parts = FORM.matcher(text);
        return parts.matches()
                ? Optional.of(new PlanKey(Long.parseLong(parts.group(1)), parts.group(2), parts.group(3)))
                : Optional.empty();
    }

    String text() {
        return "M" + jobId + "-" + fingerprint + "-" + exportId;
    }
}
