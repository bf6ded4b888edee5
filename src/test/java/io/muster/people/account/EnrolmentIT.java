package io.muster.people.account;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.testing.Alone;
import io.muster.testing.Client;
import io.muster.testing.Cluster;
import io.muster.testing.Employer;
import io.muster.testing.Node;
import io.muster.testing.OverHttp;
import io.muster.testing.Reply;
import io.muster.testing.Slow;
import io.muster.testing.Smtp;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class EnrolmentIT extends OverHttp {
    private final String email = Employer.newAddress();

    @Test
    void aRegistrationBecomesAnAccountOnlyBehindItsLink() {
        anonymous
                .fromElsewhere()
                .with("Accept-Language", "fr, zh-Hans;q=0.8, en;q=0.5")
                .post("/registrations", Map.of("email", email, "name", "张伟"))
                .expect(202);
        Smtp.Mail mail = Smtp.awaitMail(email, 1);
        assertThat(mail.subject()).isEqualTo("确认您的 Muster 账号");
        assertThat(mail.text()).contains("30 分钟").doesNotContain("张伟");
        assertThat(anonymous.get(mail.page()).expect(200).body()).contains("创建账号", "value=\"张伟\"");
        assertThat(admin.all("/accounts?email=" + email)).isEmpty();

        anonymous
                .submit("/register", "token", mail.token(), "name", "张伟", "password", Owner.PASSWORD)
                .expect(200);

        Client owner = anonymous.logIn(email, Owner.PASSWORD);
        assertThat(Stream.of("name", "language").map(owner.get("/me")::text)).containsExactly("张伟", "zh-CN");
        anonymous.get(mail.page()).expect(400);
        assertThat(owner.patch("/me", Map.of("language", "en")).expect(200).text("name"))
                .isEqualTo("张伟");
        assertThat(owner.get("/me").text("language")).isEqualTo("en");
        owner.patch("/me", Map.of("language", "tlh")).expectInvalid("language");
    }

    @Test
    void registeringATakenAddressTellsOnlyItsOwnerAndChangesNothing() {
        String fresh = register(Cluster.first(), email).body();
        Owner ann = Owner.on(Cluster.first());
        assertThat(register(Cluster.first(), ann.email()).body()).isEqualTo(fresh);
        Smtp.Mail notice = Smtp.awaitMail(ann.email(), 1);
        assertThat(notice.text()).contains("already has").doesNotContain("token=");
        anonymous.get(notice.page()).expect(200);

        String token = Smtp.awaitMail(email, 1).token();
        Owner.on(Cluster.first(), "email", email);
        anonymous
                .post("/registrations/confirm", Map.of("token", token, "password", "somebody else's"))
                .expect(409, "email-taken");
        anonymous.tryLogIn(email, Owner.PASSWORD).expect(201);
    }

    @Test
    void anInvitedWorkerGetsAnAccountAndCanBeSignedUp() {
        invite(employer, email);
        String token = Smtp.awaitMail(email, 1).token();
        anonymous
                .post("/invitations/confirm", Map.of("token", token, "password", Owner.PASSWORD))
                .expectInvalid("name");
        anonymous
                .post("/invitations/confirm", Map.of("token", token, "name", "Ann"))
                .expectInvalid("password");

        long id = anonymous
                .post("/invitations/confirm", Map.of("token", token, "name", "Ann", "password", Owner.PASSWORD))
                .expect(200)
                .id();

        assertThat(anonymous.logIn(email, Owner.PASSWORD).accountId()).isEqualTo(id);
        signUp(id).expect(201);
    }

    @Test
    void anInvitationToAnAccountCountsOnlyOnceAcceptedAndKeepsItsPassword() {
        Owner ann = Owner.on(Cluster.first());
        invite(employer, ann.email());
        Smtp.Mail mail = Smtp.awaitMail(ann.email(), 1);
        assertThat(anonymous.get(mail.page()).expect(200).body())
                .contains("Join Harbour Logistics")
                .doesNotContain("type=\"password\"");
        signUp(ann.id()).expect(403, "forbidden");

        anonymous
                .submit("/invitation", "token", mail.token(), "password", "somebody else's")
                .expect(200);

        signUp(ann.id()).expect(201);
        anonymous.tryLogIn(ann.email(), Owner.PASSWORD).expect(201);
    }

    @Test
    @Alone
    @Slow
    void whereRegistrationIsByInvitationOnlyTheInvitedGetMail() {
        Node node = Cluster.REDISSON.one();
        register(node, email);
        Cluster.REDISSON.awaitEmptyOutbox();
        assertThat(Smtp.inbox(email)).isEmpty();

        Employer club = Employer.on(node);
        club.coordinator().patch(club.path(), Map.of("openJoining", true)).expect(200);
        node.anonymous()
                .post(
                        "/join-links/confirm",
                        Map.of(
                                "organizationId",
                                club.id(),
                                "name",
                                "Sam",
                                "phone",
                                Employer.newNumber(),
                                "password",
                                Owner.PASSWORD))
                .expect(400, "invalid-token");

        invite(club, email);
        node.anonymous()
                .submit(
                        "/invitation",
                        "token",
                        Smtp.awaitMail(email, 1).token(),
                        "name",
                        "Ann",
                        "password",
                        Owner.PASSWORD)
                .expect(200);
        node.anonymous().logIn(email, Owner.PASSWORD);
    }

    @Test
    void namesStayTextInMailAndPages() {
        String name = "<script>alert(1)</script> & {{link}} Müller";
        long organization = admin.post("/organizations", Map.of("name", name)).id();
        admin.post("/organizations/" + organization + "/invitations", Map.of("email", email, "name", name))
                .expect(202);

        Smtp.Mail mail = Smtp.awaitMail(email, 1);

        assertThat(mail.subject()).startsWith(name);
        assertThat(mail.text()).contains("Hello " + name + ",");
        assertThat(List.of(mail.html(), anonymous.get(mail.page()).body()))
                .allSatisfy(html -> assertThat(html)
                        .contains("&lt;script&gt;", "&amp; {{link}} Müller")
                        .doesNotContain("<script>"));
    }

    private static Reply register(Node node, String address) {
        return node.anonymous()
                .fromElsewhere()
                .post("/registrations", Map.of("email", address, "name", "Ann"))
                .expect(202);
    }

    private static void invite(Employer by, String address) {
        by.coordinator()
                .post("/organizations/" + by.id() + "/invitations", Map.of("email", address))
                .expect(202);
    }

    private Reply signUp(long workerId) {
        return coordinator.post("/jobs/" + employer.job(1) + "/sign-ups", Map.of("workerId", workerId));
    }
}
