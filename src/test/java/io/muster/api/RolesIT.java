package io.muster.api;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.money.billing.Customer;
import io.muster.money.payrun.Agency;
import io.muster.people.account.Owner;
import io.muster.testing.Client;
import io.muster.testing.Employer;
import io.muster.testing.OverHttp;
import io.muster.testing.Reply;
import io.muster.testing.Smtp;
import io.muster.web.AdminViews;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Every role against every route, page and download, inside and outside its team. The tables here are written from the manual, and not from the code's. */
class RolesIT extends OverHttp {

    private static final String ORG = "/organizations/\\{id}";
    private static final String MEMBER = ORG + "/members/\\{accountId}";
    private static final String EVERY_READER = "lead dispatcher bookkeeper";

    /** The first pattern that fits a route has the roles that may use it. Any other is as open to them as to a plain member. */
    private static final List<Map.Entry<String, String>> ROUTES = List.of(
            Map.entry(
                    "POST /jobs/.*/check-(ins|outs)|GET /jobs/.*/site-code|POST /sign-ups/.*/(check-in|finish)|GET "
                            + ORG + "/desk|.*/arrival|.*/hand-outs.*",
                    "door teamDoor lead dispatcher"),
            Map.entry("GET " + MEMBER + "/hours", "door teamDoor " + EVERY_READER),
            Map.entry(
                    ".*/sign-off|GET .*/(clients(/\\{clientId})?|disputes|premiums|holidays|standing-deductions|contract)",
                    "dispatcher bookkeeper"),
            Map.entry(".*/(unwanted|orders).*", "dispatcher"),
            Map.entry(".*/queries|GET /accounts/.*", ""),
            Map.entry(
                    ".*/(clients|bills|receivables|reports|premiums|holidays|standing-deductions|contract|pay-queries).*",
                    "bookkeeper"),
            Map.entry(
                    ".*/(pay-runs|adjustments|payer|payout|billing\\.\\w+|pay\\.\\w+)(/.*)?|GET " + MEMBER
                            + "/balances",
                    "bookkeeper"),
            Map.entry(
                    ".*/by-external-id/.*|POST " + MEMBER
                            + "/(accept|login-links|merge)|POST /sign-ups/.*/(leave|hand-overs)|POST /hand-overs/.*/(take|decline)",
                    ""),
            Map.entry(
                    "GET (/jobs/\\{id}/(sign-ups|history|calls|roster.*)|/sign-ups/\\{id}(/history|/punches)?|/hand-overs/\\{id})",
                    EVERY_READER),
            Map.entry(
                    "GET " + ORG + "/(board|announcement|teams|tags|members(\\.\\w+)?|(roster|plan)\\.\\w+)|GET "
                            + MEMBER + "(/sign-ups|/credits|/reliability)?",
                    EVERY_READER),
            Map.entry("POST /sign-ups/.*/(approve|override)", "dispatcher"),
            Map.entry(
                    "\\w+ /(jobs|sign-ups/.*|jobs/.*|hand-overs/.*)|GET /crews/.*|\\w+ " + ORG
                            + "/(plan/.*|gaps|hand-overs|messages)|GET " + MEMBER + "/answers",
                    "lead dispatcher"),
            Map.entry(
                    "\\w+ " + ORG
                            + "/(members.*|member-\\w+|job-imports|teams/.*/members/.*|join-links.*|invitations.*|qualifications.*|blocks.*|day-list.*|flagged-sign-ups|ending-certificates)|GET "
                            + ORG + "/rules.*",
                    "dispatcher"));

    private static final Map<String, String> PAGES = Map.of(
            "door|doors|desk|site-code",
            "door teamDoor lead dispatcher",
            "admin|board|share|jobs|calendar|plan|door-lists|organizations|job|waitlist|history|sign-up|members|member",
            EVERY_READER,
            "new|shifts|edit|repeat|finish|message|pick|gaps|hand-overs",
            "lead dispatcher",
            "import|rules|qualification|join-links|poster|member-import|day-list",
            "dispatcher",
            "pay|pay-runs|pay-run|worker-pay|bills|bill|premiums|queries|reports",
            "bookkeeper",
            "clients|client|sign-off",
            "dispatcher bookkeeper");

