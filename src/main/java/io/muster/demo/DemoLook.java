package io.muster.demo;

import io.muster.notification.alert.Alerts;
import io.muster.notification.alert.Wishes;
import io.muster.people.account.AccountRoles;
import io.muster.people.organization.Logos;
import io.muster.people.organization.OrganizationDraft;
import io.muster.people.organization.OrganizationKind;
import io.muster.people.organization.Organizations;
import io.muster.platform.Caller;
import io.muster.platform.Post;
import io.muster.platform.json.Json;
import io.muster.platform.text.Language;
import io.muster.staffing.allocation.SignUps;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.job.JobDraft;
import io.muster.staffing.job.NewJobs;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.DayOfWeek;
import java.time.LocalTime;
import java.time.ZonedDateTime;
import java.time.temporal.TemporalAdjusters;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;

/** The festival's own face, and a third organization that uses next to nothing. */
@ApplicationScoped
class DemoLook {
    @Inject
    Organizations organizations;

    @Inject
    Logos logos;

    @Inject
    AccountRoles accountRoles;

    @Inject
    NewJobs newJobs;

    @Inject
    SignUps signUps;

    @Inject
    Alerts alerts;

    void dress(long festivalId) {
        organizations.edit(
                Caller.MUSTER,
                festivalId,
                Json.parse(new byte[0])
                        .put("colour", "#7a3fb8")
                        .put(
                                "intro",
                                "Five days by the river, and none of it happens without you. Pick your shifts below.")
                        .put("imprint", "Riverside Festival is made up for this demo.")
                        .put("privacyNotice", "Nobody in this demo is real.")
                        .put("showNames", true));
        logos.put(Caller.MUSTER, festivalId, sunOverWater());
    }

    void addClub(long coordinatorId, List<Caller> workers, ZonedDateTime notBefore) {
        long id = organizations
                .create(
                        Caller.MUSTER,
                        OrganizationDraft.of("Rowing Club", notBefore.getZone().getId(), OrganizationKind.CLUB),
                        Language.ENGLISH)
                .id();
        accountRoles.setCoordinator(Caller.MUSTER, id, coordinatorId, true);
        ZonedDateTime first = notBefore
                .plusWeeks(3)
                .with(TemporalAdjusters.next(DayOfWeek.SATURDAY))
                .with(LocalTime.of(10, 0));
        List<JobDetails> jobs = newJobs.createAll(
                Caller.of(coordinatorId, Post.coordinatorOf(id)),
                id,
                IntStream.range(0, 10)
                        .mapToObj(first::plusWeeks)
                        .map(start -> JobDraft.of(
                                id,
                                Map.of(
                                        "title",
                                        "Clubhouse bar",
                                        "location",
                                        "Boathouse",
                                        "startsAt",
                                        start.toInstant(),
                                        "endsAt",
                                        start.plusHours(4).toInstant(),
                                        "timeZone",
                                        start.getZone().getId(),
                                        "capacity",
                                        2,
                                        "autoAdmit",
                                        true)))
                        .toList());
        signUps.signUp(workers.get(0), jobs.get(0).id(), SignUps.SignUpRequest.own(false));
        alerts.put(workers.get(0), id, new Wishes(null, null, null));
    }

    private static byte[] sunOverWater() {
        var image = new BufferedImage(160, 160, BufferedImage.TYPE_INT_ARGB);
        Graphics2D pen = image.createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        pen.setColor(new Color(0xf2a03d));
        pen.fillArc(20, 30, 120, 120, 0, 180);
        pen.setColor(new Color(0x7a3fb8));
        IntStream.range(0, 3)
                .forEach(wave -> pen.fillRoundRect(10 + 18 * wave, 98 + 18 * wave, 140 - 36 * wave, 11, 11, 11));
        var png = new ByteArrayOutputStream();
        try {
            ImageIO.write(image, "png", png);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return png.toByteArray();
    }
}
