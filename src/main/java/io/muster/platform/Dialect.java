package io.muster.platform;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Everything that differs between MySQL and the embedded H2. All other SQL runs unchanged on both. */
public enum Dialect {
    MYSQL(
            "com.mysql.cj.jdbc.MysqlDataSource",
            // The default collation makes "Rene" and "rené" one key; utf8mb4_bin still ignores trailing spaces.
            "CHARACTER SET utf8mb4 COLLATE utf8mb4_0900_bin",
            1062,
            1213,
            1205),
    H2("org.h2.jdbcx.JdbcDataSource", "", 23505, 40001, 50200);

    /** What Muster needs of every MySQL connection. */
    public static final String MYSQL_PARAMETERS = "connectionTimeZone=UTC&forceConnectionTimeZoneToSession=true"
            + "&sessionVariables=innodb_lock_wait_timeout=2,transaction_isolation='READ-COMMITTED'"
            // MySQL then ends the transaction of a node that has frozen or lost its power, and frees the job that it
            // locked.
            + ",wait_timeout=20";

    /** An optimizer hint that makes MySQL give up a {@code SELECT} sooner than its lock wait does. H2 ignores hints. */
    public static final String BRIEFLY = "MAX_EXECUTION_TIME(1500)";

    private static final int BRIEF_WAIT_OVER = 3024;

    /** MySQL's for read-only; then H2's for a failure of its store, for its file, for read-only and for closed. */
    private static final Set<Integer> NO_WRITES = Set.of(1290, 1792, 1836, 50000, 90028, 90030, 90097, 90098);

    private final String dataSourceClass;
    private final String exactText;
    private final int duplicateKey;
    private final int deadlock;
    private final int lockTimeout;

    Dialect(String dataSourceClass, String exactText, int duplicateKey, int deadlock, int lockTimeout) {
        this.dataSourceClass = dataSourceClass;
        this.exactText = exactText;
        this.duplicateKey = duplicateKey;
        this.deadlock = deadlock;
        this.lockTimeout = lockTimeout;
    }

    public String dataSourceClass() {
        return dataSourceClass;
    }

    public static String mySqlUrl(String given) {
        var url =
                new StringBuilder(given).append(given.contains("?") ? '&' : '?').append(MYSQL_PARAMETERS);
        // Payara sets a JVM-wide key store, whose self-signed certificate MySQL would be offered and would refuse.
        for (String parameter : List.of(
                "connectTimeout=3000",
                "socketTimeout=30000",
                "fallbackToSystemKeyStore=false",
                "cachePrepStmts=true",
                "prepStmtCacheSize=100",
                "prepStmtCacheSqlLimit=1024")) {
            if (!given.contains(parameter.substring(0, parameter.indexOf('=') + 1))) {
                url.append('&').append(parameter);
            }
        }
        return url.toString();
    }

    public static final String EMBEDDED_FILE = "muster.mv.db";

    /** The user and the password of the embedded database, which only its own process can reach. */
    public static final String EMBEDDED_LOGIN = "muster";

    /** Without WRITE_DELAY=0, H2 acknowledges a commit that a killed process then loses. */
    public static String embeddedUrl(Path dataDir) {
        return "jdbc:h2:file:" + dataDir.resolve("muster")
                + ";MODE=MySQL;DATABASE_TO_LOWER=TRUE;TIME ZONE=UTC;LOCK_TIMEOUT=2000;WRITE_DELAY=0"
                + ";DB_CLOSE_DELAY=-1;TRACE_LEVEL_FILE=0";
    }

    public static Dialect of(Connection connection) throws SQLException {
        return connection.getMetaData().getDatabaseProductName().equals("H2") ? H2 : MYSQL;
    }

    public boolean isDuplicateKey(SQLException failure) {
        return failure.getErrorCode() == duplicateKey;
    }

    public String[] migrationLocations() {
        return this == H2 ? new String[] {"db/migration", "db/h2"} : new String[] {"db/migration"};
    }

    public Map<String, String> migrationPlaceholders() {
        return Map.of("exact_text", exactText);
    }

    /** Refuses a datasource on which the places protocol or the stored times would be wrong. */
    public void checkSession(Connection connection) throws SQLException {
        if (this == H2) {
            return;
        }
        try (Statement statement = connection.createStatement();
                ResultSet session = statement.executeQuery("""
                        SELECT @@transaction_isolation = 'READ-COMMITTED' AND NOW() = UTC_TIMESTAMP() AS fits,
                               TIMESTAMP '2000-01-01 00:00:00' AS known_time""")) {
            if (!session.next()
                    || !session.getBoolean("fits")
                    || !session.getTimestamp("known_time").toInstant().equals(Instant.parse("2000-01-01T00:00:00Z"))) {
                throw new CannotStart("the datasource jdbc/muster must use READ COMMITTED and UTC. Add to its URL: "
                        + MYSQL_PARAMETERS);
            }
        }
    }

    /** Read-only, or on H2 also closed. A write that is only held back, as by a backup, is neither. */
    public static boolean takesNoWrites(SQLException failure) {
        return Causes.of(failure)
                .anyMatch(cause -> cause instanceof SQLException sql && NO_WRITES.contains(sql.getErrorCode()));
    }

    /** By vendor code, because MySQL gives a deadlock and a lock time-out one SQLState. */
    static Optional<StoreFailure.Kind> kindOf(SQLException failure) {
        int code = failure.getErrorCode();
        for (Dialect dialect : values()) {
            if (code == dialect.duplicateKey) {
                return Optional.of(StoreFailure.Kind.DUPLICATE_KEY);
            } else if (code == dialect.deadlock) {
                return Optional.of(StoreFailure.Kind.DEADLOCK);
            } else if (code == dialect.lockTimeout || code == BRIEF_WAIT_OVER) {
                return Optional.of(StoreFailure.Kind.LOCK_TIMEOUT);
            }
        }
        return Optional.empty();
    }

    /** The condition on {@code information_schema.columns} for a column whose values the database gives out. */
    public String countsUp() {
        return this == H2 ? "is_identity = 'YES'" : "extra = 'auto_increment'";
    }

    /** Lets a session fill tables in any order, and take its time. */
    public String forLoading() {
        return this == H2 ? "SET REFERENTIAL_INTEGRITY FALSE" : "SET foreign_key_checks = 0, wait_timeout = 86400";
    }
}