    /** What is in the records, and the roles that may ever be shown it. */
    private static final Map<String, String> SECRETS = Map.of(
            "Asthma", "",
            "Owes us a torch", "dispatcher",
            "DE89370400440532013000", "bookkeeper",
            "77.77", "bookkeeper",
            "13.57", "dispatcher bookkeeper",
            "Vegan", "lead dispatcher",
            "Gwen Gate", "door dispatcher bookkeeper");

    /** One of each record in one team. */
    record InTeam(long team, long job, long pending, long finished, long member, long handOver, long crew) {}

    private InTeam bar;
    private InTeam gate;
    private long run;
    private long bill;

    @BeforeEach
    void twoTeams() {
        long medical = employer.question("Medical", "text");
        long diet = employer.question("Diet", "text", "onRosters", true);
        bar = team("Bar", "Bea Bar", 1, medical, diet);
        gate = team("Gate", "Gwen Gate", 2, medical, diet);
        run = new Agency(employer).run(1, 2).expect(201).id();
        bill = Customer.of(employer, "billingRate", "77.77").billed(employer.worker(), 40);
    }

    @ParameterizedTest
    @ValueSource(strings = {"door", "teamDoor", "lead", "dispatcher", "bookkeeper"})
    void everyRoute(String role) {
        Client staff = staff(role);
        Client plain = employer.member();
        var wrong = new ArrayList<String>();
        List<String> routes = Routes.inTheCode().stream()
                .filter(route -> !route.matches("\\w+ /(me|tokens).*|POST /jobs/\\{id}/(sign-ups|crews|answers)"))
                .sorted(Comparator.comparing(
                                (String route) -> route.startsWith("GET") ? 0 : route.startsWith("DELETE") ? 2 : 1)
                        .thenComparing(route -> route))
                .toList();
        for (InTeam team : isInATeam(role) ? List.of(gate, bar) : List.of(bar)) {
            for (String route : routes) {
                boolean aboutATeam = route.matches("\\w+ /(jobs|sign-ups|hand-overs|crews).*|.*\\{accountId}.*");
                Reply reply = send(staff, route, team);
                boolean granted = ROUTES.stream()
                                .filter(rule -> route.matches(rule.getKey()))
                                .findFirst()
                                .map(rule -> has(rule.getValue(), role))
                                .orElse(false)
                        && !(team.equals(gate) && aboutATeam);
                boolean refused = reply.status() == 403
                        || (team.equals(gate)
                                && route.contains("{accountId}")
                                && reply.body().contains("no member " + gate.member()));
                if (refused == (granted || send(plain, route, team).status() != 403) || reply.status() >= 500) {
                    wrong.add(
                            route + (team.equals(gate) ? " outside: " : ": ") + reply.status() + " " + reply.outcome());
                }
                leaks(role, route, reply).forEach(wrong::add);
            }
        }
        assertThat(wrong).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"door", "teamDoor", "lead", "dispatcher", "bookkeeper"})
    void everyPageAndDownloadAndNoLinkLeadsToARefusal(String role) {
        Client browser = staff(role).inBrowser();
        var wrong = new ArrayList<String>();
        var links = new TreeSet<String>();
        for (InTeam team : List.of(bar, gate)) {
            var allowed = new LinkedHashMap<String, String>();
            var addresses = new ArrayList<>(AdminViews.addresses(admin, team.job(), team.finished(), team.member()));
            long pastJob = coordinator.get("/sign-ups/" + team.finished()).number("jobId");
            Stream.of("job", "history", "finish", "edit")
                    .forEach(page -> addresses.add("/admin/" + page + "?id=" + pastJob));
            addresses.forEach(address -> allowed.put(
                    address,
                    PAGES.entrySet().stream()
                            .filter(pages -> address.matches(".*/(" + pages.getKey() + ")(\\?.*)?"))
                            .map(Map.Entry::getValue)
                            .findAny()
                            .orElse("")));
            String download = "/admin/download?format=csv&";
            String period = download + "organization=" + employer.id() + "&from=2020-06-01&to=2020-06-30";
            Stream.of(
                            download + "job=" + team.job(),
                            download + "members=" + employer.id(),
                            period + "&plan=true",
                            period + "&rosters=true")
                    .forEach(address -> allowed.put(address, EVERY_READER));
            Stream.of(
                            period,
                            period + "&bill=true",
                            download + "run=" + run,
                            download + "payroll=true&run=" + run,
                            download + "lines=" + bill,
                            period + "&by=client")
                    .forEach(address -> allowed.put(address, "bookkeeper"));
            allowed.put(period + "&day=2020-06-02", "dispatcher");
            allowed.put("/certificate?organization=" + employer.id() + "&member=" + team.member(), "dispatcher");
            allowed.forEach((address, roles) -> {
                Reply reply = browser.get("/" + address);
                boolean opens = has(roles, role)
                        && !(team.equals(gate) && isInATeam(role) && address.matches(".*[?&](id|job)=.*"));
                if (opens
                        ? reply.status() != 200
                        : !List.of(403, 404).contains(reply.status())
                                && !(address.equals("/admin") && reply.status() == 303)) {
                    wrong.add(address + (team.equals(gate) ? " outside: " : ": ") + reply.status());
                }
                leaks(role, address, reply).forEach(wrong::add);
                Pattern.compile("href=\"(/(admin|certificate)[^\"#]*)")
                        .matcher(reply.status() == 200 ? reply.body() : "")
                        .results()
                        .forEach(link -> links.add(link.group(1).replace("&amp;", "&")));
            });
        }
        for (String link : links) {
            Reply reply = browser.get("/" + link);
            if (reply.status() >= 400) {
                wrong.add("the link " + link + ": " + reply.status());
            }
            leaks(role, link, reply).forEach(wrong::add);
        }
        assertThat(wrong).isEmpty();
        assertThat(links).isNotEmpty();
    }

    @Test
    void aLeadPlansAndRunsTheirOwnJobsAndSetsNoMoney() {
        Client lead = staff("lead");
        String job = "/jobs/" + bar.job();
        assertThat(lead.patch(job, Map.of("capacity", 9))
                        .expect(200)
                        .json()
                        .get("billingRate")
                        .isNull())
                .isTrue();
        assertThat(coordinator.get(job).texts("capacity", "billingRate")).containsExactly("9", "77.77");
        for (Map<String, ?> change : List.<Map<String, ?>>of(
                Map.of("teamId", gate.team()),
                Collections.singletonMap("teamId", null),
                Map.of("hourlyRate", "99"),
                Map.of("billingRate", "77.77"),
                Map.of("creditFactor", "3"))) {
            lead.patch(job, change).expect(403, "forbidden");
            lead.patch(job + "/and-later", change).expect(403, "forbidden");
        }
        lead.post("/jobs", employer.draft(1)).expect(403, "forbidden");
        lead.post("/jobs", employer.draft(1, "teamId", bar.team(), "hourlyRate", "5", "currency", "EUR"))
                .expect(403, "forbidden");
        lead.post(employer.path() + "/plan/close", Map.of("jobs", Map.of("jobIds", List.of(bar.job(), gate.job()))))
                .expect(403, "forbidden");
        Reply copy = lead.post(job + "/copy", Map.of("date", "2200-01-01")).expect(201);
        lead.post("/jobs/" + copy.id() + "/reopen").expect(200);
        assertThat(coordinator.get("/jobs/" + copy.id()).texts("teamId", "billingRate"))
                .containsExactly(String.valueOf(bar.team()), "77.77");
        lead.post("/jobs/" + copy.id() + "/sign-ups", Map.of("workerId", gate.member()))
                .expect(403, "forbidden");
        lead.post(
                        "/jobs/" + copy.id() + "/sign-ups",
                        Map.of("workerId", bar.member(), "override", true, "reason", "Needed"))
                .expect(403, "forbidden");
        lead.post("/jobs/" + copy.id() + "/sign-ups", Map.of("workerId", bar.member()))
                .expect(201);

        String shift = "/sign-ups/" + bar.finished();
        lead.post(shift + "/correct", Map.of("hourlyRate", "50", "reason", "Generous"))
                .expect(403, "forbidden");
        Reply corrected = lead.post(shift + "/correct", Map.of("breakMinutes", 30, "reason", "Lunch"))
                .expect(200);
        assertThat(corrected.json().at("/pay/paidMinutes").asInt()).isEqualTo(450);
        assertThat(corrected.json().at("/pay/amount").isNull()).isTrue();
        assertThat(Stream.of(
                                copy,
                                corrected,
                                lead.get(shift + "/history"),
                                lead.post(job + "/repeat", Map.of("dates", List.of("2200-02-02"), "dryRun", true)))
                        .flatMap(reply -> leaks("lead", "", reply)))
                .isEmpty();
        assertThat(lead.post(employer.path() + "/messages", Map.of("members", Map.of(), "subject", "Hi", "text", "All"))
                        .expect(200)
                        .number("recipients"))
                .as("their member and themselves")
                .isEqualTo(2);
    }

    @Test
    void capsAreTheOrganizationsWhicheverTeamsTheHoursAreIn() {
        employer.rules("maxMinutesPerDay", 600);
        Client both = employer.inTeam(gate.team(), "member", employer.inTeam(bar.team(), "member", employer.member()));
        both.signUp(employer.job(
                        1, "teamId", bar.team(), "startsAt", "2150-01-05T00:00:00Z", "endsAt", "2150-01-05T08:00:00Z"))
                .expect(201);
        long later = employer.job(
                1, "teamId", gate.team(), "startsAt", "2150-01-05T10:00:00Z", "endsAt", "2150-01-05T18:00:00Z");
        both.signUp(later).expectBarredBy("daily-hours");
        employer.inTeam(gate.team(), "lead", employer.member())
                .post("/jobs/" + later + "/sign-ups", Map.of("workerId", both.accountId()))
                .expectBarredBy("daily-hours");
    }

    @Test
    void aDispatcherGivesNoRoleAndFindsNoWayIntoAnAccount() {
        Client dispatcher = staff("dispatcher");
        Client lead = staff("lead");
        String own = employer.pathOf(dispatcher.accountId());
        String listed = employer.pathOf(
                employer.listed("Name,Email\nLi Na," + Employer.newAddress()).get(0));
        assertThat(List.of(
                        dispatcher.patch(own, Map.of("role", "coordinator")),
                        dispatcher.patch(own, Map.of("role", "bookkeeper")),
                        dispatcher.put(
                                employer.path() + "/teams/" + bar.team() + "/members/" + bar.member(),
                                Map.of("role", "lead")),
                        dispatcher.delete(employer.path() + "/teams/" + bar.team() + "/members/" + lead.accountId()),
                        dispatcher.delete(employer.pathOf(lead.accountId())),
                        dispatcher.delete(employer.pathOf(coordinator.accountId())),
                        dispatcher.post(
                                employer.path() + "/invitations",
                                Map.of("email", Employer.newAddress(), "role", "coordinator")),
                        dispatcher.patch(listed, Map.of("phone", Employer.newNumber())),
                        dispatcher.post(
                                employer.path() + "/member-imports",
                                ("Name,Email,IBAN\nMe," + Employer.newAddress() + ",DE89370400440532013000"))))
                .allSatisfy(reply -> reply.expect(403, "forbidden"));
        dispatcher
                .post(
                        employer.path() + "/members",
                        Map.of(
                                "name",
                                "Li Na",
                                "email",
                                coordinator.get(listed).text("email"),
                                "phone",
                                Employer.newNumber()))
                .expect(200);
        assertThat(coordinator.get(listed).json().get("phone").isNull()).isTrue();
        dispatcher
                .post(employer.path() + "/member-steps", Map.of("members", Map.of(), "step", "remove"))
                .expect(200);
        assertThat(employer.members(""))
                .containsExactlyInAnyOrder(coordinator.accountId(), dispatcher.accountId(), lead.accountId());
    }

    @Test
    void staffAreInvitedWithTheirRoleAndLoseItWithTheirTeamOrTheirMembership() {
        String email = Employer.newAddress();
        long stage = employer.team("Stage");
        coordinator
                .post(employer.path() + "/invitations", Map.of("email", email, "role", "lead"))
                .expectInvalid("teamId");
        coordinator
                .post(employer.path() + "/invitations", Map.of("email", email, "role", "coordinator"))
                .expect(202);
        String slip = Smtp.awaitMail(email, 1).token();
        staff("dispatcher")
                .post(employer.path() + "/invitations", Map.of("email", email))
                .expect(403, "forbidden");
        coordinator
                .post(employer.path() + "/invitations", Map.of("email", email, "role", "lead", "teamId", stage))
                .expect(202);
        anonymous
                .post("/invitations/confirm", Map.of("token", slip, "name", "Lee", "password", Owner.PASSWORD))
                .expect(400, "invalid-token");
        anonymous.post(
                "/invitations/confirm",
                Map.of("token", Smtp.awaitMail(email, 2).token(), "name", "Lee", "password", Owner.PASSWORD));
        Client lead = anonymous.fromElsewhere().logIn(email, Owner.PASSWORD);
        assertThat(lead.get(employer.path() + "/teams").json().findValuesAsString("name"))
                .containsExactly("Stage");
        coordinator.delete(employer.path() + "/teams/" + bar.team()).expect(409, "team-in-use");
        coordinator.delete(employer.path() + "/teams/" + stage).expect(204);
        lead.get(employer.path() + "/teams").expect(403, "forbidden");

        Client removed = staff("lead");
        removed.get("/jobs/" + bar.job() + "/sign-ups").expect(200);
        coordinator.delete(employer.pathOf(removed.accountId())).expect(204);
        removed.get("/jobs/" + bar.job() + "/sign-ups").expect(403, "forbidden");
    }

    @Test
    void aRoleLapsesWithItsInvitersRightsAndATokenTakesNone() {
        Client leaving = employer.staff("coordinator");
        String email = Employer.newAddress();
        leaving.post(employer.path() + "/invitations", Map.of("email", email, "role", "coordinator"))
                .expect(202);
        coordinator
                .patch(employer.pathOf(leaving.accountId()), Map.of("role", "worker"))
                .expect(200);
        anonymous.post(
                "/invitations/confirm",
                Map.of("token", Smtp.awaitMail(email, 1).token(), "name", "Lee", "password", Owner.PASSWORD));
        assertThat(anonymous
                        .fromElsewhere()
                        .logIn(email, Owner.PASSWORD)
                        .get("/me")
                        .json()
                        .get("coordinates"))
                .isEmpty();

        Client program = admin.as(
                0,
                coordinator
                        .post(
                                "/accounts/" + coordinator.accountId() + "/tokens",
                                Map.of("name", "Sync", "scope", "organization:" + employer.id()))
                        .expect(201)
                        .text("token"));
        String listed = employer.pathOf(
                employer.listed("Name,Email\nLi Na," + Employer.newAddress()).get(0));
        coordinator.patch(listed, Map.of("role", "dispatcher")).expect(200);
        coordinator.post(listed + "/login-links").expect(201);
        Stream.of(Map.of("role", "worker"), Map.of("email", Employer.newAddress()))
                .forEach(change -> program.patch(listed, change).expect(403, "forbidden"));
    }

    @Test
    void twoTeamsCanHaveTheSameJobFromAFileAndInACopy() {
        Function<String, Reply> file = rows -> coordinator.post(
                employer.path() + "/job-imports?timeZone=UTC",
                "Title,Start,End,Places,Team\n"
                        + rows.replaceAll("\\w+", "Setup,2151-01-04 08:00,2151-01-04 12:00,2,$0"));
        assertThat(Stream.of("Bar", "gate", "Gate", "Gate\nBar", "Bar\nGate")
                        .map(rows -> file.apply(rows).number("created")))
                .containsExactly(1L, 1L, 0L, 0L, 0L);
        for (InTeam team : List.of(bar, gate)) {
            Client lead = employer.inTeam(team.team(), "lead", employer.member());
            assertThat(lead.post(
                                    employer.path() + "/plan/copy",
                                    Map.of("jobs", Map.of("from", "2151-01-04"), "days", 7))
                            .json()
                            .get("jobs"))
                    .hasSize(1);
        }
        assertThat(coordinator.all("/jobs?from=2151-01-01&teamId=" + gate.team()))
                .hasSize(2);
        assertThat(coordinator
                        .get(employer.path() + "/plan.csv?from=2151-01-04&to=2151-01-04")
                        .body())
                .contains(",Team,", ",Bar,", ",Gate,");
    }

    private InTeam team(String name, String person, int day, long medical, long diet) {
        long team = employer.team(name);
        Client member = employer.inTeam(team, "member", employer.member());
        member.patch("/me", Map.of("name", person)).expect(200);
        employer.answer(member, member.accountId(), medical, "Asthma").expect(200);
        employer.answer(member, member.accountId(), diet, "Vegan").expect(200);
        coordinator
                .patch(employer.pathOf(member.accountId()), Map.of("note", "Owes us a torch"))
                .expect(200);
        member.put(
                employer.pathOf(member.accountId()) + "/payout",
                Map.of("holder", "Holder", "iban", "DE89370400440532013000"));
        var agency = new Agency(employer);
        long finished = agency.worked(member, day, "teamId", team, "hourlyRate", "20", "billingRate", "77.77");
        agency.correct(finished, "hourlyRate", "13.57").expect(200);
        long job = employer.job(5, "teamId", team, "hourlyRate", "20", "currency", "EUR", "billingRate", "70");
        coordinator.patch("/jobs/" + job, Map.of("billingRate", "77.77")).expect(200);
        long pending = member.signUp(job).expect(201).id();
        return new InTeam(
                team,
                job,
                pending,
                finished,
                member.accountId(),
                member.post(
                                "/sign-ups/" + pending + "/hand-overs",
                                Map.of("toWorkerId", employer.member().accountId()))
                        .expect(201)
                        .id(),
                member.post("/jobs/" + employer.job(5, "teamId", team) + "/crews")
                        .expect(201)
                        .id());
    }

    private Client staff(String role) {
        return isInATeam(role)
                ? employer.inTeam(bar.team(), role.equals("lead") ? "lead" : "door", employer.member())
                : employer.staff(role);
    }

    private Reply send(Client caller, String route, InTeam team) {
        String method = route.split(" ", 2)[0];
        String path = route.split(" ", 2)[1]
                .replace("/jobs/{id}", "/jobs/" + team.job())
                .replace(
                        "/sign-ups/{id}",
                        "/sign-ups/"
                                + (route.matches(".*/(\\{id}|history|approve)") ? team.finished() : team.pending()))
                .replace("/hand-overs/{id}", "/hand-overs/" + team.handOver())
                .replace("/crews/{id}", "/crews/" + team.crew())
                .replace("/pay-runs/{id}", "/pay-runs/" + run)
                .replace("/bills/{id}", "/bills/" + bill)
                .replace("/organizations/{id}", employer.path())
                .replace("/accounts/{id}", "/accounts/" + team.member())
                .replace("{accountId}", String.valueOf(team.member()))
                .replace("{teamId}", String.valueOf(team.team()))
                .replaceAll("\\{\\w+}", "0");
        String query = route.matches("GET .*/(plan|roster|pay|billing)\\.\\w+") && route.contains("/organizations")
                ? "?from=2020-06-01&to=2020-06-30"
                : route.endsWith("/desk") ? "?q=G" : "";
        return caller.fromElsewhere()
                .send(
                        method,
                        path + query,
                        route.equals("POST /jobs")
                                ? employer.draft(1, "teamId", team.team())
                                : method.equals("PUT") ? Map.of() : null);
    }

    private static Stream<String> leaks(String role, String where, Reply reply) {
        return SECRETS.entrySet().stream()
                .filter(secret -> !has(secret.getValue(), role) && reply.body().contains(secret.getKey()))
                .map(secret -> where + " shows " + secret.getKey());
    }

    private static boolean has(String roles, String role) {
        return (" " + roles + " ").contains(" " + role + " ");
    }

    private static boolean isInATeam(String role) {
        return role.equals("lead") || role.equals("teamDoor");
    }
}
