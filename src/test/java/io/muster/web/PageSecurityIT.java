package io.muster.web;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.demo.DemoRush;
import io.muster.people.account.Owner;
import io.muster.platform.Caller;
import io.muster.platform.Refusal;
import io.muster.testing.Alone;
import io.muster.testing.Client;
import io.muster.testing.Cluster;
import io.muster.testing.Inside;
import io.muster.testing.OverHttp;
import io.muster.testing.Reply;
import io.muster.testing.Together;
import io.muster.testing.Visitor;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** What the pages promise below the surface, seen by a browser without JavaScript. */
class PageSecurityIT extends OverHttp {
    @Test
    void outsidersWhoTypeAnAdminAddressSeeNothingOfIt() {
        long job = employer.job(2, "title", "Secret mission");
        Client member = employer.worker();
        long signUp = member.signUp(job).expect(201).id();
        Owner rival = Owner.on(Cluster.first());
        admin.put("/organizations/"
                        + admin.post("/organizations", Map.of("name", "Rivals")).id() + "/coordinators/" + rival.id())
                .expect(204);
        Visitor worker = logIn(Owner.on(Cluster.first()));
        Visitor other = logIn(rival);

        var addresses = new ArrayList<>(AdminViews.addresses(admin, job, signUp, member.accountId()));
        addresses.addAll(List.of(
                "/admin.xhtml",
                "/admin/job.xhtml?id=" + job,
                "/admin/pick?replace=" + signUp,
                "/admin/download?job=" + job,
                "/admin/download?members=" + employer.id(),
                "/admin/download?organization=" + employer.id()));
        for (String address : addresses) {
            assertThat(new Visitor(anonymous).open(address).expect(303).header("Location"))
                    .startsWith("/login?next=");
            assertThat(worker.open(address).expect(403).body()).contains("You cannot open this page");
            Client forged = other.client();
            forged = forged.with(
                    "Cookie", forged.headers().get("Cookie") + "; __Host-muster-organization=" + employer.id());
            assertThat(forged.get("/" + address)
                            .expect(address.contains("?") || address.contains("/system/") ? 403 : 200)
                            .body())
                    .doesNotContain("Secret mission", "Harbour Logistics", member.email());
        }
        worker.open("/ticket?id=" + signUp).expect(403);
        worker.submit("/me", "action", "cancel", "id", String.valueOf(signUp)).expect(403);
        worker.open("/WEB-INF/views/me.xhtml").expect(404);
        assertThat(employer.statusOf(signUp)).isEqualTo("PENDING");
    }

    @Test
    void aFormFromAnotherSiteDoesNothing() {
        Owner ann = Owner.on(Cluster.first());
        admin.put("/organizations/" + employer.id() + "/coordinators/" + ann.id())
                .expect(204);
        Visitor browser = logIn(ann);
        long job = employer.job(1);
        String theirs = logIn(Owner.on(Cluster.first()))
                .open("/account")
                .body()
                .replaceFirst("(?s).*?name=\"csrf\" value=\"(\\w+)\".*", "$1");

        for (String page : List.of(
                "/jobs/" + job,
                "/me",
                "/account",
                "/logout",
                "/login",
                "/join",
                "/forgot-password",
                "/code",
                "/contacts",
                "/organizations",
                "/admin/new",
                "/admin/passage")) {
            for (String token : List.of("", theirs)) {
                browser.client()
                        .submit(
                                page,
                                "csrf",
                                token,
                                "action",
                                "calendar",
                                "email",
                                ann.email(),
                                "password",
                                Owner.PASSWORD,
                                "name",
                                "Ann")
                        .expect(403);
            }
        }
        assertThat(employer.roster(job)).isEmpty();
        browser.client().with("Accept", "*/*").get("/me").expect(401, "unauthorized");

        assertThat(browser.submit("/jobs/" + job).expect(303).header("Location"))
                .isEqualTo("/jobs/" + job);
        browser.submit("/jobs/" + job).expect(303);
        assertThat(employer.roster(job)).hasSize(1);
        String signUp = employer.roster(job).get(0).get("id").asString();
        for (int tap = 0; tap < 2; tap++) {
            browser.submit("/me", "action", "cancel", "id", signUp).expect(303);
        }
        assertThat(employer.remaining(job)).isOne();
    }

