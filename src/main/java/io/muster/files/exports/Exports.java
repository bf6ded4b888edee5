package io.muster.files.exports;

import static java.util.Objects.requireNonNull;

import io.muster.attendance.roster.DayLists;
import io.muster.attendance.roster.Rosters;
import io.muster.attendance.roster.Rosters.RosterEntry;
import io.muster.people.access.AccessLog;
import io.muster.people.member.Member;
import io.muster.people.member.MemberAnswers;
import io.muster.people.member.Question;
import io.muster.people.member.Questions;
import io.muster.people.organization.Organizations;
import io.muster.people.qualification.Qualification;
import io.muster.people.qualification.Qualifications;
import io.muster.people.selection.MemberFilter;
import io.muster.people.selection.MemberSearch;
import io.muster.people.team.TeamMembers;
import io.muster.people.team.Teams;
import io.muster.platform.Caller;
import io.muster.platform.Page;
import io.muster.platform.Paging;
import io.muster.platform.Right;
import io.muster.platform.concurrent.Workload;
import io.muster.platform.concurrent.Workloads;
import io.muster.platform.sheet.Sheet;
import io.muster.platform.text.Texts;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.job.JobFilter;
import io.muster.staffing.job.JobReader;
import io.muster.staffing.signup.Pay;
import io.muster.staffing.signup.SignUpDetails;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Rosters, members and pay as tables. Rows are read a page at a time as they are written, so the size does not matter. */
@ApplicationScoped
public class Exports {
    private static final List<String> JOB = List.of("Job id", "Job", "Location", "Starts", "Ends", "Time zone");
    private static final List<String> WORKER =
            List.of("Sign-up id", "Worker id", "Name", "Email", "Status", "Checked in", "Finished");
    private static final List<String> PAY = List.of(
            "Break minutes",
            "Paid minutes",
            "Hourly rate",
            "Currency",
            "Amount",
            "Needs review",
            "Paid twice",
            "Phone",
            "Pieces",
            "Pay run");
    private static final List<String> ROSTER =
            List.of("Signed up", "Waitlist position", "Overlaps job", "Reason", "Overlaps", "Phone");
    private static final List<String> MEMBER = List.of(
            "Worker id",
            "Name",
            "Email",
            "Phone",
            "Status",
            "Role",
            "Note",
            "Birth date",
            "Shifts worked",
            "No-shows",
            "Blocked until");

    private static final List<String> AFTER_ANSWERS =
            List.of("Accepted", "Teams", "Tags", "Minutes booked", "Minutes worked");

    @Inject
    AccessLog log;

    @Inject
    Rosters rosters;

    @Inject
    MemberSearch search;

    @Inject
    Teams teams;

    @Inject
    DayLists dayLists;

    @Inject
    Questions questions;

    @Inject
    MemberAnswers answers;

    @Inject
    Qualifications qualifications;

    @Inject
    JobReader jobs;

    @Inject
    Organizations organizations;

    @Inject
    Workloads workloads;

    /** With a column at the end for each question that is meant for rosters. */
    public Sheet roster(Caller caller, long jobId) {
        caller.require(Right.READ, jobs.unitOf(caller, jobId));
        JobDetails job = jobs.get(jobId);
        List<Question> asked = onRosters(caller, job.organizationId());
        return sheet(
                caller,
                job.organizationId(),
                "roster-" + jobId,
                "",
                concat(List.of(WORKER, ROSTER, labelsOf(asked))),
                rows -> Paging.all(page -> withAnswers(
                                caller,
                                job.organizationId(),
                                asked,
                                rosters.of(caller, jobId, page),
                                entry -> entry.signUp().workerId(),
                                (entry, given) -> concat(List.of(rosterRow(job, entry), given))))
                        .forEach(rows));
    }

    /** Everybody who has a place, waits for one or was absent, on the jobs that start on these days, job by job. */
    public Sheet rosters(Caller caller, long organizationId, @Nullable LocalDate from, @Nullable LocalDate to) {
        JobFilter filter = JobFilter.within(caller.remit(Right.READ, organizationId), from, to);
        List<Question> asked =
                onRosters(caller, organizations.get(organizationId).id());
        Map<Long, String> teamNames = teams.namesOf(organizationId);
        return sheet(
                caller,
                organizationId,
                "roster-of-" + organizationId,
                Sheet.periodOf(from, to),
                concat(List.of(
                        JOB, List.of("Role"), WORKER, ROSTER, List.of("Crew"), labelsOf(asked), List.of("Team"))),
                rows -> Paging.all(page -> {
                            Page<JobDetails> listed = jobs.list(filter, page);
                            return new Page<>(rosters.staffed(listed.items()), listed.next());
                        })
                        .forEach(job -> Paging.all(page -> withAnswers(
                                        caller,
                                        organizationId,
                                        asked,
                                        rosters.current(caller, job, page),
                                        entry -> entry.signUp().workerId(),
                                        (entry, given) -> concat(List.of(
                                                jobRow(job),
                                                Collections.singletonList(job.role()),
                                                rosterRow(job, entry),
                                                Collections.singletonList(
                                                        entry.signUp().crewId()),
                                                given,
                                                Collections.singletonList(teamNames.get(job.teamId()))))))
                                .forEach(rows)));
    }

