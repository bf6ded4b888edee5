package io.muster.api;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.delivery.push.PushService;
import io.muster.money.billing.Customer;
import io.muster.money.payrun.Agency;
import io.muster.testing.Client;
import io.muster.testing.Cluster;
import io.muster.testing.Employer;
import io.muster.testing.OverHttp;
import io.muster.testing.Reply;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Walks every route as each kind of outsider, as a plain member and as door staff. A route that is not listed here fails the test. */
class AccessIT extends OverHttp {
    enum Open {
        TO_ANYONE,
        /** No login is asked for, and a made-up token gets nowhere. */
        TO_THE_HOLDER_OF_A_LINK,
        TO_THE_HOLDER_OF_A_CODE,
        TO_THE_HOLDER_OF_ITS_ADDRESS,
        TO_THE_HOLDER_OF_A_LOGIN,
        TO_A_FRESH_LOGIN,
        TO_ANY_ACCOUNT,
        TO_THE_HOLDER_OF_THE_PASSWORD,
        TO_THE_HOLDER_OF_A_CREWS_LINK,
        TO_THE_HOLDER_OF_A_SITES_CODE,
        TO_MEMBERS,
        TO_THE_DOOR,
        TO_NO_OUTSIDER
    }

    record Rule(Open open, Object body) {}

    private final Map<String, Rule> rules = new TreeMap<>();

