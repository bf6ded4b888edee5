package io.muster.demo;

import io.muster.attendance.door.Door;
import io.muster.people.account.AccountRoles;
import io.muster.people.account.Accounts;
import io.muster.people.account.ApiTokens;
import io.muster.people.account.NewAccount;
import io.muster.people.organization.OrganizationDraft;
import io.muster.people.organization.OrganizationKind;
import io.muster.people.organization.Organizations;
import io.muster.platform.Caller;
import io.muster.platform.Paging;
import io.muster.platform.Post;
import io.muster.platform.Starting;
import io.muster.platform.TokenRight;
import io.muster.platform.config.Setting;
import io.muster.platform.config.Settings;
import io.muster.platform.json.Json;
import io.muster.platform.runtime.Console;
import io.muster.platform.security.Secrets;
import io.muster.platform.text.Language;
import io.muster.staffing.allocation.SignUps;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.job.JobDraft;
import io.muster.staffing.job.KeyedJobs;
import io.muster.staffing.job.NewJobs;
import io.muster.staffing.job.PayText;
import io.muster.staffing.signup.Move;
import io.muster.staffing.signup.Moves;
import io.muster.staffing.signup.SignUpDetails;
import io.muster.staffing.signup.SignUpStatus;
import io.muster.staffing.signup.Undoing;
import jakarta.annotation.Priority;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.math.BigDecimal;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.Collections;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Fills an empty installation with a week of a made-up agency, and a festival, through the same services as any user. */
@ApplicationScoped
class DemoWeek {
    static final String COORDINATOR = "coordinator@demo.invalid";
    static final String WORKERS = "@workers.demo.invalid";
    private static final int OF_THE_MORNING = 79;
    private static final ZoneId ZONE = ZoneId.of("Europe/Berlin");
    private static final List<String> GIVEN = List.of(
            "Amara", "Ben", "Chen", "Dana", "Emil", "Farah", "Goran", "Hana", "Ivo", "Jun", "Kemal", "Lena", "Mateo");
    private static final List<String> FAMILY =
            List.of("Okafor", "Müller", "Wei", "Novak", "Silva", "Haddad", "Larsen", "Tanaka");

    /** A kind of shift, and how many sign up for it. More than it has places join the waitlist. */
    private record Shift(String title, String location, int hour, int hours, int capacity, int takers, String rate) {}

    private static final List<Shift> SHIFTS = List.of(
            new Shift("Warehouse packing", "Dock 4, Harbour Road", 8, 8, 12, 9, "17.50"),
            new Shift("Festival bar", "Riverside Park, gate B", 17, 6, 6, 8, "16.00"),
            new Shift("Night inventory", "Central depot", 22, 7, 8, 5, "21.00"));

    @Inject
    DemoClients clients;

    @Inject
    DemoMorning morning;

    @Inject
    Settings settings;

    @Inject
    Console console;

    @Inject
    Accounts accounts;

    @Inject
    Organizations organizations;

    @Inject
    AccountRoles accountRoles;

    @Inject
    DemoPeople people;

    @Inject
    DemoRules rules;

    @Inject
    DemoPay pay;

    @Inject
    NewJobs newJobs;

    @Inject
    Undoing undoing;

    @Inject
    SignUps signUps;

    @Inject
    Moves moves;

    @Inject
    Door door;

    @Inject
    Clock clock;

    @Inject
    DemoFestival festival;

    @Inject
    KeyedJobs keyedJobs;

    @Inject
    ApiTokens apiTokens;

