package io.muster.people.member;

import java.util.Collection;
import java.util.Map;

/** What members have done for an organization, from the feature that knows. */
public interface WorkRecords {
    /** The minutes are as credited: of finished shifts, and of the places that they hold on others. */
    record WorkRecord(Reliability reliability, long minutesFinished, long minutesHeld) {
        public static final WorkRecord NONE = new WorkRecord(Reliability.NONE, 0, 0);

        public WorkRecord plus(WorkRecord more) {
            return new WorkRecord(
                    reliability.plus(more.reliability),
                    minutesFinished + more.minutesFinished,
                    minutesHeld + more.minutesHeld);
        }

        /** With what staff have credited by hand. */
        public long minutesWorked(long manual) {
            return minutesFinished + manual;
        }

        public long minutesBooked(long manual) {
            return minutesWorked(manual) + minutesHeld;
        }
    }

    /** By account. One who has neither may be left out. */
    Map<Long, WorkRecord> of(long organizationId, Collection<Long> accountIds);

    /** The same without the minutes, which cost more to read. */
    Map<Long, Reliability> reliabilityOf(long organizationId, Collection<Long> accountIds);
}