    @BeforeEach
    void listTheRoutes() {
        Map<String, String> name = Map.of("name", "Outsider");
        rule(Open.TO_ANYONE, null, "GET /jobs", "GET /jobs/{id}", "GET /organizations", "GET /organizations/{id}");
        String email = Employer.newAddress();
        admin.post("/accounts", Map.of("email", email, "name", "Ann", "password", "a password"))
                .expect(201);
        rule(Open.TO_ANYONE, Map.of("email", email, "password", "a password"), "POST /tokens");
        rule(Open.TO_ANYONE, Map.of("email", Employer.newAddress()), "POST /password-resets");
        rule(Open.TO_ANYONE, Map.of("email", Employer.newAddress(), "name", "Ann"), "POST /registrations");
        rule(
                Open.TO_THE_HOLDER_OF_A_LINK,
                Map.of("token", "made-up", "password", "a password"),
                "POST /password-resets/confirm",
                "POST /registrations/confirm",
                "POST /invitations/confirm",
                "POST /join-links/confirm",
                "POST /login-links/confirm",
                "POST /address-proofs/confirm");
        rule(Open.TO_ANYONE, Map.of("phone", Employer.newNumber()), "POST /phone-codes");
        rule(
                Open.TO_THE_HOLDER_OF_A_CODE,
                Map.of("phone", Employer.newNumber(), "code", "123456", "password", "a password"),
                "POST /phone-codes/confirm");
        rule(
                Open.TO_ANY_ACCOUNT,
                null,
                "GET /me/notices",
                "POST /me/notices/read",
                "GET /me/channels",
                "PATCH /me/channels",
                "GET /me/organizations");
        rule(
                Open.TO_THE_HOLDER_OF_THE_PASSWORD,
                Map.of("phone", Employer.newNumber(), "currentPassword", "a guess"),
                "POST /me/contacts");
        rule(Open.TO_ANY_ACCOUNT, null, "GET /jobs/{id}/eligibility", "POST /jobs/{id}/answers");
        rule(
                Open.TO_NO_OUTSIDER,
                null,
                "GET /organizations/{id}/rules",
                "PUT /organizations/{id}/rules",
                "GET /organizations/{id}/rules/history",
                "GET /organizations/{id}/flagged-sign-ups",
                "GET /organizations/{id}/ending-certificates",
                "GET /organizations/{id}/qualifications",
                "POST /organizations/{id}/qualifications",
                "PATCH /organizations/{id}/qualifications/{qualificationId}",
                "DELETE /organizations/{id}/qualifications/{qualificationId}",
                "POST /organizations/{id}/qualifications/{qualificationId}/grants",
                "PUT /organizations/{id}/members/{accountId}/qualifications/{qualificationId}",
                "DELETE /organizations/{id}/members/{accountId}/qualifications/{qualificationId}",
                "POST /sign-ups/{id}/override",
                "GET /organizations/{id}/blocks",
                "PUT /organizations/{id}/blocks/{accountId}",
                "DELETE /organizations/{id}/blocks/{accountId}");
        rule(
                Open.TO_NO_OUTSIDER,
                null,
                "POST /jobs/{id}/sign-ups/finish",
                "GET /pay-check",
                "GET /accounts/{id}/statements",
                "GET /accounts/{id}/balances",
                "POST /organizations/{id}/pay-runs",
                "GET /organizations/{id}/pay-runs",
                "POST /organizations/{id}/adjustments",
                "GET /organizations/{id}/adjustments",
                "DELETE /organizations/{id}/adjustments/{adjustmentId}",
                "GET /organizations/{id}/members/{accountId}/balances",
                "GET /organizations/{id}/members/{accountId}/payout",
                "PUT /organizations/{id}/members/{accountId}/payout",
                "DELETE /organizations/{id}/members/{accountId}/payout",
                "GET /organizations/{id}/payer",
                "PUT /organizations/{id}/payer",
                "GET /organizations/{id}/billing.csv",
                "GET /organizations/{id}/billing.xlsx",
                "GET /pay-runs/{id}",
                "POST /pay-runs/{id}/paid",
                "POST /pay-runs/{id}/void",
                "GET /pay-runs/{id}/statements/{accountId}",
                "GET /pay-runs/{id}/sepa.xml",
                "GET /pay-runs/{id}/alipay.xlsx",
                "GET /pay-runs/{id}/payout.csv",
                "GET /pay-runs/{id}/payout.xlsx");
        rule(Open.TO_ANYONE, null, "GET /jobs/{id}/ballot");
        rule(
                Open.TO_ANY_ACCOUNT,
                null,
                "POST /jobs/{id}/crews",
                "GET /jobs/{id}/hand-overs",
                "GET /jobs/{id}/ballot/ticket",
                "GET /me/hand-overs",
                "GET /me/crews");
        rule(Open.TO_THE_HOLDER_OF_A_CREWS_LINK, Map.of("token", "made-up"), "POST /crews/join");
        rule(Open.TO_NO_OUTSIDER, Map.of("capacity", 1), "PATCH /jobs/{id}/and-later");
        Stream.of("open", "close", "cancel", "move", "resize", "copy", "messages", "invite")
                .forEach(step -> rule(Open.TO_NO_OUTSIDER, null, "POST /organizations/{id}/plan/" + step));
        Stream.of("gaps", "hand-overs", "roster.csv", "roster.xlsx", "plan.csv", "plan.xlsx")
                .forEach(list -> rule(Open.TO_NO_OUTSIDER, null, "GET /organizations/{id}/" + list));
        Stream.of("take", "decline", "withdraw", "approve", "refuse")
                .forEach(step -> rule(Open.TO_NO_OUTSIDER, null, "POST /hand-overs/{id}/" + step));
        rule(
                Open.TO_NO_OUTSIDER,
                null,
                "GET /hand-overs/{id}",
                "POST /sign-ups/{id}/hand-overs",
                "GET /crews/{id}",
                "POST /crews/{id}/sign-up",
                "DELETE /crews/{id}/members/{accountId}");
        rule(
                Open.TO_NO_OUTSIDER,
                Map.of(),
                "PUT /organizations/{id}/jobs/by-external-id/{key}",
                "PUT /organizations/{id}/members/by-external-id/{key}");
        rule(
                Open.TO_NO_OUTSIDER,
                null,
                "GET /organizations/{id}/jobs/by-external-id/{key}",
                "GET /organizations/{id}/members/by-external-id/{key}",
                "GET /organizations/{id}/changes",
                "GET /accounts/{id}/identities",
                "DELETE /accounts/{id}/identities/{identityId}");
        rule(
                Open.TO_NO_OUTSIDER,
                null,
                "GET /organizations/{id}/board",
                "GET /organizations/{id}/members/{accountId}/reliability",
                "POST /sign-ups/{id}/confirm",
                "POST /sign-ups/{id}/unconfirm",
                "GET /jobs/{id}/candidates",
                "POST /jobs/{id}/placements",
                "POST /jobs/{id}/calls",
                "GET /jobs/{id}/calls",
                "DELETE /jobs/{id}/calls/{callId}");
        Stream.of(
                        "GET /clients",
                        "POST /clients",
                        "GET /clients/{clientId}",
                        "PATCH /clients/{clientId}",
                        "DELETE /clients/{clientId}",
                        "GET /clients/{clientId}/links",
                        "POST /clients/{clientId}/links",
                        "DELETE /clients/{clientId}/links/{linkId}",
                        "GET /clients/{clientId}/unwanted",
                        "PUT /clients/{clientId}/unwanted/{accountId}",
                        "DELETE /clients/{clientId}/unwanted/{accountId}",
                        "GET /orders",
                        "POST /orders/{orderId}/accept",
                        "POST /orders/{orderId}/decline",
                        "POST /bills",
                        "GET /bills",
                        "GET /receivables",
                        "GET /disputes",
                        "GET /reports",
                        "GET /reports.xlsx",
                        "GET /premiums",
                        "PUT /premiums",
                        "GET /holidays",
                        "PUT /holidays",
                        "GET /standing-deductions",
                        "PUT /standing-deductions",
                        "GET /members/{accountId}/contract",
                        "PUT /members/{accountId}/contract",
                        "GET /pay-queries",
                        "POST /pay-queries/{queryId}/answer")
                .forEach(route -> rule(Open.TO_NO_OUTSIDER, null, route.replace(" ", " /organizations/{id}")));
        rule(
                Open.TO_NO_OUTSIDER,
                null,
                "GET /bill-check",
                "GET /bills/{id}",
                "GET /bills/{id}/lines.xlsx",
                "POST /bills/{id}/paid",
                "POST /bills/{id}/unpaid",
                "POST /bills/{id}/void",
                "GET /jobs/{id}/sign-off",
                "POST /jobs/{id}/sign-off",
                "GET /pay-runs/{id}/payroll.csv",
                "GET /pay-runs/{id}/payroll.xlsx",
                "POST /pay-runs/{id}/statements/{accountId}/queries",
                "GET /accounts/{id}/pay-queries");
        rule(Open.TO_THE_DOOR, null, "GET /jobs/{id}/site-code");
        rule(Open.TO_ANYONE, null, "GET /push-key");
        rule(Open.TO_THE_HOLDER_OF_A_LOGIN, Map.of("token", "made-up", "code", "123456"), "POST /tokens/confirm");
        rule(
                Open.TO_A_FRESH_LOGIN,
                Map.of("enrolment", "made-up", "code", "123456"),
                "POST /me/one-time-passwords/confirm");
        rule(Open.TO_A_FRESH_LOGIN, null, "POST /me/one-time-passwords", "POST /me/recovery-codes");
        rule(
                Open.TO_NO_OUTSIDER,
                null,
                "GET /accounts/{id}/second-factors",
                "DELETE /accounts/{id}/second-factors",
                "DELETE /accounts/{id}/second-factors/{factorId}",
                "GET /access-log",
                "GET /production-check",
                "POST /production-check/messages");
        Stream.of(
                        "GET /safeguards",
                        "PATCH /safeguards",
                        "GET /access-log",
                        "GET /retention",
                        "GET /farewells",
                        "DELETE /farewells/{accountId}",
                        "POST /close",
                        "DELETE /close",
                        "GET /export.zip")
                .forEach(route -> rule(Open.TO_NO_OUTSIDER, null, route.replace(" ", " /organizations/{id}")));
        rule(Open.TO_NO_OUTSIDER, Map.of(), "PUT /organizations/{id}/retention");
        rule(
                Open.TO_ANY_ACCOUNT,
                null,
                "GET /me/push-subscriptions",
                "DELETE /me/push-subscriptions",
                "GET /me/alerts",
                "PUT /me/alerts/{organizationId}",
                "DELETE /me/alerts/{organizationId}",
                "GET /jobs/{id}/colleagues");
        try (var service = new PushService(admin)) {
            rule(Open.TO_ANY_ACCOUNT, service.subscription(), "POST /me/push-subscriptions");
        }
        rule(
                Open.TO_NO_OUTSIDER,
                null,
                "PUT /organizations/{id}/logo",
                "DELETE /organizations/{id}/logo",
                "GET /organizations/{id}/announcement");
        rule(Open.TO_THE_HOLDER_OF_A_SITES_CODE, Map.of("code", "made-up"), "POST /site-punches");
        rule(Open.TO_MEMBERS, null, "GET /organizations/{id}/questions", "GET /organizations/{id}/perks");
        Stream.of(
                        "GET /teams",
                        "POST /teams",
                        "PATCH /teams/{teamId}",
                        "DELETE /teams/{teamId}",
                        "PUT /teams/{teamId}/members/{accountId}",
                        "DELETE /teams/{teamId}/members/{accountId}",
                        "POST /member-steps",
                        "POST /messages",
                        "GET /tags",
                        "GET /slips",
                        "GET /poster-claims",
                        "POST /poster-claims/{claimId}/let-in",
                        "DELETE /poster-claims/{claimId}",
                        "POST /perks",
                        "PATCH /perks/{perkId}",
                        "DELETE /perks/{perkId}",
                        "GET /members/{accountId}/certificate",
                        "GET /members/{accountId}/credits",
                        "POST /members/{accountId}/credits",
                        "DELETE /members/{accountId}/credits/{creditId}",
                        "GET /members/{accountId}/sign-ups",
                        "POST /members/{accountId}/merge",
                        "GET /day-list",
                        "GET /day-list.csv",
                        "GET /day-list.xlsx",
                        "POST /day-list/takings")
                .forEach(route -> rule(Open.TO_NO_OUTSIDER, null, route.replace(" ", " /organizations/{id}")));
        Stream.of(
                        "GET /desk",
                        "GET /members/{accountId}/hours",
                        "PUT /members/{accountId}/arrival",
                        "DELETE /members/{accountId}/arrival",
                        "POST /members/{accountId}/perks/{perkId}/hand-outs",
                        "DELETE /members/{accountId}/perks/{perkId}/hand-outs/{handOutId}")
                .forEach(route -> rule(Open.TO_THE_DOOR, null, route.replace(" ", " /organizations/{id}")));
        rule(
                Open.TO_THE_DOOR,
                null,
                "POST /jobs/{id}/check-ins",
                "POST /jobs/{id}/check-outs",
                "POST /sign-ups/{id}/check-in",
                "POST /sign-ups/{id}/finish");
        rule(
                Open.TO_NO_OUTSIDER,
                null,
                "GET /organizations/{id}/members",
                "POST /organizations/{id}/members",
                "GET /organizations/{id}/members.csv",
                "GET /organizations/{id}/members.xlsx",
                "GET /organizations/{id}/members/{accountId}",
                "PATCH /organizations/{id}/members/{accountId}",
                "DELETE /organizations/{id}/members/{accountId}",
                "POST /organizations/{id}/members/{accountId}/accept",
                "GET /organizations/{id}/members/{accountId}/answers",
                "PATCH /organizations/{id}/members/{accountId}/answers",
                "GET /organizations/{id}/members/{accountId}/history",
                "POST /organizations/{id}/members/{accountId}/login-links",
                "POST /organizations/{id}/member-imports",
                "POST /organizations/{id}/questions",
                "PATCH /organizations/{id}/questions/{questionId}",
                "DELETE /organizations/{id}/questions/{questionId}",
                "POST /organizations/{id}/join-links",
                "GET /organizations/{id}/join-links",
                "DELETE /organizations/{id}/join-links/{linkId}",
                "POST /accounts/{id}/login-links",
                "GET /sms",
                "GET /sms/{id}",
                "POST /sms/{id}/retry",
                "DELETE /sms/{id}",
                "POST /sms/failed/retry",
                "DELETE /sms/failed");
        rule(
                Open.TO_NO_OUTSIDER,
                Map.of(),
                "PUT /hosts/{environment}/{service}",
                "PUT /credentials/{name}",
                "POST /webhooks");
        rule(
                Open.TO_NO_OUTSIDER,
                null,
                "GET /administrators",
                "GET /caches",
                "DELETE /caches",
                "DELETE /caches/{name}/{key}",
                "GET /hosts",
                "GET /hosts/{environment}/{service}",
                "DELETE /hosts/{environment}/{service}",
                "GET /credentials",
                "GET /credentials/{name}",
                "DELETE /credentials/{name}",
                "GET /credentials/{name}/token",
                "POST /credentials/{name}/refresh",
                "GET /webhooks",
                "DELETE /webhooks/{id}",
                "GET /deliveries",
                "GET /deliveries/{id}",
                "POST /deliveries/{id}/retry");
        rule(Open.TO_THE_HOLDER_OF_ITS_ADDRESS, null, "GET /calendars/{token}.ics");
        rule(
                Open.TO_NO_OUTSIDER,
                null,
                "POST /jobs/{id}/copy",
                "POST /jobs/{id}/repeat",
                "GET /jobs/{id}/history",
                "POST /jobs/{id}/sign-ups/admit",
                "POST /jobs/{id}/sign-ups/reject",
                "POST /jobs/{id}/messages",
                "GET /jobs/{id}/roster.csv",
                "GET /jobs/{id}/roster.xlsx",
                "POST /sign-ups/{id}/replace",
                "POST /sign-ups/{id}/correct",
                "GET /sign-ups/{id}/ticket",
                "GET /sign-ups/{id}/ticket.png",
                "GET /sign-ups/{id}/history",
                "GET /sign-ups/{id}/punches",
                "POST /organizations/{id}/job-imports",
                "GET /organizations/{id}/pay.csv",
                "GET /organizations/{id}/pay.xlsx",
                "POST /accounts/{id}/calendar",
                "DELETE /accounts/{id}/calendar",
                "GET /accounts/{id}/export",
                "POST /accounts/{id}/anonymise");
        rule(Open.TO_ANY_ACCOUNT, name, "PATCH /me");
        rule(Open.TO_NO_OUTSIDER, name, "PATCH /accounts/{id}", "PATCH /organizations/{id}");
        rule(
                Open.TO_NO_OUTSIDER,
                null,
                "POST /sign-ups/{id}/undo",
                "POST /sign-ups/{id}/approve",
                "POST /sign-ups/{id}/punches/undo",
                "POST /sign-ups/{id}/leave",
                "DELETE /jobs/{id}",
                "DELETE /accounts/{id}/tokens",
                "DELETE /organizations/{id}/invitations/{email}",
                "POST /webhooks/{id}/secret",
                "POST /webhooks/{id}/resume",
                "DELETE /mails/{id}",
                "DELETE /mails/failed",
                "POST /mails/failed/retry",
                "DELETE /deliveries/{id}",
                "DELETE /deliveries/failed",
                "POST /deliveries/failed/retry");
        rule(
                Open.TO_THE_HOLDER_OF_THE_PASSWORD,
                Map.of("currentPassword", "a guess", "newPassword", "a password"),
                "POST /me/password");
        rule(Open.TO_NO_OUTSIDER, Map.of("email", Employer.newAddress()), "POST /organizations/{id}/invitations");
        rule(
                Open.TO_NO_OUTSIDER,
                null,
                "GET /nodes",
                "GET /locks",
                "DELETE /locks/{name}",
                "GET /mails",
                "GET /mails/{id}",
                "POST /mails/{id}/retry");

        rule(
                Open.TO_ANY_ACCOUNT,
                null,
                "GET /me",
                "GET /me/sign-ups",
                "POST /jobs/{id}/sign-ups",
                "DELETE /tokens/current");

        rule(Open.TO_NO_OUTSIDER, Map.of("email", Employer.newAddress(), "name", "Outsider"), "POST /accounts");
        rule(Open.TO_NO_OUTSIDER, name, "POST /accounts/{id}/tokens", "POST /organizations");
        rule(Open.TO_NO_OUTSIDER, employer.draft(1), "POST /jobs");
        rule(Open.TO_NO_OUTSIDER, Map.of("capacity", 1), "PATCH /jobs/{id}");
        rule(
                Open.TO_NO_OUTSIDER,
                null,
                "GET /accounts",
                "GET /accounts/{id}",
                "GET /accounts/{id}/tokens",
                "DELETE /accounts/{id}/tokens/{tokenId}",
                "PUT /administrators/{accountId}",
                "DELETE /administrators/{accountId}",
                "GET /organizations/{id}/coordinators",
                "PUT /organizations/{id}/coordinators/{accountId}",
                "DELETE /organizations/{id}/coordinators/{accountId}",
                "POST /jobs/{id}/close",
                "POST /jobs/{id}/reopen",
                "POST /jobs/{id}/cancel",
                "GET /jobs/{id}/sign-ups",
                "GET /sign-ups/{id}",
                "POST /sign-ups/{id}/cancel",
                "POST /sign-ups/{id}/accept",
                "POST /sign-ups/{id}/admit",
                "POST /sign-ups/{id}/reject",
                "POST /sign-ups/{id}/no-show",
                "GET /places-check");
    }

