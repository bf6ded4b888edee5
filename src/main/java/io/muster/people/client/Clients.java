package io.muster.people.client;

import com.google.common.collect.Maps;
import io.muster.people.organization.Feature;
import io.muster.people.organization.Organizations;
import io.muster.platform.Caller;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.Right;
import io.muster.platform.StoreFailure;
import io.muster.platform.Transactions;
import io.muster.platform.db.Sql;
import io.muster.platform.db.UniqueKey;
import io.muster.platform.json.Json;
import io.muster.platform.text.Days;
import io.muster.platform.text.Inputs;
import io.muster.platform.text.Money;
import io.muster.platform.text.Search;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Event;
import jakarta.inject.Inject;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/** An organization's clients. A job that names a new one makes it. */
@ApplicationScoped
public class Clients {

    private static final UniqueKey NAMED_ONCE = new UniqueKey("client", "client_named_once");

    /** Fired inside the transaction. */
    public record Renamed(long clientId, String name) {}

    /** Fired inside the transaction. Whoever needs the client refuses. */
    public record Deleting(long clientId) {}

    private record Stored(
            long id,
            long organizationId,
            String name,
            @Nullable String address,
            @Nullable BigDecimal taxPercent,
            boolean needsSignOff,
            @Nullable String currency,
            @Nullable BigDecimal billingRate,
            @Nullable BigDecimal billingShiftRate,
            @Nullable BigDecimal billingPieceRate,
            boolean billsPremiums,
            @Nullable LocalDate billedElsewhereUntil) {
        Client client() {
            return new Client(
                    id,
                    organizationId,
                    new ClientDraft(
                            name,
                            address,
                            taxPercent == null ? null : Money.shortest(taxPercent),
                            needsSignOff,
                            currency,
                            plain(billingRate),
                            plain(billingShiftRate),
                            plain(billingPieceRate),
                            billsPremiums,
                            billedElsewhereUntil));
        }

        private @Nullable BigDecimal plain(@Nullable BigDecimal price) {
            return price == null ? null : currency == null ? Money.shortest(price) : Money.plain(price, currency);
        }
    }

    @Inject
    Organizations organizations;

    @Inject
    Transactions transactions;

    @Inject
    Inputs inputs;

    @Inject
    Event<Renamed> renamings;

    @Inject
    Event<Deleting> deletions;

    @Inject
    Sql sql;

    public Client create(Caller caller, long organizationId, ClientDraft draft) {
        caller.require(Right.MONEY, organizationId);
        check(draft);
        organizations.requireFeatures(organizationId, Set.of(Feature.CLIENTS));
        return change(caller, () -> {
            long id = sql.insertForIds(
                            "client (organization_id, name, name_key)",
                            List.of(List.of(organizationId, draft.name(), Search.nameKey(draft.name()))))
                    .get(0);
            return write(id, draft);
        });
    }

    /** A new name goes to its jobs too. Bills that were issued keep the name, the address and the prices that they have. */
    public Client edit(Caller caller, long organizationId, long id, ObjectNode changes) {
        caller.require(Right.MONEY, organizationId);
        return change(caller, () -> {
            ClientDraft before = lock(organizationId, id).draft();
            ClientDraft after = Json.patch(before, changes, ClientDraft.class);
            check(after);
            if (!after.name().equals(before.name())) {
                sql.update(
                        "INSERT INTO former_client_name (organization_id, name_key, client_id) VALUES (?, ?, ?) ON DUPLICATE KEY UPDATE client_id = ?",
                        organizationId,
                        Search.nameKey(before.name()),
                        id,
                        id);
                renamings.fire(new Renamed(id, after.name()));
            }
            return write(id, after);
        });
    }

    /** For one that was made by mistake. Refuses while it has a job or a bill. */
    public void delete(Caller caller, long organizationId, long id) {
        caller.require(Right.MONEY, organizationId);
        transactions.run(() -> {
            lock(organizationId, id);
            deletions.fire(new Deleting(id));
            sql.update("DELETE FROM client WHERE id = ?", id);
        });
    }

