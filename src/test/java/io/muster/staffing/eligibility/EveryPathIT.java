package io.muster.staffing.eligibility;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Sets;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import io.muster.attendance.confirmation.Silence;
import io.muster.money.billing.Customer;
import io.muster.platform.Caller;
import io.muster.platform.Refusal;
import io.muster.staffing.allocation.Offers;
import io.muster.staffing.allocation.ballot.Ballot;
import io.muster.staffing.allocation.crew.Friends;
import io.muster.staffing.signup.Move;
import io.muster.staffing.signup.Moves;
import io.muster.staffing.signup.SignUpCodes;
import io.muster.staffing.signup.SignUpStatus;
import io.muster.staffing.signup.SignUpWriter;
import io.muster.testing.Client;
import io.muster.testing.Cluster;
import io.muster.testing.Employer;
import io.muster.testing.Inside;
import io.muster.testing.OverHttp;
import io.muster.testing.Reply;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Every rule against every path that gives a place. */
class EveryPathIT extends OverHttp {

    private static final String OVERLAP = "overlap";
    private static final Set<Way> FROM_THE_LINE = EnumSet.of(Way.OFFER, Way.OFFER_OF_A_RELEASED_PLACE, Way.DRAW);

    /** Each leaves the worker one step from a place, and returns that step. */
    enum Way {
        SIGN_UP("PlaceSteps.add", false, scene -> body -> scene.worker.signUp(scene.job)),
        SIGN_UP_BY_ANOTHER(
                "PlaceSteps.add", true, scene -> body -> scene.admin().post(scene.signUps(), scene.naming(body))),
        JOINING_THE_LINE("PlaceSteps.add", false, scene -> {
            scene.holder();
            return body -> scene.worker.joinWaitlist(scene.job);
        }),
        OFFER("Waitlist.offer", false, scene -> {
            long holder = scene.holder();
            long own = scene.worker.joinWaitlist(scene.job).expect(201).id();
            return body -> {
                scene.admin().move(holder, "cancel").expect(200);
                return scene.worker.get("/sign-ups/" + own);
            };
        }),
        ACCEPTING("Moves.write", true, scene -> {
            long own = scene.offer();
            return body -> (body.isEmpty() ? scene.worker : scene.admin()).post("/sign-ups/" + own + "/accept", body);
        }),
        ACCEPTING_BY_THE_LINK("Moves.apply", false, scene -> {
            long own = scene.offer();
            return body -> Roster.acceptByLink(own);
        }),
        REPLACING_WITH_A_NO_SHOW("Placements.seatAll", true, scene -> {
            scene.after("no-show");
            long holder = scene.holder();
            return body -> scene.admin().post("/sign-ups/" + holder + "/replace", scene.naming(body));
        }),
        WALK_IN(
                "Placements.give",
                true,
                scene -> body -> scene.admin().post(scene.signUps(), scene.naming(body, "walkIn"))),
        REPLACING("Placements.seatAll", true, scene -> {
            long holder = scene.holder();
            return body -> scene.admin().post("/sign-ups/" + holder + "/replace", scene.naming(body));
        }),
        PLACING("Placements.seatAll", true, scene -> body -> {
            var all = new HashMap<>(body);
            all.put("workerIds", List.of(scene.worker.accountId()));
            return scene.placeOr(scene.admin().post("/jobs/" + scene.job + "/placements", all));
        }),
        ANSWERING_A_CALL("PlaceSteps.add", false, scene -> {
            scene.admin().post("/jobs/" + scene.job + "/close").expect(200);
            scene.admin().post("/jobs/" + scene.job + "/calls").expect(201);
            return body -> scene.worker.signUp(scene.job);
        }),
        OFFER_OF_A_RELEASED_PLACE("Waitlist.offer", false, scene -> {
            scene.admin()
                    .patch(
                            "/jobs/" + scene.job,
                            Map.of(
                                    "startsAt",
                                    Employer.hour(2),
                                    "endsAt",
                                    Employer.hour(10),
                                    "closesAt",
                                    Employer.hour(2)))
                    .expect(200);
            long holder = scene.holder();
            long own = scene.worker.joinWaitlist(scene.job).expect(201).id();
            return body -> {
                scene.admin()
                        .patch("/jobs/" + scene.job, Map.of("confirmMinutes", 600, "releaseUnconfirmed", true))
                        .expect(200);
                Silence.of(holder);
                return scene.worker.get("/sign-ups/" + own);
            };
        }),
        LATE_ARRIVAL_BY_THE_SITES_CODE("TimeClock.arrive", false, scene -> {
            scene.after("no-show");
            scene.admin()
                    .patch("/jobs/" + scene.job, Map.of("selfCheckIn", true))
                    .expect(200);
            return body -> scene.worker.post(
                    "/site-punches",
                    Map.of(
                            "code",
                            scene.admin()
                                    .get("/jobs/" + scene.job + "/site-code")
                                    .text("code")));
        }),
        LATE_ARRIVAL("TimeClock.arrive", true, scene -> {
            long own = scene.after("no-show");
            return body -> scene.admin().post("/sign-ups/" + own + "/check-in", body);
        }),
        LATE_ARRIVAL_AT_THE_DOOR("TimeClock.arrive", false, scene -> {
            String code = scene.worker
                    .get("/sign-ups/" + scene.after("no-show") + "/ticket")
                    .text("code");
            return body -> scene.admin().post("/jobs/" + scene.job + "/check-ins", Map.of("code", code));
        }),
        UNDOING("Undoing.write", true, scene -> {
            long own = scene.after("cancel");
            return body -> scene.admin().post("/sign-ups/" + own + "/undo", body);
        }),
        HAND_OVER("Takeovers.take", false, scene -> {
            Client giver = scene.employer.worker();
            long offer = giver.post("/sign-ups/" + giver.signUp(scene.job).id() + "/hand-overs")
                    .expect(201)
                    .id();
            return body -> scene.worker.post("/hand-overs/" + offer + "/take");
        }),
        HAND_OVER_TURNED_BACK("Takeovers.refuse", false, scene -> {
            scene.admin()
                    .patch("/jobs/" + scene.job, Map.of("autoAdmit", false))
                    .expect(200);
            long offer = scene.worker
                    .post("/sign-ups/" + scene.worker.signUp(scene.job).id() + "/hand-overs")
                    .expect(201)
                    .id();
            scene.employer.worker().post("/hand-overs/" + offer + "/take").expect(201);
            return body -> scene.placeOr(scene.admin().post("/hand-overs/" + offer + "/refuse"));
        }),
        CREW("Crews.seat", false, scene -> {
            scene.admin().patch("/jobs/" + scene.job, Map.of("capacity", 2)).expect(200);
            Friends crew = Friends.gather(scene.job, List.of(scene.worker, scene.employer.member()));
            return body -> scene.placeOr(crew.signUp(false));
        }),
        DRAW("Draws.allot", false, scene -> {
            scene.admin()
                    .patch("/jobs/" + scene.job, Map.of("drawAt", Employer.hour(5)))
                    .expect(200);
            long own = scene.worker.signUp(scene.job).expect(201).id();
            return body -> {
                new Ballot(scene.employer, scene.job).drawSoon().awaitDraw();
                return scene.worker.get("/sign-ups/" + own);
            };
        }),
        LATE_ARRIVALS_IN_BULK("TimeClock.arrive", false, scene -> {
            long own = scene.after("no-show");
            return body -> Roster.checkInAll(scene.job, own);
        });

