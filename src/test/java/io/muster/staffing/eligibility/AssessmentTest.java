package io.muster.staffing.eligibility;

import static io.muster.testing.Examples.END;
import static io.muster.testing.Examples.START;
import static io.muster.testing.Examples.WORKER;
import static io.muster.testing.Examples.job;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;

class AssessmentTest {
    private static final Rule NEVER = (job, worker, facts) -> Optional.of(Refusal.of(RefusalCode.NOT_OPEN));

    private final List<Class<?>> reads = new ArrayList<>();
    private final Facts facts = new Facts(kind -> {
        reads.add(kind);
        return new Bookings(Map.of(WORKER, List.of(new Bookings.Booking(5, 2, 1, true, START, END, Set.of()))));
    });

    @Test
    void theFirstObjectionIsToldAndAFactIsReadOnceForAllWorkers() {
        var assessment = new Assessment(List.of(new Overlap(), NEVER), Set.of(WORKER, 8L), facts);

        assertThat(assessment
                        .objectionToPlace(job(), WORKER, WORKER)
                        .map(refusal -> refusal.code().slug()))
                .contains("overlap");
        assertThat(assessment
                        .objectionToPlace(job(), 8, 8L)
                        .map(refusal -> refusal.code().slug()))
                .contains("not-open");
        assertThat(reads).containsExactly(Bookings.class);
    }

    @Test
    void anOverlapDoesNotBarTheWaitlistAndWhatNoRuleAsksIsNotRead() {
        var assessment = new Assessment(List.of(new Overlap(), NEVER), Set.of(WORKER), facts);

        assertThat(assessment
                        .objectionToWaiting(job(), WORKER, WORKER)
                        .map(refusal -> refusal.code().slug()))
                .contains("not-open");
        assertThat(reads).isEmpty();
    }

    @Test
    void aWorkerWhoseFactsWereNotReadNeverPasses() {
        assertThatThrownBy(() -> new Assessment(Rules.ALL, Set.of(8L), facts).objectionToPlace(job(), WORKER, WORKER))
                .isInstanceOf(IllegalArgumentException.class);
    }
}
