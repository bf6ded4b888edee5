package io.muster.delivery.push;

import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multimaps;
import io.muster.delivery.outbox.Outbox;
import io.muster.platform.Caller;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.Starting;
import io.muster.platform.Transactions;
import io.muster.platform.concurrent.Workload;
import io.muster.platform.concurrent.Workloads;
import io.muster.platform.db.ReadModel;
import io.muster.platform.db.SealedColumns;
import io.muster.platform.db.Sql;
import io.muster.platform.json.Json;
import io.muster.platform.privacy.DataExport;
import io.muster.platform.privacy.Erasure;
import io.muster.platform.security.Encryption;
import io.muster.platform.security.Secrets;
import io.muster.platform.text.Inputs;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.net.URI;
import java.net.UnknownHostException;
import java.time.Clock;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import org.eclipse.microprofile.openapi.annotations.media.Schema;

/** The browsers that get an account's notices. A subscription belongs to the login that made it. It ends when that is revoked, and not when it runs out: somebody who waits to be told has no reason to log in. */
@ApplicationScoped
@ReadModel("access_token")
public class Pushes {
    static final String KIND = "push";
    private static final int MOST = 10;
    /** A browser, by the id of its login. {@code service} is the host of its push service. */
    @Schema(name = "PushDevice")
    public record Device(long tokenId, long accountId, String service, Instant createdAt) {}

    @Schema
    public record PushPart(List<Device> pushSubscriptions) implements DataExport.Part {}

    @Inject
    PushServices services;

    @Inject
    Outbox outbox;

    @Inject
    Encryption encryption;

    @Inject
    Transactions transactions;

    @Inject
    Workloads workloads;

    @Inject
    Inputs inputs;

    @Inject
    Sql sql;

    @Inject
    Clock clock;

    /** Safe to repeat. The browser stops getting what it got for another login, and an account keeps its ten newest. */
    public Device subscribe(Caller caller, Subscription subscription) {
        inputs.check(subscription);
        subscription.requireUsableKeys();
        URI address = subscription.address();
        if (!workloads.run(Workload.LOOKUPS, () -> allows(address))) {
            throw PushServices.unreachable();
        }
        var device = new Device(caller.tokenId(), caller.accountId(), address.getHost(), clock.instant());
        String hash = Secrets.hash(subscription.endpoint());
        String stored = encryption.encrypt(contextOf(device), Json.write(subscription));
        return transactions.call(() -> {
            if (!sql.exists("SELECT id FROM access_token WHERE id = ? FOR UPDATE", caller.tokenId())) {
                throw Refusal.of(RefusalCode.UNAUTHORIZED);
            }
            var replaced =
                    new TreeSet<>(sql.numbers("SELECT token_id FROM push_subscription WHERE endpoint_hash = ?", hash));
            replaced.add(caller.tokenId());
            sql
                    .numbers(
                            "SELECT token_id FROM push_subscription WHERE account_id = ? ORDER BY created_at DESC",
                            caller.accountId())
                    .stream()
                    .filter(id -> id != caller.tokenId())
                    .skip(MOST - 1)
                    .forEach(replaced::add);
            sql.update("DELETE FROM push_subscription WHERE token_id IN (?)", replaced);
            sql.insert(
                    "push_subscription (token_id, account_id, service, endpoint_hash, sealed, created_at)",
                    List.of(List.of(
                            device.tokenId(), device.accountId(), device.service(), hash, stored, device.createdAt())));
            return device;
        });
    }

    /** That of the caller's own login. */
    public void unsubscribe(Caller caller) {
        transactions.run(() -> sql.update("DELETE FROM push_subscription WHERE token_id = ?", caller.tokenId()));
    }

    /** Whether this very login has a subscription. */
    public boolean reaches(Caller caller) {
        return of(caller).stream().anyMatch(device -> device.tokenId() == caller.tokenId());
    }

    public List<Device> of(Caller caller) {
        return of(List.of(caller.accountId())).get(caller.accountId());
    }

    /** By account. Checks no rights. */
    public ListMultimap<Long, Device> of(Collection<Long> accountIds) {
        return Multimaps.index(
                sql.list(
                        Device.class,
                        "SELECT token_id, account_id, service, created_at FROM push_subscription WHERE account_id IN (?)",
                        accountIds),
                Device::accountId);
    }

    /** Call in the transaction of the change. */
    public void queueAll(List<Push> pushes) {
        outbox.addAll(
                KIND,
                pushes.stream()
                        .map(push -> new Outbox.Message(
                                PushCourier.queueOf(push),
                                "login " + push.to().tokenId(),
                                push.topic().template(),
                                push,
                                0))
                        .toList());
    }

    /** Empty once they have logged out or unsubscribed. */
    Optional<Subscription> find(Device device) {
        return sql.first(String.class, "SELECT sealed FROM push_subscription WHERE token_id = ?", device.tokenId())
                .flatMap(stored -> encryption.decrypt(contextOf(device), stored))
                .map(json -> Json.read(json, Subscription.class));
    }

    /** Not one that the login has made since. */
    void drop(Subscription gone) {
        transactions.run(() ->
                sql.update("DELETE FROM push_subscription WHERE endpoint_hash = ?", Secrets.hash(gone.endpoint())));
    }

    void export(@Observes DataExport export) {
        export.add(new PushPart(of(List.of(export.accountId())).get(export.accountId())));
    }

    void erase(@Observes Erasure erased) {
        sql.update("DELETE FROM push_subscription WHERE account_id = ?", erased.accountId());
    }

    private boolean allows(URI address) {
        try {
            return services.allows(address);
        } catch (UnknownHostException unknown) {
            return false;
        }
    }

    private static String contextOf(Device device) {
        return "push-subscription " + device.accountId();
    }

    void declare(@Observes Starting starting, SealedColumns columns) {
        columns.add("push_subscription", "sealed", "push-subscription {account_id}", "token_id");
    }
}
