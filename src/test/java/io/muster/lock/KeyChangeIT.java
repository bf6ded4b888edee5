package io.muster.lock;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.muster.delivery.partner.FakePartner;
import io.muster.delivery.push.PushService;
import io.muster.money.payrun.Agency;
import io.muster.people.account.Owner;
import io.muster.people.account.factor.Authenticator;
import io.muster.platform.config.SettingFormats;
import io.muster.platform.security.KeyRing;
import io.muster.testing.Client;
import io.muster.testing.Database;
import io.muster.testing.Employer;
import io.muster.testing.MySql;
import io.muster.testing.Nightly;
import io.muster.testing.Node;
import io.muster.testing.OwnNodes;
import io.muster.testing.Together;
import io.muster.testing.Visitor;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The manual's steps for changing the secret key, on two nodes under traffic. */
@OwnNodes
@Nightly
class KeyChangeIT {
    private static final String OLD = "A".repeat(43);
    private static final String NEW = "B".repeat(42) + "A";
    private static final String IBAN = "DE89370400440532013000";

    /** As a proxy has them. One that stops in order is taken out first; one that is killed is not. */
    private final List<Node> serving = new CopyOnWriteArrayList<>();

    private final AtomicInteger rounds = new AtomicInteger();
    private volatile Node killed;

    @Test
    void noRequestFailsButTheKilledNodesAndNoValueIsLost() throws Exception {
        Database database = MySql.require().database("key_change");
        try (Node one = node("key-one", database).launch();
                Node two = node("key-two", database).launch();
                var partner = new FakePartner(one.ready().admin())) {
            serving.addAll(List.of(one, two.ready()));
            Client admin = one.admin();
            Employer employer = Employer.on(one);
            List<Client> workers = employer.members(3);
            Client ann = workers.get(0);
            long number = employer.question("Number", "text", "unique", true);
            sealOneOfEachKind(employer, partner, ann, number);
            long job = employer.job(1, "autoAdmit", true);
            long place =
                    ann.with("Idempotency-Key", "kept").signUp(job).expect(201).id();
            String code = ann.get("/sign-ups/" + place + "/ticket").text("code");
            String ticket = ann.get("/jobs/" + job + "/ballot/ticket").text("ticket");
            Authenticator app = Authenticator.of(one, Owner.on(one));
            var form = new Visitor(one.anonymous());
            form.open("/login");

            var over = new AtomicBoolean();
            var traffic = Together.inBackground(() -> {
                while (!over.get()) {
                    round(employer, workers.get(1), workers.get(2), number, code);
                }
                return true;
            });
            try {
                serving.remove(one);
                awaitRounds(traffic);
                one.stop();
                one.with("MUSTER_SECRET_KEY", NEW)
                        .with("MUSTER_OLD_SECRET_KEYS", OLD)
                        .start();
                serving.add(one);
                awaitRounds(traffic);
                assertThat(one.task(1, "--check")).contains("is taken up once every running node has it");
                killed = two;
                two.kill();
                serving.remove(two);
                two.with("MUSTER_SECRET_KEY", NEW)
                        .with("MUSTER_OLD_SECRET_KEYS", OLD)
                        .start();
                killed = null;
                serving.add(two);
                await().atMost(Duration.ofMinutes(2))
                        .pollInterval(Duration.ofSeconds(1))
                        .until(() -> admin.get("/production-check").body().contains("the old one can go"));
                awaitRounds(traffic);
            } finally {
                over.set(true);
            }
            traffic.join();
            assertThat(form.submit("/login", "email", "admin@example.org", "password", Owner.PASSWORD)
                            .status())
                    .as("a form from before")
                    .isEqualTo(303);
            assertThat(form.open("/ticket?token=" + code).status()).isEqualTo(200);
            assertThat(ann.with("Idempotency-Key", "kept")
                            .signUp(job)
                            .expect(201)
                            .id())
                    .isEqualTo(place);
            assertThat(database.columnsWith("(^| )2\\." + new KeyRing.Key(SettingFormats.secretKey(OLD)).name()))
                    .isEmpty();
            assertThat(one.log() + two.log()).doesNotContain("cannot be read with this secret key");

            two.kill();
            one.kill();
            one.with("MUSTER_OLD_SECRET_KEYS", "").start();
            assertThat(ann.get("/accounts/" + ann.accountId() + "/export").body())
                    .contains(IBAN, "1990-03-24", "A-1");
            assertThat(ann.get("/jobs/" + job + "/ballot/ticket").text("ticket"))
                    .isEqualTo(ticket);
            employer.answer(workers.get(2), workers.get(2).accountId(), number, "A-1")
                    .expect(409, "answer-taken");
            app.logIn(one.anonymous(), app.nextCode()).expect(201);
            admin.get("/credentials/pay/token").expect(200);
            admin.get(employer.path() + "/export.zip").expect(200);
            assertThat(form.open("/ticket?token=" + code).status())
                    .as("a link that the dropped key signed")
                    .isEqualTo(400);
            assertThat(one.log()).doesNotContain("cannot be read with this secret key");
        }
    }

