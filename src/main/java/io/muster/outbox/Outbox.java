package io.muster.outbox;

import io.muster.platform.Caller;
import io.muster.platform.Page;
import io.muster.platform.Paging;
import io.muster.platform.Refusal;
import io.muster.platform.Transactions;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Queues messages, and shows them to administrators. Content is encrypted at rest. */
@ApplicationScoped
public class Outbox {
    /** The recipient and the subject are stored in the clear. */
    public record Message(String recipient, String subject, Record content) {}

    @Inject
    OutboxStore store;

    @Inject
    Dispatcher dispatcher;

    @Inject
    Transactions transactions;

    /** Call in the transaction of the change. */
    public void addAll(String kind, List<Message> messages) {
        if (!messages.isEmpty()) {
            store.add(kind, messages);
            transactions.afterwards(() -> dispatcher.wake(kind));
        }
    }

    public void add(String kind, String recipient, String subject, Record content) {
        addAll(kind, List.of(new Message(recipient, subject, content)));
    }

    public void forget(String kind, String recipient) {
        store.delete(kind, recipient);
    }

    /** Newest first. */
    public Page<OutboxEntry> list(
            Caller caller, String kind, @Nullable OutboxState state, @Nullable String recipient, Paging paging) {
        caller.requireAdministrator();
        var arguments = new ArrayList<Object>(
                List.of(kind, state == null ? List.of(OutboxState.values()) : state, paging.beforeId()));
        Optional.ofNullable(recipient).ifPresent(arguments::add);
        arguments.add(paging.fetchSize());
        return paging.byId(
                store.select(
                        "kind = ? AND state IN (?) AND id < ?" + (recipient == null ? "" : " AND recipient = ?")
                                + " ORDER BY id DESC LIMIT ?",
                        arguments.toArray()),
                OutboxEntry::id);
    }

    public OutboxEntry get(Caller caller, String kind, long id) {
        caller.requireAdministrator();
        return store.select("id = ? AND kind = ?", id, kind).stream()
                .findFirst()
                .orElseThrow(() -> Refusal.notFound(kind, id));
    }

    /** Empty once it has been erased. */
    public Optional<String> content(Caller caller, OutboxEntry entry) {
        caller.requireAdministrator();
        return store.content(entry);
    }

    /** Sends it now, with a fresh set of attempts. */
    public OutboxEntry retry(Caller caller, String kind, long id) {
        get(caller, kind, id);
        return transactions.change(caller, () -> {
            if (!store.restart(id)) {
                throw Refusal.conflict(
                        "not-retryable", "It is being sent right now, or was sent and its content erased.");
            }
            transactions.afterwards(() -> dispatcher.wake(kind));
            return get(caller, kind, id);
        });
    }
}