    /** The member import reads it back. */
    public Sheet members(Caller caller, long organizationId, MemberFilter filter, @Nullable String sort) {
        caller.remit(Right.READ, organizationId);
        organizations.get(organizationId);
        List<Question> asked = questions.readableBy(caller, organizationId);
        List<Qualification> known = qualifications.of(organizationId);
        MemberSearch.Listed listed =
                workloads.run(Workload.EXPORTS, () -> search.all(caller, organizationId, filter, sort));
        return sheet(
                caller,
                organizationId,
                "members-" + organizationId,
                "",
                concat(List.of(
                        MEMBER,
                        known.stream()
                                .map(Qualification::name)
                                .map(Sheet.Label::new)
                                .toList(),
                        labelsOf(asked),
                        AFTER_ANSWERS)),
                rows -> Paging.all(page -> withAnswers(
                                caller,
                                organizationId,
                                asked,
                                search.read(
                                        caller, organizationId, listed.pages().apply(page)),
                                Member::accountId,
                                (member, given) -> concat(List.of(
                                        memberRow(member), lastDays(member, known), given, afterAnswers(member)))))
                        .forEach(rows));
    }

    /** Everybody who works that day, or those whom one taking of the list has added. */
    public Sheet dayList(Caller caller, long organizationId, @Nullable LocalDate day, @Nullable Integer taking) {
        DayLists.DayList list = workloads.run(Workload.EXPORTS, () -> dayLists.of(caller, organizationId, day));
        return sheet(
                caller,
                organizationId,
                "day-list-" + organizationId + (taking == null ? "" : "-" + taking),
                Sheet.periodOf(day, day),
                concat(List.of(
                        List.of("Worker id", "Name", "Phone", "Birth date"),
                        labelsOf(list.questions()),
                        List.of("Job", "Starts", "Ends", "Taking"))),
                rows -> list.items().stream()
                        .filter(person -> taking == null ? !person.jobs().isEmpty() : taking.equals(person.taking()))
                        .forEach(person -> rows.accept(concat(List.of(
                                Arrays.asList(person.workerId(), person.name(), person.phone(), person.birthDate()),
                                list.questions().stream()
                                        .map(question -> person.answers().get(String.valueOf(question.id())))
                                        .toList(),
                                Arrays.asList(
                                        String.join("; ", person.jobs()),
                                        local(list.timeZone(), person.startsAt()),
                                        local(list.timeZone(), person.endsAt()),
                                        person.taking()))))));
    }

    /** For the jobs that start on the days from {@code from} to {@code to}, both included, each in its own zone. */
    public Sheet pay(Caller caller, long organizationId, @Nullable LocalDate from, @Nullable LocalDate to) {
        caller.require(Right.MONEY, organizationId);
        organizations.get(organizationId);
        String period = Sheet.periodOf(from, to);
        var filter = new JobFilter(organizationId, from, to, null);
        return sheet(
                caller,
                organizationId,
                "pay-" + organizationId,
                period,
                concat(List.of(JOB, WORKER, PAY)),
                rows -> Paging.all(page -> {
                            Page<JobDetails> listed = jobs.list(filter, page);
                            return new Page<>(rosters.worked(listed.items()), listed.next());
                        })
                        .forEach(job -> Paging.all(page -> rosters.paid(caller, job, page))
                                .forEach(entry -> rows.accept(payRow(job, entry)))));
    }

    /** The rows are written later, in the same request, which keeps its turn until it ends. */
    private Sheet sheet(
            Caller caller,
            long organizationId,
            String name,
            String period,
            List<@Nullable Object> header,
            Consumer<Consumer<List<@Nullable Object>>> rows) {
        return workloads.run(
                Workload.EXPORTS, () -> log.exported(caller, organizationId, new Sheet(name, period, header, rows)));
    }