    @Test
    void everyRouteHasARule() {
        assertThat(Routes.inTheCode()).containsExactlyInAnyOrderElementsOf(rules.keySet());
    }

    @Test
    void everyRouteIsInTheOpenApiDocument() {
        var documented = new ArrayList<String>();
        anonymous
                .get("//openapi?format=json")
                .expect(200)
                .json()
                .get("paths")
                .forEachEntry((path, methods) -> methods.propertyNames()
                        .forEach(method ->
                                documented.add(method.toUpperCase(Locale.ROOT) + " " + path.replace("/api/v1", ""))));
        assertThat(documented).containsExactlyInAnyOrderElementsOf(rules.keySet());
    }

    @Test
    void everyOperationHasANameOfItsOwnAndEveryBodyItsFields() {
        JsonNode paths = anonymous.get("//openapi?format=json").json().get("paths");

        assertThat(paths.findValuesAsString("operationId"))
                .hasSameSizeAs(rules.keySet())
                .doesNotHaveDuplicates()
                .allMatch(name -> name.matches("[a-z]+[A-Z][A-Za-z]+"));
        assertThat(paths.findValues("requestBody"))
                .flatMap(body -> body.findValues("application/json"))
                .isNotEmpty()
                .allMatch(json -> json.get("schema").has("properties")
                        || List.copyOf(json.get("schema").propertyNames()).equals(List.of("$ref")));
    }

