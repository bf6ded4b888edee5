package io.muster.faults.every;

import static org.awaitility.Awaitility.await;

import io.muster.delivery.partner.FakePartner;
import io.muster.money.billing.Customer;
import io.muster.money.payrun.Agency;
import io.muster.people.account.Owner;
import io.muster.people.account.factor.Authenticator;
import io.muster.staffing.allocation.ballot.Ballot;
import io.muster.staffing.allocation.crew.Friends;
import io.muster.testing.Client;
import io.muster.testing.Employer;
import io.muster.testing.Reply;
import io.muster.testing.SmsProviders;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.Supplier;

/** Each kind of write: what it needs, made afresh, and the request, which can be sent again. */
enum Write {
    SIGN_UP(at -> {
        long job = at.job();
        return asking(() -> at.ann().signUp(job));
    }),

    SIGN_UP_WITH_A_KEY(at -> {
        long job = at.job();
        Client ann = at.ann().with("Idempotency-Key", UUID.randomUUID().toString());
        return asking(() -> ann.signUp(job));
    }),

    /** It also makes the worker a member, and a partner hears of it. */
    FIRST_SIGN_UP(at -> {
        Employer employer = Employer.on(at.node());
        long job = employer.job(1, "autoAdmit", true);
        Client stranger = employer.worker();
        at.newPartner().subscribeTo(employer);
        return asking(() -> stranger.signUp(job));
    }),
    WAITLIST(at -> {
        long job = at.job();
        at.place(at.ann(), job);
        return asking(() -> at.ben().joinWaitlist(job));
    }),

    /** A place is reserved, and must be given back, because the worker has another at that time. */
    COMPENSATION(at -> {
        Map<String, Object> twins = at.employer().draft(1);
        at.place(at.ann(), at.coordinator().post("/jobs", twins).expect(201).id());
        long job = at.coordinator().post("/jobs", twins).expect(201).id();
        return asking(() -> at.ann().signUp(job));
    }),

    OFFER(at -> {
        long job = at.job();
        long place = at.place(at.ann(), job);
        at.ben().joinWaitlist(job).expect(201);
        return asking(() -> at.ann().move(place, "cancel"));
    }),

    ACCEPT(at -> {
        long job = at.job();
        long place = at.place(at.ann(), job);
        long waiting = at.ben().joinWaitlist(job).expect(201).id();
        at.ann().move(place, "cancel").expect(200);
        return asking(() -> at.ben().move(waiting, "accept"));
    }),

    HAND_OVER(at -> {
        long job = at.job();
        long place = at.place(at.ann(), job);
        at.ben().joinWaitlist(job).expect(201);
        return asking(() -> at.ann().post("/sign-ups/" + place + "/hand-overs"));
    }),

    TAKE_OVER(at -> {
        long offer = at.ann()
                .post("/sign-ups/" + at.place(at.ann(), at.job()) + "/hand-overs")
                .expect(201)
                .id();
        return asking(() -> at.ben().post("/hand-overs/" + offer + "/take"));
    }),
    SWAP(at -> {
        long swap = at.ann()
                .post(
                        "/sign-ups/" + at.place(at.ann(), at.job()) + "/hand-overs",
                        Map.of(
                                "forSignUpId",
                                at.place(at.ben(), at.job()),
                                "toWorkerId",
                                at.ben().accountId()))
                .expect(201)
                .id();
        return asking(() -> at.ben().post("/hand-overs/" + swap + "/take"));
    }),

    CREW(at -> {
        Friends crew = Friends.gather(at.employer().job(2, "autoAdmit", true), List.of(at.ann(), at.ben()));
        return asking(() -> crew.signUp(false));
    }),

    /** Nobody asks for it: its time comes, and the sweep tries until it is made. */
    DRAW(at -> {
        long job = Ballot.of(at.employer(), 1).jobId();
        // New ones, whom the records do not tell apart, because either can win.
        at.employer().workers(2).forEach(worker -> at.place(worker, job));
        return () -> {
            at.database().update("UPDATE job SET draw_at = NOW(6) WHERE id = ? AND draw_at > NOW(6)", job);
            await().until(() -> at.records().holds("SELECT id FROM job WHERE drawn AND id = " + job));
            return "drawn";
        };
    }),

