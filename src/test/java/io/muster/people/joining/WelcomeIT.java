package io.muster.people.joining;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.people.account.Owner;
import io.muster.testing.Cluster;
import io.muster.testing.Employer;
import io.muster.testing.OverHttp;
import io.muster.testing.Reply;
import io.muster.testing.SmsProviders;
import io.muster.testing.Smtp;
import io.muster.testing.Together;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** How members from a list get into their accounts. */
class WelcomeIT extends OverHttp {

    @Test
    void oneStepWelcomesByMailBySmsAndOnPaperAndASecondDoesNothing() {
        SmsProviders.storeKey(admin);
        String email = Employer.newAddress();
        String number = Employer.newNumber();
        List<Long> ids = employer.listed("Name,Email,Phone\nAnn," + email + ",\nBo,," + number);
        long grandmother = coordinator
                .post(employer.path() + "/members", Map.of("name", "Grandmother"))
                .expect(201)
                .number("accountId");
        employer.member();

        List<Reply> twice = Together.times(
                2,
                node -> coordinator
                        .on(node == 0 ? Cluster.first() : Cluster.second())
                        .post(employer.path() + "/member-steps", Map.of("step", "welcome", "members", Map.of()))
                        .expect(200));
        assertThat(twice)
                .extracting(reply -> reply.json().get("welcomed").toString())
                .containsExactlyInAnyOrder(
                        "{\"mailed\":1,\"texted\":1,\"slips\":1}", "{\"mailed\":0,\"texted\":0,\"slips\":0}");

        List<JsonNode> slips = coordinator.all(employer.path() + "/slips");
        assertThat(slips).extracting(slip -> slip.get("accountId").asLong()).containsExactly(grandmother);
        for (String text : List.of(
                Smtp.awaitMail(email, 1).text(),
                SmsProviders.awaitText(number, "/login-link"),
                slips.get(0).get("url").asString())) {
            Map<String, String> use = Map.of(
                    "token", text.replaceFirst("(?s).*/login-link\\?token=(\\S*).*", "$1"), "password", Owner.PASSWORD);
            assertThat(anonymous
                            .fromElsewhere()
                            .post("/login-links/confirm", use)
                            .status())
                    .isBetween(200, 201);
            anonymous.fromElsewhere().post("/login-links/confirm", use).expect(400, "invalid-token");
        }
        ids.forEach(id -> assertThat(coordinator.get(employer.pathOf(id)).texts("proven", "hasLoggedIn"))
                .containsExactly("true", "true"));
        assertThat(coordinator.get(employer.pathOf(grandmother)).texts("proven", "hasLoggedIn"))
                .containsExactly("false", "true");
        assertThat(coordinator.all(employer.path() + "/slips")).isEmpty();
    }

    @Test
    void aWelcomeToAMistypedAddressDiesWithItsCorrection() {
        String wrong = Employer.newAddress();
        String right = Employer.newAddress();
        long id = employer.listed("Name,Email\nAnn," + wrong).get(0);
        assertThat(employer.step("welcome", Map.of())).isOne();
        String token = Smtp.awaitMail(wrong, 1).token();
        coordinator.patch(employer.pathOf(id), Map.of("email", right)).expect(200);
        anonymous
                .post("/login-links/confirm", Map.of("token", token, "password", Owner.PASSWORD))
                .expect(400, "invalid-token");
        assertThat(employer.step("welcome", Map.of())).isOne();
        Smtp.awaitMail(right, "Welcome to Harbour Logistics");
    }

    @Test
    void atThePosterTheyWaitForOneTapWhichLetsInOnlyThem() {
        String number = Employer.newNumber();
        long id = employer.listed("Name,Phone\nZhang San," + number).get(0);
        String poster = employer.poster();
        employer.join(poster, "Impostor", number, "password", "somebody else's").expect(409, "awaits-coordinator");
        String check = employer.join(poster, "张三", number)
                .expect(409, "awaits-coordinator")
                .text("checkNumber");
        assertThat(employer.join(poster, "张三", number).text("checkNumber")).isEqualTo(check);
        Employer other = Employer.on(Cluster.first());
        other.join(other.poster(), "张三", number).expect(409, "phone-taken");

        List<JsonNode> waiting = coordinator.all(employer.path() + "/poster-claims");
        assertThat(waiting).extracting(claim -> claim.get("name").asString()).containsExactly("Impostor", "张三");
        assertThat(waiting.get(1).get("checkNumber").asString()).isEqualTo(check);
        other.coordinator()
                .post(other.path() + "/poster-claims/" + waiting.get(0).get("id") + "/let-in")
                .expect(404);
        coordinator
                .post(employer.path() + "/poster-claims/" + waiting.get(1).get("id") + "/let-in")
                .expect(204);
        coordinator
                .post(employer.path() + "/poster-claims/" + waiting.get(0).get("id") + "/let-in")
                .expect(404);

        assertThat(employer.join(poster, "张三", number).number("accountId")).isEqualTo(id);
        employer.join(poster, "Impostor", number, "password", "somebody else's").expect(409, "phone-taken");
    }

    @Test
    void somebodyListedByAddressIsFoundWhenTheyGiveANumberToo() {
        String email = Employer.newAddress();
        long id = employer.listed("Name,Email\nAnn," + email).get(0);
        String poster = employer.poster();
        String number = Employer.newNumber();
        employer.join(poster, "Ann", number, "email", email).expect(409, "awaits-coordinator");
        coordinator
                .post(employer.path() + "/poster-claims/"
                        + coordinator
                                .all(employer.path() + "/poster-claims")
                                .get(0)
                                .get("id") + "/let-in")
                .expect(204);
        assertThat(employer.join(poster, "Ann", number, "email", email).number("accountId"))
                .isEqualTo(id);
    }
}
