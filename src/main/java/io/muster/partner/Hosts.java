package io.muster.partner;

import io.muster.cache.CachePolicy;
import io.muster.cache.Caches;
import io.muster.cache.ReadThrough;
import io.muster.platform.Caller;
import io.muster.platform.Inputs;
import io.muster.platform.Page;
import io.muster.platform.Paging;
import io.muster.platform.Refusal;
import io.muster.platform.Saved;
import io.muster.platform.Sql;
import io.muster.platform.Starting;
import io.muster.platform.Transactions;
import io.muster.platform.WebAddresses;
import jakarta.annotation.PostConstruct;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.net.URI;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** The directory of base URLs. Only administrators change it, so it is also the list of all that Muster will call. */
@ApplicationScoped
public class Hosts {
    /** An entry of the directory. */
    public record Host(String environment, String service, String url) {}

    /** The base URL of a service. */
    public record HostAddress(@NotNull @Size(max = 2000) String url) {}

    @Inject
    Caches caches;

    @Inject
    Sql sql;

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
        String url = parse(
                        address.url(),
                        reason -> key.name(Refusal.invalid("url", "for " + key.inWords() + " " + reason)))
                .toString();
        return transactions.call(() -> {
            boolean created = load(Set.of(key)).isEmpty();
            sql.update(
                    "INSERT INTO host (environment, service, url) VALUES (?, ?, ?) ON DUPLICATE KEY UPDATE url = ?",
                    key.environment(),
                    key.service(),
                    url,
                    url);
            urls.invalidate(key);
            return new Saved<>(new Host(key.environment(), key.service(), url), created);
        });
    }

    public Host get(Caller caller, HostKey key) {
        caller.requireAdministrator();
        return new Host(key.environment(), key.service(), resolve(key, "").toString());
    }

    public Page<Host> list(Caller caller, Paging paging) {
        caller.requireAdministrator();
        return paging.sortedByName(
                sql.list(
                        "SELECT environment, service, url FROM host",
                        row -> new Host(row.text(0), row.text(1), row.text(2))),
                host -> new HostKey(host.environment(), host.service()).toString());
    }

    public void delete(Caller caller, HostKey key) {
        caller.requireAdministrator();
        transactions.run(() -> {
            if (sql.update("DELETE FROM host WHERE environment = ? AND service = ?", key.environment(), key.service())
                    == 0) {
                throw missing(key);
            }
            urls.invalidate(key);
        });
    }

    /** The URL of a {@link PathOnHost}. A refusal names both keys. */
    public URI resolve(HostKey key, String path) {
        String stored = urls.get(key).orElseThrow(() -> missing(key));
        return URI.create(parse(
                        stored,
                        reason -> key.name(
                                Refusal.conflict("invalid-host", "The host for " + key.inWords() + " " + reason + ".")))
                + path);
    }

    private Map<HostKey, String> load(Set<HostKey> keys) {
        var found = new HashMap<HostKey, String>();
        keys.forEach(key -> sql.first(
                        "SELECT url FROM host WHERE environment = ? AND service = ?",
                        row -> row.text(0),
                        key.environment(),
                        key.service())
                .ifPresent(url -> found.put(key, url)));
        return found;
    }

    private static URI parse(String url, Function<String, Refusal> refusal) {
        try {
            return WebAddresses.parseBase(url);
        } catch (IllegalArgumentException wrong) {
            throw refusal.apply(String.valueOf(wrong.getMessage()));
        }
    }

    private static Refusal missing(HostKey key) {
        return key.name(Refusal.notFound("host for", key.inWords()));
    }

    /** Makes the bean at start-up, so that its metrics exist before its first use. */
    void start(@Observes Starting starting) {}
}
