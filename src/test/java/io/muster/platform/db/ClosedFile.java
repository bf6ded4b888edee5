package io.muster.platform.db;

import java.sql.Connection;
import javax.naming.InitialContext;
import javax.sql.DataSource;

/** For use inside a node on the embedded database. */
public final class ClosedFile {
    private ClosedFile() {}

    /** As H2 does when a write fails: the store is closed, and the database above it does not know. */
    @SuppressWarnings("BanJNDI") // a fixed name
    public static void make() throws Exception {
        try (Connection connection = ((DataSource) new InitialContext().lookup(Sql.SIDE_DATASOURCE)).getConnection()) {
            EmbeddedFile.storeOf(connection).closeImmediately();
        }
    }
}
