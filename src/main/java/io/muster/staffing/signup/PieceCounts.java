package io.muster.staffing.signup;

import static java.util.Objects.requireNonNull;

import com.google.common.math.Quantiles;
import io.muster.staffing.signup.SignUpsChanged.Cause;
import io.muster.staffing.signup.SignUpsChanged.Change;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Decides which counts of pieces stand out from their roster's, in whatever order they were entered. */
final class PieceCounts {
    private static final int FEWEST_TO_COMPARE = 3;
    private static final int TIMES_THE_MEDIAN = 3;

    private PieceCounts() {}

    static boolean areTouchedBy(List<Change> changes) {
        return changes.stream()
                .anyMatch(change -> change.cause() != Cause.APPROVAL
                        && (piecesOf(change.before()).isPresent()
                                || piecesOf(change.after()).isPresent()));
    }

    /** The changes with their flags, followed by what they mean for the others. {@code counted} are the roster's shifts with pieces, before the changes. */
    static List<Change> flag(List<Change> changes, List<SignUpDetails> counted) {
        Set<Long> changed = changes.stream().map(change -> change.after().id()).collect(Collectors.toSet());
        List<SignUpDetails> others =
                counted.stream().filter(other -> !changed.contains(other.id())).toList();
        List<Integer> counts = Stream.concat(changes.stream().map(Change::after), others.stream())
                .flatMap(signUp -> piecesOf(signUp).stream())
                .toList();
        double most = counts.size() < FEWEST_TO_COMPARE
                ? Double.POSITIVE_INFINITY
                : TIMES_THE_MEDIAN * Quantiles.median().compute(counts);
        return Stream.concat(
                        changes.stream().map(change -> change.to(flagged(change.after(), most))),
                        others.stream()
                                .map(other -> new Change(other, flagged(other, most), null, Cause.OTHER_SHIFT))
                                .filter(change -> !change.after().equals(change.before())))
                .toList();
    }

    private static SignUpDetails flagged(SignUpDetails signUp, double most) {
        return piecesOf(signUp)
                .map(pieces -> signUp.paid(requireNonNull(signUp.pay()).with(ReviewReason.MANY_PIECES, pieces > most)))
                .orElse(signUp);
    }

    private static Optional<Integer> piecesOf(@Nullable SignUpDetails signUp) {
        return Optional.ofNullable(signUp).map(SignUpDetails::pay).map(Pay::pieces);
    }
}
