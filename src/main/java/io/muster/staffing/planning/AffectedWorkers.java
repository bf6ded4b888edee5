package io.muster.staffing.planning;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import io.muster.platform.db.ReadModel;
import io.muster.platform.db.Sql;
import io.muster.staffing.eligibility.Assessment;
import io.muster.staffing.eligibility.Eligibility;
import io.muster.staffing.eligibility.Overlap;
import io.muster.staffing.job.AffectedWorker;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.job.JobEvent;
import io.muster.staffing.job.JobStatus;
import io.muster.staffing.signup.SignUpStatus;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds whom a change of plan concerns, and whose place it puts at odds with another or with a rule. */
@ApplicationScoped
@ReadModel({"account", "sign_up"})
class AffectedWorkers implements AffectedWorker.Finder {
    private static final int AT_ONCE = 500;

    private record Booked(long jobId, long workerId, String name, SignUpStatus status) {}

    @Inject
    Eligibility eligibility;

    @Inject
    Sql sql;

    @Override
    public List<AffectedWorker> by(List<JobEvent.Revision> revisions) {
        Map<Long, JobEvent.Revision> byJob = revisions.stream()
                .filter(revision -> isTold(revision) || changesConditions(revision))
                .collect(Collectors.toMap(revision -> revision.after().id(), Function.identity()));
        if (byJob.isEmpty()) {
            return List.of();
        }
        List<Booked> booked = sql.list(
                Booked.class,
                "SELECT s.job_id, s.worker_id, a.name, s.status FROM sign_up s JOIN account a ON a.id = s.worker_id WHERE s.job_id IN (?) AND s.status IN (?) ORDER BY s.job_id, s.id",
                byJob.keySet(),
                SignUpStatus.where(SignUpStatus::isStillToWork));
        return Lists.partition(booked, AT_ONCE).stream()
                .flatMap(some -> among(some, byJob))
                .sorted(Comparator.comparing(worker -> !worker.inTrouble()))
                .toList();
    }

    private Stream<AffectedWorker> among(List<Booked> some, Map<Long, JobEvent.Revision> byJob) {
        Assessment assessment = eligibility.preview(
                some.stream()
                        .map(Booked::jobId)
                        .distinct()
                        .map(id -> requireNonNull(byJob.get(id)).after())
                        .toList(),
                some.stream().map(Booked::workerId).toList());
        return some.stream().flatMap(one -> {
            JobEvent.Revision revision = requireNonNull(byJob.get(one.jobId()));
            JobDetails job = revision.after();
            boolean works = job.status() != JobStatus.CANCELLED && one.status().occupiesPlace();
            var worker = new AffectedWorker(
                    one.jobId(),
                    one.workerId(),
                    one.name(),
                    works
                            && Overlap.clash(job, one.workerId(), assessment.facts())
                                    .isPresent(),
                    works
                            ? assessment.unmet(job, one.workerId()).stream()
                                    .flatMap(unmet -> Stream.ofNullable(unmet.rule()))
                                    .toList()
                            : List.of());
            return isTold(revision) || !worker.rules().isEmpty() ? Stream.of(worker) : Stream.empty();
        });
    }

    private static boolean isTold(JobEvent.Revision revision) {
        return revision.changesTerms() || revision.after().status() == JobStatus.CANCELLED;
    }

    private static boolean changesConditions(JobEvent.Revision revision) {
        Function<JobDetails, List<?>> conditions =
                job -> Arrays.asList(job.requires(), job.minAge(), job.membersOnly());
        return !conditions.apply(requireNonNull(revision.before())).equals(conditions.apply(revision.after()));
    }
}
