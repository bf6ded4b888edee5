package io.muster.delivery.push;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.hash.Hashing;
import com.google.common.primitives.Bytes;
import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import io.muster.platform.json.Json;
import io.muster.platform.security.Secrets;
import io.muster.testing.Client;
import io.muster.testing.Machine;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.PublicKey;
import java.security.Signature;
import java.security.spec.ECGenParameterSpec;
import java.security.spec.X509EncodedKeySpec;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.UUID;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.crypto.Cipher;
import javax.crypto.KeyAgreement;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.awaitility.Awaitility;
import tools.jackson.databind.JsonNode;

/** A push service on loopback, with one browser behind it. It checks and decrypts by the RFCs, and shares no code with the sender. */
public final class PushService implements AutoCloseable {
    /** {@code signedBy} is the key that the signature was checked with. */
    public record Message(
            String title,
            String body,
            String path,
            String tag,
            long ttl,
            String urgency,
            String signedBy,
            Instant at) {}

    /** What it answers next, in order. After those, 201. */
    public final Queue<Integer> answers = new ConcurrentLinkedQueue<>();

    public final List<Message> received = new CopyOnWriteArrayList<>();

    private final HttpServer server =
            Machine.unchecked(() -> HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0));
    private final String origin = "http://127.0.0.1:" + server.getAddress().getPort();
    private final byte[] auth = Secrets.bytes(16);
    private final KeyPair browser = Machine.unchecked(() -> {
        KeyPairGenerator generator = KeyPairGenerator.getInstance("EC");
        generator.initialize(new ECGenParameterSpec("secp256r1"));
        return generator.generateKeyPair();
    });

    /** Enters itself among the hosts, without which an address on loopback is refused. */
    public PushService(Client admin) {
        server.createContext("/push/", this::handle);
        server.start();
        admin.put("/hosts/env-" + UUID.randomUUID() + "/push", Map.of("url", origin + "/push"))
                .expect(201);
    }

    public Map<String, Object> subscription() {
        return at(origin + "/push/phone");
    }

    public Map<String, Object> at(String endpoint) {
        Base64.Encoder text = Base64.getUrlEncoder().withoutPadding();
        var subscription = new HashMap<String, Object>(Map.of(
                "endpoint",
                endpoint,
                "keys",
                Map.of("p256dh", text.encodeToString(ownPoint()), "auth", text.encodeToString(auth))));
        subscription.put("expirationTime", null);
        return subscription;
    }

    public Message await(int number) {
        Awaitility.await().atMost(Duration.ofSeconds(60)).until(() -> received.size() >= number);
        return received.get(number - 1);
    }

    @Override
    public void close() {
        server.stop(0);
    }

    private void handle(HttpExchange exchange) throws IOException {
        try (exchange) {
            Headers headers = exchange.getRequestHeaders();
            assertThat(headers.getFirst("Content-Encoding")).isEqualTo("aes128gcm");
            String key = verified(headers.getFirst("Authorization"));
            JsonNode shown = Json.parse(decrypted(exchange.getRequestBody().readAllBytes()));
            int status = Objects.requireNonNullElse(answers.poll(), 201);
            received.add(new Message(
                    shown.get("title").asString(),
                    shown.get("body").asString(),
                    shown.get("path").asString(),
                    shown.get("tag").asString(),
                    Long.parseLong(headers.getFirst("TTL")),
                    headers.getFirst("Urgency"),
                    key,
                    Instant.now()));
            exchange.getResponseHeaders().add("Retry-After", "4");
            exchange.sendResponseHeaders(status, -1);
        } catch (GeneralSecurityException wrong) {
            throw new IOException(wrong);
        }
    }

    /** RFC 8292. */
    private String verified(String authorization) throws GeneralSecurityException {
        Matcher parts = Pattern.compile("vapid t=([\\w-]+\\.([\\w-]+))\\.([\\w-]+), ?k=([\\w-]+)")
                .matcher(authorization);
        assertThat(parts.matches()).isTrue();
        Base64.Decoder bytes = Base64.getUrlDecoder();
        Signature signature = Signature.getInstance("SHA256withECDSAinP1363Format");
        signature.initVerify(keyAt(bytes.decode(parts.group(4))));
        signature.update(parts.group(1).getBytes(UTF_8));
        assertThat(signature.verify(bytes.decode(parts.group(3)))).isTrue();
        JsonNode claims = Json.parse(bytes.decode(parts.group(2)));
        assertThat(claims.get("aud").asString()).isEqualTo(origin);
        assertThat(claims.get("sub").asString()).matches("(https?|mailto):.+");
        assertThat(Instant.ofEpochSecond(claims.get("exp").asLong()))
                .isBetween(Instant.now(), Instant.now().plus(Duration.ofDays(1)));
        return parts.group(4);
    }

    /** RFC 8291, in the one record of RFC 8188. */
    private byte[] decrypted(byte[] body) throws GeneralSecurityException {
        assertThat(body).hasSizeLessThanOrEqualTo(4096);
        byte[] sender = Arrays.copyOfRange(body, 21, 86);
        KeyAgreement agreement = KeyAgreement.getInstance("ECDH");
        agreement.init(browser.getPrivate());
        agreement.doPhase(keyAt(sender), true);
        byte[] material = derive(
                auth,
                agreement.generateSecret(),
                Bytes.concat("WebPush: info\0".getBytes(UTF_8), ownPoint(), sender),
                32);
        byte[] salt = Arrays.copyOf(body, 16);
        Cipher cipher = Cipher.getInstance("AES/GCM/NoPadding");
        cipher.init(
                Cipher.DECRYPT_MODE,
                new SecretKeySpec(derive(salt, material, "Content-Encoding: aes128gcm\0".getBytes(UTF_8), 16), "AES"),
                new GCMParameterSpec(128, derive(salt, material, "Content-Encoding: nonce\0".getBytes(UTF_8), 12)));
        byte[] padded = cipher.doFinal(body, 86, body.length - 86);
        return Arrays.copyOf(padded, Bytes.lastIndexOf(padded, (byte) 2));
    }

    private static byte[] derive(byte[] salt, byte[] secret, byte[] info, int length) {
        byte[] key = Hashing.hmacSha256(salt).hashBytes(secret).asBytes();
        return Arrays.copyOf(
                Hashing.hmacSha256(key)
                        .hashBytes(Bytes.concat(info, new byte[] {1}))
                        .asBytes(),
                length);
    }

    private byte[] ownPoint() {
        byte[] encoded = browser.getPublic().getEncoded();
        return Arrays.copyOfRange(encoded, encoded.length - 65, encoded.length);
    }

    private PublicKey keyAt(byte[] point) throws GeneralSecurityException {
        byte[] encoded = browser.getPublic().getEncoded();
        return KeyFactory.getInstance("EC")
                .generatePublic(
                        new X509EncodedKeySpec(Bytes.concat(Arrays.copyOf(encoded, encoded.length - 65), point)));
    }
}