    @Test
    void outsidersGetOnlyWhatIsOpenToThem() {
        Client owner = employer.worker();
        UnaryOperator<String> paths = recordsOf(owner);
        Client scoped = tokenFor("metrics");
        // The administrator's own, so that only its scope keeps it out.
        Client elsewhere =
                tokenFor("organization:" + Employer.on(Cluster.first()).id());
        List<Client> strangers = outsiders();
        Client fellow = employer.worker();
        Client door = employer.worker();
        Stream.of(fellow, door).forEach(member -> member.signUp(employer.job(1)).expect(201));
        coordinator
                .patch(employer.pathOf(door.accountId()), Map.of("role", "door"))
                .expect(200);

        rules.forEach((route, rule) -> {
            String method = route.substring(0, route.indexOf(' '));
            String path = paths.apply(route);
            for (Client stranger : List.of(anonymous, anonymous.as(0, "not-a-token"))) {
                check(stranger.send(method, path, rule.body()), rule.open(), false);
            }
            // Some of the routes that are open to them end a token, or make a member.
            for (Client outsider : rule.open() == Open.TO_ANY_ACCOUNT ? outsiders() : strangers) {
                check(outsider.send(method, path, rule.body()), rule.open(), true);
            }
            if (rule.open().compareTo(Open.TO_MEMBERS) >= 0) {
                assertThat(fellow.send(method, path, rule.body()).status() == 403)
                        .as("%s is refused to a member", route)
                        .isEqualTo(rule.open() != Open.TO_MEMBERS);
                assertThat(door.send(method, path, rule.body()).status() == 403)
                        .as("%s is refused to door staff", route)
                        .isEqualTo(rule.open() == Open.TO_NO_OUTSIDER);
            }
            if (rule.open().compareTo(Open.TO_ANY_ACCOUNT) >= 0) {
                scoped.send(method, path, rule.body()).expect(403, "forbidden");
                if (!route.equals("DELETE /tokens/current")) {
                    elsewhere.send(method, path, rule.body()).expect(403, "forbidden");
                }
            }
        });
        anonymous.get("//metrics").expect(401, "unauthorized");
        coordinator.get("//metrics").expect(403, "forbidden");
        scoped.get("//metrics").expect(200);
        assertThat(owner.get(paths.apply("GET /sign-ups/{id}")).text("status")).isEqualTo("PENDING");
    }

