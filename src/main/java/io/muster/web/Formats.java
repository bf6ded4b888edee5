package io.muster.web;

import static java.util.Objects.requireNonNull;

import com.google.common.base.CharMatcher;
import io.muster.attendance.board.Turnout;
import io.muster.attendance.door.QrCodes;
import io.muster.attendance.thanks.Perk;
import io.muster.people.member.Reliability;
import io.muster.people.organization.Feature;
import io.muster.people.organization.Masthead;
import io.muster.people.organization.OrganizationNames;
import io.muster.platform.config.Settings;
import io.muster.platform.text.Texts;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.job.PayTerms;
import io.muster.staffing.signup.Pay;
import io.muster.staffing.signup.SignUpCodes;
import io.muster.staffing.signup.SignUpDetails;
import jakarta.enterprise.context.RequestScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.math.BigDecimal;
import java.net.URI;
import java.text.NumberFormat;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.time.temporal.TemporalAccessor;
import java.util.Currency;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Dates, times and money, as the visitor's language writes them. A job's times are in the job's zone, which is named where it is not its organization's. */
@Named("show")
@RequestScoped
public class Formats {
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("HH:mm");

    private final Map<Long, Masthead> owners = new HashMap<>();

    @Inject
    SignUpCodes codes;

    @Inject
    OrganizationNames organizations;

    @Inject
    Settings settings;

    @Inject
    Visit visit;

    @Inject
    PageTexts texts;

    @Inject
    Clock clock;

    public String day(LocalDate day) {
        return format(day.getYear() == LocalDate.now(clock).getYear() ? "pattern.day" : "pattern.dayAndYear", day);
    }

    public String shortDay(LocalDate day) {
        return format(day.getYear() == LocalDate.now(clock).getYear() ? "pattern.shortDay" : "pattern.date", day);
    }

    /** Always with the weekday, and never with the year, for a row of days. */
    public String dayOfWeek(LocalDate day) {
        return format("pattern.shortDay", day);
    }

    /** With one of the patterns among the texts. */
    public String format(String key, TemporalAccessor value) {
        return DateTimeFormatter.ofPattern(texts.of(key), locale()).format(value);
    }

    /** Such as 22:00–06:00 (+1) CET. An end after the next day is given with its date. */
    public String hours(JobDetails job) {
        ZonedDateTime end = local(job.endsAt(), job);
        long days = ChronoUnit.DAYS.between(job.date(), end.minusNanos(1).toLocalDate());
        return time(job.startsAt(), job) + "–"
                + (days > 1 ? moment(job.endsAt(), job) : TIME.format(end) + (days == 1 ? " (+1)" : ""))
                + zone(job.startsAt(), job);
    }

    /** Without the zone, for a page whose jobs share one. */
    public String span(JobDetails job) {
        return time(job.startsAt(), job) + "–"
                + (job.spansDays() ? moment(job.endsAt(), job) : time(job.endsAt(), job));
    }

    /** For a list, which the whole of a long text would swamp. */
    public String brief(@Nullable String text) {
        return text == null ? "" : text.length() > 60 ? Texts.shorten(text, 60) + "…" : text;
    }

    /** For the preview of a link. */
    public String excerpt(String text) {
        return Texts.shorten(CharMatcher.whitespace().collapseFrom(text, ' '), 200);
    }

    public List<?> first(int count, List<?> all) {
        return all.subList(0, Math.min(count, all.size()));
    }

    /** For an address, which has room for so many. */
    public String signUpIds(List<Turnout.Expected> people) {
        return people.stream()
                .limit(100)
                .map(one -> String.valueOf(one.signUpId()))
                .collect(Collectors.joining(","));
    }

