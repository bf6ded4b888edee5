package io.muster.staffing.job;

import io.muster.people.client.Clients;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.db.Sql;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.util.Objects;
import tools.jackson.databind.node.ObjectNode;

/** Keeps a job's client's id and name in step with the client. */
@ApplicationScoped
class JobClients {
    @Inject
    Clients clients;

    @Inject
    JobCache cache;

    @Inject
    Sql sql;

    /** A name counts before an id, so that a job which was read can be sent back with another name. Call in a transaction. */
    JobDraft resolve(JobDraft draft) {
        String name = draft.client();
        Long id = draft.clientId();
        return draft.forClient(
                name != null
                        ? clients.named(draft.organizationId(), name)
                        : id != null ? clients.require(draft.organizationId(), id) : null);
    }

    /** For an edit, by the fields that it names. */
    JobDraft resolve(JobDraft before, JobDraft after, ObjectNode changes) {
        if (!changes.has("client") && !changes.has("clientId")) {
            return after;
        }
        boolean cleared = changes.has("client") && Objects.equals(after.clientId(), before.clientId());
        JobDraft named = resolve(after.with(values -> values.keySet()
                .removeIf(field ->
                        (field.equals("client") && !changes.has("client")) || (field.equals("clientId") && cleared))));
        return Objects.equals(named.clientId(), before.clientId())
                ? named.with(values -> values.put("client", before.client()))
                : named;
    }

    void follow(@Observes Clients.Renamed renamed) {
        sql.update("UPDATE job SET client = ? WHERE client_id = ?", renamed.name(), renamed.clientId());
        cache.changed(sql.numbers("SELECT id FROM job WHERE client_id = ?", renamed.clientId()));
    }

    void keep(@Observes Clients.Deleting deleting) {
        if (sql.exists("SELECT id FROM job WHERE client_id = ?", deleting.clientId())) {
            throw Refusal.of(RefusalCode.CLIENT_IN_USE);
        }
    }
}
