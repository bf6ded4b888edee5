package io.muster.platform.security;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.delivery.partner.FakePartner;
import io.muster.money.payrun.Agency;
import io.muster.testing.Client;
import io.muster.testing.Database;
import io.muster.testing.Employer;
import io.muster.testing.MySql;
import io.muster.testing.Nightly;
import io.muster.testing.Node;
import io.muster.testing.OwnNodes;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** After the manual's step for a lost key, what was sealed counts as missing, and all of it can be entered again. */
@OwnNodes
@Nightly
class LostKeyIT {
    private static final Map<String, String> PAYOUT = Map.of("holder", "Ann", "iban", "DE89370400440532013000");

    @Test
    void nothingStaysStuck() throws Exception {
        Database database = MySql.require().database("lost_key");
        try (Node node = new Node("lost-key").with(database.settings()).start();
                var partner = new FakePartner(node.admin())) {
            Client admin = node.admin();
            Employer employer = Employer.on(node);
            Client coordinator = employer.coordinator();
            var agency = new Agency(employer);
            admin.put("/credentials/pay", partner.login()).expect(201);
            long webhook = partner.subscribeTo(employer);
            String poster = employer.poster();
            List<Client> workers = List.of(employer.member(), employer.member());
            long question = coordinator
                    .post(employer.path() + "/questions", Map.of("label", "Diet", "type", "text", "required", true))
                    .id();
            Map<String, Object> answers = Map.of("answers", Map.of("" + question, "Vegan"));
            Map<String, String> payer = Map.of("name", "Harbour", "iban", PAYOUT.get("iban"));
            coordinator.put(employer.path() + "/payer", payer).expect(200);
            var runs = new ArrayList<Long>();
            for (Client worker : workers) {
                String member = employer.pathOf(worker.accountId());
                worker.put(member + "/payout", PAYOUT).expect(200);
                worker.patch(member + "/answers", answers).expect(200);
                coordinator.patch(member, Map.of("birthDate", "1990-03-24")).expect(200);
                agency.worked(worker, 1, "shiftRate", "100", "currency", "EUR");
                runs.add(coordinator
                        .post(agency.runs(), Agency.period(1, 1, "EUR"))
                        .expect(201)
                        .id());
            }

            node.stop();
            Files.delete(node.data().resolve("secret.key"));
            database.update("UPDATE installation SET key_check = NULL");
            node.start();

            Client ann = workers.get(0);
            String member = employer.pathOf(ann.accountId());
            ann.get(member + "/payout").expect(404);
            coordinator.get(employer.path() + "/payer").expect(404);
            assertThat(ann.get("/accounts/" + ann.accountId() + "/export")
                            .expect(200)
                            .body())
                    .doesNotContain("Vegan", "1990-03-24");
            assertThat(ann.get("/me/organizations").text("/items/0/unanswered")).isEqualTo("1");
            Stream.of("/members", "/members.csv", "/join-links")
                    .forEach(list -> coordinator.get(employer.path() + list).expect(200));
            coordinator.get("/pay-runs/" + runs.get(0) + "/payout.csv").expect(200);
            agency.close(runs.get(0), "void").expect(200);
            agency.close(runs.get(1), "paid").expect(200);
            assertThat(agency.preview(1, 1, "EUR").text("/workers/0/obstacle")).isEqualTo("unreadable");
            assertThat(admin.get("/credentials").texts("/items/0/state", "/items/0/lastError"))
                    .satisfiesExactly(
                            state -> assertThat(state).isEqualTo("FAILING"),
                            error -> assertThat(error).contains("MUSTER_SECRET_KEY"));
            employer.join(poster, "Newcomer", Employer.newNumber()).expect(201);

            ann.put(member + "/payout", PAYOUT).expect(200);
            ann.patch(member + "/answers", answers).expect(200);
            coordinator.patch(member, Map.of("birthDate", "1990-03-24")).expect(200);
            coordinator.put(employer.path() + "/payer", payer).expect(200);
            admin.put("/credentials/pay", partner.login()).expect(200);
            admin.post("/webhooks/" + webhook + "/secret").expect(200);
            assertThat(ann.get("/accounts/" + ann.accountId() + "/export").body())
                    .contains("Vegan", "1990-03-24", PAYOUT.get("iban"));
            coordinator
                    .get("/pay-runs/"
                            + coordinator
                                    .post(agency.runs(), Agency.period(1, 1, "EUR"))
                                    .id() + "/sepa.xml")
                    .expect(200);

            Client bo = workers.get(1);
            bo.delete(employer.pathOf(bo.accountId()) + "/payout").expect(204);
            assertThat(database.number("SELECT COUNT(*) FROM payout_details WHERE account_id = ?", bo.accountId()))
                    .isZero();
            bo.post("/accounts/" + bo.accountId() + "/anonymise", Map.of("email", bo.email()))
                    .expect(204);
            assertThat(node.log()).contains("cannot be read with this secret key");
        }
    }
}
