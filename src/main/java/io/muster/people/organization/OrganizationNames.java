package io.muster.people.organization;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Maps;
import io.muster.cache.CachePolicy;
import io.muster.cache.Caches;
import io.muster.cache.ReadThrough;
import io.muster.platform.Refusal;
import io.muster.platform.Starting;
import io.muster.platform.db.Sql;
import jakarta.annotation.PostConstruct;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Organizations' names, for lists of jobs. Each node keeps its own copy for a few seconds. */
@ApplicationScoped
public class OrganizationNames {
    private static final int LONGEST_SLUG = 80;

    /** {@code page} is the path of its own page. */
    public record Label(String name, String page) {}

    record Named(long id, String name, @Nullable String slug) {
        Label label() {
            return new Label(name, slug == null ? "/?organization=" + id : "/o/" + slug);
        }
    }

    @Inject
    Caches caches;

    @Inject
    Sql sql;

    private ReadThrough<Long, Label> names;
    private ReadThrough<String, Named> bySlug;

    @PostConstruct
    void create() {
        names = caches.create(
                "organization",
                Label.class,
                CachePolicy.local(Duration.ofSeconds(5)),
                ids -> sql.list(Named.class, "SELECT id, name, slug FROM organization WHERE id IN (?)", ids).stream()
                        .collect(Collectors.toMap(Named::id, Named::label)));
        bySlug = caches.create(
                "slug",
                Named.class,
                CachePolicy.local(Duration.ofSeconds(1)),
                slugs ->
                        sql
                                .list(Named.class, "SELECT id, name, slug FROM organization WHERE slug IN (?)", slugs)
                                .stream()
                                .collect(Collectors.toMap(named -> requireNonNull(named.slug()), named -> named)));
    }

    /** By id, without those that do not exist. */
    public Map<Long, String> of(Set<Long> ids) {
        return Maps.transformValues(labels(ids), Label::name);
    }

    public Map<Long, Label> labels(Set<Long> ids) {
        return names.getAll(ids);
    }

    public Label label(long id) {
        return names.get(id).orElseThrow(() -> Refusal.notFound("organization", id));
    }

    /** Past the cache in a transaction. */
    public Optional<Long> withSlug(String slug) {
        return slug.length() > LONGEST_SLUG
                ? Optional.empty()
                : bySlug.get(slug.toLowerCase(Locale.ROOT)).map(Named::id);
    }

    void changed(long id) {
        names.invalidate(id);
        bySlug.invalidateIf(any -> true);
    }

    /** Makes the bean at start-up, so that its metrics exist before its first use. */
    void start(@Observes Starting starting) {}
}
