package io.muster.notification.notice;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.google.common.collect.ImmutableMap;
import io.muster.people.organization.Masthead;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.job.PayTerms;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a notice is about, as it was then, and in no language.
 *
 * @param before the shift as it was before a change
 * @param words people's own texts, by the names that the templates use
 * @param others further shifts, which are named in a line each
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
record NoticeFacts(
        @Nullable Shift shift,
        @Nullable Shift before,
        @Nullable Instant deadline,
        Map<String, String> words,
        @Nullable List<Shift> others) {
    static final String OWN_ZONE = "ownZone";

    NoticeFacts(@Nullable Shift shift, @Nullable Shift before, @Nullable Instant deadline, Map<String, String> words) {
        this(shift, before, deadline, words, null);
    }

    @JsonInclude(JsonInclude.Include.NON_NULL)
    record Shift(
            long jobId,
            String title,
            Instant startsAt,
            Instant endsAt,
            String timeZone,
            @Nullable String location,
            @Nullable String rate,
            @Nullable String shiftRate,
            @Nullable String pieceRate,
            @Nullable PayTerms terms) {
        static Shift of(JobDetails job) {
            return new Shift(
                    job.id(),
                    job.title(),
                    job.startsAt(),
                    job.endsAt(),
                    job.timeZone(),
                    job.location(),
                    inWords(job.hourlyRate(), job),
                    inWords(job.draft().shiftRate(), job),
                    inWords(job.draft().pieceRate(), job),
                    job.terms().beyondHourly() ? job.terms() : null);
        }

        private static @Nullable String inWords(@Nullable BigDecimal rate, JobDetails job) {
            return rate == null ? null : rate.toPlainString() + " " + job.currency();
        }
    }

    static NoticeFacts of(Map<String, String> words) {
        return new NoticeFacts(null, null, null, words);
    }

    /** With the organization's zone, which a shift's times then go without. */
    NoticeFacts from(Masthead organization) {
        String zone = organization.timeZone();
        return shift == null || zone == null
                ? this
                : new NoticeFacts(
                        shift,
                        before,
                        deadline,
                        ImmutableMap.<String, String>builder()
                                .putAll(words)
                                .put(OWN_ZONE, zone)
                                .buildKeepingLast(),
                        others);
    }
}