    void fill(@Observes @Priority(Integer.MAX_VALUE) Starting starting) {
        if (!settings.get(Setting.DEMO)) {
            return;
        } else if (!organizations.list(new Paging(1, null)).items().isEmpty()
                || accounts.list(Caller.MUSTER, null, new Paging(2, null))
                                .items()
                                .size()
                        > 1) {
            console.note("This installation is not empty, so --demo has added nothing to it.");
            return;
        }
        String password = HexFormat.of().formatHex(Secrets.bytes(8));
        long coordinatorId = accounts.create(
                        Caller.MUSTER, new NewAccount(COORDINATOR, null, "Demo Coordinator", password, null))
                .id();
        long organizationId = organizations
                .create(
                        Caller.MUSTER,
                        OrganizationDraft.of("Harbour Staffing", ZONE.getId(), OrganizationKind.AGENCY),
                        Language.ENGLISH)
                .id();
        accountRoles.setCoordinator(Caller.MUSTER, organizationId, coordinatorId, true);
        // With an administrator's right to name workers whom the organization has not met.
        var coordinator = new Caller(coordinatorId, 0, true, Set.of(Post.coordinatorOf(organizationId)), null);
        clients.addTerms(coordinator, organizationId);
        List<Caller> workers = IntStream.range(0, 100)
                .mapToObj(i -> new NewAccount(
                        "worker" + (i + 1) + WORKERS,
                        i < DemoPeople.WITH_A_NUMBER || i >= OF_THE_MORNING ? DemoPeople.number(i) : null,
                        GIVEN.get(i % GIVEN.size()) + " " + FAMILY.get(i % FAMILY.size()),
                        i == 0 ? password : null,
                        null))
                .map(worker -> Caller.of(accounts.create(Caller.MUSTER, worker).id()))
                .toList();

        LocalDate today = LocalDate.now(clock.withZone(ZONE));
        for (int day = -2; day <= 5; day++) {
            for (int kind = 0; kind < SHIFTS.size(); kind++) {
                // Each past day needs its day shift for a bill, because last night's may still be running.
                if (day <= 0 || Math.floorMod(day + kind, 4) != 3) {
                    int first = day % 2 == 0 && kind == 0 ? 0 : 15 * kind + 4 + day + 2;
                    staff(
                            coordinator,
                            organizationId,
                            SHIFTS.get(kind),
                            today.plusDays(day),
                            workers.subList(first, first + SHIFTS.get(kind).takers()));
                }
            }
        }
        var stewards = new Shift("Stadium stewards", "North stand", 14, 5, 30, 0, "19.00");
        long rushed = newJobs.create(coordinator, draft(organizationId, stewards, today.plusDays(6), null))
                .id();
        Instant tomorrow = today.plusDays(1).atTime(9, 0).atZone(ZONE).toInstant();
        keyedJobs.put(
                coordinator,
                organizationId,
                "ERP-1042",
                Json.tree(draft(
                        organizationId,
                        new Shift("Marathon water station", "Kilometre 30", 7, 5, 20, 0, "15.00"),
                        today.plusDays(7),
                        tomorrow)));

        console.note("Demo coordinator: " + COORDINATOR);
        console.note("Demo worker: worker1" + WORKERS);
        people.add(coordinator, organizationId, workers, password);
        pay.add(coordinator, organizationId, workers, today.minusDays(2));
        console.note("Demo client: " + clients.addBills(coordinator, organizationId, today.minusDays(2)));
        morning.add(
                coordinator,
                organizationId,
                workers.subList(OF_THE_MORNING, 100).stream()
                        .map(Caller::accountId)
                        .toList(),
                workers.get(0).accountId(),
                ZONE);
        rules.add(
                coordinator,
                organizationId,
                workers,
                today.plusDays(9).atTime(8, 0).atZone(ZONE));
        festival.add(coordinatorId, workers, today.plusDays(10).atStartOfDay(ZONE), password);
        console.note("Demo password: " + password + " (for all three, shown only this once)");
        console.note("Demo token for a sync with organization " + organizationId + ": "
                + apiTokens
                        .create(
                                coordinator,
                                coordinatorId,
                                new ApiTokens.TokenRequest(
                                        "Nightly sync",
                                        "organization:" + organizationId,
                                        List.of(TokenRight.READ, TokenRight.PLAN, TokenRight.MEMBERS),
                                        null))
                        .token());
        console.note("Watch a rush: " + settings.publicUrl() + "/admin/job?id=" + rushed);
    }

