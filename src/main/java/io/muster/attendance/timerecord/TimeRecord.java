package io.muster.attendance.timerecord;

import com.google.common.collect.Streams;
import io.muster.attendance.timerecord.Punch.PunchKind;
import io.muster.attendance.timerecord.Punch.PunchSource;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What one sign-up's punches say. They are listed as they arrived, and only among a coordinator's own does that order matter. */
record TimeRecord(List<Punch> punches) {
    /** Times this close together are the same time. */
    static final Duration TOLERANCE = Duration.ofMinutes(15);

    private static final Comparator<Punch> BY_TIME = Comparator.comparing(Punch::at);

    /** The time that was set last, or else the earliest, or else the one that was assumed. */
    Optional<Punch> in() {
        return set(PunchKind.IN)
                .or(() -> standing(PunchKind.IN)
                        .filter(punch -> punch.source() != PunchSource.ASSUMED)
                        .min(BY_TIME))
                .or(() -> standing(PunchKind.IN).findFirst());
    }

    /** The time that was set last, or else the latest scan. One that only repeats another adds no minutes. */
    Optional<Punch> out(Instant in) {
        List<Punch> seen = scansOut(in).toList();
        return set(PunchKind.OUT)
                .or(() -> seen.stream()
                        .max(BY_TIME)
                        .flatMap(latest -> seen.stream()
                                .filter(punch ->
                                        !punch.at().isBefore(latest.at().minus(TOLERANCE)))
                                .min(BY_TIME)));
    }

    /** As {@link #out}, or else the finish that was made without a time. */
    Optional<Punch> end(Instant in) {
        return out(in).or(() -> standing(PunchKind.OUT)
                .filter(punch -> !punch.source().sawTheWorker())
                .findFirst());
    }

    /** The last that a coordinator gave, or else the last that was given at the door. Empty for the standard one. */
    Optional<Integer> breakMinutes(Instant in) {
        return Streams.findLast(standing(PunchKind.OUT)
                        .filter(punch -> !punch.source().sawTheWorker() && punch.breakMinutes() != null))
                .or(() -> scansOut(in)
                        .filter(punch -> punch.breakMinutes() != null)
                        .max(BY_TIME))
                .map(Punch::breakMinutes);
    }

    /** A punch that was undone at once was a slip. One that was undone later still casts doubt, while no other has taken its place. */
    boolean contradicts(Instant in, Instant out) {
        return punches.stream()
                .filter(punch -> punch.differsFrom(in, out) && !wasTheWrongWay(punch))
                .anyMatch(punch -> punch.undoneAt() == null
                        || (punch.source().sawTheWorker()
                                && punch.undoneAt().isAfter(punch.at().plus(TOLERANCE))
                                && standing(punch.kind())
                                        .noneMatch(other -> other.source().sawTheWorker()
                                                || other.source().setsTheTime())));
    }

    boolean restsOnTheWorkersWord(Instant in) {
        return Stream.concat(in().stream(), out(in).stream()).anyMatch(punch -> punch.source() == PunchSource.WORKER);
    }

    boolean restsOnAScanFromElsewhere(Instant in) {
        return Stream.concat(in().stream(), out(in).stream()).anyMatch(Punch::mayBeFromElsewhere);
    }

    /** They were scanned on the way out, and nobody saw them come. */
    boolean hasOnlyAScanOut(Instant in) {
        return in().filter(punch -> punch.source() == PunchSource.ASSUMED).isPresent()
                && out(in).filter(punch -> punch.source().sawTheWorker()).isPresent();
    }

    private Stream<Punch> scansOut(Instant in) {
        return standing(PunchKind.OUT)
                .filter(punch -> punch.source().sawTheWorker() && !punch.at().isBefore(in) && !wasTheWrongWay(punch));
    }

    /** A check-out just before their first scan in: the door was turned the wrong way. */
    private boolean wasTheWrongWay(Punch punch) {
        return punch.kind() == PunchKind.OUT
                && standing(PunchKind.IN)
                        .filter(other -> other.source().sawTheWorker())
                        .min(BY_TIME)
                        .filter(first -> first.at().isAfter(punch.at())
                                && !first.at().isAfter(punch.at().plus(TOLERANCE)))
                        .isPresent();
    }

    private Optional<Punch> set(PunchKind kind) {
        return Streams.findLast(standing(kind).filter(punch -> punch.source().setsTheTime()));
    }

    private Stream<Punch> standing(PunchKind kind) {
        return punches.stream().filter(punch -> punch.kind() == kind && punch.undoneAt() == null);
    }
}
