package io.muster.platform.upkeep;

import io.muster.platform.Caller;
import io.muster.platform.config.Settings;
import io.muster.platform.db.Sql;
import io.muster.platform.security.SecretKey;
import io.muster.platform.text.Language;
import jakarta.annotation.Resource;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import javax.sql.DataSource;

/** The {@link Inspection} of a running node. */
@ApplicationScoped
public class ProductionCheck {
    @Resource(lookup = Sql.SIDE_DATASOURCE)
    DataSource dataSource;

    @Inject
    Settings settings;

    @Inject
    SecretKey secretKey;

    @Inject
    Clock clock;

    public Readiness run(Caller caller, Language language) {
        caller.requireAdministrator();
        return new Inspection(settings, language, clock.instant()).of(dataSource::getConnection, secretKey.ring());
    }
}
