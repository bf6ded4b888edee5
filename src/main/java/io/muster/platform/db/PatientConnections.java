package io.muster.platform.db;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/**
 * A MySQL datasource for migrations, which may take longer than a request's time-outs allow. A connection has its
 * time-outs again when it goes back to the pool.
 */
final class PatientConnections {
    private PatientConnections() {}

    static DataSource of(DataSource pool) {
        return (DataSource) Proxy.newProxyInstance(
                PatientConnections.class.getClassLoader(),
                new Class<?>[] {DataSource.class},
                (proxy, method, arguments) -> method.getName().equals("getConnection")
                        ? patient(pool.getConnection())
                        : call(pool, method, arguments));
    }

    private static Connection patient(Connection connection) throws SQLException {
        int timeout = connection.getNetworkTimeout();
        int silence = waitTimeoutOf(connection);
        adjust(connection, 0, 86_400);
        return (Connection) Proxy.newProxyInstance(
                PatientConnections.class.getClassLoader(),
                new Class<?>[] {Connection.class},
                (proxy, method, arguments) -> {
                    if (method.getName().equals("close") && !connection.isClosed()) {
                        adjust(connection, timeout, silence);
                    }
                    return call(connection, method, arguments);
                });
    }

    private static int waitTimeoutOf(Connection connection) throws SQLException {
        try (Statement statement = connection.createStatement();
                ResultSet row = statement.executeQuery("SELECT @@wait_timeout")) {
            row.next();
            return row.getInt(1);
        }
    }

    private static void adjust(Connection connection, int timeoutMillis, int silenceSeconds) throws SQLException {
        connection.setNetworkTimeout(Runnable::run, timeoutMillis);
        try (Statement statement = connection.createStatement()) {
            statement.execute("SET wait_timeout = " + silenceSeconds);
        }
    }

    private static @Nullable Object call(Object target, Method method, Object[] arguments) throws Throwable {
        try {
            return method.invoke(target, arguments);
        } catch (InvocationTargetException failure) {
            throw requireNonNull(failure.getCause());
        }
    }
}
