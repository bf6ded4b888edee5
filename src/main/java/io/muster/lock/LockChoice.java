package io.muster.lock;

import io.muster.platform.config.Setting;
import io.muster.platform.config.Settings;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.context.BeforeDestroyed;
import jakarta.enterprise.context.Dependent;
import jakarta.enterprise.event.Observes;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Inject;

/** Makes the bean that {@code MUSTER_LOCK} names the {@link ClusterLock}. */
@ApplicationScoped
class LockChoice {
    @Inject
    Settings settings;

    @Inject
    MySqlLock mySql;

    @Inject
    RedissonLock redisson;

    @Inject
    NodeRegistry nodeRegistry;

    @Produces
    @Dependent
    ClusterLock chosen() {
        return backEnd();
    }

    void stop(@Observes @BeforeDestroyed(ApplicationScoped.class) Object application) {
        backEnd().releaseAll();
        nodeRegistry.leave();
    }

    private LeasedLock backEnd() {
        return settings.get(Setting.LOCK).equals("redisson") ? redisson : mySql;
    }
}
