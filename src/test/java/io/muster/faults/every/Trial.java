package io.muster.faults.every;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.muster.testing.Together;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.awaitility.core.ConditionFactory;

/** One write in one workshop: how it goes undisturbed, and whether it comes to the same after a blow. */
final class Trial {
    /** A late claim of a lock has no holder, and must run out: the lease for a code or a reset is 15 s. */
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    private record Run(List<String> before, String first, List<String> after, String repeat, List<Step> steps) {}

    private final Workshop workshop;
    private final Write write;
    private final Run sound;

    /** Those that two undisturbed runs have in common, which leaves out the rarer sweeps. */
    final List<Step> steps;

    Trial(Workshop workshop, Write write) {
        this.workshop = workshop;
        this.write = write;
        // The very first also makes what later ones find.
        undisturbed();
        List<Step> earlier = undisturbed().steps();
        sound = undisturbed();
        steps = sound.steps().stream().filter(earlier::contains).toList();
        assertThat(steps).as("the steps of %s", write).anyMatch(Step::commits);
    }

    /** Returns false if the write did not come to that step this time. */
    boolean survives(Step step, Blow blow) {
        Supplier<String> request = prepare();
        var impatient = new AtomicReference<>(CompletableFuture.completedFuture(Write.UNKNOWN));
        StatementTap.Watch watch =
                workshop.tap().watch(step, blow, () -> impatient.set(Together.inBackground(request::get)));
        String told = request.get();
        if (!watch.steps().contains(step)) {
            settle();
            watch.over().completeOnTimeout(false, 1, TimeUnit.SECONDS).join();
        }
        workshop.tap().rest();
        boolean struck = watch.steps().contains(step);
        String toldMeanwhile = impatient.get().join();

        // Before any repeat, which could make up for a loss.
        List<String> known = Stream.of(told, toldMeanwhile)
                .filter(outcome -> !outcome.equals(Write.UNKNOWN))
                .toList();
        assertThat(known)
                .as("what the caller was told")
                .isIn(
                        List.of(),
                        List.of(sound.first()),
                        List.of(sound.first(), sound.repeat()),
                        List.of(sound.repeat(), sound.first()),
                        blow == Blow.DELAY ? List.of(sound.repeat()) : List.of());
        boolean made = awaitRecords(known.isEmpty() ? List.of(sound.before(), sound.after()) : List.of(sound.after()))
                .equals(sound.after());

        String repeat = patiently().until(request::get, outcome -> !outcome.equals(Write.UNKNOWN));
        watch.repeated().complete(true);
        assertThat(repeat)
                .as("the outcome of a repeat")
                .isIn(
                        made ? sound.repeat() : sound.first(),
                        made || blow == Blow.LATE ? sound.repeat() : sound.first());
        if (struck) {
            assertThat(watch.over()).succeedsWithin(PATIENCE);
        }
        awaitRecords(List.of(sound.after()));
        patiently().untilAsserted(() -> {
            workshop.node().assertPlacesAddUp();
            workshop.node().assertPayAddsUp();
        });
        return struck;
    }

    private Run undisturbed() {
        return undisturbed(3);
    }

    private Run undisturbed(int chances) {
        Supplier<String> request = prepare();
        List<String> before = records();
        StatementTap.Watch watch = workshop.tap().watch(null, null, null);
        String first = request.get();
        settle();
        workshop.tap().rest();
        List<String> after = records();
        String repeat = request.get();
        settle();
        // The pool may still hold a connection that was cut for the write before.
        if (chances > 1 && List.of(first, repeat).contains(Write.UNKNOWN)) {
            return undisturbed(chances - 1);
        }
        assertThat(records())
                .as("the records after a repeat of %s", write)
                .isEqualTo(after)
                .doesNotContain("reservation");
        assertThat(List.of(first, repeat)).doesNotContain(Write.UNKNOWN);
        return new Run(before, first, after, repeat, watch.steps());
    }

    /** With empty caches, so that the write also makes each read that it can need. */
    private Supplier<String> prepare() {
        // The pool may still hold the connection that the last blow has cut.
        return patiently()
                .ignoreExceptionsMatching(
                        failure -> String.valueOf(failure.getMessage()).contains("-> 503"))
                .until(
                        () -> {
                            workshop.records().mark();
                            Supplier<String> request = write.prepare(workshop);
                            settle();
                            workshop.employer().admin().delete("/caches").expect(204);
                            return request;
                        },
                        request -> true);
    }

    private List<String> awaitRecords(List<List<String>> allowed) {
        settle();
        var found = new AtomicReference<List<String>>();
        patiently().untilAsserted(() -> {
            found.set(records());
            assertThat(allowed).as("the records").contains(found.get());
        });
        return found.get();
    }

    private List<String> records() {
        List<String> all = workshop.records().now();
        return write.aRepeatMakesAnother() ? all.stream().distinct().toList() : all;
    }

    private void settle() {
        var looks = new AtomicInteger();
        patiently().until(() -> {
            if (looks.incrementAndGet() % 40 == 0) {
                workshop.records().hurry();
            }
            return !workshop.records().busy();
        });
    }

    private static ConditionFactory patiently() {
        return await().pollInSameThread()
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(10))
                .atMost(PATIENCE);
    }
}
