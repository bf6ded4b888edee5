package io.muster.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.muster.delivery.partner.FakePartner;
import io.muster.money.payrun.Agency;
import io.muster.staffing.allocation.ballot.Ballot;
import io.muster.staffing.allocation.crew.Friends;
import io.muster.testing.Client;
import io.muster.testing.Employer;
import io.muster.testing.MySql;
import io.muster.testing.Node;
import io.muster.testing.RedisServer;
import io.muster.testing.Reply;
import io.muster.testing.Smtp;
import io.muster.testing.Together;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Supplier;

/** What can go wrong. Each strikes at the worst moment that can be aimed at, and is mended when its result is closed. */
enum Fault {
    /** The node does not learn that its transaction has committed. */
    CUT_AFTER_COMMIT {
        @Override
        AutoCloseable inject(Rig rig, Node victim) {
            for (String statement : List.of("INSERT INTO reservation", "INSERT INTO sign_up", "sign_up SET status")) {
                rig.tapOf(victim).strike(statement, CommitTap.Moment.AFTER_COMMIT_AND_CUT, () -> {});
            }
            return () -> {};
        }
    },

    /** Past its lease on a credential, with the partner's answer unread. When it wakes, it must not store that token. */
    FREEZE_LEASE_HOLDER {
        @Override
        AutoCloseable inject(Rig rig, Node victim) {
            var partner = new FakePartner(rig.employer.admin());
            String credential = "/credentials/" + partner.environment;
            rig.employer.admin().put(credential, partner.login()).expect(201);
            Function<Node, Reply> token = node -> rig.employer.admin().on(node).get(credential + "/token");

            var thaw = new CompletableFuture<AutoCloseable>();
            Function<FakePartner.Received, FakePartner.Answer> login = partner.routes.get("/token");
            partner.routes.put("/token", request -> {
                partner.routes.put("/token", login);
                thaw.complete(victim.freeze());
                return login.apply(request);
            });
            var stale = Together.inBackground(() -> token.apply(victim));
            assertThat(thaw).succeedsWithin(Duration.ofMinutes(1));
            Node other = rig.otherThan(victim);
            assertThat(token.apply(other).expect(200).text("accessToken")).isEqualTo("access-2");
            return () -> {
                thaw.join().close();
                stale.join();
                assertThat(token.apply(other).expect(200).text("accessToken"))
                        .as("the token after the stale holder woke")
                        .isEqualTo("access-2");
                partner.close();
            };
        }
    },

    /** In a transaction that holds a job's lock, until MySQL has ended it. */
    FREEZE_IN_TRANSACTION {
        @Override
        AutoCloseable inject(Rig rig, Node victim) {
            var thaw = new CompletableFuture<AutoCloseable>();
            rig.tapOf(victim)
                    .strike(
                            "INSERT INTO sign_up",
                            CommitTap.Moment.BEFORE_COMMIT,
                            () -> thaw.complete(victim.freeze()));
            await().atMost(Duration.ofSeconds(30))
                    .pollInterval(Duration.ofSeconds(1))
                    .ignoreExceptions()
                    .until(() -> !rig.database
                            .column("SELECT id FROM job FOR UPDATE NOWAIT")
                            .isEmpty());
            return thaw.join();
        }
    },

    /** It comes back empty. */
    STOP_REDIS {
        @Override
        AutoCloseable inject(Rig rig, Node victim) throws Exception {
            AutoCloseable restart = RedisServer.require().stop();
            await().atMost(Duration.ofSeconds(30)).until(() -> isDegraded(victim, "redis"));
            return restart;
        }
    },

    SILENCE_SMTP {
        @Override
        AutoCloseable inject(Rig rig, Node victim) throws Exception {
            AutoCloseable speak = Smtp.STARTTLS.silence();
            await().atMost(Duration.ofSeconds(60))
                    .until(() -> rig.nodes.stream().anyMatch(node -> isDegraded(node, "smtp")));
            return speak;
        }
    },

