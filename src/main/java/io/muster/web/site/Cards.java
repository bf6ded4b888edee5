package io.muster.web.site;

import static java.util.Objects.requireNonNull;

import io.muster.job.JobBoard;
import io.muster.job.JobDetails;
import io.muster.job.JobStatus;
import io.muster.organization.OrganizationNames;
import io.muster.roster.WorkerShifts;
import io.muster.signup.SignUp;
import io.muster.signup.SignUpStatus;
import io.muster.web.Visit;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Puts jobs together with their employers' names and the visitor's own sign-ups. */
@ApplicationScoped
public class Cards {
    /** A job as one visitor sees it. */
    public record Card(
            JobDetails job, String organization, @Nullable SignUp signUp, Instant now) {
        public boolean offersButton() {
            return signUp == null && (job.status() == JobStatus.OPEN || job.status() == JobStatus.SCHEDULED);
        }

        public boolean cancellable() {
            return signUp != null && signUp.status().canBecome(SignUpStatus.CANCELLED) && !job.isOver(now);
        }

        /** At an ordinary shift the way out is the door. */
        public boolean offersWayOut() {
            return signUp != null
                    && signUp.status() == SignUpStatus.CHECKED_IN
                    && !job.isOver(now)
                    && (job.spansDays() || now.isBefore(job.startsAt().minus(Duration.ofHours(4))));
        }

        public boolean hasTicket() {
            return signUp != null
                    && (signUp.status().canBecome(SignUpStatus.CHECKED_IN)
                            || signUp.status() == SignUpStatus.CHECKED_IN)
                    && job.status() != JobStatus.CANCELLED;
        }
    }

    /** The jobs that start on one day. */
    public record Day(LocalDate date, List<Card> cards) {}

    @Inject
    Visit visit;

    @Inject
    JobBoard jobs;

    @Inject
    WorkerShifts shifts;

    @Inject
    Clock clock;

    @Inject
    OrganizationNames organizations;

    List<Card> ofJobs(List<JobDetails> listed) {
        Map<Long, SignUp> own = visit.identify()
                .map(caller ->
                        shifts.on(caller, listed.stream().map(JobDetails::id).toList()))
                .orElse(Map.of());
        Map<Long, String> names =
                organizations.of(listed.stream().map(JobDetails::organizationId).collect(Collectors.toSet()));
        return listed.stream()
                .map(job ->
                        new Card(job, names.getOrDefault(job.organizationId(), ""), own.get(job.id()), clock.instant()))
                .toList();
    }

    /** In order of start. */
    List<Card> ofSignUps(List<SignUp> signUps) {
        Map<Long, JobDetails> byId =
                jobs.byId(signUps.stream().map(SignUp::jobId).collect(Collectors.toSet()));
        Map<Long, String> names = organizations.of(
                byId.values().stream().map(JobDetails::organizationId).collect(Collectors.toSet()));
        return signUps.stream()
                .map(signUp -> {
                    JobDetails job = requireNonNull(byId.get(signUp.jobId()));
                    return new Card(job, names.getOrDefault(job.organizationId(), ""), signUp, clock.instant());
                })
                .sorted(Comparator.comparing(card -> card.job().startsAt()))
                .toList();
    }

    static List<Day> byDay(List<Card> cards) {
        return cards.stream()
                .collect(Collectors.groupingBy(card -> card.job().date(), TreeMap::new, Collectors.toList()))
                .entrySet()
                .stream()
                .map(day -> new Day(day.getKey(), day.getValue()))
                .toList();
    }
}
