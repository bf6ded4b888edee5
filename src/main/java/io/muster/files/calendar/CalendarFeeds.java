package io.muster.files.calendar;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Utf8;
import io.muster.attendance.roster.Rosters;
import io.muster.people.account.Accounts;
import io.muster.platform.Caller;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.Transactions;
import io.muster.platform.config.Settings;
import io.muster.platform.db.Installation;
import io.muster.platform.db.ReadModel;
import io.muster.platform.db.Sql;
import io.muster.platform.privacy.Erasure;
import io.muster.platform.security.SecretKey;
import io.muster.platform.security.Secrets;
import io.muster.staffing.history.History;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.job.JobReader;
import io.muster.staffing.signup.SignUpDetails;
import io.muster.staffing.signup.SignUpStatus;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.time.Clock;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.fortuna.ical4j.data.CalendarOutputter;
import net.fortuna.ical4j.model.Calendar;
import net.fortuna.ical4j.model.ComponentList;
import net.fortuna.ical4j.model.PropertyList;
import net.fortuna.ical4j.model.component.Standard;
import net.fortuna.ical4j.model.component.VEvent;
import net.fortuna.ical4j.model.component.VTimeZone;
import net.fortuna.ical4j.model.property.Description;
import net.fortuna.ical4j.model.property.DtStart;
import net.fortuna.ical4j.model.property.Location;
import net.fortuna.ical4j.model.property.ProdId;
import net.fortuna.ical4j.model.property.Sequence;
import net.fortuna.ical4j.model.property.Status;
import net.fortuna.ical4j.model.property.TzId;
import net.fortuna.ical4j.model.property.TzOffsetFrom;
import net.fortuna.ical4j.model.property.TzOffsetTo;
import net.fortuna.ical4j.model.property.Uid;
import net.fortuna.ical4j.model.property.XProperty;
import net.fortuna.ical4j.model.property.immutable.ImmutableVersion;

/** A worker's shifts as an iCalendar feed. Calendar apps cannot log in, so the secret is in the URL. */
@ApplicationScoped
@ReadModel("account")
public class CalendarFeeds {
    private static final Duration PAST = Duration.ofDays(90);

    /** Shown only now. */
    public record Feed(String url) {}

    @Inject
    Rosters rosters;

    @Inject
    JobReader jobs;

    @Inject
    Accounts accounts;

    @Inject
    History history;

    @Inject
    Transactions transactions;

    @Inject
    Installation installation;

    @Inject
    Settings settings;

    @Inject
    SecretKey secretKey;

    @Inject
    Sql sql;

    @Inject
    Clock clock;

    /** Ends the account's earlier URL. */
    public Feed create(Caller caller, long accountId) {
        accounts.get(caller, accountId).requireEnabled();
        return transactions.call(() -> store(accountId, Secrets.token()));
    }

    /** Tells one of the caller's URLs from another without giving it away. Empty if they have none. */
    public String version(Caller caller) {
        return sql.first(String.class, "SELECT token_hash FROM calendar_feed WHERE account_id = ?", caller.accountId())
                .map(CalendarFeeds::versionOf)
                .orElse("");
    }

    /** For a form, which a reload sends again: the same {@code nonce} gives the same URL, and it replaces only the version that was seen. */
    public Feed replace(Caller caller, String seenVersion, String nonce) {
        String token =
                secretKey.sign("calendar", (caller.accountId() + ":" + seenVersion + ":" + nonce).getBytes(UTF_8));
        return transactions.call(() -> {
            accounts.lock(List.of(caller.accountId()));
            if (!List.of(seenVersion, versionOf(Secrets.hash(token))).contains(version(caller))) {
                throw Refusal.of(RefusalCode.CALENDAR_LINK_CHANGED);
            }
            return store(caller.accountId(), token);
        });
    }

    public void revoke(Caller caller, long accountId) {
        accounts.get(caller, accountId);
        transactions.run(() -> delete(accountId));
    }

