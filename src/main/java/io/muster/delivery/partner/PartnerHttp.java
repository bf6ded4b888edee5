package io.muster.delivery.partner;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.muster.platform.Transactions;
import io.muster.platform.config.Setting;
import io.muster.platform.config.Settings;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.io.ByteArrayOutputStream;
import java.net.ConnectException;
import java.net.http.HttpClient;
import java.net.http.HttpHeaders;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Flow;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/** Every outgoing call: it ends in time, reads a bounded body, and follows no redirect, which could carry a secret elsewhere. */
@ApplicationScoped
public class PartnerHttp {
    private static final int LARGEST_BODY = 256 * 1024;

    /** {@code body} is empty if it was larger than 256 KB. */
    public record Answer(int status, Optional<String> body, HttpHeaders headers) {
        /** When the partner wants to be called again, if it says so in seconds or as a date. */
        public Optional<Instant> retryAfter(Instant now) {
            try {
                return headers.firstValue("Retry-After")
                        .map(value -> value.matches("\\d{1,15}")
                                ? now.plusSeconds(Long.parseLong(value))
                                : DateTimeFormatter.RFC_1123_DATE_TIME.parse(value, Instant::from));
            } catch (DateTimeParseException neither) {
                return Optional.empty();
            }
        }

        public boolean ok() {
            return status / 100 == 2;
        }
    }

    private final HttpClient client = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .followRedirects(HttpClient.Redirect.NEVER)
            .build();

    @Inject
    Transactions transactions;

    @Inject
    Settings settings;

    public Answer send(HttpRequest.Builder builder) throws PartnerFailure {
        return send(builder, settings.get(Setting.PARTNER_TIMEOUT));
    }

    /** For a call that no request waits for. By default it gets 20 s, where Standard Webhooks recommends 15 to 30. */
    public Answer sendPatiently(HttpRequest.Builder builder) throws PartnerFailure {
        return send(builder, settings.get(Setting.PARTNER_TIMEOUT).multipliedBy(2));
    }

    private Answer send(HttpRequest.Builder builder, Duration timeout) throws PartnerFailure {
        transactions.requireNone();
        HttpRequest request = builder.header("User-Agent", "Muster").build();
        // The client's own time-out ends with the headers, and would let a body trickle for ever.
        CompletableFuture<HttpResponse<Optional<String>>> call =
                client.sendAsync(request, headers -> new BoundedBody());
        try {
            HttpResponse<Optional<String>> response = call.get(timeout.toNanos(), TimeUnit.NANOSECONDS);
            return new Answer(response.statusCode(), response.body(), response.headers());
        } catch (ExecutionException failure) {
            // Not the message, which can quote what the partner sent.
            throw new PartnerFailure(
                    "the call to " + request.uri().getAuthority() + " failed ("
                            + requireNonNullElse(failure.getCause(), failure)
                                    .getClass()
                                    .getSimpleName() + ")",
                    failure.getCause() instanceof ConnectException);
        } catch (TimeoutException slow) {
            throw new PartnerFailure(
                    request.uri().getAuthority() + " did not answer within " + timeout.toMillis() + " ms");
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
            throw new PartnerFailure("the server is stopping");
        } finally {
            call.cancel(true);
        }
    }

    private static final class BoundedBody implements HttpResponse.BodySubscriber<Optional<String>> {
        private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        private final CompletableFuture<Optional<String>> body = new CompletableFuture<>();
        private Flow.@Nullable Subscription subscription;

        @Override
        public CompletionStage<Optional<String>> getBody() {
            return body;
        }

        @Override
        public void onSubscribe(Flow.Subscription offered) {
            subscription = offered;
            offered.request(Long.MAX_VALUE);
        }

        @Override
        public void onNext(List<ByteBuffer> buffers) {
            for (ByteBuffer buffer : buffers) {
                if (bytes.size() + buffer.remaining() > LARGEST_BODY) {
                    body.complete(Optional.empty());
                    requireNonNull(subscription).cancel();
                    return;
                }
                byte[] part = new byte[buffer.remaining()];
                buffer.get(part);
                bytes.writeBytes(part);
            }
        }

        @Override
        public void onError(Throwable failure) {
            body.completeExceptionally(failure);
        }

        @Override
        public void onComplete() {
            body.complete(Optional.of(bytes.toString(UTF_8)));
        }
    }
}
