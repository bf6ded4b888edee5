package io.muster.staffing.signup;

import static java.util.Objects.requireNonNull;

import io.muster.staffing.signup.SignUpsChanged.Cause;
import io.muster.staffing.signup.SignUpsChanged.Change;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Decides which finished shifts of one worker share a minute, whichever change made them do so. */
final class DoublePay {
    /** A finished shift in whole minutes, as pay counts them. */
    record Span(long signUpId, long workerId, Instant from, Instant to) {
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

    /** The changes with their flags, and what they mean for the flags of other shifts. */
    record Flagged(List<Change> own, List<Change> others) {}

    private final Map<Long, List<SignUpDetails>> byWorker;

    /** {@code stored} are the workers' shifts before the changes. Each change is about another worker. */
    DoublePay(List<SignUpDetails> stored) {
        byWorker = stored.stream().collect(Collectors.groupingBy(SignUpDetails::workerId));
    }

    /** The shifts as they were and as they will be. What meets one of these must be among the stored ones. */
    static List<Span> touchedBy(List<Change> changes) {
        return changes.stream()
                .flatMap(change -> Stream.concat(Span.of(change.before()).stream(), Span.of(change.after()).stream()))
                .toList();
    }

    /** The shifts that a change moves away from. What meets one of these must be among the stored ones too. */
    List<Span> leftBy(List<Change> changes) {
        return changes.stream()
                .flatMap(change -> leftBy(change).stream())
                .flatMap(other -> Span.of(other).stream())
                .toList();
    }

    Flagged flag(List<Change> changes) {
        return new Flagged(
                changes.stream().map(this::withOwnFlags).toList(),
                changes.stream().flatMap(this::ofOtherShifts).toList());
    }

    private Change withOwnFlags(Change change) {
        if (Span.of(change.after()).isEmpty()) {
            return change;
        }
        Pay pay = requireNonNull(change.after().pay());
        return change.to(change.after()
                .paid(pay.with(ReviewReason.PAID_TWICE, !meeting(change.after()).isEmpty())));
    }

    private Stream<Change> ofOtherShifts(Change change) {
        if (Span.of(change.after()).equals(Span.of(change.before()))) {
            return Stream.empty();
        }
        return Stream.concat(
                meeting(change.after()).stream().flatMap(other -> marked(other, true)),
                leftBy(change).stream()
                        .filter(other -> meeting(other).stream()
                                .allMatch(third -> third.id() == change.after().id()))
                        .flatMap(other -> marked(other, false)));
    }

    private List<SignUpDetails> leftBy(Change change) {
        List<SignUpDetails> stillMet = meeting(change.after());
        return meeting(change.before()).stream()
                .filter(other -> !stillMet.contains(other))
                .toList();
    }

    private List<SignUpDetails> meeting(@Nullable SignUpDetails signUp) {
        return Span.of(signUp).stream()
                .flatMap(span -> byWorker.getOrDefault(span.workerId(), List.of()).stream()
                        .filter(other -> Span.of(other).filter(span::meets).isPresent()))
                .toList();
    }

    /** A further overlap ends an approval too. */
    private static Stream<Change> marked(SignUpDetails other, boolean twice) {
        Pay old = requireNonNull(other.pay());
        Pay pay = twice
                ? old.with(ReviewReason.PAID_TWICE, true).forReview(true)
                : old.with(ReviewReason.PAID_TWICE, false);
        return pay.equals(old)
                ? Stream.empty()
                : Stream.of(new Change(other, other.paid(pay), null, Cause.OTHER_SHIFT));
    }
}