    /** What is worth saying of it. */
    public String reliability(@Nullable Reliability record) {
        if (record == null || record.equals(Reliability.NONE)) {
            return texts.of("reliability.none");
        }
        return Stream.of(
                        Map.entry("came", record.came()),
                        Map.entry("late", record.late()),
                        Map.entry("cancelledLate", record.cancelledLate()),
                        Map.entry("absent", record.absent()))
                .filter(count -> count.getValue() > 0)
                .map(count -> texts.of("reliability." + count.getKey(), count.getValue()))
                .collect(Collectors.joining(" · "));
    }

    public boolean isPast(Instant time) {
        return time.isBefore(clock.instant());
    }

    public String when(JobDetails job) {
        return shortDay(job.date()) + " · " + hours(job);
    }

    public String time(@Nullable Instant instant, JobDetails job) {
        return instant == null ? "" : TIME.format(local(instant, job));
    }

    public String moment(@Nullable Instant instant, JobDetails job) {
        return instant == null ? "" : shortDay(local(instant, job).toLocalDate()) + " " + time(instant, job);
    }

    public String momentWithZone(Instant instant, JobDetails job) {
        return moment(instant, job) + zone(instant, job);
    }

    /** What lies behind an amount: the times, the break and the rate. */
    public String basis(SignUpDetails signUp, JobDetails job) {
        Pay pay = requireNonNull(signUp.pay());
        String times = signUp.finishedAt() == null
                ? texts.of("scheduledHours")
                : clockTime(signUp.checkedInAt(), job) + "–" + clockTime(signUp.finishedAt(), job);
        return times + " · " + (ownerOf(job).uses(Feature.PAY) || pay.amount() != null ? terms(pay) : breakOf(pay));
    }

    public String terms(Pay pay) {
        return breakOf(pay) + " · " + (rates(pay.terms()).isEmpty() ? texts.of("noRate") : rates(pay.terms()));
    }

    private String breakOf(Pay pay) {
        return pay.breakMinutes() == 0 ? texts.of("noBreak") : texts.of("breakOf", pay.breakMinutes());
    }

    /** Marked if it is on the day after the job's start, and with its date on any other. */
    public String clockTime(@Nullable Instant instant, JobDetails job) {
        long days = instant == null
                ? 0
                : ChronoUnit.DAYS.between(job.date(), local(instant, job).toLocalDate());
        return days == 0 ? time(instant, job) : days == 1 ? time(instant, job) + " (+1)" : moment(instant, job);
    }

    public String second(Instant instant, JobDetails job) {
        return moment(instant, job) + DateTimeFormatter.ofPattern(":ss").format(local(instant, job));
    }

    /** What tells two of one name apart, for those who may see it. */
    public String contact(@Nullable String phone, @Nullable String email, long accountId) {
        String both = Texts.tidy(Texts.tidy(phone) + " " + Texts.tidy(email));
        return both.isEmpty() ? "#" + accountId : both;
    }

    /** Whether there is such a last day, and it has not passed in UTC. */
    public boolean lasts(@Nullable LocalDate lastDay) {
        return lastDay != null && !lastDay.isBefore(LocalDate.now(clock));
    }

    /** Of a certificate with this last day. */
    public String validity(@Nullable LocalDate lastDay) {
        return lastDay == null ? texts.of("doesNotEnd") : texts.of(lasts(lastDay) ? "validUntil" : "endedOn", lastDay);
    }

    public String earnedBy(Perk perk) {
        Integer after = perk.afterMinutes();
        return after == null
                ? texts.of("perkEvery", minutes(requireNonNull(perk.everyMinutes())))
                : after == 0 ? texts.of("perkForAll") : texts.of("perkAfter", minutes(after));
    }

    /** Empty if an hour counts as one. */
    public String factor(JobDetails job) {
        BigDecimal factor = job.draft().creditFactor();
        return factor == null || factor.compareTo(BigDecimal.ONE) == 0 ? "" : texts.of("hoursCount", factor);
    }

    /** On a phone, localhost is the phone. */
    public boolean isLocal(String url) {
        return URI.create(url).getHost().matches("localhost|127\\..*|\\[::1]");
    }

