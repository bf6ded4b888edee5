package io.muster.attendance.door;

import io.muster.attendance.timerecord.Punch;
import io.muster.attendance.timerecord.TimeClock;
import io.muster.platform.Caller;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.Transactions;
import io.muster.platform.text.Inputs;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.job.JobPlaces;
import io.muster.staffing.job.JobReader;
import io.muster.staffing.signup.SignUpDetails;
import io.muster.staffing.signup.SignUpRefusals;
import io.muster.staffing.signup.SignUpStatus;
import io.muster.staffing.signup.SignUpStore;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.validation.constraints.NotBlank;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Workers check themselves in and out by the site's code. Each scan is a punch, as at the door. */
@ApplicationScoped
public class SelfCheckIns {
    /**
     * A scan of a site's code. Of the phone's position only its distance from the site is kept.
     *
     * @param signUpId with {@code kind}, the step that the worker was shown; then no other is taken
     */
    public record SitePunch(
            @NotBlank String code,
            @Nullable Double latitude,
            @Nullable Double longitude,
            @Nullable Long signUpId,
            Punch.@Nullable PunchKind kind) {}

    /** {@code wantsPosition} is true for a printed code that knows where its site is. */
    public record Scanned(DueStep step, boolean wantsPosition) {}

    @Inject
    SiteCodes codes;

    @Inject
    SignUpStore signUps;

    @Inject
    TimeClock timeClock;

    @Inject
    JobPlaces places;

    @Inject
    JobReader jobs;

    @Inject
    Transactions transactions;

    @Inject
    Inputs inputs;

    @Inject
    Clock clock;

    /** Changes nothing. */
    public Scanned inspect(Caller caller, String code) {
        SiteCodes.Site site = codes.read(code);
        return new Scanned(
                DueStep.among(stepsAt(site, caller), clock.instant()).orElseThrow(SelfCheckIns::nothingDue),
                site.position() != null);
    }

    /** Safe to repeat. */
    public SignUpDetails punch(Caller caller, SitePunch input) {
        inputs.check(input);
        Position phone = Position.of(input.latitude(), input.longitude());
        SiteCodes.Site site = codes.read(input.code());
        Instant now = clock.instant();
        DueStep step = DueStep.among(
                        stepsAt(site, caller).stream()
                                .filter(one ->
                                        input.signUpId() == null || one.signUp().id() == input.signUpId())
                                .toList(),
                        now)
                .orElseThrow(SelfCheckIns::nothingDue);
        long id = step.signUp().id();
        if ((input.kind() != null && input.kind() != step.kind())
                || (step.done() && step.kind() == Punch.PunchKind.OUT)) {
            return step.signUp();
        }
        Position place = site.position();
        Punch punch = Punch.of(
                        id,
                        step.kind(),
                        now,
                        site.printed() ? Punch.PunchSource.POSTER : Punch.PunchSource.SCREEN,
                        caller.accountId(),
                        null)
                .from(place == null || phone == null ? null : Integer.valueOf(place.metersTo(phone)));
        // One in a minute is enough for the record.
        String key = punch.source() + " " + step.kind() + " " + now.getEpochSecond() / 60;
        try {
            return transactions.change(caller, () -> {
                JobDetails job = places.lock(step.job().id());
                SignUpDetails before = signUps.get(id);
                if (before.status() == SignUpStatus.NO_SHOW && punch.mayBeFromElsewhere()) {
                    // Staff have seen that they are not there, and a photo of the code does not outweigh that.
                    throw SignUpRefusals.illegal(before, "check-in");
                }
                timeClock.punch(job, before, punch, key);
                SignUpDetails after = signUps.get(id);
                if (after.checkedInAt() == null) {
                    throw SignUpRefusals.illegal(after, "check-in");
                }
                return after;
            });
        } catch (Refusal refusal) {
            if (refusal.kind() == RefusalCode.Kind.CONFLICT) {
                timeClock.keepRefused(step.job().id(), punch, key);
            }
            throw refusal;
        }
    }

    private List<DueStep> stepsAt(SiteCodes.Site site, Caller caller) {
        Instant now = clock.instant();
        List<SignUpDetails> near = signUps.selectByTime(
                "s.worker_id = ? AND s.job_ends_at > ? AND s.job_starts_at <= ? AND s.status IN (?)",
                caller.accountId(),
                now.minus(DueStep.AFTER),
                now.plus(DueStep.BEFORE),
                Door.ADMITTED);
        Map<Long, JobDetails> byId =
                jobs.byId(near.stream().map(SignUpDetails::jobId).collect(Collectors.toSet()));
        return near.stream()
                .flatMap(signUp -> Optional.ofNullable(byId.get(signUp.jobId()))
                        .filter(site::has)
                        .flatMap(job -> DueStep.on(job, signUp, now))
                        .stream())
                .toList();
    }

    private static Refusal nothingDue() {
        return Refusal.of(RefusalCode.NO_SHIFT_DUE);
    }
}
