package io.muster.staffing.signup;

import io.muster.platform.Caller;
import io.muster.platform.Right;
import io.muster.platform.Transactions;
import io.muster.platform.db.Locking;
import io.muster.platform.text.Inputs;
import io.muster.platform.text.SingleLine;
import io.muster.platform.text.Texts;
import io.muster.staffing.eligibility.Assessment;
import io.muster.staffing.eligibility.Bookings;
import io.muster.staffing.eligibility.Eligibility;
import io.muster.staffing.eligibility.Objection;
import io.muster.staffing.history.History;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.job.JobPlaces;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.Size;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A coordinator's word that a rule shall not hold for one sign-up. It lasts while the objection stays the same, and the history keeps the reason. */
@ApplicationScoped
public class Overrides {

    public static final String ACTION = "overridden";

    /** Why. */
    public record Justification(
            @NotBlank @Size(max = 500) @SingleLine String reason) {
        public Justification {
            reason = Texts.tidy(reason);
        }
    }

    /** A checked request to override whatever can be. */
    public record Waiver(long actorId, String reason) {}

    @Inject
    Eligibility eligibility;

    @Inject
    SignUpStore signUps;

    @Inject
    SignUpRights rights;

    @Inject
    JobPlaces places;

    @Inject
    History history;

    @Inject
    Transactions transactions;

    @Inject
    Inputs inputs;

    /** Null unless {@code override} is true. It then needs a reason, and more than a lead's rights: rules are the organization's. */
    public @Nullable Waiver waiverOf(
            Caller caller, long organizationId, @Nullable Boolean override, @Nullable String reason) {
        if (!Boolean.TRUE.equals(override)) {
            return null;
        }
        caller.require(Right.MEMBERS, organizationId);
        var given = new Justification(Texts.tidy(reason));
        inputs.check(given);
        return new Waiver(caller.accountId(), given.reason());
    }

    /** For a sign-up that is flagged: it stays, and is flagged no longer. Safe to repeat. */
    public SignUpDetails keep(Caller caller, long id, Justification input) {
        long jobId = rights.jobOf(caller, Right.MEMBERS, id);
        inputs.check(input);
        return transactions.change(caller, () -> {
            JobDetails job = places.lock(jobId);
            SignUpDetails signUp = signUps.get(id);
            if (!signUp.status().canBecome(SignUpStatus.CANCELLED)) {
                throw SignUpRefusals.illegal(signUp, "override");
            }
            record(
                    job,
                    signUp,
                    eligibility.assess(List.of(job), List.of(signUp.workerId()), Locking.WAIT),
                    new Waiver(caller.accountId(), input.reason()));
            return signUp;
        });
    }

    /** The assessment is from before the change. A new sign-up also keeps what was overridden for its worker's entry in line. */
    void record(JobDetails job, SignUpDetails signUp, Assessment assessment, @Nullable Waiver waiver) {
        record Overridden(@Nullable List<String> rules) {}
        List<Objection> unmet = waiver == null ? List.of() : assessment.unmet(job, signUp.workerId());
        List<String> rules = unmet.stream()
                .flatMap(objection -> Stream.ofNullable(objection.rule()))
                .toList();
        String all = Stream.concat(
                        assessment.facts().get(Bookings.class).overridden(job.id(), signUp.workerId()).stream()
                                .filter(earlier -> rules.stream().noneMatch(earlier::startsWith)),
                        unmet.stream().map(Objection::fingerprint))
                .sorted()
                .collect(Collectors.joining(","));
        if (!all.isEmpty()) {
            signUps.setOverridden(signUp.id(), all);
        }
        if (waiver != null && !rules.isEmpty()) {
            history.add(List.of(new History.Note(
                    job.id(),
                    signUp.id(),
                    waiver.actorId(),
                    ACTION,
                    new Overridden(null),
                    new Overridden(rules),
                    waiver.reason())));
        }
    }
}