    @Test
    void anOrganizationsTokenDoesWhatItsCoordinatorDoesThereExceptHandingOutRights() {
        UnaryOperator<String> paths = recordsOf(employer.worker());
        Client program = tokenFor("organization:" + employer.id());
        Pattern own =
                Pattern.compile("\\w+ /(jobs|(organizations|jobs|sign-ups|pay-runs|bills|hand-overs|crews)/\\{id}.*)");
        Pattern rights = Pattern.compile(
                "(PUT|DELETE) .*/coordinators/.*|POST .*/(login-links|links|let-in|merge)|GET .*/(slips|export.zip)|PATCH .*/safeguards|PUT .*/retention|\\w+ /organizations/.{4}/close|DELETE .*/farewells/.*");

        // What a request ends must not be missed by a later one.
        rules.keySet().stream()
                .filter(route -> rules.get(route).open().compareTo(Open.TO_MEMBERS) >= 0)
                .sorted(Comparator.comparing(route -> route.startsWith("DELETE")))
                .forEach(route -> {
                    Function<Client, Boolean> refused = caller -> caller.send(
                                            route.split(" ", 2)[0],
                                            paths.apply(route),
                                            rules.get(route).body())
                                    .status()
                            == 403;
                    assertThat(refused.apply(program))
                            .as("%s is refused", route)
                            .isEqualTo(!own.matcher(route).matches()
                                    || rights.matcher(route).matches()
                                    || refused.apply(coordinator));
                });
    }

