package io.muster.launcher;

import io.muster.platform.Logs;
import io.muster.platform.Starting;
import io.muster.platform.config.Settings;
import io.muster.platform.config.SettingsProducer;
import io.muster.platform.db.Installation;
import io.muster.platform.db.Schema;
import io.muster.platform.db.Sql;
import io.muster.platform.runtime.Console;
import io.muster.platform.runtime.Release;
import io.muster.platform.security.KeyRing;
import jakarta.annotation.PostConstruct;
import jakarta.annotation.Resource;
import jakarta.ejb.Singleton;
import jakarta.ejb.Startup;
import jakarta.ejb.TransactionManagement;
import jakarta.ejb.TransactionManagementType;
import jakarta.enterprise.event.Event;
import jakarta.inject.Inject;
import javax.sql.DataSource;

/** The order of start-up. The container takes no request until this has finished. */
@Singleton
@Startup
@TransactionManagement(TransactionManagementType.BEAN)
public class Boot {
    @Resource(lookup = Sql.DATASOURCE)
    DataSource dataSource;

    @Inject
    Installation installation;

    @Inject
    Event<Starting> starting;

    @Inject
    Console console;

    @PostConstruct
    void start() {
        try {
            Logs.of(Boot.class).info(() -> "Muster " + Release.VERSION + " is starting");
            Settings settings = SettingsProducer.readSettings();

            Schema.migrate(dataSource);
            installation.load(KeyRing.of(settings));
            starting.fire(new Starting());
            console.announceWhenServing(settings);
        } catch (RuntimeException failure) {
            console.abort(failure);
            throw failure;
        }
    }
}
