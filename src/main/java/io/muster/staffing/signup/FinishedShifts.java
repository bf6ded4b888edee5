package io.muster.staffing.signup;

import static java.util.Objects.requireNonNull;

import io.muster.people.account.Accounts;
import io.muster.staffing.signup.DoublePay.Span;
import io.muster.staffing.signup.SignUpsChanged.Change;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Loads and stores for {@link PieceCounts} and {@link DoublePay}. The other shift's job is not locked. Its flags are safe to write all the same, because
 * every change to a finished sign-up first locks the worker's account here.
 */
@ApplicationScoped
class FinishedShifts {
    @Inject
    SignUpStore signUps;

    @Inject
    Accounts accounts;

    /** Writes the flags of other jobs' shifts. The changes on this job, of which there may now be more, are still to be written. */
    DoublePay.Flagged flag(long jobId, List<Change> changes) {
        return flagDoublePay(
                PieceCounts.areTouchedBy(changes)
                        ? PieceCounts.flag(
                                changes, signUps.select("s.job_id = ? AND s.pieces IS NOT NULL ORDER BY s.id", jobId))
                        : changes);
    }

    private DoublePay.Flagged flagDoublePay(List<Change> changes) {
        List<Span> touched = DoublePay.touchedBy(changes);
        if (touched.isEmpty()) {
            return new DoublePay.Flagged(changes, List.of());
        }
        accounts.lock(workersOf(touched));
        DoublePay decision = around(touched);
        List<Span> left = decision.leftBy(changes);
        if (!left.isEmpty()) {
            decision = around(Stream.concat(touched.stream(), left.stream()).toList());
        }
        DoublePay.Flagged flagged = decision.flag(changes);
        for (Change other : flagged.others()) {
            signUps.edit(
                    other.after().id(),
                    signUp -> signUp.takeFlagsOf(requireNonNull(other.after().pay())));
        }
        return flagged;
    }

    private DoublePay around(List<Span> spans) {
        return new DoublePay(signUps.selectByTime(
                "s.worker_id IN (?) AND s.checked_in_at < ? AND s.finished_at > ?",
                workersOf(spans),
                Collections.max(spans, Comparator.comparing(Span::to)).to(),
                Collections.min(spans, Comparator.comparing(Span::from)).from()));
    }

    private static Set<Long> workersOf(List<Span> spans) {
        return spans.stream().map(Span::workerId).collect(Collectors.toSet());
    }
}