    private void staff(Caller coordinator, long organizationId, Shift shift, LocalDate day, List<Caller> workers) {
        Instant now = clock.instant();

        boolean begun = day.atTime(shift.hour(), 0).atZone(ZONE).toInstant().isBefore(now.plusSeconds(600));
        JobDetails job = newJobs.create(coordinator, draft(organizationId, shift, day, null));
        for (int i = 0; i < (begun ? Math.min(workers.size(), shift.capacity()) : workers.size()); i++) {
            SignUpDetails signUp = begun
                    ? signUps.signUp(
                            coordinator,
                            job.id(),
                            new SignUps.SignUpRequest(workers.get(i).accountId(), null, true))
                    : signUps.signUp(workers.get(i), job.id(), SignUps.SignUpRequest.own(true));
            if (signUp.status() == SignUpStatus.PENDING
                    && (job.startsAt().isBefore(now.plus(Duration.ofDays(2))) || i < 3)) {
                moves.make(coordinator, signUp.id(), Move.ADMIT, Moves.MoveDetails.NONE);
                attend(coordinator, job, signUp, i);
            }
        }
    }

    private void attend(Caller coordinator, JobDetails job, SignUpDetails signUp, int number) {
        Instant now = clock.instant();
        if (job.startsAt().isAfter(now)) {
            return;
        } else if (number == 4) {
            moves.make(coordinator, signUp.id(), Move.NO_SHOW, Moves.MoveDetails.NONE);
            return;
        } else if (number == 2) {
            moves.make(coordinator, signUp.id(), Move.NO_SHOW, Moves.MoveDetails.NONE);
            undoing.undo(coordinator, signUp.id(), new Undoing.Undo("Ticked the wrong row", null, null));
        }
        scan(coordinator, signUp, Door.Step.CHECK_IN, job.startsAt().minusSeconds(60L * number));
        if (job.endsAt().isBefore(now) && number != 7) {
            // One stays on for so long that it is flagged for review.
            scan(
                    coordinator,
                    signUp,
                    Door.Step.FINISH,
                    Collections.min(List.of(now, job.endsAt().plus(Duration.ofHours(number == 3 ? 2 : 0)))));
        }
    }

    private void scan(Caller coordinator, SignUpDetails signUp, Door.Step step, Instant at) {

        door.pass(
                coordinator,
                signUp.jobId(),
                new Door.Scan(step, signUp.id(), true, null, Duration.between(at, clock.instant()), null, null, null));
    }

    private static JobDraft draft(long organizationId, Shift shift, LocalDate day, @Nullable Instant opensAt) {
        ZonedDateTime start = day.atTime(shift.hour(), 0).atZone(ZONE);
        var values = new HashMap<String, @Nullable Object>();
        values.put("title", shift.title());
        values.put("location", shift.location());
        values.put(
                "description",
                "Come ten minutes early and ask for the shift lead.\nBring closed shoes and a photo ID.");
        values.put("startsAt", start.toInstant());
        values.put("endsAt", start.plusHours(shift.hours()).toInstant());
        values.put("timeZone", ZONE.getId());
        values.put("capacity", shift.capacity());
        values.put("opensAt", opensAt);

        values.put("hourlyRate", new BigDecimal(shift.rate()));
        values.put("currency", "EUR");
        values.put("breakMinutes", 30);
        values.put("client", shift.hour() == 17 ? "Riverside Events" : "Harbour Logistics");
        values.put("billingRate", new BigDecimal(shift.rate()).add(BigDecimal.TEN));
        if (shift.hours() == 8) {
            values.put("allowances", PayText.allowances("Meal: 6"));
            values.put("overtime", PayText.overtime("8: 1.25"));
        }
        return JobDraft.of(organizationId, values);
    }
}
