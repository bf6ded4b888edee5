package io.muster.web;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.people.account.Owner;
import io.muster.testing.Client;
import io.muster.testing.Cluster;
import io.muster.testing.Employer;
import io.muster.testing.OverHttp;
import io.muster.testing.Together;
import io.muster.testing.Visitor;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What a crowd is given alike must hold nothing of another visitor's, and never be out of date. */
class SharedPagesIT extends OverHttp {

    @Test
    void workersWhoLookAtOnceEachGetTheirOwnTokenLanguageAndStanding() {
        long job = employer.job(5, "title", "Crowded");
        List<Owner> owners = List.of(
                Owner.on(Cluster.first()),
                Owner.on(Cluster.first()),
                Owner.on(Cluster.first(), "language", "de"),
                Owner.on(Cluster.first()),
                Owner.on(Cluster.first()));
        List<Visitor> visitors =
                owners.stream().map(owner -> owner.visitor(Cluster.first())).toList();
        employer.walkIn(job, owners.get(3).id());
        employer.walkIn(employer.job(1), owners.get(4).id());
        coordinator
                .patch(employer.pathOf(owners.get(4).id()), Map.of("blockedUntil", "2200-01-01"))
                .expect(200);

        for (int round = 0; round < 5; round++) {
            List<String> pages = Together.times(
                    6,
                    i -> (i == 5 ? new Visitor(anonymous) : visitors.get(i))
                            .open("/jobs/" + job)
                            .expect(200)
                            .body());

            assertThat(pages.stream()
                            .map(page -> Stream.of(
                                            ">Sign up<", "Meine Schichten", "notice good", "unmet", "Log in to sign up")
                                    .filter(page::contains)
                                    .toList()))
                    .containsExactly(
                            List.of(">Sign up<"),
                            List.of(">Sign up<"),
                            List.of("Meine Schichten"),
                            List.of("notice good"),
                            List.of("unmet"),
                            List.of("Log in to sign up"));
        }

        // Each form has its own visitor's token.
        visitors.subList(0, 3).forEach(visitor -> visitor.submit("/jobs/" + job).expect(303));
        assertThat(visitors.get(0).open("/jobs/" + job).body()).contains("notice good", "1 place left");
    }

    @Test
    void winnersWhoLookAtOnceEachGetTheirOwnSignUpAndAddress() {
        long job = employer.job(9, "autoAdmit", true);
        List<Owner> owners =
                Stream.generate(() -> Owner.on(Cluster.first())).limit(4).toList();
        List<Visitor> visitors =
                owners.stream().map(owner -> owner.visitor(Cluster.first())).toList();
        List<Long> signUps =
                owners.stream().map(owner -> employer.walkIn(job, owner.id())).toList();
        List<String> addresses = owners.stream()
                .map(owner -> "o'" + owner.id() + "&co@example.org")
                .toList();
        for (int i = 0; i < 4; i++) {
            Cluster.database()
                    .update(
                            "UPDATE account SET email = ?, address_unproven = TRUE WHERE id = ?",
                            addresses.get(i),
                            owners.get(i).id());
        }
        anonymous
                .logIn(owners.get(0).email(), Owner.PASSWORD)
                .post("/sign-ups/" + signUps.get(0) + "/hand-overs")
                .expect(201);

        for (int round = 0; round < 5; round++) {
            List<String> pages = Together.times(
                    4, i -> visitors.get(i).open("/jobs/" + job).expect(200).body());
            for (int i = 0; i < 4; i++) {
                assertThat(Pattern.compile("(?:\\?id=|name=\"id\" value=\")(\\w+)")
                                .matcher(pages.get(i))
                                .results()
                                .map(found -> found.group(1)))
                        .hasSize(3)
                        .containsOnly(signUps.get(i).toString());
                assertThat(pages.get(i)).contains(owners.get(i).id() + "&amp;co@example.org");
                assertThat(pages.get(i).contains("/hand-overs/"))
                        .as("says that the place is on offer")
                        .isEqualTo(i == 0);
            }
        }
    }

    @Test
    void anEditAndTheCountdownShowAtOnce() {
        long job = employer.job(5, "opensAt", Employer.hour(5));
        var visitor = new Visitor(anonymous);
        Supplier<Long> left = () -> Long.valueOf(
                visitor.open("/jobs/" + job).body().replaceFirst("(?s).*data-opens-in=\"(\\d+)\".*", "$1"));

        assertThat(Stream.generate(left).limit(20).distinct())
                .hasSizeGreaterThan(5)
                .isSortedAccordingTo(Comparator.reverseOrder());

        coordinator.patch("/jobs/" + job, Map.of("title", "Renamed")).expect(200);
        assertThat(visitor.open("/jobs/" + job).body()).contains("Renamed");
        coordinator.patch("/jobs/" + job, Map.of("visibility", "members")).expect(200);
        visitor.open("/jobs/" + job).expect(404);
    }

    @Test
    void aJobsPageSaysWhatHasChangedSinceItWasLoaded() {
        long job = employer.job(1);
        String page = "/jobs/" + job;
        employer.worker().signUp(job).expect(201);
        Visitor waiting = Owner.on(Cluster.first()).visitor(Cluster.first());
        waiting.submit(page, "waitlist", "true").expect(303);

        assertThat(new Visitor(anonymous).submit(page).expect(403).body())
                .contains("Please log in first.")
                .doesNotContain("had expired");
        coordinator.post(page + "/close").expect(200);
        assertThat(waiting.open(page).body()).contains("Waitlisted at position 1", "Sign-up is closed.", "Yes, leave");
        coordinator.post(page + "/cancel").expect(200);
        assertThat(new Visitor(anonymous).open(page).body())
                .contains("This shift is cancelled.")
                .doesNotContain("place left");
    }

    @Test
    void whoIsToldFullStillSeesAPlaceOnOffer() {
        long job = employer.job(1, "autoAdmit", true);
        Owner member = Owner.on(Cluster.first());
        employer.walkIn(employer.job(1), member.id());
        Client holder = employer.worker();
        long offer = holder.post("/sign-ups/" + holder.signUp(job).expect(201).id() + "/hand-overs")
                .expect(201)
                .id();

        assertThat(member.visitor(Cluster.first())
                        .submit("/jobs/" + job)
                        .expect(409)
                        .body())
                .contains("/hand-overs/" + offer);
    }
}
