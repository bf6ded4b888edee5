package io.muster.platform.config;

import jakarta.enterprise.context.Dependent;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.util.Optional;
import org.eclipse.microprofile.config.Config;
import org.eclipse.microprofile.config.ConfigProvider;

/** Reads the settings from MicroProfile Config. */
@Dependent
public class SettingsProducer {
    @Produces
    @Singleton
    Settings settings() {
        return readSettings();
    }

    public static Settings readSettings() {
        Config config = ConfigProvider.getConfig();
        // The raw value: a password may hold ${...}, which is not a reference to another property.
        return new Settings(setting ->
                Optional.ofNullable(config.getConfigValue(setting.property()).getRawValue()));
    }
}
