package io.muster.platform;

import jakarta.enterprise.context.Dependent;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.Optional;
import org.eclipse.microprofile.config.Config;
import org.eclipse.microprofile.config.ConfigProvider;

/** Makes the settings and the clock injectable. */
@Dependent
class Basics {
    @Produces
    @Singleton
    Settings settings() {
        return readSettings();
    }

    static Settings readSettings() {
        Config config = ConfigProvider.getConfig();
        // The raw value: a password may hold ${...}, which is not a reference to another property.
        return new Settings(setting ->
                Optional.ofNullable(config.getConfigValue(setting.property()).getRawValue()));
    }

    /** Ticks in microseconds, as the database does, so a time is the same before and after it is stored. */
    @Produces
    @Singleton
    Clock clock() {
        return Clock.tick(Clock.systemUTC(), Duration.of(1, ChronoUnit.MICROS));
    }
}
