package io.muster.delivery.partner;

import io.muster.cache.CachePolicy;
import io.muster.cache.Caches;
import io.muster.cache.ReadThrough;
import io.muster.platform.Caller;
import io.muster.platform.Page;
import io.muster.platform.Paging;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.Saved;
import io.muster.platform.Starting;
import io.muster.platform.StoreFailure;
import io.muster.platform.Transactions;
import io.muster.platform.db.Entities;
import io.muster.platform.db.UniqueKey;
import io.muster.platform.text.Inputs;
import io.muster.platform.text.WebAddresses;
import jakarta.annotation.PostConstruct;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.net.URI;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The directory of base URLs. Only administrators change it, so it is also the list of all that Muster will call, public push services aside. */
@ApplicationScoped
public class Hosts {
    /** An entry of the directory. */
    public record Host(String environment, String service, String url) {}

    /** The base URL of a service. */
    public record HostAddress(@NotNull @Size(max = 2000) String url) {}

    @Inject
    Caches caches;

    @Inject
    Entities entities;

    @Inject
    Transactions transactions;

    @Inject
    Inputs inputs;

    private ReadThrough<HostKey, String> urls;

    @PostConstruct
    void createCache() {
        urls = caches.create("host", String.class, CachePolicy.shared(Duration.ofMinutes(1)), this::load);
    }

    public Saved<Host> put(Caller caller, HostKey key, HostAddress address) {
        caller.requireAdministrator();
        inputs.check(key);
        inputs.check(address);
        try {
            return save(key, address.url());
        } catch (StoreFailure failure) {
            if (!UniqueKey.primaryOf("host").violatedIn(failure)) {
                throw failure;
            }
            // Another request has just made the entry, which this one replaces.
            return save(key, address.url());
        }
    }

    public Host get(Caller caller, HostKey key) {
        caller.requireAdministrator();
        return new Host(key.environment(), key.service(), resolve(key, "").toString());
    }

    public Page<Host> list(Caller caller, Paging paging) {
        caller.requireAdministrator();
        return paging.sortedByName(
                entities.query("SELECT h FROM PartnerHost h", PartnerHost.class)
                        .getResultStream()
                        .map(PartnerHost::details)
                        .toList(),
                host -> new HostKey(host.environment(), host.service()).toString());
    }

    public void delete(Caller caller, HostKey key) {
        caller.requireAdministrator();
        transactions.run(() -> {
            entities.remove(
                    entities.lock(PartnerHost.class, new PartnerHost.Key(key)).orElseThrow(() -> missing(key)));
            urls.invalidate(key);
        });
    }

    /** The URL of a {@link PathOnHost}. A refusal names both keys. */
    public URI resolve(HostKey key, String path) {
        String stored = urls.get(key).orElseThrow(() -> missing(key));
        try {
            return URI.create(WebAddresses.parseBase(stored) + path);
        } catch (IllegalArgumentException editedInTheDatabase) {
            throw key.name(Refusal.of(RefusalCode.INVALID_HOST, key.inWords(), editedInTheDatabase.getMessage()));
        }
    }

    /** Of that service, in every environment. */
    public List<String> urlsOf(String service) {
        return entities.query("SELECT h FROM PartnerHost h WHERE h.service = :service", PartnerHost.class)
                .setParameter("service", service)
                .getResultStream()
                .map(host -> host.details().url())
                .toList();
    }

    public boolean has(HostKey key) {
        return urls.get(key).isPresent();
    }

    private Map<HostKey, String> load(Set<HostKey> keys) {
        var found = new HashMap<HostKey, String>();
        keys.forEach(key -> entities.find(PartnerHost.class, new PartnerHost.Key(key))
                .ifPresent(host -> found.put(key, host.details().url())));
        return found;
    }

    private Saved<Host> save(HostKey key, String url) {
        return transactions.call(() -> {
            Optional<PartnerHost> existing = entities.lock(PartnerHost.class, new PartnerHost.Key(key));
            existing.ifPresent(host -> host.moveTo(url));
            PartnerHost host = existing.orElseGet(() -> entities.add(new PartnerHost(key, url)));
            urls.invalidate(key);
            return new Saved<>(host.details(), existing.isEmpty());
        });
    }

    private static Refusal missing(HostKey key) {
        return key.name(Refusal.notFound("host for", key.inWords()));
    }

    /** Makes the bean at start-up, so that its metrics exist before its first use. */
    void start(@Observes Starting starting) {}
}
