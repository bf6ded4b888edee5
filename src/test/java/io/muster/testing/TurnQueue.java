package io.muster.testing;

import java.util.Comparator;
import java.util.HashSet;
import java.util.Set;
import java.util.TreeSet;

/**
 * Lets in first the test classes that must be alone, one by one, and then the others, a few at a time. A read-write lock
 * would mix the two kinds, and each that must be alone would wait for the longest of the others with the processors idle.
 */
final class TurnQueue {
    record Turn(String testClass, boolean alone) {}

    private final int width;
    private final Set<Turn> running = new HashSet<>();

    /** By name from the end, so that the long journeys through the pages do not come last. */
    private final TreeSet<Turn> waiting = new TreeSet<>(
            Comparator.comparing(Turn::alone).thenComparing(Turn::testClass).reversed());

    TurnQueue(int width) {
        this.width = width;
    }

    synchronized void join(Turn turn) {
        waiting.add(turn);
    }

    synchronized void await(Turn turn) throws InterruptedException {
        while (!waiting.first().equals(turn) || !hasRoomFor(turn)) {
            wait();
        }
        running.add(waiting.pollFirst());
        notifyAll();
    }

    synchronized void leave(Turn turn) {
        waiting.remove(turn);
        running.remove(turn);
        notifyAll();
    }

    private boolean hasRoomFor(Turn turn) {
        return turn.alone()
                ? running.isEmpty()
                : running.size() < width && running.stream().noneMatch(Turn::alone);
    }
}
