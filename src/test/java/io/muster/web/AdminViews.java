package io.muster.web;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Every admin view in the source, so that a new one cannot go untested. */
final class AdminViews {
    private static final Set<String> OF_A_JOB =
            Set.of("job", "waitlist", "door", "message", "history", "edit", "repeat", "pick");

    private AdminViews() {}

    static List<String> addresses(long job, long signUp, long account) {
        Path root = Path.of("src/main/webapp");
        try (Stream<Path> files = Files.walk(root)) {
            return files.map(file -> "/" + root.relativize(file))
                    .filter(path -> path.startsWith("/admin") && path.endsWith(".xhtml"))
                    .map(path -> path.replace(".xhtml", ""))
                    .map(path -> path
                            + (OF_A_JOB.contains(nameOf(path))
                                    ? "?id=" + job
                                    : path.endsWith("/sign-up")
                                            ? "?id=" + signUp
                                            : path.endsWith("/account") ? "?id=" + account : ""))
                    .sorted()
                    .toList();
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }

    static String nameOf(String address) {
        return address.replaceFirst(".*/", "").replaceFirst("\\?.*", "");
    }
}
