package io.muster.promises;

import io.muster.testing.Database;
import io.muster.testing.MySql;
import io.muster.testing.Node;
import io.muster.testing.SmsProviders;
import io.muster.testing.Smtp;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;

/** What a release left behind for the two promises. docs/developing/testing.md says how to add the next. */
record Release(String number) {
    private static final Path ALL = Path.of("src", "test", "resources", "releases");

    /** Only the recorded data is sealed with this key. */
    private static final Map<String, String> SETTINGS = Map.of(
            "MUSTER_SECRET_KEY", "b25seSBmb3IgdGhlIHJlY29yZGVkIHJlbGVhc2VzISE=",
            "MUSTER_ADMIN_EMAIL", "admin@example.org",
            "MUSTER_ADMIN_PASSWORD", "recorded password",
            "MUSTER_PUBLIC_URL", "https://shifts.example.org");

    /** The two forms in which users keep their data. */
    enum Store {
        H2,
        MYSQL
    }

    static List<Release> all() {
        return Stream.of(ALL.toFile().list())
                .sorted(Comparator.comparing(Integer::valueOf))
                .map(Release::new)
                .toList();
    }

    static Release newest() {
        return all().get(all().size() - 1);
    }

    Path folder() {
        return ALL.resolve(number);
    }

    Path promisedInterface() {
        return folder().resolve("interface.txt");
    }

    Path mySqlDump() {
        return folder().resolve("mysql.sql");
    }

    Path h2File() {
        return folder().resolve("muster.mv.db.gz");
    }

    Path answers() {
        return folder().resolve("answers.json");
    }

    Node emptyNode(String name) {
        return new Node("release-" + number + "-" + name).with(SETTINGS).with(SmsProviders.twilio());
    }

    /** A node on a copy of the release's data, not yet started. The {@code changes} are SQL for the copy on MySQL. */
    Node nodeOn(Store store, String... changes) throws IOException {
        String changed = changes.length == 0 ? "" : "_changed";
        Node node = emptyNode(store.name() + changed).with(Smtp.settings("none"));
        if (store == Store.H2) {
            try (var file = new GZIPInputStream(Files.newInputStream(h2File()))) {
                Files.copy(file, node.data().resolve("muster.mv.db"));
            }
            return node;
        }
        Database database = MySql.require().database("release_" + number + changed);
        database.runScript(Files.readString(mySqlDump()));
        Stream.of(changes).forEach(database::update);
        return node.with(database.settings());
    }
}
