package io.muster.platform.db;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.muster.platform.text.Language;
import java.math.BigDecimal;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import org.junit.jupiter.api.Test;

class RowMapperTest {
    private record Shift(
            long jobId,
            Integer pieces,
            boolean paidTwice,
            boolean clashes,
            BigDecimal amount,
            int minutes,
            Language language,
            LocalDate startDate,
            Instant endsAt,
            String reason) {}

    private record Count(long workers) {}

    @Test
    void columnsFillComponentsByNameInAnyOrder() throws SQLException {
        assertThat(read(Shift.class, """
                        SELECT CAST('' AS CLOB) AS reason, TIMESTAMP WITH TIME ZONE '2031-03-04 16:00:00.000001+01' AS ends_at,
                        '2031-03-04' AS start_date, 'CHINESE' AS language, CAST(480 AS DECIMAL(20)) AS minutes, 18.50 AS amount,
                        1 AS clashes, FALSE AS paid_twice, NULL AS pieces, 7 AS job_id"""))
                .containsExactly(new Shift(
                        7,
                        null,
                        false,
                        true,
                        new BigDecimal("18.50"),
                        480,
                        Language.CHINESE,
                        LocalDate.of(2031, 3, 4),
                        Instant.parse("2031-03-04T15:00:00.000001Z"),
                        ""));
        assertThat(read(Count.class, "SELECT 3 AS workers")).containsExactly(new Count(3));
    }

    @Test
    void oneColumnNeedsNoRecord() throws SQLException {
        assertThat(read(Long.class, "VALUES (1), (NULL), (3)")).containsExactly(1L, 3L);
        assertThat(read(String.class, "SELECT ' a '")).containsExactly(" a ");
    }

    @Test
    void aRecordAndAQueryThatDisagreeFail() {
        assertThatThrownBy(() -> read(Count.class, "SELECT 3 AS workers, 4 AS jobs"))
                .hasMessageContaining("jobs");
        assertThatThrownBy(() -> read(Shift.class, "SELECT 7 AS job_id")).hasMessageContaining("pieces");
        assertThatThrownBy(() -> read(Count.class, "SELECT NULL AS workers")).hasMessageContaining("null");
    }

    private static <T> List<T> read(Class<T> type, String query) throws SQLException {
        try (Connection connection = DriverManager.getConnection("jdbc:h2:mem:")) {
            return new BoundSql(query, List.of()).query(connection, type);
        }
    }
}
