package io.muster.web;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import io.muster.people.account.Owner;
import io.muster.testing.Client;
import io.muster.testing.Cluster;
import io.muster.testing.Employer;
import io.muster.testing.OverHttp;
import io.muster.testing.Reply;
import io.muster.testing.Smtp;
import io.muster.testing.Visitor;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What the pages and mails tell a worker is so, also on a page that has been open for a while. */
class TrueAnswersIT extends OverHttp {
    private Owner ann;
    private Client own;
    private Visitor browser;

    @BeforeEach
    void logIn() {
        ann = Owner.on(Cluster.first());
        own = admin.as(
                ann.id(),
                admin.post("/accounts/" + ann.id() + "/tokens", Map.of("name", "test"))
                        .text("token"));
        browser = ann.visitor(Cluster.first());
    }

    @Test
    void leavingTheWaitlistOnAnOldPageCostsNoPlaceAndTheOffersLinkSaysHowItEnded() {
        long job = employer.job(0);
        long signUp = own.joinWaitlist(job).id();
        String seen = valueOf("seen", browser.open("/jobs/" + job));
        coordinator.patch("/jobs/" + job, Map.of("capacity", 1)).expect(200);
        String link = Smtp.awaitMail(ann.email(), "A place is free").page("accept-offer");
        own.move(signUp, "accept").expect(200);

        assertThat(browser.submit("/me", "action", "cancel", "id", "" + signUp, "seen", seen)
                        .expect(409)
                        .body())
                .contains("Nothing was changed");

        assertThat(employer.statusOf(signUp)).isEqualTo("PENDING");
        assertThat(anonymous.get(link).body()).contains("You have already taken this place");
        Owner boss = Owner.on(Cluster.first());
        admin.put("/organizations/" + employer.id() + "/coordinators/" + boss.id())
                .expect(204);
        assertThat(boss.visitor(Cluster.first())
                        .open("/admin/history?id=" + job)
                        .body())
                .contains("Joined the waitlist")
                .doesNotContain("Signed up");
    }

    @Test
    void anEndedOfferAndAnEndedLineSaySo() {
        long job = employer.job(0);
        long offer = own.joinWaitlist(job).id();
        Client behind = employer.worker();
        behind.joinWaitlist(job).expect(201);
        coordinator.patch("/jobs/" + job, Map.of("capacity", 1)).expect(200);

        coordinator.patch("/jobs/" + job, Map.of("closesAt", Employer.hour(-1))).expect(200);

        assertThat(browser.submit("/me", "action", "accept", "id", "" + offer).body())
                .contains("The offer or the waitlist has ended");
        Smtp.awaitMail(behind.email(), "No place came free");
    }

    @Test
    void somebodyWhoIsBusyThenIsWarnedOnTheWaitlistAndToldOnceWhenPassedOver() {
        own.signUp(employer.shift(50, 54)).expect(201);
        long job = employer.shift(52, 56, "capacity", 0);
        assertThat(own.joinWaitlist(job).text("overlaps")).isEqualTo("true");
        assertThat(browser.open("/jobs/" + job).body())
                .contains("you cannot be offered a place")
                .doesNotContain("we will mail you");

        Stream.of(1, 2)
                .forEach(capacity -> coordinator
                        .patch("/jobs/" + job, Map.of("capacity", capacity))
                        .expect(200));

        assertThat(admin.all("/mails?recipient=" + ann.email()))
                .filteredOn(mail -> mail.get("subject").asString().startsWith("Passed over"))
                .hasSize(1);
    }

    @Test
    void aShiftThatWasTakenAwayStaysInViewWithItsReason() {
        own.move(own.signUp(employer.job(1, "title", "Given up")).id(), "cancel")
                .expect(200);
        coordinator
                .post(
                        "/sign-ups/"
                                + own.signUp(employer.job(1, "title", "Taken away"))
                                        .id() + "/cancel",
                        Map.of("reason", "The lorry is late"))
                .expect(200);
        assertThat(browser.open("/me").body())
                .contains("Taken away", "The lorry is late")
                .doesNotContain("Given up");
    }

    @Test
    void reloadingTheCalendarPageKeepsTheLink() {
        Reply page = browser.open("/me");
        Function<String, Reply> send =
                nonce -> browser.submit("/me", "action", "calendar", "seen", valueOf("seen", page), "nonce", nonce);
        Function<Reply, String> feed =
                reply -> reply.expect(200).body().replaceFirst("(?s).*/api/v1(/calendars/\\w+\\.ics).*", "$1");
        String subscribed = feed.apply(send.apply(valueOf("nonce", page)));

        assertThat(feed.apply(send.apply(valueOf("nonce", page)))).isEqualTo(subscribed);
        send.apply("from another old tab").expect(409);

        anonymous.get(subscribed).expect(200);
    }

    @Test
    void theChosenLanguageReachesTheMailsWhichHaveAllThatAWorkerNeeds() {
        browser.open("/language?to=zh-CN&next=/").expect(303);
        assertThat(browser.open("/account").body()).contains("value=\"zh-CN\" checked");

        long signUp = own.signUp(employer.job(1, "autoAdmit", true, "description", "Bring gloves"))
                .id();

        Smtp.Mail mail = Smtp.awaitMail(ann.email(), "报名成功");
        assertThat(mail.text()).contains("Bring gloves", "取消报名", "/me");
        assertThat(mail.replyTo()).isEqualTo(coordinator.email());
        assertThat(browser.open("/ticket?id=" + signUp).body()).contains("<h2>Ann #" + ann.id() + "</h2>");
    }

    @Test
    void aSecondInvitationSaysThatNoMailWentAndTheFirstLastsAWeekUnlessWithdrawn() {
        String address = Employer.newAddress();
        String invitations = "/organizations/" + employer.id() + "/invitations";
        assertThat(coordinator.post(invitations, Map.of("email", address)).body())
                .contains("QUEUED")
                .doesNotContain("url");
        Smtp.Mail mail = Smtp.awaitMail(address, 1);
        assertThat(mail.text()).contains("7 days");
        assertThat(coordinator.post(invitations, Map.of("email", address)).text("mail"))
                .isEqualTo("SENT_JUST_BEFORE");

        coordinator.delete(invitations + "/" + address).expect(204);

        anonymous.get(mail.page()).expect(400);
        assertThat(coordinator.post(invitations, Map.of("email", address)).text("mail"))
                .isEqualTo("QUEUED");
    }

    private static String valueOf(String field, Reply page) {
        return Pattern.compile("name=\"" + field + "\"(?: value=\"([^\"]*)\")?")
                .matcher(page.body())
                .results()
                .map(found -> requireNonNullElse(found.group(1), ""))
                .findFirst()
                .orElseThrow();
    }
}
