package io.muster;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.platform.db.OwnsTables;
import io.muster.platform.db.ReadModel;
import io.muster.testing.Machine;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Reads the statements in the source. A migration, a backup and the closing of an organization may touch any table. */
class TableOwnersTest {
    private static final Pattern WRITE = Pattern.compile(
            "(?:UPDATE\\s+(?:/\\*\\+.*?\\*/\\s+)?|INTO\\s+|DELETE FROM\\s+|prune\\(\\s*\"|@Table\\(name = \"|\"(?=\\w+ \\(\\w+[,)]))(\\w+)");
    private static final Pattern READ = Pattern.compile("(?:FROM|JOIN)\\s+(\\w+)");
    private static final Pattern ENTITY = Pattern.compile("(?s)@Table\\(name = \"(\\w+)\".*?\\bclass (\\w+)");

    private record Source(Class<?> type, String text) {}

    private static final List<Source> SOURCES = new ArrayList<>();
    private static final Map<String, String> OWNERS = new HashMap<>();

    /** Each table under its own name, and under that of its entity, by which JPQL knows it. */
    private static final Map<String, String> TABLES = new HashMap<>();

    @BeforeAll
    static void readTheSource() throws Exception {
        Path root = Path.of("src/main/java");
        for (Path file : filesUnder(root)) {
            String name = root.relativize(file).toString().replace('/', '.').replaceFirst("\\.java$", "");
            Class<?> type = Class.forName(name, false, TableOwnersTest.class.getClassLoader());
            String text = Machine.read(file);
            Stream.ofNullable(type.getAnnotation(OwnsTables.class))
                    .flatMap(owns -> Stream.of(owns.value()))
                    .forEach(table -> {
                        assertThat(OWNERS.put(table, type.getPackageName()))
                                .as("another owner of %s", table)
                                .isNull();
                        TABLES.put(table, table);
                    });
            ENTITY.matcher(text).results().forEach(entity -> TABLES.put(entity.group(2), entity.group(1)));
            if (!type.getSimpleName().matches("V\\d+__.*|Backfill|TableRows|OrganizationRows")) {
                SOURCES.add(new Source(type, text));
            }
        }
    }

    @Test
    void everyTableHasOneOwner() throws Exception {
        String migrations = filesUnder(Path.of("src/main/resources/db/migration")).stream()
                .map(Machine::read)
                .collect(Collectors.joining());
        Set<String> tables = named(Pattern.compile("CREATE TABLE (\\w+)"), migrations);
        tables.removeAll(named(Pattern.compile("DROP TABLE (\\w+)"), migrations));
        assertThat(OWNERS.keySet()).containsExactlyInAnyOrderElementsOf(tables);
    }

    @Test
    void onlyItsOwnerWritesATable() {
        assertThat(SOURCES.stream()
                        .flatMap(source -> foreign(WRITE, source).stream()
                                .map(table -> source.type().getName() + " writes " + table)))
                .isEmpty();
    }

    @Test
    void aReadModelNamesExactlyTheTablesOfOtherRoomsThatItReads() {
        var wrong = new ArrayList<String>();
        for (Source source : SOURCES) {
            ReadModel declared = source.type().getAnnotation(ReadModel.class);
            if (!foreign(READ, source).equals(declared == null ? Set.of() : Set.of(declared.value()))) {
                wrong.add(source.type().getName() + " reads " + foreign(READ, source));
            }
        }
        assertThat(wrong).isEmpty();
    }

    @Test
    void noRoomHidesATablesName() {
        Pattern computed = Pattern.compile("(?:FROM|JOIN|UPDATE|INTO) \"\\s*\\+\\s*[a-z]");
        assertThat(SOURCES.stream()
                        .filter(source -> !source.type().getPackageName().equals("io.muster.platform.db"))
                        // It reads only ids, of the table that the owning room names when it makes its cache.
                        .filter(source -> !source.type().getSimpleName().equals("AbsentIdFilter"))
                        .filter(source -> computed.matcher(source.text()).find())
                        .map(Source::type))
                .isEmpty();
    }

    private static Set<String> foreign(Pattern use, Source source) {
        return named(use, source.text()).stream()
                .filter(TABLES::containsKey)
                .map(TABLES::get)
                .filter(table -> !OWNERS.get(table).equals(source.type().getPackageName()))
                .collect(Collectors.toCollection(TreeSet::new));
    }

    private static Set<String> named(Pattern pattern, String text) {
        return pattern.matcher(text)
                .results()
                .map(found -> found.group(1))
                .collect(Collectors.toCollection(TreeSet::new));
    }

    private static List<Path> filesUnder(Path folder) throws Exception {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(Files::isRegularFile).toList();
        }
    }
}