    @Test
    void toAnOutsiderEveryRouteOfAMembersOnlyJobIsThatOfAnAbsentOne() {
        long hidden = employer.job(5, "visibility", "members");
        long absent = employer.job(5);
        coordinator.delete("/jobs/" + absent).expect(204);
        var askers = new ArrayList<>(outsiders());
        askers.add(anonymous);

        assertThat(rules.keySet())
                .filteredOn(route -> route.contains(" /jobs/{id}"))
                .hasSizeGreaterThan(15)
                .allSatisfy(route -> askers.forEach(asker -> {
                    Function<Long, String> answer = job -> asker.fromElsewhere()
                            .send(
                                    route.split(" ", 2)[0],
                                    route.split(" ", 2)[1]
                                            .replace("{id}", job.toString())
                                            .replace("{callId}", "1"),
                                    rules.get(route).body())
                            .body()
                            .replace("job " + job, "job");
                    assertThat(answer.apply(hidden)).as(route).isEqualTo(answer.apply(absent));
                }));
    }

    @Test
    void outsidersCannotSignSomebodyElseUp() {
        Client known = employer.worker();
        known.signUp(employer.job(1)).expect(201);
        for (Client outsider : outsiders()) {
            outsider.post("/jobs/" + employer.job(1) + "/sign-ups", Map.of("workerId", known.accountId()))
                    .expect(403, "forbidden");
            outsider.post("/jobs/" + employer.job(1) + "/sign-ups", Map.of("walkIn", true))
                    .expect(403, "forbidden");
        }
    }