        final String through;
        final boolean overridable;

        @SuppressWarnings("ImmutableEnumChecker") // a lambda without state
        final Function<Scene, Function<Map<String, Object>, Object>> prepare;

        Way(String through, boolean overridable, Function<Scene, Function<Map<String, Object>, Object>> prepare) {
            this.through = through;
            this.overridable = overridable;
            this.prepare = prepare;
        }
    }

    /** A member, and a job with one place that has begun and still takes sign-ups. */
    static final class Scene implements AutoCloseable {
        final Employer employer = Employer.on(Cluster.first());
        final Client worker = employer.member();
        final long job = employer.shift(-1, 7, "capacity", 1, "closesAt", Employer.hour(6));

        Client admin() {
            return employer.admin();
        }

        String signUps() {
            return "/jobs/" + job + "/sign-ups";
        }

        Map<String, Object> naming(Map<String, Object> body, String... flags) {
            var all = new HashMap<>(body);
            all.put("workerId", worker.accountId());
            Stream.of(flags).forEach(flag -> all.put(flag, true));
            return all;
        }

        long holder() {
            return employer.worker().signUp(job).expect(201).id();
        }

        long offer() {
            long holder = holder();
            long own = worker.joinWaitlist(job).expect(201).id();
            admin().move(holder, "cancel").expect(200);
            return own;
        }

        long after(String move) {
            return admin().move(worker.signUp(job).expect(201).id(), move)
                    .expect(200)
                    .id();
        }

