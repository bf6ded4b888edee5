package io.muster.platform.config;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TrustedProxiesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''         | 192.0.2.1     | 198.51.100.7                        | 192.0.2.1
            10.0.0.0/8 | 192.0.2.1     | 198.51.100.7                        | 192.0.2.1
            10.0.0.0/8 | 10.1.2.3      | 198.51.100.7                        | 198.51.100.7
            10.0.0.0/8 | 10.1.2.3      | 203.0.113.9, 198.51.100.7, 10.0.0.2 | 198.51.100.7
            10.0.0.0/8 | 10.1.2.3      | 198.51.100.7:4711                   | 198.51.100.7
            10.0.0.0/8 | 10.1.2.3      | unknown                             | 10.1.2.3
            10.0.0.0/8 | 10.1.2.3      | ''                                  | 10.1.2.3
            ::1        | ::1           | [2001:db8::5]:4711                  | 2001:db8::/64
            ''         | ::ffff:c000:1 | ''                                  | 192.0.0.1
            """)
    void theClientIsTheNearestHopThatIsNotTrusted(String trusted, String peer, String forwardedFor, String client) {
        assertThat(TrustedProxies.parse(trusted).client(peer, List.of(forwardedFor)))
                .isEqualTo(client);
    }
}