    /** Makes one of each record that a path can name. Returns each route's path to them. */
    private UnaryOperator<String> recordsOf(Client owner) {
        long job = employer.job(5);
        long signUp = owner.signUp(job).expect(201).id();
        long token = owner.all("/accounts/" + owner.accountId() + "/tokens")
                .get(0)
                .get("id")
                .asLong();

        var agency = new Agency(employer);
        agency.adjust(owner, "bonus", "1").expect(201);
        long run = agency.run(1, 1).expect(201).id();
        long handOver = owner.post(
                        "/sign-ups/" + signUp + "/hand-overs",
                        Map.of("toWorkerId", employer.member().accountId()))
                .expect(201)
                .id();
        long crew =
                owner.post("/jobs/" + employer.job(5) + "/crews").expect(201).id();
        long bill = Customer.of(employer).billed(employer.worker(), 3);
        return route -> route.substring(route.indexOf(' ') + 1)
                .replace("/jobs/{id}", "/jobs/" + job)
                .replace("/hand-overs/{id}", "/hand-overs/" + handOver)
                .replace("/crews/{id}", "/crews/" + crew)
                .replace("/pay-runs/{id}", "/pay-runs/" + run)
                .replace("/bills/{id}", "/bills/" + bill)
                .replace("/sign-ups/{id}", "/sign-ups/" + signUp)
                .replace("/organizations/{id}", "/organizations/" + employer.id())
                .replace("/accounts/{id}", "/accounts/" + owner.accountId())
                .replace("{accountId}", String.valueOf(owner.accountId()))
                .replace("{organizationId}", String.valueOf(employer.id()))
                .replace("{tokenId}", String.valueOf(token))
                .replaceAll("\\{\\w+}", "1");
    }

