package io.muster.lock;

import io.muster.platform.Sql;
import io.muster.platform.StoreFailure;
import jakarta.annotation.Resource;
import jakarta.enterprise.context.ApplicationScoped;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import javax.sql.DataSource;

/** Single statements, each its own commit, on a small pool that requests cannot exhaust. */
@ApplicationScoped
class SidePool {
    private static final int DEADLOCK_ATTEMPTS = 5;

    interface Reader<T> {
        T read(ResultSet row) throws SQLException;
    }

    private interface Work<T> {
        T run(PreparedStatement statement) throws SQLException;
    }

    @Resource(lookup = Sql.SIDE_DATASOURCE)
    DataSource dataSource;

    int update(String sql, Object... arguments) {
        return run(sql, arguments, PreparedStatement::executeUpdate);
    }

    <T> List<T> list(String sql, Reader<T> reader, Object... arguments) {
        return run(sql, arguments, statement -> {
            var items = new ArrayList<T>();
            try (ResultSet rows = statement.executeQuery()) {
                while (rows.next()) {
                    items.add(reader.read(rows));
                }
            }
            return items;
        });
    }

    private <T> T run(String sql, Object[] arguments, Work<T> work) {
        for (int attempt = 1; ; attempt++) {
            try (Connection connection = dataSource.getConnection();
                    PreparedStatement statement = connection.prepareStatement(sql)) {
                for (int i = 0; i < arguments.length; i++) {
                    statement.setObject(i + 1, arguments[i]);
                }
                return work.run(statement);
            } catch (SQLException cause) {
                StoreFailure failure = StoreFailure.of(cause);
                if (failure.kind() != StoreFailure.Kind.DEADLOCK || attempt == DEADLOCK_ATTEMPTS) {
                    throw failure;
                }
            }
        }
    }
}
