package io.muster.people.access;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import io.muster.money.payrun.Agency;
import io.muster.people.account.Owner;
import io.muster.testing.Client;
import io.muster.testing.Cluster;
import io.muster.testing.Employer;
import io.muster.testing.OverHttp;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class AccessLogIT extends OverHttp {
    @Test
    void anOrganizationSeesWhoGotAtItsPeopleAndTheirMoneyAndNothingOfOthers() {
        Owner staff = Owner.on(Cluster.first());
        Client worker = anonymous.logIn(staff.email(), Owner.PASSWORD);
        worker.post("/join-links/confirm", Map.of("token", employer.poster()));
        Client ann = employer.member();
        String payout = employer.pathOf(ann.accountId()) + "/payout";
        coordinator
                .patch(employer.pathOf(staff.id()), Map.of("role", "bookkeeper"))
                .expect(200);
        Client bookkeeper = anonymous.logIn(staff.email(), Owner.PASSWORD);
        ann.put(payout, Map.of("holder", "Ann", "alipay", "ann@example.org")).expect(200);
        Stream.of(ann, bookkeeper, bookkeeper)
                .forEach(reader -> reader.get(payout).expect(200));
        bookkeeper
                .inBrowser()
                .get("//admin/download?format=csv&members=" + employer.id())
                .expect(200);
        var agency = new Agency(employer);
        agency.worked(ann, 1, "shiftRate", "100");
        long run = agency.run(1, 1).id();
        Client program = coordinator.token(coordinator.accountId(), Map.of("scope", "organization:" + employer.id()));
        program.get("/pay-runs/" + run + "/alipay.xlsx").expect(200);
        program.delete("/tokens/current").expect(204);
        coordinator.delete(employer.pathOf(staff.id())).expect(204);
        Employer.on(Cluster.first()).member();

        Map<Long, String> who = Map.of(
                admin.accountId(),
                "admin",
                coordinator.accountId(),
                "coordinator",
                staff.id(),
                "staff",
                ann.accountId(),
                "ann",
                0L,
                "-");
        assertThat(Lists.reverse(coordinator.all(employer.path() + "/access-log")))
                .map(entry -> who.get(entry.get("actorId").asLong(0)) + " "
                        + entry.get("action").asString() + " "
                        + who.get(entry.get("subjectId").asLong(0)))
                .containsExactly(
                        "admin role-given coordinator",
                        "coordinator role-given staff",
                        "staff login staff",
                        "ann payout-changed ann",
                        "staff payout-read ann",
                        "staff export -",
                        "coordinator token-created coordinator",
                        "coordinator payout-read -",
                        "coordinator token-revoked coordinator",
                        "coordinator role-taken staff");
        assertThat(admin.all("/access-log?action=login&accountId=" + staff.id()))
                .hasSize(2);
        coordinator.get(employer.path() + "/access-log?action=logins").expectInvalid("action");
    }

    @Test
    void appointingAStrangerDoesNotTellTheirName() {
        Client stranger = employer.worker();
        stranger.patch("/me", Map.of("name", "Secret Stranger")).expect(200);
        coordinator
                .put(employer.path() + "/coordinators/" + stranger.accountId())
                .expect(204);
        Stream.of("access-log", "safeguards")
                .forEach(page -> assertThat(coordinator
                                .inBrowser()
                                .get("//admin/" + page)
                                .expect(200)
                                .body())
                        .contains("#" + stranger.accountId())
                        .doesNotContain("Secret Stranger"));
    }
}
