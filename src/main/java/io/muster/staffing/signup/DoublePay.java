package io.muster.staffing.signup;

import static java.util.Objects.requireNonNull;

import io.muster.people.account.Accounts;
import io.muster.platform.db.Sql;
import io.muster.staffing.signup.SignUpsChanged.Cause;
import io.muster.staffing.signup.SignUpsChanged.Change;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Flags finished shifts of one worker that share a minute, whichever step made them do so. The other shift's job is not locked.
 * Its flags are safe to write all the same, because every change to a finished sign-up first locks the worker's account here.
 */
@ApplicationScoped
class DoublePay {
    /** In whole minutes, as pay counts them. */
    private record Span(long signUpId, long workerId, Instant from, Instant to) {
        static Optional<Span> of(@Nullable SignUpDetails signUp) {
            return Optional.ofNullable(signUp)
                    .filter(worked -> worked.status() == SignUpStatus.FINISHED)
                    .map(worked -> new Span(
                            worked.id(),
                            worked.workerId(),
                            requireNonNull(worked.checkedInAt()).truncatedTo(ChronoUnit.MINUTES),
                            requireNonNull(worked.finishedAt()).truncatedTo(ChronoUnit.MINUTES)));
        }

        boolean meets(Span other) {
            return other.signUpId != signUpId
                    && other.workerId == workerId
                    && Collections.max(List.of(from, other.from)).isBefore(Collections.min(List.of(to, other.to)));
        }
    }

    @Inject
    SignUpStore signUps;

    @Inject
    Accounts accounts;

    @Inject
    Sql sql;

    /** The changes with their flags, still to be written, and what has been written to other shifts because of them. */
    record Flagged(List<Change> own, List<Change> others) {}

    Flagged flag(List<Change> changes) {
        List<Span> touched = changes.stream()
                .flatMap(change -> Stream.concat(Span.of(change.before()).stream(), Span.of(change.after()).stream()))
                .toList();
        if (touched.isEmpty()) {
            return new Flagged(changes, List.of());
        }
        accounts.lock(touched.stream().map(Span::workerId).collect(Collectors.toSet()));
        Map<Long, List<Span>> stored = storedNear(touched).stream().collect(Collectors.groupingBy(Span::workerId));
        var others = new ArrayList<Change>();
        return new Flagged(
                changes.stream()
                        .map(change ->
                                flag(change, stored.getOrDefault(change.after().workerId(), List.of()), others))
                        .toList(),
                others);
    }

    private Change flag(Change change, List<Span> stored, List<Change> others) {
        Optional<Span> was = Span.of(change.before());
        Optional<Span> is = Span.of(change.after());
        List<Span> shared = stored.stream()
                .filter(other -> is.filter(other::meets).isPresent())
                .toList();
        if (!is.equals(was)) {
            shared.forEach(other -> mark(other, true).ifPresent(others::add));
            stored.stream()
                    .filter(other -> was.filter(other::meets).isPresent()
                            && !shared.contains(other)
                            && !meetsAThird(other, change.after().id()))
                    .forEach(other -> mark(other, false).ifPresent(others::add));
        }
        if (is.isEmpty()) {
            return change;
        }
        Pay pay = requireNonNull(change.after().pay());
        // An approval covers only an overlap that was there to be seen.
        boolean approved = change.cause() == Cause.APPROVAL && (shared.isEmpty() || pay.paidTwice());
        Pay flagged = pay.withPaidTwice(!shared.isEmpty());
        return change.to(change.after().paid(approved ? flagged.forReview(false) : flagged));
    }

    private boolean meetsAThird(Span span, long leavingId) {
        return storedNear(List.of(span)).stream().anyMatch(other -> other.signUpId() != leavingId && other.meets(span));
    }

    /** A new overlap ends an approval, and one that goes away does not. */
    private Optional<Change> mark(Span span, boolean twice) {
        SignUpDetails before = signUps.get(span.signUpId());
        Pay old = requireNonNull(before.pay());
        Pay pay = old.withPaidTwice(twice)
                .forReview(twice || (old.needsReview() && (old.oddTimes() || old.lacksPieces())));
        if (pay.equals(old)) {
            return Optional.empty();
        }
        sql.update(
                "UPDATE sign_up SET paid_twice = ?, needs_review = ? WHERE id = ?",
                twice,
                pay.needsReview(),
                before.id());
        return Optional.of(new Change(before, before.paid(pay), null, Cause.OTHER_SHIFT));
    }

    private List<Span> storedNear(List<Span> spans) {
        return signUps
                .select(
                        "s.worker_id IN (?) AND s.checked_in_at < ? AND s.finished_at > ?",
                        spans.stream().map(Span::workerId).collect(Collectors.toSet()),
                        Collections.max(spans, Comparator.comparing(Span::to)).to(),
                        Collections.min(spans, Comparator.comparing(Span::from)).from())
                .stream()
                .flatMap(signUp -> Span.of(signUp).stream())
                .toList();
    }
}
