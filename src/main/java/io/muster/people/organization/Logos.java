package io.muster.people.organization;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.google.common.hash.Hashing;
import io.muster.platform.Caller;
import io.muster.platform.Refusal;
import io.muster.platform.Right;
import io.muster.platform.Transactions;
import io.muster.platform.concurrent.Workload;
import io.muster.platform.concurrent.Workloads;
import io.muster.platform.db.Entities;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Organizations' logos. They are public, as their names are. */
@ApplicationScoped
public class Logos {
    public static final String PATH = "/logos/";

    /** By its path, which changes with it. */
    private final Cache<String, byte[]> shown = Caffeine.newBuilder()
            .maximumWeight(4 << 20)
            .weigher((String path, byte[] png) -> png.length)
            .executor(Runnable::run)
            .build();

    @Inject
    Organizations organizations;

    @Inject
    OrganizationNames names;

    @Inject
    Entities entities;

    @Inject
    Transactions transactions;

    @Inject
    Workloads workloads;

    public Organizations.OrganizationDetails put(Caller caller, long organizationId, byte[] file) {
        caller.require(Right.ORGANIZE, organizationId);
        byte[] png = workloads.run(Workload.IMPORTS, () -> Logo.redraw(file));
        return show(
                organizationId,
                Hashing.sha256().hashBytes(png).toString().substring(0, 12),
                () -> entities.find(Logo.class, organizationId)
                        .ifPresentOrElse(logo -> logo.replace(png), () -> entities.add(new Logo(organizationId, png))));
    }

    public void delete(Caller caller, long organizationId) {
        caller.require(Right.ORGANIZE, organizationId);
        show(
                organizationId,
                null,
                () -> entities.find(Logo.class, organizationId).ifPresent(entities::remove));
    }

    /** Empty for an organization that has none. */
    public Optional<byte[]> of(Masthead organization) {
        return Optional.ofNullable(organization.logoPath())
                .map(path -> shown.get(
                        path,
                        missing -> entities.find(Logo.class, organization.id())
                                .map(Logo::png)
                                .orElseThrow(() -> Refusal.notFound("logo", organization.id()))));
    }

    private Organizations.OrganizationDetails show(long organizationId, @Nullable String digest, Runnable store) {
        return transactions.call(() -> {
            Organization organization = organizations.locked(organizationId);
            store.run();
            organization.showLogo(digest);
            names.changed(organizationId);
            return organization.details();
        });
    }
}
