package io.muster.delivery.partner;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.muster.testing.Alone;
import io.muster.testing.Client;
import io.muster.testing.Cluster;
import io.muster.testing.OverHttp;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class HostsIT extends OverHttp {
    @Test
    void keysThatRunTogetherAreDifferentHosts() {
        Map<String, String> hosts = Map.of(
                "/hosts/11/1",
                "https://a.example",
                "/hosts/1/2",
                "https://b.example",
                "/hosts/1/11",
                "https://c.example",
                "/hosts/a:b/c",
                "https://d.example",
                "/hosts/a/b:c",
                "https://e.example",
                "/hosts/A/b:c",
                "https://f.example");
        hosts.forEach((path, url) -> admin.put(path, Map.of("url", url)).expect(201));
        hosts.forEach((path, url) ->
                assertThat(admin.get(path).expect(200).text("url")).isEqualTo(url));
        assertThat(admin.all("/hosts?limit=2"))
                .extracting(host -> host.get("url").asString())
                .containsOnlyOnceElementsOf(hosts.values());
    }

    @Test
    void onlyAnHttpOrHttpsUrlIsAccepted() {
        for (String url : List.of(
                "httpfoo",
                "httpfoo://pay.example",
                "ftp://pay.example",
                "https://",
                "pay.example",
                "https://user:pw@pay.example",
                "https://pay.example?x=1",
                "https://pay example")) {
            assertThat(admin.put("/hosts/staging/pay", Map.of("url", url))
                            .expectInvalid("url")
                            .text("detail"))
                    .contains("'staging'", "'pay'");
        }
        assertThat(admin.put("/hosts/staging/pay", Map.of("url", " HTTPS://Pay.example/V1/ "))
                        .expect(201)
                        .text("url"))
                .isEqualTo("https://pay.example/V1");
        admin.put("/hosts/" + "x".repeat(101) + "/pay", Map.of("url", "https://pay.example"))
                .expectInvalid("environment");
    }

    @Test
    @Alone
    void aChangeReachesEveryNodeAndAMissingOrWrongEntryNamesBothKeys() {
        Client elsewhere = admin.on(Cluster.second());
        String host = "/hosts/production/payroll";
        assertThat(elsewhere.get(host).expect(404, "not-found").text("detail")).contains("'production'", "'payroll'");

        admin.put(host, Map.of("url", "https://old.example")).expect(201);
        admin.put(host, Map.of("url", "https://new.example")).expect(200);
        await().until(() -> elsewhere.get(host).body().contains("new.example"));

        Cluster.database().update("UPDATE host SET url = 'httpfoo' WHERE service = 'payroll'");
        admin.delete("/caches").expect(204);
        assertThat(admin.get(host).expect(409, "invalid-host").text("detail")).contains("'production'", "'payroll'");
        admin.delete(host).expect(204);
        admin.get(host).expect(404, "not-found");
    }
}
