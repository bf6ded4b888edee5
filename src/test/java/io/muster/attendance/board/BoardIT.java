package io.muster.attendance.board;

import static org.assertj.core.api.Assertions.assertThat;

import io.muster.testing.Client;
import io.muster.testing.Cluster;
import io.muster.testing.Employer;
import io.muster.testing.OverHttp;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class BoardIT extends OverHttp {
    @Test
    void fiveOfSixAreMissingAndEveryPageSaysSo() {
        long calm = employer.startingIn(-60, 1, "title", "Calm");
        employer.atWork(calm, employer.member().accountId());
        long job = employer.startingIn(-30, 6, "title", "First aid");
        List<String> numbers = Stream.generate(Employer::newNumber).limit(6).toList();
        List<Long> places = employer.place(
                job,
                numbers.stream()
                        .map(number -> employer.joiner("Aid " + number, number))
                        .toList());
        coordinator.move(places.get(0), "check-in").expect(200);

        JsonNode board =
                coordinator.get(employer.path() + "/board").expect(200).json().get("items");

        assertThat(board.findValuesAsString("title")).containsExactly("First aid", "Calm");
        assertThat(figuresOf(job)).isEqualTo("6 6 1 0 0");
        assertThat(board.get(0).get("missing").findValuesAsString("workerPhone"))
                .isEqualTo(numbers.subList(1, 6));
        Client browser = coordinator.inBrowser();
        for (String page : List.of("/admin/board", "/admin", "/admin/turnout?organization=" + employer.id())) {
            assertThat(browser.get("/" + page).expect(200).body())
                    .contains("<span class=\"badge bad\">5 missing")
                    .contains(numbers.subList(1, 6).stream()
                            .map(number -> "href=\"tel:" + number)
                            .toList())
                    .doesNotContain("tel:" + numbers.get(0), "Nothing is waiting");
        }
        String day = coordinator.get("/jobs/" + job).text("date");
        for (String page : List.of(
                "/admin/plan?from=" + day,
                "/admin/job?id=" + job,
                "/admin/jobs?from=" + day,
                "/admin/board?wall=true")) {
            assertThat(browser.get("/" + page).expect(200).body()).as(page).contains("5 missing");
        }

        for (String wall :
                List.of("/admin/board?wall=true", "/admin/turnout?wall=true&organization=" + employer.id())) {
            assertThat(browser.get("/" + wall).body()).contains("First aid").doesNotContain("Aid +86", "tel:");
        }
        places.subList(1, 6).forEach(place -> coordinator.move(place, "no-show").expect(200));
        assertThat(browser.get("//admin").body())
                .as("marking them mends nothing")
                .contains("<span class=\"badge bad\">5 open");
    }

    @Test
    void withMoreBookedThanNeededNothingIsOpenAndOneIsOver() {
        long job = employer.startingIn(-30, 34, "needed", 30);
        List<Long> places = employer.place(job, employer.members(34));
        places.subList(0, 31)
                .forEach(place -> coordinator.move(place, "check-in").expect(200));

        assertThat(figuresOf(job)).isEqualTo("30 34 31 0 1");
        assertThat(coordinator.inBrowser().get("//admin/board").body())
                .contains("1 over", "turnout FINE")
                .doesNotContain("badge bad", " open<");
        places.subList(31, 34)
                .forEach(place -> coordinator.move(place, "no-show").expect(200));
        assertThat(figuresOf(job)).isEqualTo("30 31 31 0 1");
        coordinator.post("/jobs/" + job + "/calls").expect(409, "nothing-open");
    }

    @Test
    void neededIsAtMostThePlacesAndIsWhatGapsCount() {
        coordinator.post("/jobs", employer.draft(3, "needed", 4)).expectInvalid("needed");
        long job = employer.startingIn(600, 3, "needed", 2);
        employer.place(job, employer.members(1));
        assertThat(coordinator.all(employer.path() + "/gaps")).hasSize(1);
        employer.place(job, employer.members(1));
        assertThat(coordinator.all(employer.path() + "/gaps")).isEmpty();
        assertThat(coordinator
                        .patch("/jobs/" + employer.job(5, "needed", 4), Map.of("capacity", 3))
                        .expect(200)
                        .json()
                        .get("needed")
                        .isNull())
                .isTrue();
    }

    @Test
    void itHasTheNextTwelveHoursOfTheCallersTeams() {
        long bar = employer.team("Bar");
        long gate = employer.team("Gate");
        employer.startingIn(11 * 60, 1, "teamId", bar, "title", "Taps");
        employer.startingIn(-5 * 60, 2, "teamId", gate, "title", "Wristbands");
        employer.startingIn(13 * 60, 1, "teamId", bar, "title", "Later");
        employer.startingIn(-7 * 60, 1, "teamId", bar, "title", "Over");
        coordinator
                .post("/jobs/" + employer.startingIn(60, 1, "teamId", bar) + "/cancel")
                .expect(200);
        Client lead = employer.inTeam(bar, "lead", employer.member());
        String board = employer.path() + "/board";

        assertThat(coordinator.get(board).json().findValuesAsString("title")).containsExactly("Wristbands", "Taps");
        assertThat(coordinator.get(board + "?teamId=" + gate).json().findValuesAsString("title"))
                .containsExactly("Wristbands");
        assertThat(lead.get(board).json().findValuesAsString("title")).containsExactly("Taps");
        lead.get(board + "?teamId=" + gate).expect(403, "forbidden");
        String shared = "//admin/turnout?organization=" + employer.id();
        assertThat(coordinator.inBrowser().get(shared).body()).contains("Wristbands");
        assertThat(lead.inBrowser().get(shared).body()).contains("Taps").doesNotContain("Wristbands");
        Employer.on(Cluster.first()).coordinator().inBrowser().get(shared).expect(403);
        assertThat(employer.staff("bookkeeper").inBrowser().get(shared).body())
                .contains("Taps")
                .doesNotContain("/admin/pick");
    }

    /** Needed, booked, arrived, open and over. */
    private String figuresOf(long job) {
        JsonNode line = coordinator.all(employer.path() + "/board").stream()
                .filter(one -> one.get("jobId").asLong() == job)
                .findAny()
                .orElseThrow();
        return Stream.of("needed", "booked", "arrived", "open", "over")
                .map(name -> line.get(name).asString())
                .collect(Collectors.joining(" "));
    }
}
