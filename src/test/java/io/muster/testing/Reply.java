package io.muster.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.muster.platform.json.Json;
import io.muster.platform.text.Texts;
import java.net.http.HttpResponse;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** An answer, and what a test may expect of it. */
public record Reply(HttpResponse<byte[]> response) {
    public int status() {
        return response.statusCode();
    }

    public String body() {
        return new String(response.body(), UTF_8);
    }

    public String header(String name) {
        return response.headers().firstValue(name).orElse(null);
    }

    public JsonNode json() {
        return Json.parse(response.body());
    }

    /** A field by its name, or by a JSON pointer. */
    public String text(String field) {
        return (field.startsWith("/") ? json().requiredAt(field) : json().required(field)).asString();
    }

    public List<String> texts(String... fields) {
        return Stream.of(fields).map(this::text).toList();
    }

    public long number(String field) {
        return json().required(field).asLong();
    }

    public long id() {
        return number("id");
    }

    /** A problem's code, or the status of a success. */
    public String outcome() {
        return status() < 400 ? String.valueOf(status()) : text("code");
    }

    public Reply expect(int status) {
        assertThat(status()).as("%s", this).isEqualTo(status);
        return this;
    }

    public Reply expect(int status, String code) {
        expect(status);
        assertThat(header("Content-Type")).as("%s", this).startsWith("application/problem+json");
        assertThat(text("code")).as("%s", this).isEqualTo(code);
        if (status == 429 || status == 503) {
            assertThat(header("Retry-After")).matches("[1-9]\\d*");
        }
        return this;
    }

    public Reply expectBarredBy(String rule) {
        assertThat(expect(409, "not-eligible").text("rule")).as("%s", this).isEqualTo(rule);
        return this;
    }

    public Reply expectInvalid(String field) {
        assertThat(expect(400, "invalid-input").text("field")).as("%s", this).isEqualTo(field);
        assertThat(text("detail")).contains(field);
        return this;
    }

    public static Map<String, Long> tally(Collection<Reply> replies) {
        return replies.stream().collect(Collectors.groupingBy(Reply::outcome, Collectors.counting()));
    }

    @Override
    public String toString() {
        return response.request().method() + " " + response.uri() + " -> " + status() + " "
                + Texts.shorten(body(), 2000);
    }
}
