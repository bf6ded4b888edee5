package io.muster.delivery.mail;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import io.muster.delivery.outbox.Courier;
import io.muster.delivery.outbox.Outbox;
import io.muster.delivery.outbox.OutboxEntry;
import io.muster.platform.Appointment;
import io.muster.platform.json.Json;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Event;
import jakarta.inject.Inject;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Requests for a mail that are decided after the caller has been answered. Taking one is the same single insert for any
 * address, so neither the answer nor its time tells whether an account exists. It also survives a crash, and a lock
 * store that is away.
 */
@ApplicationScoped
public class MailRequests {
    private static final String KIND = "mail request";

    /** Somebody asked for a mail. The fields mean what the observer of the purpose takes them to mean. */
    @JsonIgnoreProperties("jobId") // in requests that release 2 has left waiting
    public record Request(
            String purpose,
            Recipient to,
            @Nullable Long organizationId,
            @Nullable String next,
            @Nullable Appointment appointment) {}

    /** Fired outside a transaction, at least once for each request. The time is the database's. */
    public record Due(Request request, Instant requestedAt) {}

    @Inject
    Outbox outbox;

    /** Call in a transaction. */
    public void add(Request request) {
        outbox.add(KIND, request.to().email(), request.purpose(), request);
    }

    @ApplicationScoped
    static class Decider implements Courier {
        @Inject
        Event<Due> due;

        @Override
        public String kind() {
            return KIND;
        }

        @Override
        public Trace keeps() {
            return Trace.NOTHING;
        }

        @Override
        public boolean givesUp() {
            return false;
        }

        @Override
        public void deliver(OutboxEntry entry, String content) {
            due.fire(new Due(Json.read(content, Request.class), entry.createdAt()));
        }
    }
}
