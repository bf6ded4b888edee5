package io.muster.demo;

import static java.util.Objects.requireNonNull;

import io.muster.people.account.AccountRoles;
import io.muster.people.organization.OrganizationDraft;
import io.muster.people.organization.OrganizationKind;
import io.muster.people.organization.Organizations;
import io.muster.platform.Caller;
import io.muster.platform.Post;
import io.muster.platform.config.Settings;
import io.muster.platform.runtime.Console;
import io.muster.platform.text.Language;
import io.muster.staffing.allocation.SignUps;
import io.muster.staffing.allocation.crew.CrewDetails;
import io.muster.staffing.allocation.crew.Crews;
import io.muster.staffing.allocation.handover.HandOvers;
import io.muster.staffing.job.JobDraft;
import io.muster.staffing.job.NewJobs;
import io.muster.staffing.signup.SignUpDetails;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.math.BigDecimal;
import java.time.DayOfWeek;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;
import java.time.temporal.TemporalAdjusters;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** The demo's second organization: a festival of 120 shifts, with gaps, a ballot, a crew and places on offer. */
@ApplicationScoped
class DemoFestival {
    private record Station(String title, String location, String role, int capacity) {}

    private static final List<Station> STATIONS = List.of(
            new Station("Bar", "Beer garden", "Bar", 3),
            new Station("Stage bar", "Main stage", "Bar", 2),
            new Station("Stage crew", "Main stage", "Technical", 2),
            new Station("Wristbands", "North gate", "Welcome", 3),
            new Station("Information", "Info point", "Welcome", 2),
            new Station("Crew kitchen", "Backstage", "Kitchen", 2),
            new Station("First aid", "Medical tent", "Safety", 2),
            new Station("Campsite watch", "Campsite", "Safety", 2));

    private static final List<Integer> HOURS = List.of(10, 14, 18);

    @Inject
    DemoLook look;

    @Inject
    DemoVolunteers volunteers;

    @Inject
    Organizations organizations;

    @Inject
    AccountRoles accountRoles;

    @Inject
    NewJobs newJobs;

    @Inject
    SignUps signUps;

    @Inject
    Crews crews;

    @Inject
    HandOvers handOvers;

    @Inject
    Console console;

    @Inject
    Settings settings;

    void add(long coordinatorId, List<Caller> workers, ZonedDateTime notBefore, String password) {
        long id = organizations
                .create(
                        Caller.MUSTER,
                        OrganizationDraft.of(
                                "Riverside Festival", notBefore.getZone().getId(), OrganizationKind.EVENT),
                        Language.ENGLISH)
                .id();
        accountRoles.setCoordinator(Caller.MUSTER, id, coordinatorId, true);
        look.dress(id);
        look.addClub(coordinatorId, workers, notBefore);
        Caller coordinator = Caller.of(coordinatorId, Post.coordinatorOf(id));
        ZonedDateTime first = notBefore
                .with(TemporalAdjusters.nextOrSame(DayOfWeek.WEDNESDAY))
                .truncatedTo(ChronoUnit.DAYS);
        Map<String, Long> teams = volunteers.addTeams(
                coordinator, id, STATIONS.stream().map(Station::role).toList());
        var random = new Random(1);
        var taken = new ArrayList<SignUpDetails>();
        var teamOfWorker = new HashMap<Long, Long>();
        int next = 0;
        for (int day = 0; day < 5; day++) {
            for (int hour : HOURS) {
                for (Station station : STATIONS) {
                    long job = newJobs.create(
                                    coordinator,
                                    draft(
                                            id,
                                            teams,
                                            station,
                                            first.plusDays(day).withHour(hour),
                                            null))
                            .id();
                    for (int place = random.nextInt(10) < 7 ? 0 : 1 + random.nextInt(station.capacity());
                            place < station.capacity();
                            place++) {
                        Caller worker = workers.get(next++ % 60);
                        taken.add(signUps.signUp(worker, job, SignUps.SignUpRequest.own(false)));
                        teamOfWorker.put(worker.accountId(), requireNonNull(teams.get(station.role())));
                    }
                }
            }
        }
        handOvers.offer(
                Caller.of(taken.get(30).workerId()), taken.get(30).id(), new HandOvers.NewHandOver(null, null, null));
        handOvers.offer(
                Caller.of(taken.get(50).workerId()), taken.get(50).id(), new HandOvers.NewHandOver(null, null, true));
        long ballot = newJobs.create(
                        coordinator,
                        draft(
                                id,
                                teams,
                                new Station("Headliner's pit", "Main stage", "Safety", 4),
                                first.plusDays(3).withHour(22),
                                first.minusDays(2).withHour(12).toInstant()))
                .id();
        workers.subList(60, 72).forEach(worker -> signUps.signUp(worker, ballot, SignUps.SignUpRequest.own(true)));
        gatherCrew(
                newJobs.create(
                                coordinator,
                                draft(
                                        id,
                                        teams,
                                        new Station("Taking down", "Main stage", "Technical", 12),
                                        first.plusDays(5).withHour(10),
                                        null))
                        .id(),
                workers.subList(72, 75));
        volunteers.add(coordinator, id, teamOfWorker, requireNonNull(teams.get("Bar")), password);
        console.note("The festival's page: " + settings.publicUrl() + "/o/"
                + organizations.get(id).slug());
        console.note("The festival's grid: " + settings.publicUrl() + "/admin/plan?organization=" + id + "&from="
                + first.toLocalDate());
    }

    private void gatherCrew(long job, List<Caller> friends) {
        CrewDetails crew =
                crews.start(friends.get(0), job, new Crews.NewCrew(null)).value();
        friends.forEach(friend -> crews.join(friend, new Crews.CrewToken(crew.token())));
        crews.signUp(friends.get(0), crew.id(), new Crews.CrewRequest(false, null));
    }

    private static JobDraft draft(
            long organizationId,
            Map<String, Long> teams,
            Station station,
            ZonedDateTime start,
            @Nullable Instant drawAt) {
        var values = new HashMap<String, @Nullable Object>(Map.of(
                "title",
                station.title(),
                "location",
                station.location(),
                "role",
                station.role(),
                "capacity",
                station.capacity(),
                "startsAt",
                start.toInstant(),
                "endsAt",
                start.plusHours(4).toInstant(),
                "timeZone",
                start.getZone().getId(),
                "autoAdmit",
                true));
        values.put("drawAt", drawAt);
        values.put("teamId", teams.get(station.role()));
        values.put("creditFactor", start.getHour() >= 22 ? BigDecimal.valueOf(2) : null);
        return JobDraft.of(organizationId, values);
    }
}
