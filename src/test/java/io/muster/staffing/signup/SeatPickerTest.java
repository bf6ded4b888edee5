package io.muster.staffing.signup;

import static io.muster.testing.Examples.END;
import static io.muster.testing.Examples.JOB;
import static io.muster.testing.Examples.START;
import static io.muster.testing.Examples.job;
import static org.assertj.core.api.Assertions.assertThat;

import io.muster.platform.IdempotencyKey;
import io.muster.platform.RefusalCode;
import io.muster.staffing.eligibility.Assessment;
import io.muster.staffing.eligibility.Bookings;
import io.muster.staffing.eligibility.Facts;
import io.muster.staffing.eligibility.Overlap;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.job.JobStatus;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class SeatPickerTest {
    private static final Set<Long> LOCKED = Set.of(1L, 2L, 3L, 4L);

    @Test
    void theFirstGetThePlacesAndTheRestStayUndecided() {
        SeatPicker picker = picker(Map.of());

        assertThat(picker.pick(job(), claims(3, 1, 2), SignUpStatus.PENDING, 2)).isEqualTo(2);
        assertThat(picked(picker)).containsExactly(3L, 1L);
        assertThat(picker.refused).isEmpty();
    }

    @Test
    void aSecondClickGetsNoSecondPlace() {
        SeatPicker picker = picker(Map.of());

        assertThat(picker.pick(job(), claims(1, 1, 2), SignUpStatus.PENDING, 3)).isEqualTo(2);
        assertThat(picked(picker)).containsExactly(1L, 2L);
        assertThat(picker.refused).isEmpty();
    }

    @Test
    void aRefusalUsesNoPlaceAndIsGivenEvenAfterTheLastOne() {
        SeatPicker picker = picker(Map.of(1L, bookedOn(JOB), 3L, bookedOn(JOB + 1)));
        List<Claim> claims = claims(1, 2, 3);

        picker.pick(job(), claims, SignUpStatus.PENDING, 1);

        assertThat(picked(picker)).containsExactly(2L);
        assertThat(picker.refused.get(claims.get(0)).code()).isEqualTo(RefusalCode.ALREADY_SIGNED_UP);
        assertThat(picker.refused.get(claims.get(2)).code().slug()).isEqualTo("overlap");
    }

    @Test
    void anOverlapDoesNotKeepAnybodyOffTheWaitlist() {
        SeatPicker picker = picker(Map.of(1L, bookedOn(JOB + 1)));

        picker.pick(job(), claims(1, 2), SignUpStatus.WAITLISTED, 2);

        assertThat(picked(picker)).containsExactly(1L, 2L);
        assertThat(picker.clashes(job(), 1)).isTrue();
        assertThat(picker.clashes(job(), 2)).isFalse();
    }

    @Test
    void nobodyOvertakesAWorkerWhoseAccountWasNotLocked() {
        SeatPicker picker = picker(Map.of());

        picker.pick(job(), claims(1, 9, 2), SignUpStatus.PENDING, 3);

        assertThat(picked(picker)).containsExactly(1L);
        assertThat(picker.refused).isEmpty();
    }

    @Test
    void nobodyOvertakesAWorkerWhoWasJustSeatedOnAnotherJob() {
        SeatPicker picker = picker(Map.of());
        JobDetails one = job();
        var another = new JobDetails(
                JOB + 1,
                one.draft(),
                LocalDate.EPOCH,
                START,
                JobStatus.OPEN,
                false,
                5,
                5,
                null,
                null,
                null,
                null,
                null);

        picker.pick(one, claims(1), SignUpStatus.PENDING, 1);

        assertThat(picker.pick(another, claims(2, 1, 3), SignUpStatus.PENDING, 3))
                .isEqualTo(1);
        assertThat(picked(picker)).containsExactly(1L, 2L);
    }

    @Test
    void aKeyThatHasItsAnswerGetsNoPlace() {
        var key = new IdempotencyKey(1, "once", "sign-up", 201);
        var claim = new Claim(1, key);
        SeatPicker picker = picker(Map.of(), key.name());

        assertThat(picker.pick(job(), List.of(claim), SignUpStatus.PENDING, 1)).isZero();
        assertThat(picker.refused.get(claim).code()).isEqualTo(RefusalCode.REQUEST_IN_FLIGHT);
    }

    private static SeatPicker picker(Map<Long, List<Bookings.Booking>> bookings, String... answeredKeys) {
        return new SeatPicker(
                new Assessment(List.of(new Overlap()), LOCKED, Facts.of(new Bookings(bookings))), Set.of(answeredKeys));
    }

    private static List<Bookings.Booking> bookedOn(long jobId) {
        return List.of(new Bookings.Booking(5, jobId, 1, true, START, END, Set.of()));
    }

    private static List<Claim> claims(long... workerIds) {
        return LongStream.of(workerIds).mapToObj(id -> new Claim(id, null)).toList();
    }

    private static List<Long> picked(SeatPicker picker) {
        return picker.picked.keySet().stream().map(Claim::workerId).toList();
    }
}