    /** Only for the visitor's own. */
    public String ticket(SignUpDetails signUp) {
        return QrCodes.dataUrl(codes.of(SignUpCodes.Use.DOOR, signUp.id()));
    }

    public String qrCode(String text) {
        return QrCodes.dataUrl(text);
    }

    /** It needs no zone. */
    public String ago(Instant instant) {
        Duration age = Duration.between(instant, clock.instant());
        return age.toDays() >= 2
                ? texts.of("daysAgo", age.toDays())
                : age.toHours() >= 1
                        ? texts.of("hoursAgo", age.toHours())
                        : age.toMinutes() >= 1 ? texts.of("minutesAgo", age.toMinutes()) : texts.of("justNow");
    }

    /** For what belongs to the page's organization and to no job. */
    public String stamp(@Nullable Instant instant) {
        Masthead organization = visit.organization();
        return instant == null
                ? ""
                : DateTimeFormatter.ofPattern(
                                texts.of("pattern.date") + " HH:mm" + (organization.timeZone() == null ? " 'UTC'" : ""),
                                locale())
                        .format(instant.atZone(organization.zone()));
    }

    /** For other sites, which show a link's preview. */
    public String absolute(String path) {
        return settings.publicUrl() + path;
    }

    /** For the system's pages. */
    public String utc(@Nullable Instant instant) {
        return instant == null
                ? ""
                : DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss 'UTC'").format(instant.atOffset(ZoneOffset.UTC));
    }

    public String money(@Nullable BigDecimal amount, @Nullable String currency) {
        if (amount == null || currency == null) {
            return "";
        }
        NumberFormat format = NumberFormat.getCurrencyInstance(locale());
        format.setCurrency(Currency.getInstance(currency));
        format.setMinimumFractionDigits(amount.scale());
        format.setMaximumFractionDigits(amount.scale());
        return format.format(amount);
    }

    public String amounts(Map<String, BigDecimal> byCurrency) {
        return byCurrency.entrySet().stream()
                .map(sum -> money(sum.getValue(), sum.getKey()))
                .collect(Collectors.joining(" + "));
    }

    public String rate(JobDetails job) {
        return rates(job.terms());
    }

    /** Such as "€20.00 an hour + €0.35 per box". */
    private String rates(PayTerms terms) {
        return Stream.of(
                        Optional.ofNullable(terms.hourlyRate())
                                .map(rate -> texts.of("perHour", money(rate, terms.currency()))),
                        Optional.ofNullable(terms.shiftRate())
                                .map(rate -> texts.of("perShift", money(rate, terms.currency()))),
                        Optional.ofNullable(terms.pieceRate())
                                .map(rate -> texts.of(
                                        "perPiece",
                                        money(rate, terms.currency()),
                                        Objects.requireNonNullElse(terms.pieceUnit(), texts.of("piece")))))
                .flatMap(Optional::stream)
                .collect(Collectors.joining(" + "));
    }

    public String minutes(long minutes) {
        return (minutes < 0 ? "−" : "") + texts.of("hoursAndMinutes", Math.abs(minutes) / 60, Math.abs(minutes) % 60);
    }

    /** With a space before it, or empty. */
    private String zone(Instant instant, JobDetails job) {
        return ownerOf(job)
                        .zone()
                        .getRules()
                        .getOffset(instant)
                        .equals(local(instant, job).getOffset())
                ? ""
                : DateTimeFormatter.ofPattern(" z", locale()).format(local(instant, job));
    }

    private Masthead ownerOf(JobDetails job) {
        return owners.computeIfAbsent(
                job.organizationId(), id -> organizations.mastheads(Set.of(id)).getOrDefault(id, Masthead.NONE));
    }

    private static ZonedDateTime local(Instant instant, JobDetails job) {
        return instant.atZone(ZoneId.of(job.timeZone()));
    }

    private Locale locale() {
        return visit.language().locale();
    }
}
