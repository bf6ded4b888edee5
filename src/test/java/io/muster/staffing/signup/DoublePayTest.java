package io.muster.staffing.signup;

import static io.muster.testing.Examples.END;
import static io.muster.testing.Examples.START;
import static io.muster.testing.Examples.WORKER;
import static org.assertj.core.api.Assertions.assertThat;

import io.muster.money.wages.Wages;
import io.muster.staffing.job.PayTerms;
import io.muster.staffing.signup.SignUpsChanged.Cause;
import io.muster.staffing.signup.SignUpsChanged.Change;
import java.time.Instant;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

class DoublePayTest {
    @Test
    void shiftsThatShareAMinuteAreBothFlaggedAndThoseThatTouchAreNot() {
        SignUpDetails first = shift(1, 0, 60);

        DoublePay.Flagged sharing = flag(finish(shift(2, 59, 120)), first);
        DoublePay.Flagged touching =
                flag(finish(shift(2, 60, 120)), first.attended(at(0), at(60).plusSeconds(59), first.pay()));

        assertThat(flags(sharing.own())).containsExactly("2 twice review");
        assertThat(flags(sharing.others())).containsExactly("1 twice review");
        assertThat(flags(touching.own())).containsExactly("2");
        assertThat(touching.others()).isEmpty();
    }

    @Test
    void anApprovalCoversOnlyAnOverlapThatWasThereToBeSeen() {
        SignUpDetails other = twice(shift(1, 0, 60));

        assertThat(flags(flag(approval(twice(shift(2, 30, 90))), other).own())).containsExactly("2 twice");
        assertThat(flags(flag(approval(shift(2, 30, 90)), other).own())).containsExactly("2 twice review");
    }

    @Test
    void aNewOverlapEndsTheOtherShiftsApproval() {
        SignUpDetails approved = approval(twice(shift(1, 0, 60))).after();

        assertThat(flags(flag(finish(shift(2, 30, 90)), approved).others())).containsExactly("1 twice review");
    }

    @Test
    void aShiftThatIsLeftStaysFlaggedWhileItMeetsAThird() {
        SignUpDetails leaving = twice(shift(1, 0, 60));
        SignUpDetails left = twice(shift(2, 30, 120));
        var undo = new Change(leaving, leaving.movedTo(SignUpStatus.CHECKED_IN, null), null, Cause.UNDO);

        assertThat(new DoublePay(List.of(leaving, left)).leftBy(List.of(undo)))
                .extracting(DoublePay.Span::signUpId)
                .containsExactly(2L);
        assertThat(flags(flag(undo, leaving, left).others())).containsExactly("2");
        assertThat(flag(undo, leaving, left, twice(shift(3, 100, 180))).others())
                .isEmpty();
    }

    /** Each number picks one of four shifts, and gives it a start and a length. */
    @Property(seed = "15", tries = 200)
    void afterAnyCorrectionsAShiftIsFlaggedExactlyIfOneOfItsMinutesIsOnAnother(
            @ForAll @Size(min = 1, max = 20) List<@IntRange(max = 399) Integer> edits) {
        var stored = new HashMap<Long, SignUpDetails>();
        for (int edit : edits) {
            int from = edit / 4 % 20;
            SignUpDetails after = shift(edit % 4, from, from + 2 * (edit / 80));
            Change change =
                    stored.containsKey(after.id()) ? new Change(stored.get(after.id()), after, null) : finish(after);

            DoublePay.Flagged flagged = flag(change, stored.values().toArray(SignUpDetails[]::new));
            Stream.concat(flagged.own().stream(), flagged.others().stream())
                    .forEach(written -> stored.put(written.after().id(), written.after()));

            List<Instant> paid =
                    stored.values().stream().flatMap(DoublePayTest::minutesOf).toList();
            assertThat(stored.values())
                    .allSatisfy(shift -> assertThat(shift.pay().paidTwice())
                            .isEqualTo(minutesOf(shift).anyMatch(minute -> Collections.frequency(paid, minute) > 1)));
        }
    }

    private static Stream<Instant> minutesOf(SignUpDetails shift) {
        return Stream.iterate(shift.checkedInAt(), shift.finishedAt()::isAfter, minute -> minute.plusSeconds(60));
    }

    private static DoublePay.Flagged flag(Change change, SignUpDetails... stored) {
        return new DoublePay(List.of(stored)).flag(List.of(change));
    }

    private static List<String> flags(List<Change> changes) {
        return changes.stream()
                .map(Change::after)
                .map(after -> after.id()
                        + (after.pay().paidTwice() ? " twice" : "")
                        + (after.pay().needsReview() ? " review" : ""))
                .toList();
    }

    private static Change finish(SignUpDetails shift) {
        return new Change(shift.movedTo(SignUpStatus.CHECKED_IN, null), shift, null);
    }

    private static Change approval(SignUpDetails shift) {
        return new Change(shift, shift.paid(shift.pay().forReview(false)), null, Cause.APPROVAL);
    }

    private static SignUpDetails twice(SignUpDetails shift) {
        return shift.paid(shift.pay().with(ReviewReason.PAID_TWICE, true));
    }

    private static SignUpDetails shift(long id, int fromMinute, int toMinute) {
        Pay pay = Wages.earned(
                PayTerms.hourly(null, null), START, END, new Wages.Work(at(fromMinute), at(toMinute), null, null));
        return new SignUpDetails(
                id,
                id,
                WORKER,
                SignUpStatus.FINISHED,
                null,
                null,
                false,
                null,
                null,
                START,
                at(fromMinute),
                at(toMinute),
                pay,
                null,
                null,
                null,
                null);
    }

    private static Instant at(int minute) {
        return START.plusSeconds(60L * minute);
    }
}
