package io.muster.demo;

import io.muster.attendance.confirmation.Confirmations;
import io.muster.attendance.door.Door;
import io.muster.people.selection.MemberFilter;
import io.muster.people.selection.MemberSteps;
import io.muster.platform.Caller;
import io.muster.platform.config.Settings;
import io.muster.platform.runtime.Console;
import io.muster.staffing.allocation.Placements;
import io.muster.staffing.job.EarlyAccess;
import io.muster.staffing.job.JobDraft;
import io.muster.staffing.job.NewJobs;
import io.muster.staffing.signup.SignUpDetails;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.math.BigDecimal;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** A morning in progress, whatever the time is: people missing, a job with some over, unanswered questions, and one that regulars get first. */
@ApplicationScoped
class DemoMorning {
    private static final String REGULARS = "Regulars";

    /** It began so many minutes ago, or with a negative number is still to begin. Of those who are booked, the first have come or confirmed. */
    private record Shift(
            String title, String location, int minutesAgo, int capacity, int needed, int booked, int came) {}

    private static final List<Shift> SHIFTS = List.of(
            new Shift("Unloading", "Container yard", 30, 6, 6, 6, 3),
            new Shift("Parcel sorting", "Hall 2, Airport Road", 45, 8, 6, 8, 7),
            new Shift("Canteen", "Shipyard", 10, 3, 3, 2, 2),
            new Shift("Exhibition set-up", "Fair ground, hall A", -150, 5, 5, 5, 3));

    @Inject
    NewJobs newJobs;

    @Inject
    Placements placements;

    @Inject
    Confirmations confirmations;

    @Inject
    Door door;

    @Inject
    MemberSteps steps;

    @Inject
    Console console;

    @Inject
    Settings settings;

    @Inject
    Clock clock;

    /** The workers have no other shift today. {@code regular} is the one whom visitors can log in as. */
    void add(Caller coordinator, long organizationId, List<Long> workerIds, long regular, ZoneId zone) {
        Instant now = clock.instant().truncatedTo(ChronoUnit.MINUTES);
        now = now.minusSeconds(now.getEpochSecond() % 300);
        Iterator<Long> free = workerIds.iterator();
        for (Shift shift : SHIFTS) {
            Instant start = now.minus(Duration.ofMinutes(shift.minutesAgo()));
            Map<String, Object> values = valuesOf(shift, start, zone);
            values.putAll(Map.of("needed", shift.needed(), "selfCheckIn", true, "confirmMinutes", 24 * 60));
            long job = newJobs.create(coordinator, JobDraft.of(organizationId, values))
                    .id();
            List<SignUpDetails> booked = placements
                    .place(
                            coordinator,
                            job,
                            new Placements.Placement(
                                    Stream.generate(free::next)
                                            .limit(shift.booked())
                                            .toList(),
                                    null,
                                    null,
                                    null))
                    .signUps();
            if (shift.minutesAgo() > 0) {
                booked.subList(0, shift.came())
                        .forEach(signUp -> door.pass(
                                coordinator,
                                job,
                                new Door.Scan(
                                        Door.Step.CHECK_IN,
                                        signUp.id(),
                                        true,
                                        null,
                                        Duration.between(start, clock.instant()),
                                        null,
                                        null,
                                        null)));
            } else {
                booked.subList(shift.came(), shift.booked())
                        .forEach(signUp -> confirmations.takeBack(coordinator, signUp.id()));
            }
        }
        steps.make(
                coordinator,
                organizationId,
                new MemberSteps.MemberStep(
                        MemberFilter.of(
                                LongStream.range(regular, regular + 8).boxed().toList()),
                        MemberSteps.Step.TAG,
                        REGULARS,
                        null,
                        null));
        Map<String, Object> values = valuesOf(
                new Shift("Cruise ship turnaround", "Pier 1", 0, 10, 10, 0, 0),
                now.atZone(zone).plusDays(8).withHour(7).withMinute(0).toInstant(),
                zone);
        values.putAll(Map.of(
                "opensAt",
                now.plus(Duration.ofHours(2)),
                "earlyAccess",
                List.of(new EarlyAccess(REGULARS, now.plus(Duration.ofHours(1))))));
        newJobs.create(coordinator, JobDraft.of(organizationId, values));
        console.note("The board: " + settings.publicUrl() + "/admin/board?organization=" + organizationId);
    }

    private static Map<String, Object> valuesOf(Shift shift, Instant start, ZoneId zone) {
        return new HashMap<>(Map.of(
                "title",
                shift.title(),
                "location",
                shift.location(),
                "startsAt",
                start,
                "endsAt",
                start.plus(Duration.ofHours(6)),
                "timeZone",
                zone.getId(),
                "capacity",
                shift.capacity(),
                "autoAdmit",
                true,
                "hourlyRate",
                new BigDecimal("17.00"),
                "currency",
                "EUR"));
    }
}
