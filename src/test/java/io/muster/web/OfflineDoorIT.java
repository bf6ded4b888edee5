package io.muster.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.google.common.collect.Maps;
import io.muster.people.account.Owner;
import io.muster.testing.Browser;
import io.muster.testing.Cluster;
import io.muster.testing.Employer;
import io.muster.testing.Machine;
import io.muster.testing.Nightly;
import io.muster.testing.OverHttp;
import io.muster.testing.Relay;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import tools.jackson.databind.JsonNode;

/** A door of 200 on a phone that loses the network. */
@Nightly
class OfflineDoorIT extends OverHttp {
    private static final int PEOPLE = Boolean.getBoolean("large") ? 1000 : 200;

    private final Relay network = Relay.to(Cluster.first().port());
    private Owner keeper;

    @BeforeEach
    void staffTheDoor() {
        keeper = Owner.on(Cluster.first());
        employer.walkIn(employer.shift(-50, -49), keeper.id());
        coordinator.patch(employer.pathOf(keeper.id()), Map.of("role", "door")).expect(200);
    }

    @Test
    void everyStepCountsOnceThroughDoubleTapsAndReloads() throws Exception {
        long job = employer.shift(0, 8, "capacity", PEOPLE);
        List<Long> ids = IntStream.range(0, PEOPLE)
                .mapToObj(i -> employer.walkIn(
                        job,
                        admin.post("/accounts", Map.of("email", Employer.newAddress(), "name", "Zoë %04d".formatted(i)))
                                .id()))
                .toList();
        List<String> codes = ids.stream()
                .map(id -> coordinator.get("/sign-ups/" + id + "/ticket").text("code"))
                .toList();
        Path film = filmOf(coordinator
                .get("/sign-ups/" + ids.get(4) + "/ticket.png")
                .response()
                .body());

        try (Browser phone = Browser.phoneBehind(
                network,
                "--use-fake-device-for-media-stream",
                "--use-fake-ui-for-media-stream",
                "--use-file-for-fake-video-capture=" + film)) {
            openTheDoor(phone, job).sees("0 of " + PEOPLE).inspect("door");
            Instant back;
            try (var away = network.refuse()) {
                phone.open(phone.address()).sees("0 of " + PEOPLE);
                phone.tapTwice(button(1, "Check in"), Duration.ofMillis(200))
                        .tapTwice(button(2, "Check in"), Duration.ofSeconds(1));
                phone.type("Name", "zoe 0003").press("Check in", "0003").type("Name", " ");
                phone.press("Scan with the camera").sees("Zoë 0004 is checked in", "4 of " + PEOPLE);
                phone.open(phone.address()).sees("4 of " + PEOPLE, "Steps not sent yet: 4");
                scan(phone, codes.subList(5, PEOPLE));
                phone.tapTwice(button(5, "Finish"), Duration.ofMillis(200))
                        .tapTwice(button(6, "Finish"), Duration.ofSeconds(1));
                phone.tapTwice(button(6, "Undo"), Duration.ofMillis(200));
                phone.click("//label[contains(., 'Leaving')]")
                        .open(phone.address())
                        .sees((PEOPLE - 1) + " of " + PEOPLE, "Unpaid break");
                scan(phone, codes.subList(7, PEOPLE));
                phone.type("Code from a scanner", ids.get(0) + "-" + "0".repeat(32) + Keys.ENTER)
                        .sees("Not on this phone's list");
                back = Instant.now();
            }
            // Not the whole page's text, whose reading would keep the phone from sending.
            await().atMost(Duration.ofMinutes(5))
                    .pollInterval(Duration.ofSeconds(1))
                    .untilAsserted(
                            () -> assertThat(phone.script("return document.getElementById('waiting').textContent"))
                                    .isEqualTo(""));

            Map<Long, JsonNode> roster = Maps.uniqueIndex(
                    employer.roster(job), entry -> entry.get("id").asLong());
            for (int i = 0; i < PEOPLE; i++) {
                List<JsonNode> punches = coordinator.all("/sign-ups/" + ids.get(i) + "/punches");
                assertThat(roster.get(ids.get(i)).get("status").asString() + " "
                                + punches.stream()
                                        .map(punch -> punch.get("kind").asString()
                                                + (punch.get("undoneAt").isNull() ? "" : " undone"))
                                        .toList())
                        .as("person %s", i)
                        .isEqualTo(
                                i == 0
                                        ? "ADMITTED []"
                                        : i < 5
                                                ? "CHECKED_IN [in]"
                                                : i == 6 ? "CHECKED_IN [in, out undone]" : "FINISHED [in, out]");
                assertThat(punches)
                        .allMatch(punch ->
                                Instant.parse(punch.get("at").asString()).isBefore(back.plusSeconds(1)));
            }

            phone.open("/logout").press("Log out");
            await().until(() -> phone.script("return caches.keys().then(names => names.length)")
                    .equals(0L));
        }
    }

    @Test
    void aScanForAJobDaysAwayGetsAWarning() {
        long job = employer.shift(144, 152);
        long signUp = employer.walkIn(job, employer.worker().accountId());

        try (Browser phone = Browser.phoneBehind(network)) {
            openTheDoor(phone, job).press("Check in", "Worker");
            await().until(() -> employer.statusOf(signUp).equals("CHECKED_IN")
                    && !phone.text().contains("kept on this phone"));

            assertThat(phone.script("return document.querySelector('#answers .warn').textContent"))
                    .asString()
                    .contains("Worker is checked in. But this shift has not begun");
        }
    }

    private Browser openTheDoor(Browser phone, long job) {
        phone.logIn(keeper.email(), Owner.PASSWORD).open("/admin/door?id=" + job);
        await().until(() -> "true".equals(phone.script("return document.getElementById('door').dataset.kept")));
        return phone;
    }

    /** Without the time that it takes to type them. */
    private static void scan(Browser phone, List<String> codes) {
        phone.script(
                "const field = document.getElementById('scanner'); for (const code of arguments[0]) { field.value = code; field.dispatchEvent(new KeyboardEvent('keydown', {key: 'Enter', bubbles: true})); }",
                codes);
    }

    private static String button(int person, String label) {
        return "//div[@data-name='Zoë %04d']//button[.='%s']".formatted(person, label);
    }

    /** One grey frame in the YUV4MPEG2 format, which Chromium plays as its camera. */
    private static Path filmOf(byte[] png) throws IOException {
        BufferedImage code = ImageIO.read(new ByteArrayInputStream(png));
        int side = code.getWidth();
        byte[] frame = new byte[side * side * 3 / 2];
        Arrays.fill(frame, (byte) 128);
        for (int i = 0; i < side * side; i++) {
            frame[i] = (byte) code.getRGB(i % side, i / side);
        }
        Path film = Files.writeString(
                Machine.folder("camera").resolve("code.y4m"),
                "YUV4MPEG2 W" + side + " H" + side + " F10:1 Ip A1:1 C420jpeg\nFRAME\n");
        return Files.write(film, frame, StandardOpenOption.APPEND);
    }
}
