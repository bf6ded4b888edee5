package io.muster.notification.notice;

import static java.util.Objects.requireNonNullElse;

import io.muster.people.organization.Masthead;
import io.muster.people.organization.OrganizationNames;
import io.muster.platform.Caller;
import io.muster.platform.Right;
import io.muster.platform.config.Settings;
import io.muster.platform.text.Language;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.job.JobStatus;
import io.muster.staffing.planning.Selections;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The jobs of some days that still take people, as a text to paste into a chat group. It has only what a worker's page shows. */
@ApplicationScoped
public class Announcements {
    /** More would not be read in a chat, and the link leads to all. */
    private static final int MOST = 40;

    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("HH:mm");

    /** {@code url} is the page that the last line of the text leads to. */
    public record Announcement(String text, String url) {}

    @Inject
    Selections selections;

    @Inject
    OrganizationNames names;

    @Inject
    Settings settings;

    @Inject
    Clock clock;

    /** Without days, today's. */
    public Announcement of(
            Caller caller, long organizationId, @Nullable LocalDate from, @Nullable LocalDate to, Language language) {
        caller.remit(Right.READ, organizationId);
        Masthead organization = names.masthead(organizationId);
        LocalDate first = requireNonNullElse(from, LocalDate.now(clock.withZone(organization.zone())));
        LocalDate last = requireNonNullElse(to, first);
        List<JobDetails> jobs =
                selections
                        .jobsIn(caller, Right.READ, organizationId, new Selections.JobSelection(null, first, last))
                        .stream()
                        .filter(Announcements::takesPeople)
                        .toList();
        String url = settings.publicUrl()
                + organization.page()
                + (first.equals(last) && !jobs.isEmpty() ? "?on=" + first : "");
        return new Announcement(write(organization, jobs, url, language, clock.instant()), url);
    }

    public static boolean takesPeople(JobDetails job) {
        return (job.status() == JobStatus.OPEN || job.status() == JobStatus.SCHEDULED) && job.remaining() > 0;
    }

    /** The jobs are in order of start. */
    static String write(Masthead organization, List<JobDetails> jobs, String url, Language language, Instant now) {
        var blocks = new ArrayList<String>(List.of(text(language, "title", "organization", organization.name())));
        var day = DateTimeFormatter.ofPattern(text(language, "day", "", ""), language.locale());
        jobs.stream()
                .limit(MOST)
                .collect(Collectors.groupingBy(
                        JobDetails::date,
                        TreeMap::new,
                        Collectors.mapping(
                                job -> "\n" + lineOf(organization, job, language, now), Collectors.joining())))
                .forEach((date, lines) -> blocks.add(day.format(date) + lines));
        if (jobs.isEmpty() || jobs.size() > MOST) {
            blocks.add(text(language, jobs.isEmpty() ? "none" : "more", "count", jobs.size() - MOST));
        }
        blocks.add(text(language, "link", "url", url));
        return String.join("\n\n", blocks);
    }

    private static String lineOf(Masthead organization, JobDetails job, Language language, Instant now) {
        NoticeFacts.Shift shift = NoticeFacts.Shift.of(job);
        var moment = DateTimeFormatter.ofPattern(NoticeText.TEXTS.text(language, "time", Map.of()), language.locale())
                .withZone(job.zone());
        DateTimeFormatter time = TIME.withZone(job.zone());
        return Stream.of(
                        Optional.of(time.format(job.startsAt()) + "–"
                                + (job.spansDays() ? moment : time).format(job.endsAt())
                                + (!job.spansDays() && job.lastDay().isAfter(job.date()) ? " (+1)" : "")
                                + (job.timeZone().equals(organization.timeZone()) ? "" : " (" + job.timeZone() + ")")
                                + " " + job.title()),
                        Optional.ofNullable(job.location()),
                        Optional.ofNullable(shift.rate()).map(rate -> text(language, "hourlyRate", "rate", rate)),
                        Optional.ofNullable(shift.shiftRate()).map(rate -> text(language, "shiftRate", "rate", rate)),
                        Optional.ofNullable(shift.pieceRate()).map(rate -> text(language, "pieceRate", "rate", rate)),
                        Optional.of(text(language, "places", "count", job.remaining())),
                        Optional.of(text(language, "members", "", "")).filter(mark -> job.membersOnly()),
                        Optional.ofNullable(job.opensAt())
                                .filter(now::isBefore)
                                .map(opens -> text(language, "opens", "time", moment.format(opens))))
                .flatMap(Optional::stream)
                .collect(Collectors.joining(" · "));
    }

    private static String text(Language language, String key, String name, Object value) {
        return NoticeText.TEXTS.text(language, "announcement." + key, Map.of(name, value));
    }
}