    /** With an offer that it takes back. */
    CALL(at -> {
        long job = at.job();
        long place = at.place(at.ann(), job);
        at.ben().joinWaitlist(job).expect(201);
        at.ann().move(place, "cancel").expect(200);
        return asking(() -> at.coordinator()
                .post(
                        "/jobs/" + job + "/calls",
                        Map.of("members", Map.of("accountIds", List.of(at.ann().accountId())))));
    }),
    /** One place of two, so that the call goes on. */
    CALL_ANSWERED(at -> {
        long job = at.employer().job(2);
        at.coordinator().post("/jobs/" + job + "/close").expect(200);
        at.coordinator()
                .post(
                        "/jobs/" + job + "/calls",
                        Map.of("members", Map.of("accountIds", List.of(at.ann().accountId()))))
                .expect(201);
        return asking(() -> at.ann().signUp(job));
    }),
    CONFIRM(at -> {
        long place = at.place(at.ann(), at.job());
        return asking(() -> at.ann().move(place, "confirm"));
    }),
    /** Nobody asks for it: the time to answer runs out, and the place is offered to the line. */
    RELEASE(at -> {
        long job = at.employer().startingIn(600, 1, "confirmMinutes", 1200, "releaseUnconfirmed", true);
        long place = at.place(at.employer().worker(), job);
        at.employer().worker().joinWaitlist(job).expect(201);
        return () -> {
            at.database()
                    .update(
                            "UPDATE sign_up SET confirmed_at = NULL, confirm_by = created_at, release_at = created_at WHERE id = ? AND status = 'ADMITTED'",
                            place);
            await().until(() ->
                    at.records().holds("SELECT id FROM sign_up WHERE status = 'CANCELLED' AND id = " + place));
            return "released";
        };
    }),
    PLACEMENTS(at -> {
        long job = at.employer().job(2);
        Map<String, ?> both =
                Map.of("workerIds", List.of(at.ann().accountId(), at.ben().accountId()));
        return asking(() -> at.coordinator().post("/jobs/" + job + "/placements", both));
    }),
    SITE_PUNCH(at -> {
        long job = at.employer().startingIn(10, 1, "selfCheckIn", true);
        Client worker = at.employer().worker();
        at.place(worker, job);
        Map<String, ?> scan = Map.of(
                "code",
                at.coordinator().get("/jobs/" + job + "/site-code?printed=true").text("code"));
        return asking(() -> worker.post("/site-punches", scan));
    }),
    UNDO(at -> {
        long place = at.place(at.ann(), at.job());
        at.coordinator().move(place, "cancel").expect(200);
        return asking(
                () -> at.coordinator().post("/sign-ups/" + place + "/undo", Map.of("expectedStatus", "CANCELLED")));
    }),

    FINISH(at -> {
        long place = at.employer()
                .atWork(
                        new Agency(at.employer()).job(at.nextDay(), "shiftRate", "100"),
                        at.ben().accountId());
        return asking(() -> at.coordinator().move(place, "finish"));
    }),

    PAY_RUN(at -> {
        var agency = new Agency(at.employer());
        int day = at.nextDay();
        agency.worked(at.ann(), day, "shiftRate", "100");
        agency.adjust(at.ann(), "bonus", "5").expect(201);
        return asking(() -> agency.run(day, day));
    }),

    PAID(at -> {
        var agency = new Agency(at.employer());
        int day = at.nextDay();
        agency.worked(at.ann(), day, "shiftRate", "100");
        long run = agency.run(day, day).expect(201).id();
        return asking(() -> agency.close(run, "paid"));
    }),

    BILL(at -> {
        var customer = Customer.of(at.employer());
        int day = at.nextDay();
        customer.worked(at.ann(), day, "billingRate", "28");
        return asking(() -> customer.bill(day, day));
    }),
    BILL_VOIDED(at -> {
        long bill = Customer.of(at.employer()).billed(at.ann(), at.nextDay());
        return asking(() -> at.coordinator().post("/bills/" + bill + "/void"));
    }),
    SIGN_OFF(at -> {
        long shift = Customer.of(at.employer()).worked(at.ann(), at.nextDay(), "billingRate", "28");
        long job = at.coordinator().get("/sign-ups/" + shift).number("jobId");
        return asking(() -> at.coordinator().post("/jobs/" + job + "/sign-off", Map.of("signedBy", "Site manager")));
    }),
    JOB_IMPORT(at -> {
        String rota = "Title,Start,End,Capacity\n"
                + ("Bar " + UUID.randomUUID() + ",2099-01-01 08:00,2099-01-01 16:00,3\n").repeat(2);
        return importing(() -> at.coordinator().post(at.employer().path() + "/job-imports?timeZone=UTC", rota));
    }),

