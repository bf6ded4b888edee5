package io.muster.staffing.signup;

import static java.util.Objects.requireNonNull;

import io.muster.platform.config.Setting;
import io.muster.platform.config.Settings;
import io.muster.platform.db.ReadModel;
import io.muster.platform.db.Sql;
import io.muster.staffing.eligibility.Assessment;
import io.muster.staffing.eligibility.Eligibility;
import io.muster.staffing.job.JobDetails;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads a job's waitlist. */
@ApplicationScoped
@ReadModel("job")
public class WaitlistReader {
    private static final int BATCH = 500;
    private static final String WAITING = "s.status = 'WAITLISTED' AND s.job_id = ?";

    /** Those who get the places, and those before them whom a rule bars. */
    public record Walk(List<SignUpDetails> chosen, List<SignUpDetails> barred) {}

    @Inject
    CallStore calls;

    @Inject
    SignUpStore signUps;

    @Inject
    Eligibility eligibility;

    @Inject
    Sql sql;

    @Inject
    Settings settings;

    @Inject
    Clock clock;

    public Instant deadlineOfAnOffer(JobDetails job) {
        return Collections.min(List.of(clock.instant().plus(settings.get(Setting.OFFER_TIME)), job.signUpEnds()));
    }

    public boolean anyOn(long jobId) {
        return sql.exists("SELECT id FROM sign_up WHERE status = 'WAITLISTED' AND job_id = ? LIMIT 1", jobId);
    }

    /** Whether there is a line that has no turn, because an urgent call is running. */
    public boolean waitsForACall(long jobId) {
        return anyOn(jobId) && calls.running(jobId).isPresent();
    }

    /** Whether somebody in line could take one of so many free places now. */
    public boolean wants(JobDetails job, int free) {
        return !walk(job, free, 1, signUp -> true).chosen().isEmpty();
    }

    /**
     * Goes down the line until {@code most} are chosen or the {@code free} places are used up. A crew is chosen whole, or not at all.
     * Everybody else keeps their position. Before its draw a ballot has no line.
     */
    public Walk walk(JobDetails job, int free, int most, Predicate<SignUpDetails> considered) {
        int wanted = job.awaitsDraw() ? 0 : Math.min(free, most);
        var walk = new Walk(new ArrayList<>(), new ArrayList<>());
        var crewsSeen = new HashSet<Long>();
        // Usually the very first are eligible, so the first page holds no others.
        for (int skipped = 0, size = wanted; walk.chosen().size() < wanted; skipped += size, size = BATCH) {
            List<SignUpDetails> page =
                    signUps.select(WAITING + " ORDER BY s.turn, s.id LIMIT ? OFFSET ?", job.id(), size, skipped);

            List<List<SignUpDetails>> parties =
                    partiesIn(job, page.stream().filter(considered).toList(), crewsSeen);
            Assessment assessment = eligibility.preview(
                    job,
                    parties.stream()
                            .flatMap(List::stream)
                            .map(SignUpDetails::workerId)
                            .toList());
            for (Iterator<List<SignUpDetails>> next = parties.iterator();
                    next.hasNext() && walk.chosen().size() < wanted; ) {
                List<SignUpDetails> party = next.next();
                List<SignUpDetails> barred = party.stream()
                        .filter(signUp -> !assessment.allowsPlace(job, signUp.workerId()))
                        .toList();
                if (walk.chosen().size() + party.size() <= free) {
                    walk.barred().addAll(barred);
                    walk.chosen().addAll(barred.isEmpty() ? party : List.of());
                }
            }
            if (page.size() < size) {
                break;
            }
        }
        return walk;
    }

    /** The place in its line of each waitlisted sign-up on these jobs, by id. */
    public Map<Long, Integer> positions(Collection<Long> jobIds) {
        var lengths = new HashMap<Long, Integer>();
        var positions = new HashMap<Long, Integer>();
        if (!jobIds.isEmpty()) {
            record Waiting(long id, long jobId) {}
            sql.list(
                            Waiting.class,
                            "SELECT s.id, s.job_id FROM job j JOIN sign_up s ON s.job_id = j.id AND s.status = 'WAITLISTED' WHERE j.id IN (?) AND (j.draw_at IS NULL OR j.drawn = TRUE) ORDER BY s.turn, s.id",
                            jobIds)
                    .forEach(row -> positions.put(row.id(), lengths.merge(row.jobId(), 1, Integer::sum)));
        }
        return positions;
    }

    /** Each by themselves, or with the whole of their crew at its first member's position. */
    private List<List<SignUpDetails>> partiesIn(JobDetails job, List<SignUpDetails> page, Set<Long> crewsSeen) {
        List<Long> crewIds = page.stream()
                .flatMap(signUp -> Stream.ofNullable(signUp.crewId()))
                .distinct()
                .toList();
        Map<Long, List<SignUpDetails>> crews = crewIds.isEmpty()
                ? Map.of()
                : signUps.select(WAITING + " AND s.crew_id IN (?) ORDER BY s.id", job.id(), crewIds).stream()
                        .collect(Collectors.groupingBy(signUp -> requireNonNull(signUp.crewId())));
        return page.stream()
                .filter(signUp -> signUp.crewId() == null || crewsSeen.add(signUp.crewId()))
                .map(signUp ->
                        signUp.crewId() == null ? List.of(signUp) : crews.getOrDefault(signUp.crewId(), List.of()))
                .toList();
    }
}
