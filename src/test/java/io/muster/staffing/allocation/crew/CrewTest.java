package io.muster.staffing.allocation.crew;

import static io.muster.testing.Examples.JOB;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

class CrewTest {
    private static final long LEADER = 5;

    private final Crew crew = new Crew(JOB, LEADER);

    @Test
    void itSignsUpWithAtLeastTwoAndOnlyWithThoseWhomTheLeaderSaw() {
        assertThat(refusalOf(() -> crew.membersToSignUp(null))).isEqualTo(RefusalCode.CREW_OF_ONE);

        crew.join(2);

        assertThat(crew.membersToSignUp(null)).containsExactly(2L, LEADER);
        assertThat(crew.membersToSignUp(List.of(LEADER, 2L))).containsExactly(2L, LEADER);
        assertThat(refusalOf(() -> crew.membersToSignUp(List.of(LEADER, 3L)))).isEqualTo(RefusalCode.CREW_CHANGED);
    }

    @Test
    void itGoesOnWithoutAMemberAndNotWithoutItsLeader() {
        crew.join(2);

        assertThat(crew.leave(2)).isTrue();
        assertThat(crew.has(2)).isFalse();
        assertThat(crew.leave(LEADER)).isFalse();
    }

    @Test
    void theLeaderCountsTowardsItsLargestSize() {
        LongStream.range(1, Crews.LARGEST).forEach(i -> crew.join(LEADER + i));

        assertThat(refusalOf(() -> crew.join(2))).isEqualTo(RefusalCode.CREW_FULL);
    }

    @Test
    void nobodyComesOrGoesOnceItHasSignedUp() {
        crew.join(2);
        crew.markAsSignedUp();

        assertThat(refusalOf(() -> crew.join(3))).isEqualTo(RefusalCode.CREW_SIGNED_UP);
        assertThat(refusalOf(() -> crew.leave(2))).isEqualTo(RefusalCode.CREW_SIGNED_UP);
    }

    private static RefusalCode refusalOf(Executable change) {
        return assertThrows(Refusal.class, change).code();
    }
}
