package io.muster.delivery.sms;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Maps;
import com.google.common.escape.Escaper;
import com.google.common.hash.Hashing;
import com.google.common.net.PercentEscaper;
import io.muster.delivery.outbox.DeliveryFailure;
import io.muster.delivery.partner.Credentials;
import io.muster.delivery.partner.PartnerHttp;
import io.muster.platform.json.Json;
import io.muster.platform.security.Secrets;
import io.muster.platform.text.Texts;
import java.net.URI;
import java.net.http.HttpRequest;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Collectors;

/**
 * Aliyun's {@code SendSms}, signed with ACS3-HMAC-SHA256. The key is an AccessKey's id and secret.
 *
 * @param templates the approved template's code for each kind that is sent
 */
record Aliyun(String signName, Map<String, String> templates) implements Provider {
    private static final String ALGORITHM = "ACS3-HMAC-SHA256";
    private static final String NO_BODY = Secrets.hash("");
    private static final Escaper RFC_3986 = new PercentEscaper("-_.~", false);
    private static final int LONGEST_PARAMETER = 35;

    /** The number, or this message's own words. A wrong key, signature or template can be mended, and is tried again. */
    private static final Set<String> FINAL = Set.of(
            "isv.MOBILE_NUMBER_ILLEGAL",
            "isv.DOMESTIC_NUMBER_NOT_SUPPORTED",
            "isv.BLACK_KEY_CONTROL_LIMIT",
            "isv.PARAM_LENGTH_LIMIT",
            "isv.PARAM_NOT_SUPPORT_URL",
            "isv.TEMPLATE_PARAMS_ILLEGAL",
            "isv.SMS_CONTENT_ILLEGAL");

    @Override
    public URI home() {
        return URI.create("https://dysmsapi.aliyuncs.com");
    }

    @Override
    public boolean carries(String kind) {
        return templates.containsKey(kind);
    }

    @Override
    public HttpRequest.Builder request(URI base, Credentials.Key key, Sms sms, Instant now) {
        String query = query(Map.of(
                // A mainland number goes without its country, and any other without its plus.
                "PhoneNumbers", sms.to().replaceFirst("^\\+(86)?", ""),
                "SignName", signName,
                "TemplateCode", templates.getOrDefault(sms.kind(), ""),
                "TemplateParam",
                        Json.write(Maps.transformValues(
                                sms.parameters(), value -> Texts.shorten(value, LONGEST_PARAMETER)))));
        Map<String, String> headers = Map.of(
                "x-acs-action",
                "SendSms",
                "x-acs-content-sha256",
                NO_BODY,
                "x-acs-date",
                now.truncatedTo(ChronoUnit.SECONDS).toString(),
                "x-acs-signature-nonce",
                UUID.randomUUID().toString(),
                "x-acs-version",
                "2017-05-25");
        URI url = URI.create(base + "/?" + query);
        HttpRequest.Builder request = HttpRequest.newBuilder(url)
                .header("Authorization", authorization(url, headers, key.id(), key.secret()))
                .POST(HttpRequest.BodyPublishers.noBody());
        headers.forEach(request::header);
        return request;
    }

    @Override
    public void requireAccepted(PartnerHttp.Answer answer) throws DeliveryFailure {
        String code = Provider.field(answer, "Code");
        if (!answer.ok() || !code.equals("OK")) {
            throw Provider.refusal("Aliyun", answer, code, FINAL.contains(code));
        }
    }

    static String query(Map<String, String> parameters) {
        return new TreeMap<>(parameters)
                .entrySet().stream()
                        .map(parameter -> parameter.getKey() + "=" + RFC_3986.escape(parameter.getValue()))
                        .collect(Collectors.joining("&"));
    }

    /** For a POST without a body, whose URL has the {@link #query}. */
    static String authorization(URI url, Map<String, String> headers, String keyId, String secret) {
        var signed = new TreeMap<>(headers);
        // As the client sends it: without the scheme's own port.
        signed.put("host", url.getRawAuthority().replaceFirst(url.getScheme().equals("https") ? ":443$" : ":80$", ""));
        String names = String.join(";", signed.keySet());
        String lines = signed.entrySet().stream()
                .map(header -> header.getKey() + ":" + header.getValue() + "\n")
                .collect(Collectors.joining());
        String canonical = String.join("\n", "POST", url.getRawPath(), url.getRawQuery(), lines, names, NO_BODY);
        return ALGORITHM + " Credential=" + keyId + ",SignedHeaders=" + names + ",Signature="
                + Hashing.hmacSha256(secret.getBytes(UTF_8))
                        .hashString(ALGORITHM + "\n" + Secrets.hash(canonical), UTF_8);
    }
}
