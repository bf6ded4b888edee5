package io.muster.testing;

import io.muster.staffing.job.JobDetails;
import io.muster.staffing.job.JobDraft;
import io.muster.staffing.job.JobStatus;
import io.muster.staffing.signup.SignUpDetails;
import io.muster.staffing.signup.SignUpStatus;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;

/** Jobs and sign-ups for tests without a server. */
public final class Examples {
    public static final long JOB = 1;
    public static final long WORKER = 7;
    public static final Instant START = Instant.parse("2031-03-04T08:00:00Z");
    public static final Instant END = Instant.parse("2031-03-04T16:00:00Z");

    private Examples() {}

    /** An open job from {@link #START} to {@link #END}, with changes to its fields given as name, value, name, value. */
    public static JobDetails job(Object... changes) {
        var values = new HashMap<String, Object>(
                Map.of("title", "Packing", "startsAt", START, "endsAt", END, "timeZone", "UTC", "capacity", 5));
        for (int i = 0; i < changes.length; i += 2) {
            values.put((String) changes[i], changes[i + 1]);
        }
        JobDraft draft = JobDraft.of(1, values);
        return new JobDetails(
                JOB,
                draft,
                LocalDate.ofInstant(draft.startsAt(), ZoneId.of(draft.timeZone())),
                draft.startsAt(),
                JobStatus.OPEN,
                Boolean.TRUE.equals(draft.autoAdmit()),
                draft.capacity(),
                draft.capacity(),
                null,
                null,
                null,
                null,
                null);
    }

    public static SignUpDetails signUp(SignUpStatus status) {
        return new SignUpDetails(
                1,
                JOB,
                WORKER,
                status,
                null,
                null,
                false,
                null,
                null,
                Instant.EPOCH,
                null,
                null,
                null,
                null,
                null,
                null,
                null);
    }

    /** With the weights as GB 11643 lists them. */
    public static String chineseId(String birthDate, int serial) {
        String digits = "110105" + birthDate + String.format(Locale.ROOT, "%03d", serial);
        int[] weights = {7, 9, 10, 5, 8, 4, 2, 1, 6, 3, 7, 9, 10, 5, 8, 4, 2};
        int check = (12
                        - IntStream.range(0, 17)
                                        .map(i -> (digits.charAt(i) - '0') * weights[i])
                                        .sum()
                                % 11)
                % 11;
        return digits + (check == 10 ? "X" : String.valueOf(check));
    }
}