        void contract(Map<String, ?> terms) {
            employer.coordinator()
                    .put(employer.pathOf(worker.accountId()) + "/contract", terms)
                    .expect(200);
        }

        void impose(String rule) {
            Client coordinator = employer.coordinator();
            Consumer<Map<String, ?>> edit =
                    changes -> coordinator.patch("/jobs/" + job, changes).expect(200);
            Runnable step = rule.equals(OVERLAP)
                    ? () -> {
                        long other = employer.shift(30, 32);
                        employer.walkIn(other, worker.accountId());
                        coordinator
                                .patch("/jobs/" + other, Map.of("startsAt", Employer.hour(3)))
                                .expect(200);
                    }
                    : switch (OverridableRule.named(rule).orElseThrow()) {
                        case MEMBERS ->
                            () -> {
                                edit.accept(Map.of("visibility", "members"));
                                coordinator
                                        .delete(employer.pathOf(worker.accountId()))
                                        .expect(204);
                            };
                        case BLOCKED ->
                            () -> coordinator
                                    .patch(employer.pathOf(worker.accountId()), Map.of("blockedUntil", "2200-01-01"))
                                    .expect(200);
                        case NO_SHOWS ->
                            () -> {
                                coordinator
                                        .move(employer.walkIn(employer.shift(-50, -48), worker.accountId()), "no-show")
                                        .expect(200);
                                employer.rules("noShowLimit", 1);
                            };
                        case QUALIFICATION ->
                            () -> edit.accept(Map.of("requires", List.of(employer.qualification("Forklift"))));
                        case AGE -> () -> edit.accept(Map.of("minAge", 18));
                        case MINOR -> () -> employer.rules("minors", Map.of("underAge", 18, "maxMinutesPerDay", 60));
                        case QUESTIONS ->
                            () -> coordinator
                                    .post(
                                            employer.path() + "/questions",
                                            Map.of("label", "Size", "type", "text", "required", true))
                                    .expect(201);
                        case REST ->
                            () -> {
                                employer.walkIn(employer.shift(11, 19), worker.accountId());
                                employer.rules("minRestMinutes", 660);
                            };
                        case DAILY_HOURS -> () -> employer.rules("maxMinutesPerDay", 479);
                        case WEEKLY_HOURS -> () -> employer.rules("maxMinutesPerWeek", 479);
                        case YEARLY_DAYS -> () -> contract(Map.of("maxDaysPerYear", 10, "daysElsewhere", 10));
                        case MONTHLY_PAY -> () -> contract(Map.of("maxPayPerMonth", "159.99", "currency", "EUR"));
                        case CLIENT ->
                            () -> {
                                var customer = Customer.of(employer);
                                edit.accept(Map.of("clientId", customer.id()));
                                coordinator
                                        .put(customer.path() + "/unwanted/" + worker.accountId())
                                        .expect(204);
                            };
                    };
            step.run();
        }

        /** So many open jobs would push those of other tests off the front page. */
        @Override
        public void close() {
            admin().all("/jobs?organizationId=" + employer.id())
                    .forEach(made ->
                            admin().post("/jobs/" + made.get("id") + "/cancel").expect(200));
        }

        Object placeOr(Reply reply) {
            return reply.status() < 400 && hasAPlace() ? "a place" : reply;
        }

        boolean hasAPlace() {
            return employer.roster(job).stream()
                    .anyMatch(entry -> entry.get("workerId").asLong() == worker.accountId()
                            && SignUpStatus.valueOf(entry.get("status").asString())
                                    .occupiesPlace());
        }
    }

    @ParameterizedTest
    @EnumSource
    void aBarredWorkerGetsNoPlaceUnlessACoordinatorOverridesTheRule(Way way) {
        List<String> rules = Stream.concat(
                        Stream.of(OverridableRule.values()).map(OverridableRule::slug), Stream.of(OVERLAP, "none"))
                .toList();
        rules.parallelStream().forEach(rule -> {
            try (var scene = new Scene()) {
                check(way, rule, scene);
            }
        });
    }

