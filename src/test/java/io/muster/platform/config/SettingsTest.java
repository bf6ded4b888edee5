package io.muster.platform.config;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SettingsTest {
    @Test
    void everySettingIsInTheManual() throws IOException {
        assertThat(Files.readString(Path.of("docs/operating/settings.md")))
                .contains(Setting.all().stream()
                        .map(setting -> "`" + setting.variable() + "`")
                        .toList());
    }

    @Test
    void aWrongRedisUrlIsRefusedWithoutItsPassword() {
        assertThatThrownBy(() -> Settings.of(Map.of("MUSTER_REDIS_URL", "redis://:hunter 2@localhost")))
                .hasMessageContaining("MUSTER_REDIS_URL")
                .hasMessageNotContaining("hunter");
    }
}
