package io.muster.platform.db;

import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import org.h2.engine.SessionLocal;
import org.h2.jdbc.JdbcConnection;
import org.h2.jdbc.JdbcStatement;
import org.h2.mvstore.MVStore;
import org.h2.mvstore.RandomAccessStore;

/**
 * Keeps the embedded database's file small. Each commit appends a chunk, and H2 leaves a dead one alone for 45 s in case
 * the disk has not got its successor. Its own tidying runs only where commits are delayed, which a kill would lose.
 */
final class EmbeddedFile {
    private static final int FILL_PERCENT = 50;
    private static final int BYTES_IN_A_TURN = 2 << 20;
    private static final long SMALL = 16 << 20;

    /** After a kill H2 follows the chunks from the one in its header, which may be 20 versions behind. */
    private static final int VERSIONS_KEPT = 32;

    private long tidiedVersion = -1;

    /** Syncs first and lets no commit in between, so the space that it frees is not needed after a power cut either. */
    void tidy(Connection connection) throws SQLException {
        MVStore store = storeOf(connection);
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

    /** Through a statement, because Payara unwraps a connection only to an interface. */
    static MVStore storeOf(Connection pooled) throws SQLException {
        try (Statement statement = pooled.createStatement()) {
            var connection =
                    (JdbcConnection) statement.unwrap(JdbcStatement.class).getConnection();
            return ((SessionLocal) connection.getSession())
                    .getDatabase()
                    .getStore()
                    .getMvStore();
        }
    }
}
