package io.muster.bench;

import io.muster.platform.concurrent.Deadline;
import io.muster.testing.Node;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Contenders that take turns. Each turn sets itself up, measures, and checks its results. */
final class Contest {
    static final int ROUNDS = Integer.getInteger("rounds", 3);
    static final Duration ROUND = Duration.ofSeconds(2);

    private static final Duration WARMING_ROUND = Duration.ofSeconds(1);
    private static final Duration LONGEST_WARM_UP = Duration.ofSeconds(Integer.getInteger("warmUp", 16));
    private static final Set<Node> WARMED = new HashSet<>();
    private static final double QUIET = 0.05;

    /** Runs for about that long, with that many connections or threads. */
    interface Turn {
        Sample take(Duration time, int clients);
    }

    private final String title;
    private final int clients;
    private final List<Node> nodes;
    private final Map<String, Turn> turns = new LinkedHashMap<>();
    private final List<Figures> figures = new ArrayList<>();

    Contest(String title, int clients, Node... nodes) {
        this.title = title;
        this.clients = clients;
        this.nodes = List.of(nodes);
    }

    /** The figures are there after {@link #run}. */
    Figures enter(String name, Turn turn) {
        turns.put(name, turn);
        figures.add(new Figures(name, new ArrayList<>()));
        return figures.get(figures.size() - 1);
    }

    void run() {
        run(ROUNDS);
    }

    /** For a table whose ratios the targets are about. */
    void runLonger() {
        run(ROUNDS + 2);
    }

    private void run(int rounds) {
        // Few clients first, because a compiler that is starved by load takes minutes. A new node has most to compile.
        Duration longest = LONGEST_WARM_UP.multipliedBy(WARMED.addAll(nodes) ? 6 : 1);
        warmUp(Math.min(clients, 2), longest);
        warmUp(clients, longest);
        var order = new ArrayList<>(figures);
        for (int round = 0; round < rounds; round++) {
            order.forEach(next -> next.rounds().add(turns.get(next.name()).take(ROUND, clients)));
            Collections.rotate(order, 1);
        }
        Report.table(title, Figures.HEADING, figures.stream().map(Figures::row).toList());
        turns.forEach((name, turn) -> {
            if (Profiles.wanted(title + " " + name)) {
                Profiles.take(nodes.get(0), title + " " + name, () -> turn.take(ROUND, clients));
            }
        });
    }

    /** Until the compiler has little left to do. */
    private void warmUp(int few, Duration longest) {
        Deadline enough = Deadline.in(longest.dividedBy(2));
        double compiling = 1;
        while (compiling > QUIET && !enough.passed()) {
            long before = compilerMillis();
            long start = System.nanoTime();
            turns.values().forEach(turn -> turn.take(WARMING_ROUND, few));
            compiling = (double) (compilerMillis() - before) * 1e6 / (double) (System.nanoTime() - start);
        }
        System.out.printf(
                "%s: warmed up with %d; the compiler works %.0f%% of the time%n", title, few, 100 * compiling);
    }

    private long compilerMillis() {
        return nodes.stream()
                .mapToLong(node -> node.inside(
                        () -> ManagementFactory.getCompilationMXBean().getTotalCompilationTime()))
                .sum();
    }
}
