package io.muster.staffing.allocation.ballot;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Maps;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.LongRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

class LotsTest {
    @Property(seed = "15", tries = 200)
    void theOrderIsTheDocumentedOneInWhateverOrderTheWorkersCame(
            @ForAll @Size(32) byte[] bytes, @ForAll @Size(max = 40) Set<@LongRange(min = 1) Long> workerIds) {
        String seed = HexFormat.of().formatHex(bytes);
        var arrivals = new ArrayList<>(workerIds);
        List<Long> documented = Ballot.orderOf(seed, Maps.toMap(workerIds, Object::toString));

        assertThat(Lots.inOrder(seed, arrivals, Object::toString)).isEqualTo(documented);
        Collections.reverse(arrivals);
        assertThat(Lots.inOrder(seed, arrivals, Object::toString)).isEqualTo(documented);
    }

    @Test
    void everybodyComesFirstAboutAsOften() {
        List<Long> workers = List.of(1L, 2L, 3L, 1_000_000L);

        List<Long> winners = IntStream.range(0, 4000)
                .mapToObj(seed -> Lots.inOrder("%064x".formatted(seed), workers, Object::toString)
                        .get(0))
                .toList();

        assertThat(workers)
                .allSatisfy(worker ->
                        assertThat(Collections.frequency(winners, worker)).isBetween(900, 1100));
    }
}
