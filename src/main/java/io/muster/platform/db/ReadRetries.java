package io.muster.platform.db;

import io.muster.platform.Starting;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.persistence.EntityManagerFactory;
import jakarta.persistence.PersistenceUnit;
import org.eclipse.persistence.sessions.DatabaseLogin;
import org.eclipse.persistence.sessions.Session;

/**
 * EclipseLink repeats a read whose connection broke three times, five seconds apart, while the caller waits. No
 * property changes that, and its interface for customizers is not the same in versions 4 and 5.
 */
@ApplicationScoped
class ReadRetries {
    @PersistenceUnit
    EntityManagerFactory factory;

    void limit(@Observes Starting starting) {
        DatabaseLogin login = factory.unwrap(Session.class).getLogin();
        login.setQueryRetryAttemptCount(1);
        login.setDelayBetweenConnectionAttempts(0);
    }
}
