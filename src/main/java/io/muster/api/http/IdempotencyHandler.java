package io.muster.api.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.muster.platform.Caller;
import io.muster.platform.IdempotencyKey;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.db.StoredAnswers;
import io.muster.platform.http.Problem;
import io.muster.platform.security.SecretKey;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.container.ContainerRequestContext;
import jakarta.ws.rs.container.ContainerResponseContext;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.URI;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import java.util.regex.Pattern;

/**
 * Handles {@code Idempotency-Key}. A success is stored by the service, in the transaction of its change; this replays
 * answers and stores refusals. "In flight" lives only in this node's memory, so a crash leaves no key stuck.
 */
@ApplicationScoped
class IdempotencyHandler {
    private static final String HEADER = "Idempotency-Key";
    private static final String PROPERTY = IdempotencyHandler.class.getName();
    private static final Pattern KEY = Pattern.compile("[\\x20-\\x7E]{1,255}");

    /** A request has a fingerprint under each secret key, so that it can be repeated across a change of key. */
    private record Held(IdempotencyKey key, List<String> fingerprints) {}

    private final ConcurrentMap<String, IdempotencyKey> inFlight = new ConcurrentHashMap<>();

    @Inject
    StoredAnswers answers;

    @Inject
    SecretKey secretKey;

    /** Answers the request if its key has an answer. Otherwise returns the key, if it has one, and holds it. */
    Optional<IdempotencyKey> begin(ContainerRequestContext request, Caller caller, int successStatus)
            throws IOException {
        String value = request.getHeaderString(HEADER);
        if (value == null || !request.getMethod().equals("POST")) {
            return Optional.empty();
        }
        if (!KEY.matcher(value).matches()) {
            throw Refusal.invalid(HEADER, "must be 1 to 255 printable ASCII characters");
        }
        byte[] body = request.getEntityStream().readAllBytes();
        request.setEntityStream(new ByteArrayInputStream(body));
        URI uri = request.getUriInfo().getRequestUri();
        // Keyed, because the body may hold a password.
        List<String> fingerprints = secretKey.signatures(
                "idempotency", (uri.getRawPath() + "?" + uri.getRawQuery() + "\n").getBytes(UTF_8), body);
        var key = new IdempotencyKey(caller.accountId(), value, fingerprints.get(0), successStatus);

        IdempotencyKey running = inFlight.putIfAbsent(key.name(), key);
        if (running == null) {
            request.setProperty(PROPERTY, new Held(key, fingerprints));
        }
        // A stored answer comes before "in flight": the other request may itself be only a replay.
        Optional<StoredAnswers.Answer> stored = answers.find(key);
        if (stored.isPresent()) {
            release(request);
            request.abortWith(replay(fingerprints, stored.get()));
            return Optional.empty();
        } else if (running != null) {
            throw fingerprints.contains(running.fingerprint()) ? key.inFlight() : reused();
        }
        return Optional.of(key);
    }

    void end(ContainerRequestContext request, ContainerResponseContext response) {
        if (!(request.getProperty(PROPERTY) instanceof Held held)) {
            return;
        }
        IdempotencyKey key = held.key();
        try {
            int status = response.getStatus();
            if (status >= 400 && status < 500 && status != 429 && response.getEntity() instanceof JsonText refusal) {
                StoredAnswers.Answer standing = answers.storeRefusal(key, status, refusal.text());
                if (!standing.equals(new StoredAnswers.Answer(key.fingerprint(), status, refusal.text()))) {
                    Problems.replace(response, replay(held.fingerprints(), standing));
                }
            }
        } catch (RuntimeException failure) {
            // Another node may have answered the key differently, so the refusal cannot be vouched for.
            Problems.replace(response, Problems.responseTo(failure));
        } finally {
            release(request);
        }
    }

    private void release(ContainerRequestContext request) {
        if (request.getProperty(PROPERTY) instanceof Held held) {
            request.removeProperty(PROPERTY);
            inFlight.remove(held.key().name());
        }
    }

    private static Response replay(List<String> fingerprints, StoredAnswers.Answer answer) {
        if (!fingerprints.contains(answer.fingerprint())) {
            return Problems.responseTo(reused());
        }
        return Response.status(answer.status())
                .type(answer.status() < 400 ? MediaType.APPLICATION_JSON : Problem.MEDIA_TYPE)
                .header("Idempotent-Replayed", "true")
                .entity(answer.status() == 204 ? null : new JsonText(answer.body()))
                .build();
    }

    private static Refusal reused() {
        return Refusal.of(RefusalCode.IDEMPOTENCY_KEY_REUSED);
    }
}
