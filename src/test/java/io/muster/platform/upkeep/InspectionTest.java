package io.muster.platform.upkeep;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.platform.config.Settings;
import io.muster.platform.security.KeyRing;
import io.muster.platform.text.Language;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class InspectionTest {
    private static final Instant NOW = Instant.parse("2031-03-01T12:00:00Z");
    private static final KeyRing KEYS = new KeyRing(new byte[32], List.of());
    private static final Map<String, String> LIVE = Map.of(
            "MUSTER_PUBLIC_URL",
            "https://shifts.example.org",
            "MUSTER_TRUSTED_PROXIES",
            "127.0.0.1",
            "MUSTER_SMTP_HOST",
            "mail.example.org",
            "MUSTER_MAIL_FROM",
            "shifts@example.org");

    @Test
    void aFirstRunIsNotReady() {
        assertThat(open(Map.of(), null, 0, Inspection.Server.PAYARA_6, 1000))
                .containsExactly("public-url", "tls", "server", "disk", "backup");
    }

    @Test
    void itIsReadyOnceMailHasGoneOutAndWhileBackupsAreTaken() {
        assertThat(open(LIVE, NOW.minus(Duration.ofHours(47)), 1, Inspection.Server.PAYARA_7, 1L << 31))
                .isEmpty();
        assertThat(open(LIVE, NOW.minus(Duration.ofHours(49)), 0, Inspection.Server.WILDFLY, 1L << 31))
                .containsExactly("mail", "backup");
    }

    private static List<String> open(
            Map<String, String> settings, Instant backupAt, int mails, Inspection.Server server, long freeBytes) {
        Readiness readiness = new Inspection(Settings.of(settings), Language.ENGLISH, NOW)
                .of(new Inspection.Stored(backupAt, KEYS.own().check(), null, mails, 0, 1), KEYS, server, freeBytes);
        List<String> open = readiness.findings().stream()
                .filter(finding -> finding.state() == Readiness.State.OPEN)
                .map(Readiness.Finding::name)
                .toList();
        assertThat(readiness.ready()).isEqualTo(open.isEmpty());
        return open;
    }
}