    MEMBER_IMPORT(at -> {
        String list = "Name,Phone\nAnn," + Employer.newNumber() + "\nBen," + Employer.newNumber();
        return importing(() -> at.coordinator().post(at.employer().path() + "/member-imports", list));
    }),

    JOB_BY_KEY(at -> {
        String path = at.employer().path() + "/jobs/by-external-id/" + UUID.randomUUID();
        Map<String, Object> draft = at.employer().draft(1);
        return asking(() -> at.coordinator().put(path, draft));
    }),

    CODE(at -> {
        String number = at.numberOfANewAccount();
        return asking(() -> at.node().anonymous().fromElsewhere().post("/phone-codes", Map.of("phone", number)));
    }),

    CODE_USED(at -> {
        String number = at.numberOfANewAccount();
        Client owner = at.node().anonymous().fromElsewhere();
        owner.post("/phone-codes", Map.of("phone", number)).expect(202);
        Map<String, String> proof =
                Map.of("phone", number, "code", SmsProviders.awaitCode(number, 1), "password", Owner.PASSWORD);
        return asking(() -> owner.post("/phone-codes/confirm", proof));
    }),

    PAYOUT_DETAILS(at -> {
        String path = at.employer().pathOf(at.employer().member().accountId()) + "/payout";
        return asking(() -> at.coordinator().put(path, Map.of("holder", "Ann", "iban", "DE89370400440532013000")));
    }),
    ALERT(at -> {
        Client member = at.employer().member();
        return asking(() -> member.put("/me/alerts/" + at.employer().id(), Map.of()));
    }),
    PUSH_SUBSCRIPTION(at -> {
        Client worker = at.employer().worker();
        return asking(() -> worker.post("/me/push-subscriptions", at.push().subscription()));
    }),
    LOGO(at -> asking(Employer.on(at.node())::putLogo)),
    FEATURES(at -> {
        Employer employer = Employer.on(at.node());
        return asking(() -> employer.coordinator().patch(employer.path(), Map.of("features", List.of("teams"))));
    }),
    SECOND_FACTOR(at -> {
        Client login = at.node().anonymous().logIn(Owner.on(at.node()).email(), Owner.PASSWORD);
        Reply begun = login.post("/me/one-time-passwords").expect(201);
        return asking(() -> Authenticator.confirm(login, begun));
    }),
    RECOVERY_CODE(at -> {
        Authenticator app = Authenticator.of(at.node(), Owner.on(at.node()));
        String link = at.employer()
                .admin()
                .post("/accounts/" + app.owner().id() + "/login-links")
                .expect(201)
                .text("url");
        String pending = at.node()
                .anonymous()
                .post("/login-links/confirm", Map.of("token", link.replaceFirst(".*=", "")))
                .expect(201)
                .text("token");
        Map<String, String> proof =
                Map.of("token", pending, "code", app.recoveryCodes().get(0));
        return asking(() -> at.node().anonymous().post("/tokens/confirm", proof));
    }),
    SECOND_FACTORS_REMOVED(at -> {
        long owner = Authenticator.of(at.node(), Owner.on(at.node())).owner().id();
        return asking(() -> at.employer().admin().delete("/accounts/" + owner + "/second-factors"));
    }),
    /** Of somebody on the staff, so that the access log has it. */
    LOGIN(at -> {
        Owner owner = Owner.on(at.node());
        at.employer()
                .admin()
                .put(Employer.on(at.node()).path() + "/coordinators/" + owner.id())
                .expect(204);
        return asking(() -> at.node().anonymous().tryLogIn(owner.email(), Owner.PASSWORD));
    }),
    NEW_TOKEN(at -> asking(() -> at.coordinator()
            .post(
                    "/accounts/" + at.coordinator().accountId() + "/tokens",
                    Map.of(
                            "name",
                            "Sync",
                            "scope",
                            "organization:" + at.employer().id())))),
    TOKEN_REVOKED(at -> {
        String tokens = "/accounts/" + at.coordinator().accountId() + "/tokens";
        long token = at.coordinator()
                .post(tokens, Map.of("name", "Sync"))
                .expect(201)
                .id();
        return asking(() -> at.coordinator().delete(tokens + "/" + token));
    }),
    SAFEGUARD(at -> {
        Employer employer = Employer.on(at.node());
        return asking(
                () -> employer.coordinator().patch(employer.path() + "/safeguards", Map.of("secondPerson", true)));
    }),
    RETENTION(at -> {
        Employer employer = Employer.on(at.node());
        return asking(() -> employer.coordinator()
                .put(employer.path() + "/retention", Map.of("memberMonths", 12, "payMonths", 120)));
    }),
    CLOSING(at -> {
        Employer employer = Employer.on(at.node());
        employer.member();
        return asking(() -> employer.coordinator().post(employer.path() + "/close", Map.of("forGood", false)));
    }),
    STAY(at -> {
        Employer employer = Employer.on(at.node());
        Client member = employer.member();
        employer.coordinator()
                .post(employer.path() + "/close", Map.of("forGood", false))
                .expect(200);
        return asking(() -> member.delete(employer.path() + "/farewells/" + member.accountId()));
    }),
    /** Nobody asks for it: the day comes for somebody whom another organization knows too. */
    FORGETTING(at -> {
        Employer employer = Employer.on(at.node());
        Client member = at.employer().member();
        new Agency(employer).worked(member, 1, "shiftRate", "100");
        employer.coordinator()
                .post(employer.path() + "/close", Map.of("forGood", false))
                .expect(200);
        String own = " WHERE organization_id = " + employer.id();
        return () -> {
            if (at.database().update("UPDATE farewell SET due_at = told_at" + own) > 0) {
                at.database().update("UPDATE retention SET due_at = '2000-01-01'" + own);
            }
            await().until(() -> !at.records().holds("SELECT 1 FROM retention" + own + " AND due_at < NOW(6)")
                    && !at.records().holds("SELECT id FROM farewell" + own));
            return "forgotten";
        };
    }),
    /** Nobody asks for it: the day comes on which an organization ends. */
    DELETION(at -> {
        Employer employer = Employer.on(at.node());
        employer.coordinator()
                .post(employer.path() + "/close", Map.of("forGood", true))
                .expect(200);
        return () -> {
            at.database()
                    .update(
                            "UPDATE retention SET closes_at = '2000-01-01', due_at = closes_at WHERE organization_id = ?",
                            employer.id());
            await().until(() -> !at.records().holds("SELECT id FROM organization WHERE id = " + employer.id()));
            return "deleted";
        };
    }),
    /** The partner revokes a refresh token that is used twice, so a second token must follow from the first. */
    CREDENTIAL_REFRESH(at -> {
        FakePartner partner = at.newPartner();
        Client admin = at.employer().admin();
        String credential = "/credentials/" + partner.environment;
        admin.put(credential, partner.login("grant", "refresh_token", "refreshToken", "refresh-0"))
                .expect(201);
        return () -> {
            Reply token = admin.get(credential + "/token");
            return token.status() == 200 ? token.text("accessToken") : outcomeOf(token);
        };
    });

