package io.muster.platform.concurrent;

import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.LinkedHashMap;
import org.jspecify.annotations.Nullable;

/** Lets so many in at once and so many more wait, first come first served. Waiting takes no thread. */
public final class Bulkhead {
    /** A shorter line says little about how fast it moves. */
    private static final int TELLING_LENGTH = 50;

    private static final Duration LONGEST_RETRY = Duration.ofSeconds(30);

    /** One of the two is called, once, on any thread. Neither may wait or throw. */
    public interface Waiter {
        /** Returns false if the waiter has gone. Otherwise it must {@link Bulkhead#leave} later. */
        boolean enter();

        void refuse(Refusal busy);
    }

    private record Place(Waiter waiter, Deadline until) {}

    private final int width;
    private final int length;
    private final RefusalCode whenBusy;
    private final Deque<Place> line = new ArrayDeque<>();
    private int inside;
    private long refused;
    private long lastMove;

    /** A running mean of the nanoseconds in which the line moves up by one. */
    private long pace;

    public Bulkhead(int width, int length, RefusalCode whenBusy) {
        this.width = width;
        this.length = length;
        this.whenBusy = whenBusy;
    }

    /** Enters if that needs no waiting. */
    public synchronized boolean tryEnter() {
        if (inside == width) {
            return false;
        }
        inside++;
        return true;
    }

    /** Refuses at once if the line is full, or moves too slowly for the turn to come in time. */
    public void join(Deadline until, Waiter waiter) {
        Refusal busy = null;
        synchronized (this) {
            if (!tryEnter()) {
                if (line.size() < length && (line.size() < TELLING_LENGTH || line.size() * pace < until.nanosLeft())) {
                    lastMove = line.isEmpty() ? System.nanoTime() : lastMove;
                    line.add(new Place(waiter, until));
                    return;
                }
                busy = busy();
            }
        }
        if (busy != null) {
            waiter.refuse(busy);
        } else if (!waiter.enter()) {
            leave();
        }
    }

    public void leave() {
        Place next;
        do {
            next = handOver();
        } while (next != null && !next.waiter().enter());
    }

    /** Refuses those whose time is up. */
    public void expire() {
        var late = new LinkedHashMap<Waiter, Refusal>();
        synchronized (this) {
            for (Iterator<Place> places = line.iterator(); places.hasNext(); ) {
                Place place = places.next();
                if (place.until().passed()) {
                    places.remove();
                    late.put(place.waiter(), busy());
                }
            }
        }
        late.forEach(Waiter::refuse);
    }

    synchronized int waiting() {
        return line.size();
    }

    synchronized long refused() {
        return refused;
    }

    private synchronized @Nullable Place handOver() {
        Place next = line.poll();
        if (next == null) {
            inside--;
        } else {
            long now = System.nanoTime();
            pace += (now - lastMove - pace) / 8;
            lastMove = now;
        }
        return next;
    }

    private Refusal busy() {
        refused++;
        return Refusal.of(whenBusy).retryAfter(Duration.ofNanos(Math.min(line.size() * pace, LONGEST_RETRY.toNanos())));
    }
}
