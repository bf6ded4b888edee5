package io.muster.platform.db;

import io.muster.platform.Dialect;
import io.muster.platform.StoreFailure;
import java.lang.reflect.Field;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.h2.engine.Database;
import org.h2.engine.SessionLocal;
import org.h2.jdbc.JdbcConnection;
import org.h2.jdbc.JdbcStatement;
import org.h2.jdbcx.JdbcDataSource;
import org.h2.message.DbException;
import org.h2.mvstore.MVStore;
import org.h2.mvstore.MVStoreException;
import org.h2.mvstore.RandomAccessStore;

/** The embedded database's file, for as long as H2 has it open. */
final class EmbeddedFile {
    private static final int FILL_PERCENT = 50;
    private static final int BYTES_IN_A_TURN = 2 << 20;
    private static final long SMALL = 16 << 20;

    /** After a kill H2 follows the chunks from the one in its header, which may be 20 versions behind. */
    private static final int VERSIONS_KEPT = 32;

    private final Database database;
    private final MVStore store;
    private long tidiedVersion = -1;
    private long syncedWrites = -1;

    /** Through a statement, because Payara unwraps a connection only to an interface. */
    EmbeddedFile(Connection pooled) throws SQLException {
        try (Statement statement = pooled.createStatement()) {
            var connection =
                    (JdbcConnection) statement.unwrap(JdbcStatement.class).getConnection();
            database = ((SessionLocal) connection.getSession()).getDatabase();
            store = database.getStore().getMvStore();
        }
    }

    /** H2 closes it when a write fails, and a commit then returns as if it had been stored. */
    boolean isClosed() {
        return store.isClosed();
    }

    /** Returns when the disk has all that was committed before the call. Callers who wait together share the next sync. */
    void sync() {
        long needed = store.getFileStore().getWriteCount();
        try {
            synchronized (this) {
                if (syncedWrites < needed) {
                    long written = store.getFileStore().getWriteCount();
                    store.sync();
                    syncedWrites = written;
                }
            }
        } catch (MVStoreException failure) {
            // After a failed sync the system may have dropped the pages, and a second would say that all is well.
            store.closeImmediately();
        }
        if (isClosed()) {
            throw StoreFailure.of(new SQLException("The database's file could not be written"));
        }
    }

    /** Whether it is open, new connections lead to it, and nothing is left of an earlier one. */
    boolean standsAlone() {
        try {
            return !isClosed()
                    && instances().equals(List.of(database))
                    && open().database.equals(database);
        } catch (SQLException shutOut) {
            return false;
        }
    }

    /**
     * Ends all of H2's instances of the file, with their connections, and opens it anew. Each connection of a closed instance makes H2
     * forget whichever is the current one, which then keeps the file locked where nobody can reach it.
     */
    EmbeddedFile reopened() throws SQLException {
        for (Database instance : instances()) {
            for (SessionLocal session : instance.getSessions(false)) {
                try {
                    session.close();
                } catch (DbException | MVStoreException cannotRollBack) {
                    // It counts as closed all the same, and opening the file rolls its work back.
                }
            }
            instance.shutdownImmediately();
            withInstances(all -> all.remove(instance));
        }
        return open();
    }

    /** Past the pools, which may still hand out a connection to a closed instance. */
    private EmbeddedFile open() throws SQLException {
        var source = new JdbcDataSource();
        source.setURL(Dialect.embeddedUrl(Path.of(database.getName()).resolveSibling("")) + ";IFEXISTS=TRUE");
        try (Connection connection = source.getConnection(Dialect.EMBEDDED_LOGIN, Dialect.EMBEDDED_LOGIN)) {
            return new EmbeddedFile(connection);
        }
    }

    private List<Database> instances() {
        return withInstances(all -> all.stream()
                .map(Database.class::cast)
                .filter(one -> one.getName().equals(database.getName()))
                .toList());
    }

    /** H2 lists them only for closing them at the JVM's exit. */
    private static <T> T withInstances(Function<Set<?>, T> work) {
        try {
            Class<?> closer =
                    Class.forName("org.h2.engine.OnExitDatabaseCloser", true, Database.class.getClassLoader());
            Field list = closer.getDeclaredField("DATABASES");
            list.setAccessible(true);
            synchronized (closer) {
                return work.apply(((Map<?, ?>) list.get(null)).keySet());
            }
        } catch (ReflectiveOperationException changed) {
            throw new LinkageError("This version of H2 keeps its instances elsewhere", changed);
        }
    }

    /**
     * Keeps the file small. Each commit appends a chunk, and H2 leaves a dead one alone for 45 s in case the disk has not got its successor. Its own tidying runs only
     * where commits are delayed, which a kill would lose. This syncs first and lets no commit in between, so the space that it frees is not needed after a power cut either.
     */
    void tidy() {
        if (store.getCurrentVersion() == tidiedVersion) {
            return;
        }
        store.setVersionsToKeep(VERSIONS_KEPT);
        // The long part of the sync, while commits go on.
        store.sync();
        store.executeFilestoreOperation(() -> {
            int retention = store.getRetentionTime();
            tidiedVersion = store.getCurrentVersion();
            store.sync();
            store.setRetentionTime(0);
            try {
                store.getFileStore().dropUnusedChunks();
                if (store.getFileStore().size() > SMALL) {
                    // Live pages leave chunks that are mostly dead, and chunks leave the end of a file that is mostly
                    // empty.
                    store.compact(FILL_PERCENT, BYTES_IN_A_TURN);
                    store.setRetentionTime(retention);
                    if (store.getFillRate() < FILL_PERCENT / 2
                            && store.getFileStore() instanceof RandomAccessStore file) {
                        file.compactMoveChunks(FILL_PERCENT, 4L * BYTES_IN_A_TURN, store);
                    }
                }
            } finally {
                store.setRetentionTime(retention);
            }
        });
    }
}
