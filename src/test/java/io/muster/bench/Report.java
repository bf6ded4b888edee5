package io.muster.bench;

import io.muster.testing.Machine;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** What the benchmarks found, on the console and in {@code target/bench/report.md}. A missed target fails nothing. */
final class Report {
    static final Path FOLDER = Path.of("target", "bench").toAbsolutePath();

    private static final StringBuilder TEXT = new StringBuilder();

    private Report() {}

    static void table(String title, String heading, List<String> rows) {
        add("\n## " + title + "\n\n" + heading + "\n" + String.join("\n", rows) + "\n");
    }

    static void atLeast(double target, String what, double found) {
        add(String.format(
                Locale.ROOT,
                "- %s: %.2f (at least %.2f: %s)",
                what,
                found,
                target,
                found >= target ? "met" : "MISSED"));
    }

    static void atMost(double target, String what, double found) {
        add(String.format(
                Locale.ROOT, "- %s: %.2f (at most %.2f: %s)", what, found, target, found <= target ? "met" : "MISSED"));
    }

    static void rate(double target, Figures of, Figures beside) {
        atLeast(target, of.name() + " / " + beside.name(), of.perSecond() / beside.perSecond());
    }

    static void rate(Figures of, Figures beside) {
        add(String.format(
                Locale.ROOT, "- %s / %s: %.2f", of.name(), beside.name(), of.perSecond() / beside.perSecond()));
    }

    static void add(String lines) {
        System.out.println(lines);
        TEXT.append(lines).append('\n');
        Machine.unchecked(
                () -> Files.writeString(Files.createDirectories(FOLDER).resolve("report.md"), TEXT));
    }
}