    public String read(String token) {
        long workerId = sql.first(
                        Long.class,
                        "SELECT a.id FROM calendar_feed f JOIN account a ON a.id = f.account_id WHERE f.token_hash = ? AND a.disabled = FALSE",
                        Secrets.hash(token))
                .orElseThrow(() -> Refusal.notFound("calendar", "at this address"));
        // A worker who cancelled and signed up again has one event, not two.
        Map<Long, SignUpDetails> latest = rosters
                .since(workerId, clock.instant().minus(PAST))
                .stream()
                .collect(Collectors.toMap(
                        SignUpDetails::jobId,
                        Function.identity(),
                        (earlier, later) -> earlier.status().occupiesPlace() ? earlier : later));
        Map<Long, Integer> revisions = history.revisions(
                latest.values().stream().map(SignUpDetails::id).toList());
        var calendar = new Calendar();
        Stream.of(
                        new ProdId("-//Muster//Shifts//EN"),
                        ImmutableVersion.VERSION_2_0,
                        new XProperty("X-WR-CALNAME", "Muster"))
                .forEach(calendar::add);
        for (JobDetails job : jobs.get(latest.keySet())) {
            SignUpDetails signUp = requireNonNull(latest.get(job.id()));
            if (signUp.status() != SignUpStatus.WAITLISTED) {
                calendar.add(event(job, signUp, revisions.getOrDefault(signUp.id(), 0)));
            }
        }
        if (calendar.getComponents().isEmpty()) {
            calendar.add(utc());
        }
        var text = new StringWriter();
        try {

            new CalendarOutputter(false).output(calendar, text);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return foldedByOctets(text.toString());
    }

    /** RFC 5545 wants a component in every calendar, and this one shows nothing. */
    private static VTimeZone utc() {
        var always = new Standard();
        always.add(new DtStart<>(LocalDate.EPOCH.atStartOfDay()));
        always.add(new TzOffsetFrom(ZoneOffset.UTC));
        always.add(new TzOffsetTo(ZoneOffset.UTC));
        return new VTimeZone(new PropertyList(List.of(new TzId("Etc/UTC"))), new ComponentList<>(List.of(always)));
    }

    /** RFC 5545 allows a line 75 octets, where ical4j counts characters. */
    private static String foldedByOctets(String calendar) {
        var folded = new StringBuilder();
        int octets = 0;
        for (int character : calendar.replace("\r\n ", "").codePoints().toArray()) {
            int size = Utf8.encodedLength(Character.toString(character));
            if (character == '\r' || character == '\n') {
                octets = -size;
            } else if (octets + size > 75) {
                folded.append("\r\n ");
                octets = 1;
            }
            folded.appendCodePoint(character);
            octets += size;
        }
        return folded.toString();
    }

    void erase(@Observes Erasure erased) {
        delete(erased.accountId());
    }

    private VEvent event(JobDetails job, SignUpDetails signUp, int revision) {
        var event = new VEvent(
                (Temporal) job.startsAt().truncatedTo(ChronoUnit.SECONDS),
                (Temporal) job.endsAt().truncatedTo(ChronoUnit.SECONDS),
                job.title());
        event.add(new Uid("sign-up-" + signUp.id() + "@" + installation.id()));
        event.add(new Sequence(revision));
        event.add(new Status(
                switch (signUp.status()) {
                    case OFFERED, PENDING -> "TENTATIVE";
                    case ADMITTED, CHECKED_IN, FINISHED -> "CONFIRMED";
                    default -> "CANCELLED";
                }));
        Optional.ofNullable(job.location()).map(Location::new).ifPresent(event::add);
        Optional.ofNullable(job.description())
                .map(text -> new Description(text.replaceAll("\\r\\n?", "\n")))
                .ifPresent(event::add);
        return event;
    }

    private Feed store(long accountId, String token) {
        sql.update(
                "INSERT INTO calendar_feed (account_id, token_hash) VALUES (?, ?) ON DUPLICATE KEY UPDATE token_hash = ?",
                accountId,
                Secrets.hash(token),
                Secrets.hash(token));
        return new Feed(settings.publicUrl() + "/api/v1/calendars/" + token + ".ics");
    }

    private static String versionOf(String tokenHash) {
        return tokenHash.substring(0, 12);
    }

    private void delete(long accountId) {
        sql.update("DELETE FROM calendar_feed WHERE account_id = ?", accountId);
    }
}
