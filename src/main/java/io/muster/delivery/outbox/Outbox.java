package io.muster.delivery.outbox;

import static java.util.Objects.requireNonNullElse;

import io.muster.platform.Affected;
import io.muster.platform.Caller;
import io.muster.platform.Page;
import io.muster.platform.Paging;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.Transactions;
import io.muster.platform.privacy.Erasure;
import io.muster.platform.text.Search;
import io.muster.platform.text.Texts;
import jakarta.annotation.Priority;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Queues messages, and shows them to administrators. Content is encrypted at rest. */
@ApplicationScoped
public class Outbox {
    /**
     * The recipient and the subject are stored in the clear.
     *
     * @param queue which of its kind's queues it waits in: see {@link Courier}
     * @param accountId the account that the content describes, other than the recipient's; or 0
     */
    public record Message(String id, String queue, String recipient, String subject, Record content, long accountId) {
        public Message(String queue, String recipient, String subject, Record content, long accountId) {
            this(UUID.randomUUID().toString(), queue, recipient, subject, content, accountId);
        }
    }

    /** Narrows a list. Null does not narrow. {@code recipient} is a whole one, and {@code search} any part. */
    public record Filter(
            @Nullable OutboxState state,
            @Nullable String recipient,
            @Nullable String search) {}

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
        addAll(kind, List.of(new Message("", recipient, subject, content, 0)));
    }

    /** Deletes every message to an address, in any spelling, in the current transaction. */
    public void forget(String email) {
        store.to(email).forEach(entry -> store.delete(entry.id()));
    }

    /** What is still to be delivered to an address goes to another. The rest is deleted. */
    public void redirect(String email, String newEmail) {
        store.to(email).forEach(entry -> {
            if (entry.state() == OutboxState.SENT) {
                store.delete(entry.id());
            } else {
                store.readdress(entry.id(), newEmail);
            }
        });
    }

    void erase(@Observes @Priority(Erasure.FIRST) Erasure erased) {
        // What still waits for a contact that was only claimed may be its real owner's.
        erased.contacts()
                .forEach(contact -> store.to(contact.value()).stream()
                        .filter(entry -> entry.state() != OutboxState.PENDING
                                || erased.provenContacts().contains(contact))
                        .forEach(entry -> store.delete(entry.id())));
        rewrite(erased.accountId(), erased.redaction());
    }

    /** Edits the content of every message that may describe the account. One without an {@code account_id} may describe anybody. */
    private void rewrite(long accountId, UnaryOperator<String> edit) {
        Paging.all(page -> page.byId(
                        store.select(
                                "(account_id = ? OR account_id IS NULL) AND payload IS NOT NULL AND id > ? ORDER BY id LIMIT ?",
                                accountId,
                                page.afterId(),
                                page.fetchSize()),
                        OutboxEntry::id))
                .forEach(entry -> store.content(entry).ifPresent(before -> {
                    String after = edit.apply(before);
                    if (!after.equals(before)) {
                        store.replaceContent(entry, after);
                    }
                }));
    }

    /** Newest first. */
    public Page<OutboxEntry> list(Caller caller, String kind, Filter filter, Paging paging) {
        caller.requireAdministrator();
        var search = Search.of(Texts.emailKey(requireNonNullElse(filter.search(), "")));
        var arguments = new ArrayList<Object>(List.of(
                kind, filter.state() == null ? List.of(OutboxState.values()) : filter.state(), paging.beforeId()));
        Optional.ofNullable(filter.recipient()).map(Search::ofAddress).ifPresent(arguments::add);
        arguments.add(paging.fetchSize());
        return paging.byId(
                store.select(
                        search.in("search_text") + " AND kind = ? AND state IN (?) AND id < ?"
                                + (filter.recipient() == null ? "" : " AND search_text = ?")
                                + " ORDER BY id DESC LIMIT ?",
                        search.patterns(arguments.toArray())),
                OutboxEntry::id);
    }

    public boolean anyFailed(Caller caller, String kind) {
        caller.requireAdministrator();
        return !store.select("kind = ? AND state = 'FAILED' LIMIT 1", kind).isEmpty();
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
                throw Refusal.of(RefusalCode.NOT_RETRYABLE);
            }
            transactions.afterwards(() -> dispatcher.wake(kind));
            return get(caller, kind, id);
        });
    }

    public Affected retryFailed(Caller caller, String kind, List<String> exceptQueues) {
        caller.requireAdministrator();
        return transactions.change(caller, () -> {
            transactions.afterwards(() -> dispatcher.wake(kind));
            return new Affected(store.restartFailed(kind, exceptQueues));
        });
    }

    /** Deletes one that has failed. */
    public void dismiss(Caller caller, String kind, long id) {
        get(caller, kind, id);
        if (!transactions.call(() -> store.deleteIfFailed(id))) {
            throw Refusal.of(RefusalCode.NOT_FAILED);
        }
    }

    public Affected dismissFailed(Caller caller, String kind) {
        caller.requireAdministrator();
        return new Affected(transactions.call(() -> store.deleteFailed(kind)));
    }
}