    static final String UNKNOWN = "503";

    @SuppressWarnings("ImmutableEnumChecker") // none has a state
    private final Function<Workshop, Supplier<String>> preparation;

    Write(Function<Workshop, Supplier<String>> preparation) {
        this.preparation = preparation;
    }

    /** Returns the request, which gives its outcome, or {@link #UNKNOWN} where the caller is told to ask again. */
    Supplier<String> prepare(Workshop workshop) {
        return preparation.apply(workshop);
    }

    /** Only a secret's hash is kept, so one that its caller has missed cannot be told again. */
    boolean aRepeatMakesAnother() {
        return this == LOGIN || this == NEW_TOKEN;
    }

    /** Its many statements each wait for a sweep's next turn. */
    boolean takesLong() {
        return this == FORGETTING || this == DELETION;
    }

    private static Supplier<String> asking(Supplier<Reply> request) {
        return () -> outcomeOf(request.get());
    }

    private static Supplier<String> importing(Supplier<Reply> request) {
        return () -> {
            Reply reply = request.get();
            return reply.status() == 201 ? "created " + reply.number("created") : outcomeOf(reply);
        };
    }

    private static String outcomeOf(Reply reply) {
        return (reply.status() == 503 && reply.header("Retry-After") != null)
                        || reply.outcome().equals("request-in-flight")
                ? UNKNOWN
                : reply.outcome();
    }
}
