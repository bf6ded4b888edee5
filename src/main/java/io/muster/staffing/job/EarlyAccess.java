package io.muster.staffing.job;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Splitter;
import com.google.common.collect.Comparators;
import io.muster.people.member.MemberTags;
import io.muster.platform.Refusal;
import io.muster.platform.text.Texts;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Collection;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Members with this tag may sign up from this time, before everybody else.
 *
 * @param tag only staff see it
 */
public record EarlyAccess(@Nullable String tag, Instant opensAt) {
    private static final Pattern LINE =
            Pattern.compile("(.+?)[\\s:：=]+(?:(\\d{4}-\\d\\d-\\d\\d)[ T]+)?(\\d\\d?)[:：](\\d\\d)");
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm");

    public EarlyAccess {
        tag = Texts.tidyOrNull(tag);
    }

    /**
     * As people type it, one to a line: {@code Regulars: 2031-03-01 18:00}. A time alone is on the given day.
     * Throws {@link IllegalArgumentException} or {@link DateTimeException} for anything else.
     */
    public static List<EarlyAccess> parse(String text, ZoneId zone, @Nullable LocalDate day) {
        return Splitter.onPattern("[\\r\\n;；]")
                .trimResults()
                .omitEmptyStrings()
                .splitToStream(text)
                .map(line -> {
                    Matcher parts = LINE.matcher(line);
                    if (line.length() > 100 || !parts.matches() || (parts.group(2) == null && day == null)) {
                        throw new IllegalArgumentException("Not of the form " + LINE);
                    }
                    LocalDate date = parts.group(2) == null ? requireNonNull(day) : LocalDate.parse(parts.group(2));
                    return new EarlyAccess(
                            parts.group(1),
                            date.atTime(Integer.parseInt(parts.group(3)), Integer.parseInt(parts.group(4)))
                                    .atZone(zone)
                                    .toInstant());
                })
                .toList();
    }

    public static String toText(List<EarlyAccess> all, ZoneId zone) {
        return all.stream()
                .map(one -> one.tag + ": " + TIME.format(one.opensAt.atZone(zone)))
                .collect(Collectors.joining("\n"));
    }

    /** When somebody with these tags may sign up, on a job that opens for everybody at {@code usual}. */
    public static Instant openingFor(Collection<String> tags, List<EarlyAccess> all, Instant usual) {
        return all.stream()
                .filter(one -> tags.stream().anyMatch(tag -> MemberTags.alike(tag, Texts.tidy(one.tag))))
                .map(EarlyAccess::opensAt)
                .reduce(usual, Comparators::min);
    }

    static List<Refusal.FieldError> errorsIn(JobDraft job) {
        Instant usual = job.opensAt();
        return job.early().stream()
                .map(one -> one == null || one.opensAt == null || !MemberTags.isTag(Texts.tidy(one.tag))
                        ? "must each have a member's tag and an opensAt"
                        : usual == null || !one.opensAt.isBefore(usual)
                                ? "must each open before the job's own opensAt"
                                : "")
                .filter(error -> !error.isEmpty())
                .limit(1)
                .map(error -> new Refusal.FieldError("earlyAccess", error))
                .toList();
    }

    EarlyAccess at(Instant time) {
        return new EarlyAccess(tag, time);
    }

    /** It keeps its lead when the job opens at another time. But those who have been let in are not shut out again. */
    EarlyAccess following(Instant was, Instant is, Instant now) {
        return !opensAt.isAfter(now) && opensAt.isBefore(is) ? this : at(opensAt.plus(Duration.between(was, is)));
    }
}
