package io.muster.platform.db;

import java.sql.Connection;
import javax.sql.DataSource;

/** For use inside a node on the embedded database. */
public final class ClosedFile {
    private ClosedFile() {}

    /** As H2 does when a write fails: the store is closed, and the database above it does not know. */
    public static void make() throws Exception {
        try (Connection connection =
                ((DataSource) new javax.naming.InitialContext().lookup(Sql.SIDE_DATASOURCE)).getConnection()) {
            EmbeddedFile.storeOf(connection).closeImmediately();
        }
    }
}
