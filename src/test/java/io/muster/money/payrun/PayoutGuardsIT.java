package io.muster.money.payrun;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.people.account.Owner;
import io.muster.testing.Client;
import io.muster.testing.Cluster;
import io.muster.testing.Employer;
import io.muster.testing.OverHttp;
import io.muster.testing.Visitor;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PayoutGuardsIT extends OverHttp {
    private static final Map<String, String> PAYOUT = Map.of("holder", "Ann", "alipay", "ann@example.org");

    @Test
    void anOldLoginConfirmsItsPasswordBeforeItChangesWhereMoneyGoes() {
        Owner ann = Owner.on(Cluster.first());
        Client login = anonymous.logIn(ann.email(), Owner.PASSWORD);
        new Agency(employer).worked(login, 1, "shiftRate", "100");
        Visitor phone = ann.visitor(Cluster.first());
        login.put(employer.pathOf(ann.id()) + "/payout", PAYOUT).expect(200);
        ageLoginsOf(ann);

        login.put(employer.pathOf(ann.id()) + "/payout", Map.of("holder", "Bo", "alipay", "bo@example.org"))
                .expect(403, "fresh-login-needed");
        String form = "/pay?id=" + employer.id();
        assertThat(List.of(phone.open(form), phone.submit(form, "holder", "Bo", "alipay", "bo@example.org")))
                .allSatisfy(reply -> assertThat(reply.header("Location")).startsWith("/verify?next=%2Fpay"));
        phone.submit("/verify", "currentPassword", "a guess").expect(403);
        phone.submit("/verify", "currentPassword", Owner.PASSWORD).expect(303);
        assertThat(phone.submit(form, "holder", "Bo", "alipay", "bo@example.org")
                        .header("Location"))
                .isEqualTo("/pay?done=saved");
    }

    @Test
    void onceAMemberHasEarnedOnlyWhoMayChangePayoutsGetsIntoTheirAccount() {
        String number = Employer.newNumber();
        long id = employer.listed("Name,Phone\nAnn," + Employer.newNumber()).get(0);
        Client program = coordinator.token(coordinator.accountId(), Map.of());
        program.patch(employer.pathOf(id), Map.of("phone", number)).expect(200);
        employer.join(employer.poster(), "Ann", number).expect(409, "awaits-coordinator");
        String claims = employer.path() + "/poster-claims";
        String letIn = claims + "/" + program.all(claims).get(0).get("id") + "/let-in";
        new Agency(employer).worked(anonymous.as(id, "none"), 1, "shiftRate", "100");

        program.patch(employer.pathOf(id), Map.of("email", Employer.newAddress()))
                .expect(403, "forbidden");
        program.post(letIn).expect(403, "forbidden");
        String address = Employer.newAddress();
        String list = "Name,Phone,Email\nAnn," + number + "," + address;
        program.post(employer.path() + "/member-imports?dryRun=true", list).expect(200);
        program.post(employer.path() + "/member-imports", list).expect(403, "forbidden");
        coordinator.post(employer.path() + "/member-imports", list).expect(201);
        assertThat(coordinator.get(employer.pathOf(id)).text("email")).isEqualTo(address);
        program.patch(employer.pathOf(id), Map.of("name", "Anne")).expect(200);
        coordinator
                .patch(employer.pathOf(id), Map.of("email", Employer.newAddress()))
                .expect(200);
        coordinator.post(letIn).expect(204);
    }

    @Test
    void aMemberWhoIsOwedOnlyABonusIsGuardedToo() {
        long id = employer.listed("Name,Phone\nAnn," + Employer.newNumber()).get(0);
        new Agency(employer).adjust(anonymous.as(id, "none"), "bonus", "5").expect(201);

        coordinator
                .token(coordinator.accountId(), Map.of())
                .patch(employer.pathOf(id), Map.of("email", Employer.newAddress()))
                .expect(403, "forbidden");
    }

    @Test
    void switchingPayOffOpensNoWayIn() {
        List<Long> ids = employer.listed("Name,Phone\nAnn," + Employer.newNumber() + "\nAnne," + Employer.newNumber());
        String paid = employer.pathOf(ids.get(0));
        String other = employer.pathOf(ids.get(1));
        coordinator.put(paid + "/payout", PAYOUT).expect(200);
        Client program = coordinator.token(coordinator.accountId(), Map.of());
        program.patch(employer.path(), Map.of("features", List.of())).expect(200);

        program.patch(paid, Map.of("email", Employer.newAddress())).expect(403, "forbidden");
        program.post(paid + "/login-links").expect(403, "forbidden");
        program.post(other + "/merge", Map.of("twinId", ids.get(0))).expect(403, "forbidden");
        program.post(other + "/login-links").expect(201);
    }

    @Test
    void theSlipOfAMemberWithPayoutDetailsNeedsAFreshLogin() {
        long id = employer.listed("Name,Phone\nAnn," + Employer.newNumber()).get(0);
        coordinator.patch(employer.pathOf(id), Map.of("phone", "")).expect(200);
        employer.step("welcome", Map.of("accountIds", List.of(id)));
        Owner ben = Owner.on(Cluster.first());
        admin.put(employer.path() + "/coordinators/" + ben.id()).expect(204);
        Visitor desk = ben.visitor(Cluster.first());
        ageLoginsOf(ben);
        String page = "/admin/slips?organization=" + employer.id();
        assertThat(desk.open(page).body()).contains("Ann");

        coordinator.put(employer.pathOf(id) + "/payout", PAYOUT).expect(200);
        coordinator
                .token(coordinator.accountId(), Map.of())
                .get(employer.path() + "/slips")
                .expect(403, "forbidden");
        desk.open("/admin/members?organization=" + employer.id()).expect(200);
        assertThat(desk.open(page).header("Location")).startsWith("/verify?next=%2Fadmin%2Fslips");
        desk.submit("/verify", "currentPassword", Owner.PASSWORD).expect(303);
        assertThat(desk.open(page).body()).contains("Ann");
    }

    @Test
    void eachRunNamesNewDetailsUntilMoneyHasGoneToThem() {
        var agency = new Agency(employer);
        Client ann = employer.member();
        String payout = employer.pathOf(ann.accountId()) + "/payout";
        IntStream.rangeClosed(1, 3).forEach(day -> agency.worked(ann, day, "shiftRate", "100"));
        ann.put(payout, PAYOUT).expect(200);
        long first = agency.run(1, 1).expect(201).id();
        coordinator
                .put(payout, Map.of("holder", "Bo", "alipay", "bo@example.org"))
                .expect(200);
        assertThat(agency.close(first, "paid").text("/workers/0/detailsChangedBy"))
                .isEqualTo("" + ann.accountId());

        assertThat(agency.preview(2, 2, "CNY").text("/workers/0/detailsChangedBy"))
                .isEqualTo("" + coordinator.accountId());
        long second = agency.run(2, 2).expect(201).id();
        assertThat(coordinator.inBrowser().get("//admin/pay-run?id=" + second).body())
                .contains("New payout details, entered by staff");
        agency.close(second, "paid").expect(200);
        assertThat(agency.preview(3, 3, "CNY")
                        .json()
                        .at("/workers/0/detailsChangedAt")
                        .isNull())
                .isTrue();
    }

    @Test
    void aSecondPersonMarksTheRunAsPaid() {
        var agency = new Agency(employer);
        agency.worked(employer.member(), 1, "shiftRate", "100");
        coordinator
                .patch(employer.path() + "/safeguards", Map.of("secondPerson", true))
                .expect(200);
        long run = agency.run(1, 1).expect(201).id();
        Client program = coordinator.token(coordinator.accountId(), Map.of());

        Stream.of(coordinator, program)
                .forEach(maker -> maker.post("/pay-runs/" + run + "/paid").expect(409, "needs-second-person"));
        program.patch(employer.path() + "/safeguards", Map.of("secondPerson", false))
                .expect(403);
        employer.staff("bookkeeper").post("/pay-runs/" + run + "/paid").expect(200);
    }

    private static void ageLoginsOf(Owner owner) {
        Cluster.database()
                .update(
                        "UPDATE access_token SET confirmed_at = confirmed_at - INTERVAL 11 MINUTE WHERE account_id = ?",
                        owner.id());
    }
}
