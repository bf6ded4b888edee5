package io.muster.delivery.push;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.net.InetAddresses;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Only literals, so nothing is looked up or called. */
class PushServicesTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "0.0.0.0",
                "10.1.2.3",
                "100.64.0.1",
                "127.0.0.2",
                "169.254.0.1",
                "172.31.255.255",
                "192.168.0.1",
                "224.0.0.1",
                "255.255.255.255",
                "::",
                "::1",
                "::ffff:10.0.0.1",
                "64:ff9b::a00:1",
                "2002:a00:1::",
                "fd00::1",
                "fe80::1"
            })
    void notPublic(String literal) {
        assertThat(PushServices.isPublic(InetAddresses.forString(literal))).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"11.0.0.1", "100.128.0.1", "172.32.0.1", "223.255.255.1", "2a00::1"})
    void justBeyondThose(String literal) {
        assertThat(PushServices.isPublic(InetAddresses.forString(literal))).isTrue();
    }
}
