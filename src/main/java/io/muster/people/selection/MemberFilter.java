package io.muster.people.selection;

import io.muster.people.member.MemberStatus;
import io.muster.platform.text.Texts;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Narrows an organization's members. Null does not narrow, so with no field it means everybody.
 *
 * @param q words of the name, the number or the address
 * @param underTarget whether they have booked less than the organization's target; a coordinator never has
 * @param answer a question's id, a colon, and the answer or one of its choices; with nothing after the colon, those who have not answered
 * @param qualificationId one that they hold, and that has not ended
 */
public record MemberFilter(
        @Nullable List<Long> accountIds,
        @Nullable String q,
        @Nullable MemberStatus status,
        @Nullable String tag,
        @Nullable Long teamId,
        @Nullable Boolean accepted,
        @Nullable Boolean underTarget,
        @Nullable String answer,
        @Nullable Long qualificationId,
        @Nullable Boolean hasLoggedIn,
        @Nullable Integer minNoShows,
        @Nullable Integer minMinutesWorked,
        @Nullable Integer maxMinutesBooked) {

    public static final MemberFilter EVERYBODY = finding("", null);

    public MemberFilter {
        q = Texts.tidyOrNull(q);
        answer = Texts.tidyOrNull(answer);
        tag = tag == null ? null : Texts.tidy(tag);
    }

    public static MemberFilter finding(String text, @Nullable MemberStatus status) {
        return new MemberFilter(null, text, status, null, null, null, null, null, null, null, null, null, null);
    }

    public static MemberFilter of(List<Long> accountIds) {
        return new MemberFilter(accountIds, null, null, null, null, null, null, null, null, null, null, null, null);
    }

    public MemberFilter tagged(@Nullable String with) {
        return new MemberFilter(
                accountIds,
                q,
                status,
                with,
                teamId,
                accepted,
                underTarget,
                answer,
                qualificationId,
                hasLoggedIn,
                minNoShows,
                minMinutesWorked,
                maxMinutesBooked);
    }

    boolean needsWork() {
        return Stream.of(underTarget, minNoShows, minMinutesWorked, maxMinutesBooked)
                .anyMatch(Objects::nonNull);
    }
}
