package io.muster.people.organization;

import com.google.common.collect.Maps;
import io.muster.cache.CachePolicy;
import io.muster.cache.Caches;
import io.muster.cache.ReadThrough;
import io.muster.platform.Refusal;
import io.muster.platform.Starting;
import io.muster.platform.config.Settings;
import io.muster.platform.db.Entities;
import io.muster.platform.db.Sql;
import jakarta.annotation.PostConstruct;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.time.Duration;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Organizations' names and mastheads, for pages. Each node keeps its own copy for a few seconds. */
@ApplicationScoped
public class OrganizationNames {
    private static final int LONGEST_SLUG = 80;

    record Named(long id, String slug) {}

    /** 0 unless there is exactly one. */
    record Sole(long id) {}

    @Inject
    Settings settings;

    @Inject
    Entities entities;

    @Inject
    OrganizationZones zones;

    @Inject
    Caches caches;

    @Inject
    Sql sql;

    private ReadThrough<Long, Masthead> names;
    private ReadThrough<String, Named> bySlug;
    private ReadThrough<Long, Sole> sole;

    @PostConstruct
    void create() {
        CachePolicy brief = CachePolicy.local(Duration.ofSeconds(5));
        names = caches.create("organization", Masthead.class, brief, this::read);
        sole = caches.create("sole-organization", Sole.class, brief, keys -> {
            List<Long> first = sql.numbers("SELECT id FROM organization WHERE id > 0 ORDER BY id LIMIT 2");
            return Map.of(0L, new Sole(first.size() == 1 ? first.get(0) : 0));
        });
        bySlug = caches.create(
                "slug",
                Named.class,
                CachePolicy.local(Duration.ofSeconds(1)),
                slugs -> sql.list(Named.class, "SELECT id, slug FROM organization WHERE slug IN (?)", slugs).stream()
                        .collect(Collectors.toMap(Named::slug, named -> named)));
    }

    /** By id, without those that do not exist. */
    public Map<Long, String> of(Set<Long> ids) {
        return Maps.transformValues(mastheads(ids), Masthead::name);
    }

    public Map<Long, Masthead> mastheads(Set<Long> ids) {
        return names.getAll(ids);
    }

    public Masthead masthead(long id) {
        return names.get(id).orElseThrow(() -> Refusal.notFound("organization", id));
    }

    /** An installation with one organization is that organization's site. */
    public Masthead ofTheSite() {
        long id = sole.get(0L).orElseThrow().id();
        return id == 0 ? Masthead.NONE : masthead(id);
    }

    /** Past the cache in a transaction. */
    public Optional<Long> withSlug(String slug) {
        return slug.length() > LONGEST_SLUG
                ? Optional.empty()
                : bySlug.get(slug.toLowerCase(Locale.ROOT)).map(Named::id);
    }

    void changed(long id) {
        names.invalidate(id);
        sole.invalidate(0L);
        bySlug.invalidateIf(any -> true);
    }

    private Map<Long, Masthead> read(Set<Long> ids) {
        return entities
                .query("SELECT o FROM Organization o WHERE o.id IN :ids", Organization.class)
                .setParameter("ids", ids)
                .getResultList()
                .stream()
                .map(Organization::details)
                .map(of -> Masthead.of(
                        of,
                        of.timeZone() != null
                                ? of.timeZone()
                                : zones.zoneOf(of.id()).map(ZoneId::getId).orElse(null),
                        settings.takesStrangers()))
                .collect(Collectors.toMap(Masthead::id, Function.identity()));
    }

    /** Makes the bean at start-up, so that its metrics exist before its first use. */
    void start(@Observes Starting starting) {}
}
