package io.muster.launcher;

import io.muster.testing.Machine;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** The commands that the README and the manual show. */
final class Manual {
    private Manual() {}

    static List<String> shellBlocksOf(String page) {
        return Pattern.compile("(?s)```sh\n(.*?)```")
                .matcher(Machine.read(Path.of(page)))
                .results()
                .map(found -> found.group(1))
                .toList();
    }
}
