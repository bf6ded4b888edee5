package io.muster.platform;

import jakarta.ejb.ApplicationException;
import jakarta.persistence.OptimisticLockException;
import java.sql.SQLException;
import java.util.Optional;

/** A statement or a commit failed. As an application exception it rolls back without a stack trace in the log. */
@ApplicationException(rollback = true)
public final class StoreFailure extends RuntimeException {
    /** What a caller can do about it. */
    public enum Kind {
        DUPLICATE_KEY,
        DEADLOCK,
        /** Another transaction has changed an entity since this one read it. */
        STALE,
        LOCK_TIMEOUT,
        /** The database is known not to answer, so it was not asked. */
        AWAY,
        /** The connection broke, or the database refused for a reason of its own. After a commit, the outcome is unknown. */
        OTHER
    }

    private final Kind kind;

    private StoreFailure(Kind kind, Throwable cause) {
        super(Causes.summary(cause), cause);
        this.kind = kind;
    }

    private StoreFailure() {
        super("The database is not answering", null, false, false);
        kind = Kind.AWAY;
    }

    public static StoreFailure away() {
        return new StoreFailure();
    }

    public static StoreFailure of(SQLException failure) {
        return new StoreFailure(Dialect.kindOf(failure).orElse(Kind.OTHER), failure);
    }

    /** The database's part in a failure, if it had one. */
    public static Optional<StoreFailure> in(Throwable failure) {
        return Causes.find(failure, StoreFailure.class)
                .or(() -> Causes.find(failure, SQLException.class)
                        // A value that does not fit, or wrong SQL, is a fault of Muster that no retry mends.
                        .filter(sql -> !String.valueOf(sql.getSQLState()).matches("(22|42).*"))
                        .map(sql -> new StoreFailure(Dialect.kindOf(sql).orElse(Kind.OTHER), failure)))
                .or(() -> Causes.find(failure, OptimisticLockException.class)
                        .map(stale -> new StoreFailure(Kind.STALE, failure)))
                .or(() -> Causes.of(failure)
                        .filter(cause -> cause instanceof jakarta.transaction.RollbackException
                                || cause instanceof jakarta.transaction.SystemException
                                || cause instanceof jakarta.transaction.HeuristicMixedException)
                        .findFirst()
                        .map(commit -> new StoreFailure(Kind.OTHER, failure)));
    }

    public static boolean is(Throwable failure, Kind kind) {
        return in(failure).filter(found -> found.kind == kind).isPresent();
    }

    public Kind kind() {
        return kind;
    }

    /** What the caller is told. */
    public Refusal refusal() {
        return switch (kind) {
            case AWAY -> Refusal.of(RefusalCode.UNAVAILABLE);
            case OTHER -> Refusal.of(RefusalCode.DATABASE_FAILED);
            case DUPLICATE_KEY, DEADLOCK, STALE, LOCK_TIMEOUT -> Refusal.of(RefusalCode.BUSY);
        };
    }
}
