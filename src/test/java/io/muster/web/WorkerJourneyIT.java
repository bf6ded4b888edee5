package io.muster.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.muster.people.account.Owner;
import io.muster.testing.Browser;
import io.muster.testing.Cluster;
import io.muster.testing.Employer;
import io.muster.testing.OverHttp;
import io.muster.testing.Smtp;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** A worker on a phone. */
class WorkerJourneyIT extends OverHttp {
    private static final String HOSTILE = "<script>alert(1)</script>";

    @Test
    void registersSignsUpWaitsAcceptsAndResetsThePassword() {
        Instant start = Instant.now().plus(Duration.ofHours(20)).truncatedTo(ChronoUnit.HOURS);
        Instant end = start.plus(Duration.ofHours(4));
        long packing = employer.job(
                5,
                "title",
                HOSTILE,
                "location",
                HOSTILE,
                "description",
                HOSTILE,
                "startsAt",
                start,
                "endsAt",
                end,
                "autoAdmit",
                true,
                "hourlyRate",
                "18.50",
                "currency",
                "EUR");
        long clashing = employer.job(5, "title", "Loading", "startsAt", start, "endsAt", end);
        long popular = employer.job(1, "title", "Bar");
        String email = Employer.newAddress();

        try (Browser phone = Browser.phone(Cluster.first())) {
            phone.open("/").sees(HOSTILE, "€18.50 an hour", "5 places left").inspect("worker-shifts");
            phone.press("Log in to sign up", HOSTILE).inspect("worker-login").press("Create your account");
            phone.type("Name", HOSTILE).type("E-mail address", "nobody").press("Send the link");
            phone.seesBeside("E-mail address", "name@example.org").inspect("worker-join", 400);
            phone.type("E-mail address", email).press("Send the link").sees("Check your mail", email);
            phone.open(Smtp.awaitMail(email, 1).page()).inspect("worker-register");
            assertThat(phone.valueOf("Name")).isEqualTo(HOSTILE);
            phone.type("New password (8 characters or more)", Owner.PASSWORD)
                    .press("Create the account")
                    .sees("Your account is ready");
            assertThat(phone.address()).startsWith("/jobs/" + packing);
            phone.press("Sign up").sees("You are in", HOSTILE).inspect("worker-in");
            assertThat(employer.remaining(packing)).isEqualTo(4);
            phone.press("Show my code").sees("Your code for the door", HOSTILE).inspect("worker-ticket");
            phone.open("/jobs/" + clashing)
                    .press("Sign up")
                    .sees("You already have a shift at that time: " + HOSTILE)
                    .inspect("worker-overlap", 409);

            phone.open("/jobs/" + popular).sees("1 place left");
            long faster = employer.worker().signUp(popular).expect(201).id();
            phone.press("Sign up").sees("Every place is taken").inspect("worker-full", 409);
            phone.press("Join the waitlist").sees("Waitlisted at position 1").inspect("worker-waitlisted");
            coordinator.move(faster, "cancel").expect(200);
            phone.press("My shifts").sees("A place is free for you", HOSTILE).inspect("worker-me");
            phone.open(Smtp.awaitMail(email, "A place").page("accept-offer"))
                    .inspect("worker-offer")
                    .press("Take the place")
                    .sees("The place is yours");
            assertThat(employer.roster(popular).get(1).get("status").asString()).isEqualTo("PENDING");

            phone.press("My shifts")
                    .press("Cancel my sign-up", HOSTILE)
                    .press("Yes, give up my place", HOSTILE)
                    .sees("Your sign-up is cancelled");
            assertThat(employer.remaining(packing)).isEqualTo(5);
            phone.press("Make a calendar link").inspect("worker-calendar");
            assertThat(anonymous
                            .get(phone.text().replaceFirst("(?s).*/api/v1(\\S+).*", "$1"))
                            .expect(200)
                            .body())
                    .contains("SUMMARY:Bar");

            phone.press("Account")
                    .inspect("worker-account")
                    .press("Log out")
                    .press("Log in")
                    .press("Forgotten your password?")
                    .inspect("worker-forgot");
            phone.type("E-mail address or phone number", email)
                    .press("Continue")
                    .sees("Check your mail");
            phone.open(Smtp.awaitMail(email, "Reset").page()).inspect("worker-reset");
            phone.type("New password (8 characters or more)", "another password")
                    .press("Change the password")
                    .sees("Your password is changed");
            phone.logIn(email, "another password").open("/me").sees("Bar");
        }
    }

    @Test
    void theCountdownEndsInAButtonThatWorks() {
        Owner ann = Owner.on(Cluster.first());
        try (Browser phone = Browser.phone(Cluster.first()).logIn(ann.email(), Owner.PASSWORD)) {
            long job = employer.job(1, "opensAt", Instant.now().plusSeconds(3600));
            phone.open("/jobs/" + job).sees("Opens in 00:59:").inspect("worker-countdown");
            assertThat(phone.script("return document.querySelector('.take button').disabled"))
                    .isEqualTo(true);

            coordinator
                    .patch("/jobs/" + job, Map.of("opensAt", Instant.now().plusSeconds(4)))
                    .expect(200);
            phone.open("/jobs/" + job);
            await().pollInSameThread()
                    .until(() -> phone.script("return document.querySelector('.take button').disabled")
                            .equals(false));
            phone.press("Sign up").sees("You are in");
        }
    }
}
