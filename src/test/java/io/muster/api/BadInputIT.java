package io.muster.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.muster.platform.json.Json;
import io.muster.testing.Employer;
import io.muster.testing.OverHttp;
import java.io.ByteArrayInputStream;
import java.net.http.HttpRequest;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class BadInputIT extends OverHttp {
    @Test
    void aWrongFieldIsNamed() {
        Object[][] wrong = {
            {"capacity", -1},
            {"capacity", "30"},
            {"capacity", 1.5},
            {"capacity", 99_999_999_999L},
            {"capacity", null},
            {"capacity", List.of(1)},
            {"title", 7},
            {"title", " "},
            {"title", "x".repeat(201)},
            {"title", "two\nlines"},
            {"title", Map.of()},
            {"description", "nul\0inside"},
            {"endsAt", "2001-01-01T00:00:00Z"},
            {"startsAt", "2100-01-01T08:00:00"},
            {"startsAt", 1_700_000_000},
            {"startsAt", "2100-02-30T08:00:00Z"},
            {"startsAt", "0001-01-01T00:00:00Z"},
            {"endsAt", "+99999-01-01T00:00:00Z"},
            {"opensAt", "2999-01-01T00:00:00Z"},
            {"timeZone", "Mars/Olympus"},
            {"timeZone", null},
            {"autoAdmit", "yes"},
            {"autoAdmit", 1},
            {"hourlyRate", 18.5},
            {"hourlyRate", "-1"},
            {"hourlyRate", "1e999999999"},
            {"hourlyRate", "1.23456"},
            {"currency", "EURO"},
            {"organizationId", null},
            {"capcity", 3}
        };
        for (Object[] change : wrong) {
            coordinator.post("/jobs", employer.draft(1, change)).expectInvalid((String) change[0]);
        }
        coordinator.post("/jobs", employer.draft(1, "hourlyRate", "18.50")).expectInvalid("currency");
        coordinator
                .post("/jobs", Json.write(employer.draft(1)).replace("Packing", "half \\ud83d"))
                .expectInvalid("title");
        assertThat(anonymous.all("/jobs?organizationId=" + employer.id())).isEmpty();
    }

    @Test
    void aWrongAccountIsRefusedByField() {
        for (String email : List.of(
                "",
                "ann",
                "a@b@c",
                "\uFB2C".repeat(200) + "@example.org",
                "🚚".repeat(200) + "@example.org",
                "a b@example.org",
                "a@example.org\r\nBcc: b@example.org",
                "a.".repeat(100_000) + "a@b")) {
            admin.post("/accounts", Map.of("email", email, "name", "Ann")).expectInvalid("email");
        }
        admin.post("/accounts", Map.of("email", Employer.newAddress(), "name", "Ann", "password", "short"))
                .expectInvalid("password");
        anonymous.post("/tokens", Map.of("email", "ann@example.org")).expectInvalid("password");
        anonymous.post("/tokens").expectInvalid("email");
        anonymous
                .fromElsewhere()
                .post("/tokens", "{\"email\": \"\\ud83d@x\", \"password\": \"\\ud83d\"}")
                .expect(401, "invalid-credentials");
    }

    @Test
    void malformedJsonIsRefusedWithoutQuotingIt() {
        for (String body :
                List.of("{", "{\"title\": hunter2}", "{} {}", "{\"a\":1,\"a\":2}", "[".repeat(100_000), "\0\0\0")) {
            assertThat(coordinator
                            .post("/jobs", body)
                            .expect(400, "malformed-json")
                            .body())
                    .doesNotContain("hunter2", "Exception");
        }
        assertThat(coordinator.post("/jobs", "{\"capacity\": 3O}").text("field"))
                .isEqualTo("capacity");
        List.of("[]", "true", "7")
                .forEach(body -> coordinator.post("/jobs", body).expectInvalid("body"));
    }

    @Test
    void aBodyIsJsonWhateverItsTypeSaysAndMayStartWithAByteOrderMark() {
        for (String type :
                List.of("application/x-www-form-urlencoded", "text/plain", "application/json; charset=UTF-8")) {
            coordinator
                    .with("Content-Type", type)
                    .post("/jobs", "\uFEFF" + Json.write(employer.draft(1)))
                    .expect(201);
        }
    }

    @Test
    void aBodyOverOneMegabyteIsRefused() {
        String atTheLimit = String.format("%-" + (1 << 20) + "s", Json.write(employer.draft(1)));
        coordinator.post("/jobs", atTheLimit).expect(201);
        coordinator.post("/jobs", atTheLimit + " ").expect(413, "body-too-large");
        byte[] large = (atTheLimit + " ".repeat(100_000)).getBytes(UTF_8);
        anonymous
                .post("/tokens", HttpRequest.BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(large)))
                .expect(413, "body-too-large");
    }

    @Test
    void aWrongQueryParameterIsNamed() {
        for (String query : List.of(
                "limit=0",
                "limit=501",
                "limit=ten",
                "cursor=!",
                "cursor=MTIz",
                "date=tomorrow",
                "available=maybe",
                "ids=1,x",
                "ids=",
                "organizationId=1.5",
                "ids=" + "1,".repeat(500) + "1")) {
            anonymous.get("/jobs?" + query).expectInvalid(query.substring(0, query.indexOf('=')));
        }
    }

    @Test
    void whatDoesNotExistIsAProblemToo() {
        List.of(
                        "/jobs/0",
                        "/jobs/x",
                        "/jobs/99999999999999999999",
                        "/sign-ups/-1",
                        "/accounts/0",
                        "/nothing",
                        "//nothing")
                .forEach(path -> admin.get(path).expect(404, "not-found"));
        admin.signUp(0).expect(404, "not-found");
        admin.post("/jobs", employer.draft(1, "organizationId", 0)).expect(404, "not-found");
        assertThat(admin.delete("/jobs").expect(405, "method-not-allowed").header("Allow"))
                .contains("GET", "POST");
        admin.with("Accept", "image/png").get("/jobs").expect(406, "not-acceptable");
    }

    @Test
    void healthAndOpenApiAreOnTheApplicationsPort() {
        assertThat(anonymous.get("//health/live").expect(200).text("status")).isEqualTo("UP");
        assertThat(anonymous.get("//health/ready").expect(200).body()).contains("database");
        assertThat(anonymous.get("//openapi").expect(200).body())
                .contains("openapi: 3.", "Idempotency-Key", "hourlyRate");
        JsonNode api = anonymous.get("//openapi?format=json").json();
        assertThat(api.at("/components/schemas/JobDetails/properties/location/type")
                        .toString())
                .contains("null");
        assertThat(api.at("/components/schemas/PageJobDetails/properties/next/type")
                        .toString())
                .contains("null");
        assertThat(api.at("/paths/~1api~1v1~1jobs~1{id}/patch/requestBody/content/application~1json/schema/type")
                        .asString())
                .isEqualTo("object");
    }
}
