package io.muster.platform.db;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Joiner;
import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Lets a check of an invariant skip the records that were right at the last one, on any node, and whose rows have no later {@code changed_at}. */
@ApplicationScoped
public class LastCheck {
    /** A row is stamped when it is written, and seen only after its commit. No transaction lasts this long. */
    private static final Duration LONGEST_TRANSACTION = Duration.ofMinutes(10);

    private static final int AT_ONCE = 500;

    /** An invariant of the records with some ids. {@code T} says how one of them stands. */
    public interface Invariant<T> {
        List<Long> changedAfter(Instant time);

        List<T> read(List<Long> ids);

        /** The record's id, if it is wrong. */
        OptionalLong wrong(T found);
    }

    /** How many were read, and those of them that are wrong. */
    public record Findings<T>(int checked, List<T> violations) {}

    private record Mark(
            Instant begun,
            @Nullable Instant seenTo,
            @Nullable String wrong) {}

    @Inject
    Sql sql;

    @Inject
    SidePool side;

    @Inject
    DatabaseProbe database;

    /** What it finds wrong is read again each time, until it is right. */
    public <T> Findings<T> run(String name, boolean all, Invariant<T> invariant) {
        Mark mark = sql.list(
                        Mark.class,
                        "SELECT CURRENT_TIMESTAMP(6) AS begun, MAX(seen_to) AS seen_to, MAX(wrong) AS wrong FROM last_check WHERE name = ?",
                        name)
                .get(0);
        Instant seenTo = requireNonNullElse(mark.seenTo(), Instant.EPOCH);
        // A mark in the future is from before the clock was set back.
        var ids = new TreeSet<>(invariant.changedAfter(all || seenTo.isAfter(mark.begun()) ? Instant.EPOCH : seenTo));
        Splitter.on(',')
                .omitEmptyStrings()
                .split(requireNonNullElse(mark.wrong(), ""))
                .forEach(id -> ids.add(Long.valueOf(id)));
        var violations = new ArrayList<T>();
        var wrong = new TreeSet<Long>();
        int checked = 0;
        for (List<Long> some : Iterables.partition(ids, AT_ONCE)) {
            for (T found : invariant.read(some)) {
                checked++;
                invariant.wrong(found).ifPresent(id -> {
                    wrong.add(id);
                    violations.add(found);
                });
            }
        }
        if (database.takesWrites()) {
            side.update(
                    "INSERT INTO last_check (name, seen_to, wrong) VALUES (?, ?, '') ON DUPLICATE KEY UPDATE name = name",
                    name,
                    Instant.EPOCH);
            // One that has skipped records must not overwrite what another has found among them meanwhile.
            side.update(
                    "UPDATE last_check SET seen_to = ?, wrong = ? WHERE name = ? AND (? OR seen_to = ?)",
                    mark.begun().minus(LONGEST_TRANSACTION),
                    Joiner.on(',').join(wrong),
                    name,
                    all,
                    seenTo);
        }
        return new Findings<>(checked, violations);
    }
}
