package io.muster.staffing.planning;

import io.muster.platform.Caller;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.Right;
import io.muster.platform.db.ReadModel;
import io.muster.platform.db.Sql;
import io.muster.platform.text.Search;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.job.JobStatus;
import io.muster.staffing.signup.SignUpStatus;
import io.muster.staffing.signup.SignUpStore;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Reads who works where in a period, with as many statements for 500 jobs as for one. */
@ApplicationScoped
@ReadModel({"account", "sign_up"})
public class Plans {
    private static final int MOST_PEOPLE = 5000;

    /** Somebody who is expected, or has come. */
    public record Expected(long jobId, long workerId, String name, SignUpStatus status) {}

    /** One job on a door list, with its people by name. */
    public record DoorShift(JobDetails job, List<Expected> people) {}

    /** One sheet of paper. */
    public record DoorList(LocalDate day, String location, List<DoorShift> shifts) {}

    @Inject
    Selections selections;

    @Inject
    Sql sql;

    /** Of jobs from {@link #taking}. */
    public Grid grid(List<JobDetails> jobs, LocalDate from, int days, boolean byWorker) {
        List<LocalDate> dates = from.datesUntil(from.plusDays(days)).toList();

        return !byWorker
                ? Grid.byLocation(dates, jobs)
                : Grid.byWorker(
                        dates,
                        jobs,
                        peopleOn(jobs).stream().collect(Collectors.groupingBy(Expected::workerId)).values().stream()
                                .map(own -> new Grid.Worker(
                                        own.get(0).workerId(),
                                        own.get(0).name(),
                                        own.stream().map(Expected::jobId).collect(Collectors.toSet())))
                                .toList());
    }

    /** One for each day and location. They hold no contact, because paper is left lying about. */
    public List<DoorList> doorLists(Caller caller, long organizationId, LocalDate from, LocalDate to) {
        List<JobDetails> jobs = taking(caller, organizationId, from, to);
        Map<Long, List<Expected>> people = peopleOn(jobs).stream()
                .sorted(Comparator.comparing(person -> Search.fold(person.name())))
                .collect(Collectors.groupingBy(Expected::jobId));
        List<LocalDate> days =
                jobs.stream().map(JobDetails::date).distinct().sorted().toList();
        List<Grid.GridRow> locations = Grid.byLocation(days, jobs).rows();
        return days.stream()
                .flatMap(day -> locations.stream()
                        .map(there -> new DoorList(
                                day,
                                there.name(),
                                there.on(day).stream()
                                        .map(job -> new DoorShift(job, people.getOrDefault(job.id(), List.of())))
                                        .toList())))
                .filter(list -> !list.shifts().isEmpty())
                .toList();
    }

    /** Those that take place. */
    public List<JobDetails> taking(Caller caller, long organizationId, LocalDate from, LocalDate to) {
        return selections
                .jobsIn(caller, Right.READ, organizationId, new Selections.JobSelection(null, from, to))
                .stream()
                .filter(job -> job.status() != JobStatus.CANCELLED)
                .toList();
    }

    private List<Expected> peopleOn(List<JobDetails> jobs) {
        List<Expected> people = sql.list(
                Expected.class,
                "SELECT s.job_id, s.worker_id, COALESCE(s.worker_name, a.name) AS name, s.status FROM sign_up s JOIN account a ON a.id = s.worker_id WHERE s.job_id IN (?) AND s.status IN (?) LIMIT ?",
                jobs.stream().map(JobDetails::id).toList(),
                SignUpStore.OCCUPYING,
                MOST_PEOPLE + 1);
        if (people.size() > MOST_PEOPLE) {
            throw Refusal.of(RefusalCode.TOO_MANY_PEOPLE, MOST_PEOPLE);
        }
        return people;
    }
}
