package io.muster.promises;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** What a recording leaves out, no later release is held to. */
class NewestRecordingTest {
    @Test
    void everyTableHasARow() throws IOException {
        Release newest = Release.newest();
        String dump = Files.readString(newest.mySqlDump());

        assertThat(tablesAfter("CREATE TABLE", dump))
                .isNotEmpty()
                .filteredOn(Predicate.not(tablesAfter("INSERT INTO", dump)::contains))
                .as("tables without a row in release %s, for which EveryKindOfRecord needs an example", newest.number())
                .isEmpty();
    }

    private static List<String> tablesAfter(String statement, String dump) {
        return Pattern.compile("(?m)^" + statement + " `(\\w+)`")
                .matcher(dump)
                .results()
                .map(found -> found.group(1))
                .toList();
    }
}