    private Client tokenFor(String scope) {
        return admin.as(
                admin.accountId(),
                admin.post("/accounts/" + admin.accountId() + "/tokens", Map.of("name", "program", "scope", scope))
                        .expect(201)
                        .text("token"));
    }

    private List<Client> outsiders() {
        return List.of(employer.worker(), Employer.on(Cluster.first()).coordinator());
    }

    private static void check(Reply reply, Open open, boolean loggedIn) {
        String expected = switch (open) {
            case TO_ANYONE -> "20\\d";
            case TO_THE_HOLDER_OF_A_LINK -> "400 invalid-token";
            case TO_THE_HOLDER_OF_ITS_ADDRESS -> "404 not-found";
            case TO_ANY_ACCOUNT -> loggedIn ? "20\\d" : "401 unauthorized";
            case TO_THE_HOLDER_OF_THE_PASSWORD -> loggedIn ? "403 invalid-credentials" : "401 unauthorized";
            case TO_THE_HOLDER_OF_A_CREWS_LINK -> loggedIn ? "400 invalid-token" : "401 unauthorized";
            case TO_THE_HOLDER_OF_A_SITES_CODE -> loggedIn ? "400 invalid-input" : "401 unauthorized";
            case TO_THE_HOLDER_OF_A_LOGIN -> "401 unauthorized";
            case TO_A_FRESH_LOGIN -> loggedIn ? "403 fresh-login-needed" : "401 unauthorized";
            case TO_THE_HOLDER_OF_A_CODE -> "400 invalid-code";
            case TO_MEMBERS, TO_THE_DOOR, TO_NO_OUTSIDER -> loggedIn ? "403 forbidden" : "401 unauthorized";
        };
        assertThat(reply.status() < 400 ? reply.outcome() : reply.status() + " " + reply.outcome())
                .as("%s", reply)
                .matches(expected);
    }

    private void rule(Open open, Object body, String... routes) {
        Stream.of(routes).forEach(route -> rules.put(route, new Rule(open, body)));
    }
}
