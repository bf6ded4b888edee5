package io.muster.attendance.confirmation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.muster.testing.Client;
import io.muster.testing.Cluster;
import io.muster.testing.Employer;
import io.muster.testing.Node;
import io.muster.testing.OverHttp;
import io.muster.testing.Smtp;
import io.muster.testing.Together;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ConfirmationsIT extends OverHttp {
    @Test
    void theNoticeIsAnsweredWithOneTapAndNoLogin() {
        Client ann = employer.member();
        long job = employer.startingIn(600, 2);
        long place = ann.signUp(job).expect(201).id();
        ask(job, true);

        Smtp.Mail mail = Smtp.awaitMail(ann.email(), "Still coming?");
        assertThat(mail.text()).contains("After that, your place goes to somebody else");
        assertThat(Instant.parse(ann.get("/sign-ups/" + place).text("confirmBy")))
                .isCloseTo(Instant.now().plus(Duration.ofHours(5)), within(3, ChronoUnit.MINUTES));
        assertThat(anonymous.get(mail.page()).expect(200).body()).contains("Yes, I am coming");
        assertThat(confirmed(place)).as("opening the link changes nothing").isFalse();

        for (int tap = 0; tap < 2; tap++) {
            assertThat(anonymous
                            .submit("/still-coming", "token", mail.token(), "coming", "true")
                            .expect(200)
                            .body())
                    .contains("The place is yours");
        }
        Silence.of(place);
        assertThat(ann.get("/sign-ups/" + place + "/history").json().findValuesAsString("action"))
                .containsExactly("created", "asked", "confirmed");
        assertThat(coordinator.get(employer.path() + "/board").text("/items/0/confirmed"))
                .isEqualTo("1");
        assertThat(anonymous
                        .submit("/still-coming", "token", mail.token(), "coming", "false")
                        .body())
                .contains("You no longer have this place");
        assertThat(employer.remaining(job)).isEqualTo(2);
        anonymous
                .get("//still-coming?token="
                        + ann.get("/sign-ups/" + ann.signUp(job).id() + "/ticket")
                                .text("code"))
                .expect(400);
    }

    @Test
    void silenceIsFlaggedAndFreesThePlaceOnlyIfTheJobSaysSo() {
        Client ann = employer.member();
        long job = employer.startingIn(600, 2);
        long place = ann.signUp(job).expect(201).id();
        Client deaf = employer.member();
        deaf.patch("/me/channels", Map.of("byMail", false)).expect(200);
        long unreachable = deaf.signUp(job).expect(201).id();
        long waiting = employer.member().joinWaitlist(job).expect(201).id();
        ask(job, false);
        Silence.of(place);

        assertThat(coordinator
                        .get(employer.path() + "/board")
                        .json()
                        .at("/items/0/silent")
                        .findValuesAsString("signUpId"))
                .containsExactly(String.valueOf(place));
        ask(job, true);
        assertThat(employer.statusOf(place)).as("they have not been warned yet").isEqualTo("ADMITTED");
        Silence.of(place);
        Silence.of(unreachable);

        assertThat(Stream.of(place, unreachable, waiting).map(employer::statusOf))
                .containsExactly("CANCELLED", "ADMITTED", "OFFERED");
        assertThat(ann.notices()).containsExactly("released", "still-coming", "still-coming", "admitted");
        ann.move(place, "confirm").expect(409, "illegal-transition");
        coordinator.move(waiting, "accept").expect(200);
        assertThat(confirmed(waiting)).isTrue();

        coordinator
                .patch("/jobs/" + job, Map.of("capacity", 3, "autoAdmit", false))
                .expect(200);
        assertThat(coordinator.move(place, "undo").expect(200).text("status")).isEqualTo("ADMITTED");
        Silence.sweep(Cluster.first());
        assertThat(employer.statusOf(place)).as("with a new time to answer").isEqualTo("ADMITTED");
    }

    @Test
    void aMoveAsksAgainAndALateSignUpCountsAsConfirmed() {
        Client ann = employer.member();
        long job = employer.startingIn(600, 2, "confirmMinutes", 1440, "releaseUnconfirmed", true);
        long place = ann.signUp(job).expect(201).id();
        Silence.sweep(Cluster.first());
        assertThat(confirmed(place)).isTrue();
        coordinator.patch("/jobs/" + job, Map.of("description", "Bring gloves")).expect(200);
        assertThat(confirmed(place)).isTrue();

        coordinator.patch("/jobs/" + job, Map.of("startsAt", Employer.hour(12))).expect(200);
        Silence.of(place);

        assertThat(confirmed(place)).isFalse();
        assertThat(employer.statusOf(place))
                .as("they had said yes, and may be asleep")
                .isEqualTo("ADMITTED");
        assertThat(ann.notices()).containsExactly("still-coming", "changed", "admitted");
        String token = Smtp.awaitMail(ann.email(), "Still coming?").token();
        anonymous
                .submit("/still-coming", "token", token, "coming", "true", "terms", "from before")
                .expect(409);
        coordinator.move(place, "confirm").expect(200);
        ann.move(place, "unconfirm").expect(403, "forbidden");
        coordinator.move(place, "unconfirm").expect(200);
        assertThat(confirmed(place)).isFalse();
    }

    @Test
    void anAnswerThatMeetsItsDeadlineEitherKeepsThePlaceOrLosesIt() {
        Node second = Cluster.second();
        List<Client> workers = employer.members(12);
        for (int round = 0; round < 4; round++) {
            long job = employer.startingIn(600 + 400 * round, 12);
            List<Long> places = employer.place(job, workers);
            ask(job, true);
            Cluster.database()
                    .update(
                            "UPDATE sign_up SET confirm_by = created_at, release_at = created_at WHERE job_id = ?",
                            job);

            List<String> outcomes = Together.times(14, i -> {
                if (i < 12) {
                    return workers.get(i)
                            .on(i % 2 == 0 ? second : Cluster.first())
                            .move(places.get(i), "confirm")
                            .outcome();
                }
                Silence.sweep(i == 12 ? second : Cluster.first());
                return "";
            });

            for (int i = 0; i < 12; i++) {
                assertThat(List.of(
                                outcomes.get(i),
                                employer.statusOf(places.get(i)),
                                workers.get(i).notices().get(0)))
                        .isIn(
                                List.of("200", "ADMITTED", "still-coming"),
                                List.of("illegal-transition", "CANCELLED", "released"));
            }
            assertThat(employer.remaining(job)).isEqualTo(Collections.frequency(outcomes, "illegal-transition"));
        }
    }

    @Test
    void whoeverWouldLoseThePlaceBySilenceMaySayNoAfterTheDeadlineForCancelling() {
        employer.rules("cancelUntilMinutes", 2880);
        Client ann = employer.member();
        long job = employer.startingIn(600, 1);
        long place = ann.signUp(job).expect(201).id();
        ask(job, false);
        ann.move(place, "cancel").expect(409, "too-late");
        ask(job, true);
        ann.move(place, "cancel").expect(200);
    }

    private void ask(long job, boolean releasing) {
        coordinator
                .patch("/jobs/" + job, Map.of("confirmMinutes", 4000, "releaseUnconfirmed", releasing))
                .expect(200);
        Silence.sweep(Cluster.first());
    }

    private boolean confirmed(long signUp) {
        return !coordinator.get("/sign-ups/" + signUp).json().get("confirmedAt").isNull();
    }
}
