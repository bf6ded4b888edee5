package io.muster.platform.db;

import io.muster.platform.Dialect;
import io.muster.platform.Starting;
import io.muster.platform.StoreFailure;
import io.muster.platform.concurrent.Sweeps;
import jakarta.annotation.Resource;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import javax.sql.DataSource;

/** Apart from {@link EmbeddedFile}, which must not be loaded on a server without H2. */
@ApplicationScoped
class EmbeddedUpkeep {
    @Resource(lookup = Sql.SIDE_DATASOURCE)
    DataSource dataSource;

    void schedule(@Observes Starting starting, Sweeps sweeps) throws SQLException {
        try (Connection connection = dataSource.getConnection()) {
            if (Dialect.of(connection) != Dialect.H2
                    || !connection.getMetaData().getURL().startsWith("jdbc:h2:file:")) {
                return;
            }
        }
        var file = new EmbeddedFile();
        sweeps.every(Duration.ofMillis(100), "the database's file", () -> {
            try (Connection connection = dataSource.getConnection()) {
                file.tidy(connection);
            } catch (SQLException failure) {
                throw StoreFailure.of(failure);
            }
        });
    }
}