    /** In order of name. Prices are for those who keep the money. */
    public List<Client> list(Caller caller, long organizationId) {
        caller.require(Right.WAGES, organizationId);
        return of(organizationId).values().stream()
                .map(client -> client.seenBy(caller))
                .sorted(Comparator.comparing(client -> Search.fold(client.name())))
                .toList();
    }

    public Client get(Caller caller, long organizationId, long id) {
        caller.require(Right.WAGES, organizationId);
        return find(organizationId, id)
                .orElseThrow(() -> Refusal.notFound("client", id))
                .seenBy(caller);
    }

    /** By id. Checks no rights. */
    public Map<Long, Client> of(long organizationId) {
        return Maps.uniqueIndex(select("organization_id = ?", organizationId), Client::id);
    }

    /** Refuses the field {@code clientId} unless it is the organization's. Checks no rights. */
    public Client require(long organizationId, long id) {
        return find(organizationId, id)
                .orElseThrow(() -> Refusal.invalid("clientId", "must be the id of one of the organization's clients"));
    }

    /** Also by a former name. Makes it if it is new. Call in a transaction. Checks no rights. */
    public Client named(long organizationId, String name) {
        String key = Search.nameKey(name);
        Supplier<Optional<Client>> find =
                () -> select("organization_id = ? AND name_key = ?", organizationId, key).stream()
                        .findAny();
        return transactions.once(
                List.of(Client.class, organizationId, key),
                () -> find.get()
                        .or(() -> select(
                                        "id = (SELECT client_id FROM former_client_name WHERE organization_id = ? AND name_key = ?)",
                                        organizationId,
                                        key)
                                .stream()
                                .findAny())
                        .orElseGet(() -> {
                            sql.update(
                                    "INSERT INTO client (organization_id, name, name_key) VALUES (?, ?, ?) ON DUPLICATE KEY UPDATE name_key = name_key",
                                    organizationId,
                                    name,
                                    key);
                            return find.get().orElseThrow();
                        }));
    }

    /** Until the transaction ends. */
    public Client lock(long organizationId, long id) {
        return select("organization_id = ? AND id = ? FOR UPDATE", organizationId, id).stream()
                .findAny()
                .orElseThrow(() -> Refusal.notFound("client", id));
    }

    List<Client> select(String where, Object... arguments) {
        return sql
                .list(
                        Stored.class,
                        "SELECT id, organization_id, name, address, tax_percent, needs_sign_off, currency, billing_rate, billing_shift_rate, billing_piece_rate, bills_premiums, billed_elsewhere_until FROM client WHERE "
                                + where,
                        arguments)
                .stream()
                .map(Stored::client)
                .toList();
    }

    private Optional<Client> find(long organizationId, long id) {
        return select("organization_id = ? AND id = ?", organizationId, id).stream()
                .findAny();
    }

    private void check(ClientDraft draft) {
        inputs.check(draft);
        Days.check("billedElsewhereUntil", draft.billedElsewhereUntil());
        if (draft.currency() != null) {
            Money.requireCurrency(draft.currency());
        }
    }

    private Client change(Caller caller, Supplier<Client> work) {
        try {
            return transactions.change(caller, work);
        } catch (StoreFailure failure) {
            throw NAMED_ONCE.violatedIn(failure) ? Refusal.of(RefusalCode.CLIENT_EXISTS) : failure;
        }
    }

    private Client write(long id, ClientDraft draft) {
        sql.update(
                "UPDATE client SET name = ?, name_key = ?, address = ?, tax_percent = ?, needs_sign_off = ?, currency = ?, billing_rate = ?, billing_shift_rate = ?, billing_piece_rate = ?, bills_premiums = ?, billed_elsewhere_until = ? WHERE id = ?",
                draft.name(),
                Search.nameKey(draft.name()),
                draft.address(),
                draft.taxPercent(),
                draft.needsSignOff(),
                draft.currency(),
                draft.billingRate(),
                draft.billingShiftRate(),
                draft.billingPieceRate(),
                draft.billsPremiums(),
                draft.billedElsewhereUntil(),
                id);
        return select("id = ?", id).get(0);
    }
}