    /** Just after it has confirmed a sign-up, and while the only copy of a rotated refresh token is on its way. */
    KILL_MYSQL {
        @Override
        AutoCloseable inject(Rig rig, Node victim) {
            var partner = new FakePartner(rig.employer.admin());
            String credential = "/credentials/" + partner.environment;
            Client admin = rig.employer.admin().on(victim);
            admin.put(credential, partner.login("grant", "refresh_token", "refreshToken", "refresh-0"))
                    .expect(201);
            partner.gate = new CompletableFuture<>();
            var rotation = Together.inBackground(() -> admin.get(credential + "/token"));
            await().until(() -> !partner.requestsTo("/token").isEmpty());

            var restart = new CompletableFuture<AutoCloseable>();
            rig.tapOf(victim)
                    .strike(
                            "INSERT INTO sign_up",
                            CommitTap.Moment.AFTER_COMMIT,
                            () -> restart.complete(MySql.require().kill()));
            rig.nodes.forEach(node -> {
                await().until(() -> node.anonymous().get("//health/ready").status() == 503);
                node.anonymous().get("//health/live").expect(200);
            });
            partner.gate.complete(true);
            return () -> {
                restart.join().close();
                assertThat(rotation.join().expect(200).text("accessToken")).isEqualTo("access-1");
                partner.close();
            };
        }
    },

    /** With a run's lines written and not committed; and then with one committed, and its caller not told. */
    KILL_NODE_IN_PAY_RUN {
        @Override
        AutoCloseable inject(Rig rig, Node victim) {
            Node other = rig.otherThan(victim);
            var agency = new Agency(Employer.on(other));
            Client worker = agency.employer().member();
            Client coordinator = agency.employer().coordinator();
            int day = 0;
            for (CommitTap.Moment moment : List.of(CommitTap.Moment.BEFORE_COMMIT, CommitTap.Moment.AFTER_COMMIT)) {
                agency.worked(worker, ++day, "shiftRate", "100");
                Map<String, Object> period = Agency.period(day, day, "CNY");
                killDuring(
                        rig,
                        victim,
                        "INSERT INTO pay_line",
                        moment,
                        () -> coordinator.on(victim).post(agency.runs(), period));
                assertThat(patiently(() -> coordinator.post(agency.runs(), period))
                                .outcome())
                        .isEqualTo(moment == CommitTap.Moment.BEFORE_COMMIT ? "201" : "nothing-to-pay");
                assertThat(coordinator.all(agency.runs()))
                        .hasSize(day)
                        .allMatch(run -> run.get("total").asString().equals("100.00"));
                other.assertPayAddsUp();
            }
            return victim::start;
        }
    },

    /** In the middle of a draw, by whichever node makes it. */
    KILL_NODE_IN_DRAW {
        @Override
        AutoCloseable inject(Rig rig, Node victim) {
            Employer employer = Employer.on(rig.otherThan(victim));
            List<Long> entrants = rig.workers.stream().map(Client::accountId).toList();
            var struck = Together.inBackground(() -> {
                rig.tapOf(victim).strike("INSERT INTO ballot_entry", CommitTap.Moment.BEFORE_COMMIT, victim::kill);
                return true;
            });
            // Every node looks for ballots, so there are new ones until the victim is the first to find one.
            while (!struck.isDone()) {
                var ballot = Ballot.of(employer, 5);
                Together.times(
                        entrants.size(),
                        i -> rig.workers
                                .get(i)
                                .on(rig.otherThan(victim))
                                .signUp(ballot.jobId())
                                .expect(201));
                ballot.drawSoon().assertDrawnFairly(entrants, 5);
            }
            struck.join();
            return victim::start;
        }
    },

