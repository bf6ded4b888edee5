package io.muster.platform.upkeep;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import io.muster.platform.Dialect;
import io.muster.platform.config.Setting;
import io.muster.platform.config.Settings;
import io.muster.platform.db.TableRows;
import io.muster.platform.runtime.Release;
import io.muster.platform.security.KeyRing;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.EOFException;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A ZIP file with each table as lines of JSON. Its manifest comes last, so a file that has one is whole. It loads into either database. */
public record BackupFile(Path path) {
    private static final String MANIFEST = "manifest.json";
    private static final String TABLE = ".jsonl";
    private static final JsonMapper JSON = JsonMapper.shared();

    /**
     * What a backup holds.
     *
     * @param keyChecks of the secret keys that its values are sealed with
     * @param secretKey only one that Muster has generated, of which its operator may have no copy
     */
    public record Manifest(
            String release,
            int schemaVersion,
            Instant takenAt,
            List<String> keyChecks,
            @Nullable String secretKey,
            Map<String, Long> rows) {
        public long allRows() {
            return rows.values().stream().mapToLong(Long::longValue).sum();
        }

        public String aboutTheKey() {
            return secretKey == null
                    ? "It does not hold the secret key ("
                            + String.join(", ", Lists.transform(keyChecks, KeyRing::nameOf))
                            + "), which restoring needs."
                    : "It holds the secret key too, so keep it as safe as that.";
        }
    }

    /** Writes it, reads it back, and notes that there is one. Returns what to tell the operator. */
    public String take(Connection connection, Settings settings) throws IOException, SQLException {
        write(connection, settings);
        Manifest manifest;
        try {
            manifest = check();
        } catch (IOException damaged) {
            Files.delete(path);
            throw damaged;
        }
        new TableRows(connection).noteBackup();
        return "Backed up " + manifest.allRows() + " rows, as they were at " + manifest.takenAt() + ". "
                + manifest.aboutTheKey();
    }

    /** The file appears whole or not at all, and only its owner can read it. */
    public Manifest write(Connection connection, Settings settings) throws IOException, SQLException {
        var tables = new TableRows(connection);
        Path draft = Files.createTempFile(path.toAbsolutePath().resolveSibling(""), "backup", ".part");
        try {
            Manifest manifest;
            try (var file = new FileOutputStream(draft.toFile());
                    var zip = new ZipOutputStream(new BufferedOutputStream(file));
                    TableRows.Snapshot moment = tables.snapshot()) {
                zip.setLevel(Deflater.BEST_SPEED);
                manifest = write(tables, zip, settings);
                zip.finish();
                zip.flush();
                file.getFD().sync();
            }
            Files.move(draft, path);
            return manifest;
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** Reads all of it, and fails if any of it is damaged or missing. */
    public Manifest check() throws IOException {
        var found = new HashMap<String, Long>();
        try (var zip = new ZipInputStream(new BufferedInputStream(Files.newInputStream(path)))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                if (entry.getName().equals(MANIFEST)) {
                    Manifest manifest = JSON.readValue(zip.readAllBytes(), Manifest.class);
                    if (found.equals(manifest.rows())) {
                        return manifest;
                    }
                } else if (entry.getName().endsWith(TABLE)) {
                    found.put(tableOf(entry), rowsIn(zip).count());
                }
            }
        } catch (ZipException | EOFException | UncheckedIOException | JacksonException damaged) {
            // Said below.
        }
        throw new IOException(path + " is damaged, cut off, or no backup of Muster");
    }

    /** Into an empty database, in one transaction that the caller commits. */
    public void load(Connection connection) throws IOException, SQLException {
        var tables = new TableRows(connection);
        tables.update(Dialect.of(connection).forLoading());
        connection.setAutoCommit(false);
        tables.clear();
        try (var zip = new ZipInputStream(new BufferedInputStream(Files.newInputStream(path)))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                if (entry.getName().endsWith(TABLE)) {
                    tables.insert(tableOf(entry), rowsIn(zip).iterator());
                }
            }
        }
    }

    private static Manifest write(TableRows tables, ZipOutputStream zip, Settings settings)
            throws IOException, SQLException {
        Instant now = Instant.now().truncatedTo(ChronoUnit.SECONDS);
        int schemaVersion = tables.schemaVersion();
        var rows = new TreeMap<String, Long>();
        var keyChecks = new ArrayList<String>();
        ListMultimap<String, String> columns = tables.columns();
        for (String table : columns.keySet()) {
            zip.putNextEntry(new ZipEntry(table + TABLE));
            rows.put(table, tables.read(table, columns.get(table), "TRUE", row -> {
                zip.write(JSON.writeValueAsBytes(row));
                zip.write('\n');
                if (table.equals("installation")) {
                    Stream.of("key_check", "former_check")
                            .map(row::path)
                            .filter(JsonNode::isString)
                            .forEach(check -> keyChecks.add(check.asString()));
                }
            }));
        }
        Path keyFile = KeyRing.fileOf(settings);
        var manifest = new Manifest(
                Release.VERSION,
                schemaVersion,
                now,
                keyChecks,
                settings.find(Setting.SECRET_KEY).isEmpty() && Files.exists(keyFile)
                        ? Files.readString(keyFile).strip()
                        : null,
                rows);
        zip.putNextEntry(new ZipEntry(MANIFEST));
        zip.write(JSON.writeValueAsBytes(manifest));
        return manifest;
    }

    private static String tableOf(ZipEntry entry) {
        return entry.getName().substring(0, entry.getName().length() - TABLE.length());
    }

    private static Stream<JsonNode> rowsIn(ZipInputStream zip) {
        return new BufferedReader(new InputStreamReader(zip, UTF_8)).lines().map(JSON::readTree);
    }
}
