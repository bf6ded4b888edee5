package io.muster.bench;

import java.time.Duration;
import java.util.function.Supplier;

/** One round, and what it cost for each operation: microseconds of processor time, and statements sent to MySQL. */
record Sample(Tally tally, double nodeMicros, double mySqlMicros, double statements) {
    static Sample of(Supplier<Tally> round) {
        long statements = statementsSoFar();
        long node = microsOf("java");
        long mySql = microsOf("mysqld");
        Tally tally = round.get();
        double count = (double) tally.count();
        return new Sample(
                tally,
                (microsOf("java") - node) / count,
                (microsOf("mysqld") - mySql) / count,
                (statementsSoFar() - statements) / count);
    }

    /** With commits, changes of autocommit and the nodes' sweeps. */
    private static long statementsSoFar() {
        return Stage.SHARED
                .database()
                .number(
                        "SELECT variable_value FROM performance_schema.global_status WHERE variable_name = 'Questions'");
    }

    private static long microsOf(String program) {
        return ProcessHandle.current()
                .children()
                .map(ProcessHandle::info)
                .filter(process -> process.command().orElse("").endsWith(program))
                .mapToLong(process ->
                        process.totalCpuDuration().orElse(Duration.ZERO).toNanos() / 1000)
                .sum();
    }
}
