package io.muster.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.muster.money.payrun.Agency;
import io.muster.testing.Client;
import io.muster.testing.Employer;
import io.muster.testing.OverHttp;
import io.muster.testing.Reply;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TokenRightsIT extends OverHttp {
    private static final Map<String, String> PAYOUT = Map.of("holder", "Ann", "iban", "DE89370400440532013000");

    @Test
    void aTokenThatOnlyReadsChangesNothingEvenAsAnAdministrators() {
        Client reader = admin.token(admin.accountId(), Map.of("rights", List.of("read")));
        String member = employer.pathOf(employer.member().accountId());
        long job = employer.job(1);
        assertThat(Routes.inTheCode())
                .filteredOn(
                        route -> !route.matches(
                                "GET .*|DELETE /tokens/current|POST /(tokens|password-resets|registrations|phone-codes|.*-links/confirm|.*s/confirm).*"))
                .hasSizeGreaterThan(150)
                .allSatisfy(route -> reader.send(
                                route.split(" ", 2)[0],
                                route.split(" ", 2)[1]
                                        .replace("/jobs/{id}", "/jobs/" + job)
                                        .replace("/organizations/{id}", employer.path())
                                        .replaceAll("\\{\\w+}", "1"),
                                null)
                        .expect(403, "forbidden"));
        Stream.of(member, "/jobs/" + job + "/sign-ups", employer.path() + "/pay-runs", employer.path() + "/changes")
                .forEach(path -> reader.get(path).expect(200));
        Stream.of(
                        member + "/payout",
                        employer.path() + "/join-links",
                        employer.path() + "/export.zip",
                        "/accounts",
                        "/mails",
                        "//metrics")
                .forEach(path -> reader.get(path).expect(403));
        reader.inBrowser().get("//admin").expect(303);
    }

    @Test
    void eachRightOpensItsOwnRoutesAndShowsMoneyOnlyWhereItMay() {
        long worker = employer.member().accountId();
        long job = employer.job(1, "billingRate", "77.77", "currency", "EUR");
        Function<String, List<Integer>> statuses = right -> {
            Client program = tokenWith(right);
            return Stream.of(
                            program.patch("/jobs/" + job, Map.of("title", right)),
                            program.patch(employer.pathOf(worker), Map.of("note", right)),
                            program.post(employer.path() + "/pay-runs?dryRun=true", Agency.period(1, 1, "EUR")),
                            program.put(employer.pathOf(worker) + "/payout", PAYOUT))
                    .map(Reply::status)
                    .toList();
        };
        assertThat(statuses.apply("plan")).containsExactly(200, 403, 403, 403);
        assertThat(statuses.apply("members")).containsExactly(403, 200, 403, 403);
        assertThat(statuses.apply("pay")).containsExactly(403, 403, 200, 403);
        assertThat(statuses.apply("payout")).containsExactly(403, 403, 403, 200);
        assertThat(tokenWith("plan").get("/jobs/" + job).expect(200).body()).doesNotContain("77.77");
        tokenWith("read", "plan")
                .patch("/jobs/" + job, Map.of("billingRate", "1"))
                .expect(403);
    }

    @Test
    void byDefaultNoTokenChangesWhereMoneyGoesOrMakesOneThatDoes() {
        String payout = employer.pathOf(employer.member().accountId()) + "/payout";
        Client personal = coordinator.token(coordinator.accountId(), Map.of());
        for (Client program : List.of(
                personal,
                coordinator.token(coordinator.accountId(), Map.of("scope", "organization:" + employer.id())))) {
            assertThat(program.put(payout, PAYOUT).expect(403, "forbidden").text("detail"))
                    .contains("payout");
            program.post(
                            employer.path() + "/member-imports",
                            "Name,Phone,IBAN\nAnn," + Employer.newNumber() + "," + PAYOUT.get("iban"))
                    .expect(403, "forbidden");
        }
        personal.post(
                        "/accounts/" + coordinator.accountId() + "/tokens",
                        Map.of("name", "more", "rights", List.of("payout")))
                .expect(403);
        List<Long> listed = employer.listed("Name,Phone\nAnn," + Employer.newNumber() + "\nBo," + Employer.newNumber());
        personal.post(employer.pathOf(listed.get(0)) + "/login-links").expect(403);
        personal.post(employer.pathOf(listed.get(0)) + "/merge", Map.of("twinId", listed.get(1)))
                .expect(403);
        admin.token(admin.accountId(), Map.of())
                .post("/accounts/" + admin.accountId() + "/login-links")
                .expect(403);
        coordinator.get(payout).expect(404);
    }

    @Test
    void aTokenExpiresAndMakesNoneThatOutlastsIt() {
        String tokens = "/accounts/" + coordinator.accountId() + "/tokens";
        coordinator
                .post(tokens, Map.of("name", "late", "expiresAt", Employer.hour(-1)))
                .expectInvalid("expiresAt");
        coordinator.post(tokens, Map.of("name", "none", "rights", List.of())).expectInvalid("rights");
        Client lasting = coordinator.token(coordinator.accountId(), Map.of("expiresAt", Employer.hour(9)));
        assertThat(Instant.parse(
                        lasting.post(tokens, Map.of("name", "more")).expect(201).text("expiresAt")))
                .isEqualTo(Employer.hour(9));
        Client brief = coordinator.token(
                coordinator.accountId(), Map.of("expiresAt", Instant.now().plusSeconds(5)));
        await().untilAsserted(() -> brief.get("/me").expect(401));
    }

    private Client tokenWith(String... rights) {
        return coordinator.token(
                coordinator.accountId(), Map.of("scope", "organization:" + employer.id(), "rights", List.of(rights)));
    }
}
