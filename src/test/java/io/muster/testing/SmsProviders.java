package io.muster.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.google.common.base.Splitter;
import com.google.common.collect.Maps;
import com.google.common.collect.Range;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import io.muster.platform.json.Json;
import io.muster.platform.security.Secrets;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.time.Duration;
import java.time.Instant;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/** Twilio and Aliyun on loopback. Each checks a call as its documentation says, with code of its own, and answers as it does. */
public final class SmsProviders {
    private static final String ID = "AC" + "0123456789abcdef".repeat(2);
    private static final String SECRET = "the provider's secret";
    private static final String SENDER = "+12025550100";
    private static final String SIGN_NAME = "港口 派工*";

    private record Said(int status, String body) {}

    /** {@code text} is Twilio's body, or Aliyun's template and its parameters. */
    private record Taken(String to, String text) {}

    private static final List<Taken> TAKEN = new CopyOnWriteArrayList<>();
    private static final Map<String, Said> REFUSALS = new ConcurrentHashMap<>();
    private static final Map<String, Integer> VALIDITY = new ConcurrentHashMap<>();
    private static final Set<String> NONCES = ConcurrentHashMap.newKeySet();
    private static final HttpServer SERVER =
            Machine.unchecked(() -> HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0));

    static {
        SERVER.createContext("/", exchange -> {
            Said answer = exchange.getRequestURI().getPath().equals("/") ? asAliyun(exchange) : asTwilio(exchange);
            byte[] body = answer.body().getBytes(UTF_8);
            exchange.sendResponseHeaders(answer.status(), body.length);
            exchange.getResponseBody().write(body);
            exchange.close();
        });
        SERVER.start();
        Machine.stopAtExit(() -> SERVER.stop(0));
    }

    private SmsProviders() {}

    public static Map<String, String> twilio() {
        return Map.of("MUSTER_SMS", "twilio", "MUSTER_SMS_URL", url(), "MUSTER_SMS_FROM", SENDER);
    }

    /** With templates for codes and admissions only. */
    public static Map<String, String> aliyun() {
        return Map.of(
                "MUSTER_SMS",
                "aliyun",
                "MUSTER_SMS_URL",
                url(),
                "MUSTER_SMS_FROM",
                SIGN_NAME,
                "MUSTER_SMS_TEMPLATES",
                "code=SMS_1, admitted=SMS_2");
    }

    public static void storeKey(Client admin) {
        storeKey(admin, SECRET);
    }

    public static void storeKey(Client admin, String secret) {
        assertThat(admin.put(
                                "/credentials/sms",
                                Map.of(
                                        "environment",
                                        "production",
                                        "service",
                                        "sms",
                                        "grant",
                                        "key",
                                        "clientId",
                                        ID,
                                        "clientSecret",
                                        secret))
                        .status())
                .isIn(200, 201);
    }

    /** Until the result is closed. */
    public static AutoCloseable refuse(String number, int status, String body) {
        REFUSALS.put(number, new Said(status, body));
        return () -> REFUSALS.remove(number);
    }

    /** Oldest first. */
    public static List<String> inbox(String number) {
        return TAKEN.stream()
                .filter(sms -> sms.to().equals(number))
                .map(Taken::text)
                .toList();
    }

    /** For how many seconds Twilio would keep the number's last message in its queue. */
    public static int validityOf(String number) {
        return VALIDITY.get(number);
    }

    public static String awaitText(String number, String containing) {
        return await().until(
                        () -> inbox(number).stream()
                                .filter(text -> text.contains(containing))
                                .toList(),
                        found -> !found.isEmpty())
                .get(0);
    }

    /** In the number's message with this position, counting from 1. */
    public static String awaitCode(String number, int position) {
        return await().until(() -> inbox(number), all -> all.size() >= position)
                .get(position - 1)
                .replaceFirst(".*?(\\d{6}).*", "$1");
    }

    private static Said asTwilio(HttpExchange exchange) throws IOException {
        Map<String, String> form = fields(new String(exchange.getRequestBody().readAllBytes(), UTF_8));
        String login = "Basic " + Base64.getEncoder().encodeToString((ID + ":" + SECRET).getBytes(UTF_8));
        if (!login.equals(header(exchange, "Authorization"))) {
            return new Said(401, "{\"code\":20003,\"status\":401}");
        } else if (!(exchange.getRequestMethod() + exchange.getRequestURI())
                .equals("POST/2010-04-01/Accounts/" + ID + "/Messages.json")) {
            return new Said(404, "{\"code\":20404,\"status\":404}");
        } else if (!header(exchange, "Content-Type").equals("application/x-www-form-urlencoded")
                || !SENDER.equals(form.get("From"))) {
            return new Said(400, "{\"code\":21603,\"status\":400}");
        } else if (!form.get("To").matches("\\+\\d{8,15}")) {
            return new Said(400, "{\"code\":21211,\"status\":400}");
        } else if (form.get("Body").isEmpty() || form.get("Body").length() > 1600) {
            return new Said(400, "{\"code\":21617,\"status\":400}");
        } else if (!Range.closed(1, 36_000).contains(Integer.valueOf(form.getOrDefault("ValidityPeriod", "36000")))) {
            return new Said(400, "{\"code\":21624,\"status\":400}");
        }
        VALIDITY.put(form.get("To"), Integer.valueOf(form.getOrDefault("ValidityPeriod", "36000")));
        return take(
                form.get("To"),
                form.get("Body"),
                new Said(201, "{\"sid\":\"SM1\",\"status\":\"queued\",\"error_code\":null}"));
    }

    private static Said asAliyun(HttpExchange exchange) {
        Map<String, String> query = fields(exchange.getRequestURI().getRawQuery());
        List<String> signed = exchange.getRequestHeaders().keySet().stream()
                .map(name -> name.toLowerCase(Locale.ROOT))
                .filter(name -> name.equals("host") || name.startsWith("x-acs-"))
                .sorted()
                .toList();
        String canonical = exchange.getRequestMethod() + "\n/\n"
                + query.entrySet().stream()
                        .map(field -> field.getKey() + "="
                                + URLEncoder.encode(field.getValue(), UTF_8)
                                        .replace("+", "%20")
                                        .replace("*", "%2A")
                                        .replace("%7E", "~"))
                        .collect(Collectors.joining("&"))
                + "\n"
                + signed.stream()
                        .map(name -> name + ":" + header(exchange, name) + "\n")
                        .collect(Collectors.joining()) + "\n" + String.join(";", signed) + "\n" + Secrets.hash("");
        String signature = Machine.unchecked(() -> {
            Mac mac = Mac.getInstance("HmacSHA256");
            mac.init(new SecretKeySpec(SECRET.getBytes(UTF_8), "HmacSHA256"));
            return HexFormat.of()
                    .formatHex(mac.doFinal(("ACS3-HMAC-SHA256\n" + Secrets.hash(canonical)).getBytes(UTF_8)));
        });
        if (!header(exchange, "Authorization")
                .equals("ACS3-HMAC-SHA256 Credential=" + ID + ",SignedHeaders=" + String.join(";", signed)
                        + ",Signature=" + signature)) {
            return new Said(400, "{\"Code\":\"SignatureDoesNotMatch\"}");
        } else if (!NONCES.add(header(exchange, "x-acs-signature-nonce"))
                || Duration.between(Instant.parse(header(exchange, "x-acs-date")), Instant.now())
                                .abs()
                                .toMinutes()
                        >= 15) {
            return new Said(400, "{\"Code\":\"SignatureNonceUsed\"}");
        } else if (!(header(exchange, "x-acs-action") + header(exchange, "x-acs-version"))
                .equals("SendSms2017-05-25")) {
            return new Said(404, "{\"Code\":\"InvalidAction.NotFound\"}");
        } else if (!SIGN_NAME.equals(query.get("SignName"))
                || !query.get("TemplateCode").matches("SMS_[12]")) {
            return new Said(200, "{\"Code\":\"isv.SMS_TEMPLATE_ILLEGAL\"}");
        } else if (Json.parse(query.get("TemplateParam").getBytes(UTF_8))
                .valueStream()
                .anyMatch(value -> value.asString().length() > 35)) {
            return new Said(200, "{\"Code\":\"isv.PARAM_LENGTH_LIMIT\"}");
        } else if (Json.parse(query.get("TemplateParam").getBytes(UTF_8))
                .propertyStream()
                .anyMatch(variable -> !variable.getValue()
                        .asString()
                        .matches(
                                variable.getKey().matches("starts|deadline")
                                        ? "\\d{4}-\\d\\d-\\d\\d \\d\\d:\\d\\d"
                                        : ".+"))) {
            return new Said(200, "{\"Code\":\"isv.TEMPLATE_PARAMS_ILLEGAL\"}");
        }
        return take(
                "+86" + query.get("PhoneNumbers"),
                query.get("TemplateCode") + " " + query.get("TemplateParam"),
                new Said(200, "{\"Code\":\"OK\",\"BizId\":\"1\"}"));
    }

    private static Said take(String to, String text, Said accepted) {
        Said refusal = REFUSALS.get(to);
        if (refusal == null) {
            TAKEN.add(new Taken(to, text));
        }
        return refusal == null ? accepted : refusal;
    }

    private static String header(HttpExchange exchange, String name) {
        return String.valueOf(exchange.getRequestHeaders().getFirst(name));
    }

    private static Map<String, String> fields(String encoded) {
        return new TreeMap<>(Maps.transformValues(
                Splitter.on('&').withKeyValueSeparator('=').split(encoded), value -> URLDecoder.decode(value, UTF_8)));
    }

    private static String url() {
        return "http://127.0.0.1:" + SERVER.getAddress().getPort();
    }
}
