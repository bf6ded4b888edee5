package io.muster.organization;

import io.muster.cache.CachePolicy;
import io.muster.cache.Caches;
import io.muster.cache.ReadThrough;
import io.muster.platform.Starting;
import io.muster.platform.db.Sql;
import jakarta.annotation.PostConstruct;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Organizations' names, for lists of jobs. Each node keeps its own copy for a few seconds. */
@ApplicationScoped
public class OrganizationNames {
    @Inject
    Caches caches;

    @Inject
    Sql sql;

    private ReadThrough<Long, String> names;

    @PostConstruct
    void create() {
        names = caches.create(
                "organization",
                String.class,
                CachePolicy.local(Duration.ofSeconds(5)),
                ids -> sql.list("SELECT id, name FROM organization WHERE id IN (?)", Function.identity(), ids).stream()
                        .collect(Collectors.toMap(row -> row.number(0), row -> row.text(1))));
    }

    /** By id, without those that do not exist. */
    public Map<Long, String> of(Set<Long> ids) {
        return names.getAll(ids);
    }

    void changed(long id) {
        names.invalidate(id);
    }

    /** Makes the bean at start-up, so that its metrics exist before its first use. */
    void start(@Observes Starting starting) {}
}