    /** In a swap, which changes two jobs: before its commit, and then after it. */
    KILL_NODE_IN_HAND_OVER {
        @Override
        AutoCloseable inject(Rig rig, Node victim) {
            Employer employer = Employer.on(rig.otherThan(victim));
            for (CommitTap.Moment moment : List.of(CommitTap.Moment.BEFORE_COMMIT, CommitTap.Moment.AFTER_COMMIT)) {
                List<Client> two = employer.workers(2);
                List<Long> jobs = List.of(employer.job(1), employer.job(1));
                long wanted = two.get(1).signUp(jobs.get(1)).id();
                String take = "/hand-overs/"
                        + two.get(0)
                                .post(
                                        "/sign-ups/"
                                                + two.get(0).signUp(jobs.get(0)).id() + "/hand-overs",
                                        Map.of(
                                                "forSignUpId",
                                                wanted,
                                                "toWorkerId",
                                                two.get(1).accountId()))
                                .expect(201)
                                .id()
                        + "/take";
                killDuring(
                        rig,
                        victim,
                        "UPDATE hand_over",
                        moment,
                        () -> two.get(1).on(victim).post(take));
                assertThat(jobs)
                        .allSatisfy(job -> assertThat(employer.roster(job))
                                .hasSize(moment == CommitTap.Moment.BEFORE_COMMIT ? 1 : 2));
                patiently(() -> two.get(1).post(take)).expect(201);
                assertThat(jobs)
                        .allSatisfy(job -> assertThat(employer.roster(job).stream()
                                        .map(entry -> entry.get("status").asString()))
                                .containsExactly("CANCELLED", "PENDING"));
            }
            return victim::start;
        }
    },

    /** As a crew signs up: before its commit, and then after it. */
    KILL_NODE_IN_CREW {
        @Override
        AutoCloseable inject(Rig rig, Node victim) {
            Employer employer = Employer.on(rig.otherThan(victim));
            for (CommitTap.Moment moment : List.of(CommitTap.Moment.BEFORE_COMMIT, CommitTap.Moment.AFTER_COMMIT)) {
                long job = employer.job(4);
                Friends crew = Friends.gather(job, employer.workers(3));
                killDuring(
                        rig,
                        victim,
                        "UPDATE crew",
                        moment,
                        () -> crew.leader().on(victim).post(crew.path() + "/sign-up"));
                assertThat(crew.states()).containsOnly(moment == CommitTap.Moment.BEFORE_COMMIT ? "none" : "PENDING");
                patiently(() -> crew.signUp(false)).expect(200);
                assertThat(employer.roster(job)).hasSize(3);
            }
            return victim::start;
        }
    },

    /** Between reserve and confirm, so that only the sweep can give the places back. */
    KILL_NODE {
        @Override
        AutoCloseable inject(Rig rig, Node victim) {
            rig.tapOf(victim).strike("INSERT INTO reservation", CommitTap.Moment.AFTER_COMMIT, victim::kill);
            return victim::start;
        }
    };

    abstract AutoCloseable inject(Rig rig, Node victim) throws Exception;

    /** Whether the node itself is the part that fails, so that nothing can be expected of it meanwhile. */
    boolean stopsVictim() {
        return name().startsWith("KILL_NODE") || this == FREEZE_LEASE_HOLDER || this == FREEZE_IN_TRANSACTION;
    }

    private static boolean isDegraded(Node node, String part) {
        return node.stateOf(part).equals("DEGRADED");
    }

    /** The request gets no answer. A victim that is dead is started first. */
    private static void killDuring(
            Rig rig, Node victim, String statement, CommitTap.Moment moment, Supplier<Reply> request) {
        if (!victim.isAlive()) {
            victim.start();
        }
        var lost = Together.inBackground(() -> {
            Thread.sleep(1000);
            return request.get();
        });
        rig.tapOf(victim).strike(statement, moment, victim::kill);
        assertThat(lost).failsWithin(Duration.ofMinutes(1));
    }

    /** Until MySQL has ended the dead node's transaction. */
    private static Reply patiently(Callable<Reply> request) {
        return await().atMost(Duration.ofMinutes(1)).until(request, reply -> reply.status() != 503);
    }
}