    private static void check(Way way, String rule, Scene scene) {
        Function<Map<String, Object>, Object> step = way.prepare.apply(scene);
        if (rule.equals("none")) {
            assertThat(outcomeOf(step.apply(Map.of())))
                    .isEqualTo(way == Way.JOINING_THE_LINE ? "WAITLISTED" : "a place");
            return;
        }
        scene.impose(rule);

        assertThat(outcomeOf(step.apply(Map.of()))).as("%s on %s", rule, way).isEqualTo(expected(way, rule));
        assertThat(scene.hasAPlace())
                .as("%s on %s", rule, way)
                .isEqualTo(way == Way.ACCEPTING || way == Way.ACCEPTING_BY_THE_LINK);
        if (FROM_THE_LINE.contains(way)) {
            assertThat(String.join("\n", scene.worker.get("/me/notices").json().findValuesAsString("text")))
                    .contains(
                            rule.equals(OVERLAP)
                                    ? "another shift"
                                    : scene.worker
                                            .get("/jobs/" + scene.job + "/eligibility")
                                            .text("/objections/0/detail"));
        } else if (way.overridable) {
            assertThat(outcomeOf(step.apply(Map.of("override", true, "reason", "Agreed"))))
                    .as("%s overridden on %s", rule, way)
                    .isEqualTo(rule.equals(OVERLAP) ? OVERLAP : "a place");
        }
    }

    /** A new caller of {@link SignUpWriter} goes into {@link Way}, or here if it can never give a place. */
    @Test
    void noPathIsLeftOut() {
        Set<String> giveNoPlace = Set.of(
                "Waitlist.settle",
                "PlaceSteps.leaveTheLine",
                "UrgentCalls.start",
                "Confirmations.answer",
                "ConfirmationSweep.write",
                "TimeClock.finish",
                "TimeClock.finishWhoHasLeft",
                "TimeClock.follow",
                "TimeClock.release",
                "TimeClock.withdraw",
                "WorkedTimes.correct",
                "WorkedTimes.approve",
                "RosterFinishing.finishAll",
                "SignUpWarmUp.seat",
                "SignUpPersonalData.withdraw",
                "CancelledJobs.follow");
        assertThat(new ClassFileImporter()
                        .importPath("target/classes").get(SignUpWriter.class).getMethodCallsToSelf().stream()
                                .filter(call -> !call.getOriginOwner().isEquivalentTo(SignUpWriter.class))
                                .filter(call -> !call.getName().equals("makingWayFor"))
                                .map(call -> call.getOriginOwner().getSimpleName() + "."
                                        + call.getOrigin().getName())
                                .collect(Collectors.toSet()))
                .containsExactlyInAnyOrderElementsOf(Sets.union(
                        giveNoPlace,
                        Stream.of(Way.values()).map(way -> way.through).collect(Collectors.toSet())));
        assertThat(Rules.ALL)
                .as(
                        "one rule for each bar, a second for minors, overlap, a disabled account, and early access, which EarlyAccessIT tries")
                .hasSize(OverridableRule.values().length + 4);
    }

    private static String expected(Way way, String rule) {
        if (FROM_THE_LINE.contains(way)
                || (way == Way.JOINING_THE_LINE && rule.matches("overlap|rest|.*-hours|yearly-days|monthly-pay"))) {
            return "WAITLISTED";
        }
        return rule.equals("members")
                        && (way == Way.SIGN_UP
                                || way == Way.ANSWERING_A_CALL
                                || way == Way.JOINING_THE_LINE
                                || way == Way.HAND_OVER)
                ? "not-found"
                : rule;
    }

    private static String outcomeOf(Object answer) {
        if (!(answer instanceof Reply reply)) {
            return answer.toString();
        } else if (reply.status() >= 400) {
            return reply.json().path("rule").asString(reply.outcome());
        }
        return SignUpStatus.valueOf(reply.text("status")).occupiesPlace() ? "a place" : reply.text("status");
    }

    /** A class of its own, because a node cannot load this one. */
    static final class Roster {
        private Roster() {}

        /** Only the roster's page does this. */
        static String checkInAll(long job, long signUp) {
            return inside(() -> Inside.bean(Moves.class)
                    .makeAll(
                            new Caller(1, 0, true, Set.of(), null),
                            job,
                            Move.CHECK_IN,
                            List.of(signUp),
                            Moves.MoveDetails.NONE));
        }

        static String acceptByLink(long signUp) {
            return inside(() -> Inside.bean(Offers.class)
                    .answer(Inside.bean(SignUpCodes.class).of(SignUpCodes.Use.OFFER, signUp), true));
        }

        private static String inside(Inside.Action step) {
            return Cluster.first().inside(() -> {
                try {
                    step.run();
                    return "a place";
                } catch (Refusal refusal) {
                    return String.valueOf(
                            refusal.facts().getOrDefault("rule", refusal.code().slug()));
                }
            });
        }
    }
}