    private static Node node(String name, Database database) {
        return new Node(name)
                .with(database.settings())
                .with("MUSTER_SECRET_KEY", OLD)
                .with("MUSTER_ADMIN_EMAIL", "admin@example.org")
                .with("MUSTER_ADMIN_PASSWORD", Owner.PASSWORD);
    }

    private static void sealOneOfEachKind(Employer employer, FakePartner partner, Client ann, long question) {
        Client admin = employer.admin();
        String member = employer.pathOf(ann.accountId());
        admin.put("/credentials/pay", partner.login()).expect(201);
        long webhook = partner.subscribeTo(employer);
        IntStream.range(0, 2)
                .forEach(i -> admin.post("/webhooks/" + webhook + "/secret").expect(200));
        admin.put(employer.path() + "/payer", Map.of("name", "Harbour", "iban", IBAN))
                .expect(200);
        ann.put(member + "/payout", Map.of("holder", "Ann", "iban", IBAN)).expect(200);
        admin.patch(member, Map.of("birthDate", "1990-03-24")).expect(200);
        employer.answer(ann, ann.accountId(), question, "A-1").expect(200);
        var agency = new Agency(employer);
        agency.worked(ann, 1, "shiftRate", "100");
        agency.run(1, 1).expect(201);
        employer.step("welcome", Map.of("accountIds", employer.listed("Name,Phone\nBo," + Employer.newNumber())));
        try (var service = new PushService(admin)) {
            ann.post("/me/push-subscriptions", service.subscription()).expect(201);
        }
        admin.get("/push-key").expect(200);
    }

    /** One node seals and signs, and the other must understand it. */
    private void round(Employer employer, Client bo, Client cy, long question, String oldCode) {
        List<Node> nodes = List.copyOf(serving);
        int round = rounds.get();
        Node writer = nodes.get(round % nodes.size());
        Node reader = nodes.get((round + 1) % nodes.size());
        String payout = employer.pathOf(bo.accountId()) + "/payout";
        String text = "Bo " + UUID.randomUUID();
        try {
            bo.on(writer).put(payout, Map.of("holder", text, "iban", IBAN)).expect(200);
            assertThat(bo.on(reader).get(payout).expect(200).text("holder")).isEqualTo(text);
            employer.answer(bo.on(writer), bo.accountId(), question, text).expect(200);
            employer.answer(cy.on(reader), cy.accountId(), question, text).expect(409, "answer-taken");
            long job = employer.coordinator()
                    .on(writer)
                    .post("/jobs", employer.draft(1, "autoAdmit", true))
                    .expect(201)
                    .id();
            String code = bo.on(writer)
                    .get("/sign-ups/" + bo.on(writer).signUp(job).expect(201).id() + "/ticket")
                    .text("code");
            Stream.of(code, oldCode)
                    .forEach(given ->
                            reader.anonymous().get("//ticket?token=" + given).expect(200));
            Thread.sleep(100);
        } catch (InterruptedException | RuntimeException cutOff) {
            assertThat(killed).as("%s", cutOff).isIn(writer, reader);
        }
        rounds.incrementAndGet();
    }

    private void awaitRounds(CompletableFuture<Boolean> traffic) {
        int from = rounds.get();
        await().atMost(Duration.ofMinutes(1)).until(() -> traffic.isDone() || rounds.get() > from + 6);
        traffic.getNow(true);
    }
}