    @Test
    void theWorkersPagesAreLightAndKeepNoState() {
        long job = employer.job(1, "description", "long ".repeat(2000));
        Together.times(31, i -> employer.job(1));
        var stranger = new Visitor(anonymous);
        for (String page : List.of("/", "/jobs/" + job)) {
            Reply reply = stranger.open(page).expect(200);
            assertThat(reply.header("Set-Cookie")).isNull();
            assertThat(reply.response().headers().allValues("Content-Security-Policy"))
                    .anyMatch(policy -> policy.startsWith("default-src 'none'"));
            long assets = Pattern.compile("(?:src|<link [^>]*href)=\"([^\"]+)\"")
                    .matcher(reply.body())
                    .results()
                    .mapToLong(asset ->
                            stranger.open(asset.group(1)).expect(200).response().body().length)
                    .sum();
            assertThat(assets)
                    .isPositive()
                    .isLessThan(100_000 - reply.response().body().length);
        }
        String later = stranger.open("/").body().replaceFirst("(?s).*href=\"(/\\?after=[^\"]+)\".*", "$1");
        assertThat(stranger.open(later).expect(200).body()).contains("/jobs/");
        assertThat(stranger.open("/login").response().headers().allValues("Set-Cookie"))
                .singleElement()
                .asString()
                .startsWith("__Host-muster-form=");
    }

    @Test
    void aLoginWorksOnAnyNodeUntilItIsEnded() {
        Owner ann = Owner.on(Cluster.first());
        admin.put("/organizations/" + employer.id() + "/coordinators/" + ann.id())
                .expect(204);
        var browser = new Visitor(anonymous);
        browser.open("/login");
        Reply login = browser.submit(
                "/login", "email", ann.email(), "password", Owner.PASSWORD, "next", "//elsewhere.example");
        assertThat(login.expect(303).header("Location")).isEqualTo("/");
        for (Reply reply : List.of(login, browser.open("/admin").expect(200))) {
            assertThat(reply.response().headers().allValues("Set-Cookie"))
                    .isNotEmpty()
                    .allSatisfy(cookie -> assertThat(cookie)
                            .containsIgnoringCase("; HttpOnly")
                            .containsIgnoringCase("; SameSite=Lax")
                            .containsIgnoringCase("; Secure"));
        }
        assertThat(browser.on(Cluster.second()).open("/admin").expect(200).header("Content-Security-Policy"))
                .contains("default-src 'self'");

        Client stolen = browser.client().on(Cluster.second());
        browser.submit("/logout").expect(303);
        stolen.get("//me").expect(303);
    }

    @Test
    @Alone
    void aWrongAddressGetsAPageAndNoStackTrace() {

        Owner ann = Owner.on(Cluster.first());
        admin.put("/organizations/" + employer.id() + "/coordinators/" + ann.id())
                .expect(204);
        Visitor browser = logIn(ann);
        int logged = Cluster.first().log().length();
        for (String address : List.of(
                "/nowhere",
                "/nowhere.xhtml",
                "/jobs/x",
                "/jobs/99999999",
                "/admin/nowhere",
                "/admin/job",
                "/admin/job?id=x",
                "/admin/edit?id=99999999")) {
            assertThat(browser.open(address).expect(404).body()).contains("There is no such page");
        }
        for (String address : List.of(
                "/?after=!",
                "/me?before=x",
                "/admin/calendar?month=13",
                "/admin/pay?from=2031-02-02&to=2031-02-01",
                "/reset-password?token=x")) {
            assertThat(browser.open(address).expect(400).body()).contains("<h1>");
        }
        assertThat(Cluster.first().log().substring(logged)).doesNotContain("\tat ");
    }

    @Test
    void withoutTheFlagThereIsNoDemo() {
        long job = employer.job(1);
        assertThat(admin.all("/accounts?email=coordinator@demo.invalid")).isEmpty();
        assertThat(Cluster.first().inside(() -> {
                    try {
                        return "started " + Inside.bean(DemoRush.class).start(Caller.MUSTER, job);
                    } catch (Refusal refusal) {
                        return refusal.code().slug();
                    }
                }))
                .isEqualTo("not-found");
    }

    private static Visitor logIn(Owner owner) {
        return Visitor.loggedIn(Cluster.first(), owner.email(), Owner.PASSWORD);
    }
}