    private <T> Page<List<@Nullable Object>> withAnswers(
            Caller caller,
            long organizationId,
            List<Question> asked,
            Page<T> page,
            Function<T, Long> accountId,
            BiFunction<T, List<?>, List<@Nullable Object>> row) {
        Map<Long, Map<Long, String>> given = asked.isEmpty()
                ? Map.of()
                : answers.ofAll(
                        caller,
                        organizationId,
                        page.items().stream().map(accountId).toList());
        return new Page<>(
                page.items().stream()
                        .map(item -> {
                            Map<Long, String> own = given.getOrDefault(accountId.apply(item), Map.of());
                            return row.apply(
                                    item,
                                    asked.stream()
                                            .map(question -> own.get(question.id()))
                                            .toList());
                        })
                        .toList(),
                page.next());
    }

    private List<Question> onRosters(Caller caller, long organizationId) {
        return questions.readableBy(caller, organizationId).stream()
                .filter(Question::onRosters)
                .toList();
    }

    private static List<Sheet.Label> labelsOf(List<Question> asked) {
        return asked.stream().map(Question::label).map(Sheet.Label::new).toList();
    }

    private static List<@Nullable Object> rosterRow(JobDetails job, RosterEntry entry) {
        SignUpDetails signUp = entry.signUp();
        return concat(List.of(
                worker(job, entry),
                Arrays.asList(
                        local(job, signUp.createdAt()),
                        signUp.position(),
                        signUp.overlappingJobId(),
                        signUp.reason(),
                        Sheet.Word.of(signUp.overlaps()),
                        entry.workerPhone())));
    }

    private static List<@Nullable Object> memberRow(Member member) {
        return Arrays.asList(
                member.accountId(),
                member.name(),
                member.email(),
                member.phone(),
                new Sheet.Word(member.status().name()),
                new Sheet.Word(Texts.slug(member.role())),
                member.note(),
                member.birthDate(),
                member.shiftsWorked(),
                member.noShows(),
                member.blockedUntil());
    }

    private static List<?> afterAnswers(Member member) {
        return List.of(
                Sheet.Word.of(member.accepted()),
                member.teams().stream().map(TeamMembers.InTeam::name).collect(Collectors.joining("; ")),
                String.join("; ", member.tags()),
                member.minutesBooked(),
                member.minutesWorked());
    }

    private static List<@Nullable Object> lastDays(Member member, List<Qualification> known) {
        var cells = new ArrayList<@Nullable Object>();
        known.forEach(qualification -> cells.add(member.qualifications().stream()
                .filter(grant -> grant.qualificationId() == qualification.id())
                .findAny()
                .map(grant -> Objects.<Object>requireNonNullElse(grant.validUntil(), Sheet.Word.of(true)))
                .orElse(null)));
        return cells;
    }

    private static List<@Nullable Object> jobRow(JobDetails job) {
        return Arrays.asList(
                job.id(),
                job.title(),
                job.location(),
                local(job, job.startsAt()),
                local(job, job.endsAt()),
                job.timeZone());
    }

    private static List<@Nullable Object> payRow(JobDetails job, RosterEntry entry) {
        Pay pay = requireNonNull(entry.signUp().pay());
        return concat(List.of(
                jobRow(job),
                worker(job, entry),
                Arrays.asList(
                        pay.breakMinutes(),
                        pay.paidMinutes(),
                        pay.hourlyRate(),
                        pay.currency(),
                        pay.amount(),
                        Sheet.Word.of(pay.needsReview()),
                        Sheet.Word.of(pay.paidTwice()),
                        entry.workerPhone(),
                        pay.pieces(),
                        pay.payRunId())));
    }

    private static List<@Nullable Object> worker(JobDetails job, RosterEntry entry) {
        SignUpDetails signUp = entry.signUp();
        return Arrays.asList(
                signUp.id(),
                signUp.workerId(),
                entry.workerName(),
                Texts.tidyOrNull(entry.workerEmail()),
                new Sheet.Word(signUp.status().name()),
                local(job, signUp.checkedInAt()),
                local(job, signUp.finishedAt()));
    }

    private static @Nullable LocalDateTime local(JobDetails job, @Nullable Instant instant) {
        return local(job.timeZone(), instant);
    }

    private static @Nullable LocalDateTime local(String zone, @Nullable Instant instant) {
        return instant == null
                ? null
                : LocalDateTime.ofInstant(instant.truncatedTo(ChronoUnit.SECONDS), ZoneId.of(zone));
    }

    private static List<@Nullable Object> concat(List<List<?>> parts) {
        var all = new ArrayList<@Nullable Object>();
        parts.forEach(all::addAll);
        return all;
    }
}
