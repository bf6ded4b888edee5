package io.muster.launcher;

import io.muster.platform.CannotStart;
import io.muster.platform.Dialect;
import io.muster.platform.db.ReadModel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;

/** A file in a data folder, which says that MySQL has taken the place of the embedded database beside it. */
@ReadModel("installation")
record MovedMark(Path folder) {
    private static final String DATABASE = Dialect.EMBEDDED_FILE;

    private Path file() {
        return folder.resolve("moved-to-mysql");
    }

    void set() throws IOException {
        Files.writeString(
                file(),
                "The data is in MySQL. " + DATABASE + " is not served while this file exists.\n",
                StandardOpenOption.CREATE,
                StandardOpenOption.SYNC);
    }

    /** For a folder that an earlier release has moved, which set no mark. */
    void setIfMovedTo(Connection mySql) throws IOException {
        if (Files.exists(folder.resolve(DATABASE)) && !Files.exists(file())) {
            try (Connection embedded = DriverManager.getConnection(
                    Dialect.embeddedUrl(folder) + ";ACCESS_MODE_DATA=r",
                    Dialect.EMBEDDED_LOGIN,
                    Dialect.EMBEDDED_LOGIN)) {
                if (installationOf(embedded).equals(installationOf(mySql))) {
                    set();
                }
            } catch (SQLException notBothInstallations) {
                // Then one is no copy of the other.
            }
        }
    }

    void refuseIfSet() {
        if (Files.exists(file())) {
            throw new CannotStart("the data of " + folder
                    + " is in MySQL now. Set MUSTER_DB_URL. To go back to the embedded database as it was then, delete "
                    + file() + ".");
        }
    }

    private static String installationOf(Connection connection) throws SQLException {
        try (Statement statement = connection.createStatement();
                ResultSet row = statement.executeQuery("SELECT uuid FROM installation WHERE uuid IS NOT NULL")) {
            row.next();
            return row.getString("uuid");
        }
    }
}
