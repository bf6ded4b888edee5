package io.muster.staffing.job;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Splitter;
import com.google.common.hash.Hashing;
import io.muster.people.organization.Feature;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.json.Json;
import io.muster.platform.security.Secrets;
import io.muster.platform.text.Money;
import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;
import java.util.Collection;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

@Entity
@Table(name = "job")
class Job {
    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    private long id;

    @Column(name = "organization_id", updatable = false)
    private long organizationId;

    private String title;
    private @Nullable String location;
    private @Nullable String role;

    @Column(name = "team_id")
    private @Nullable Long teamId;

    @Column(name = "credit_factor")
    private @Nullable BigDecimal creditFactor;

    private @Nullable String description;

    @Column(name = "starts_at")
    private Instant startsAt;

    @Column(name = "ends_at")
    private Instant endsAt;

    @Column(name = "time_zone")
    private String timeZone;

    /** ISO text, because a driver may shift a DATE by the JVM's zone. */
    @Column(name = "start_date")
    private String startDate;

    @Column(name = "last_date")
    private @Nullable String lastDate;

    @Column(name = "search_text")
    private @Nullable String searchText;

    @Column(name = "series_id")
    private @Nullable Long seriesId;

    /** ISO text. Only the distance to another slot of the series counts. */
    @Column(name = "series_slot")
    private @Nullable String seriesSlot;

    @Column(name = "edited_alone")
    private boolean editedAlone;

    @Column(name = "draw_at")
    private @Nullable Instant drawAt;

    /** Made once and never replaced. It leaves this class only after the draw. */
    private @Nullable String seed;

    private boolean drawn;

    @Column(name = "opens_at")
    private @Nullable Instant opensAt;

    /** Null follows {@link #startsAt}, also when that is edited. */
    @Column(name = "closes_at")
    private @Nullable Instant closesAt;

    private boolean closed;
    private boolean cancelled;

    @Column(name = "auto_admit")
    private boolean autoAdmit;

    @Column(name = "hourly_rate")
    private @Nullable BigDecimal hourlyRate;

    private @Nullable String currency;

    @Column(name = "shift_rate")
    private @Nullable BigDecimal shiftRate;

    @Column(name = "piece_rate")
    private @Nullable BigDecimal pieceRate;

    @Column(name = "piece_unit")
    private @Nullable String pieceUnit;

    @Column(name = "break_minutes")
    private @Nullable Integer breakMinutes;

    @Column(name = "rounding_minutes")
    private @Nullable Integer roundingMinutes;

    @Column(name = "billing_rate")
    private @Nullable BigDecimal billingRate;

    @Column(name = "billing_shift_rate")
    private @Nullable BigDecimal billingShiftRate;

    @Column(name = "billing_piece_rate")
    private @Nullable BigDecimal billingPieceRate;

    @Column(name = "client_id")
    private @Nullable Long clientId;

    @Column(name = "paid_time")
    @Enumerated(EnumType.STRING)
    private PayTerms.PaidTime paidTime;

    // JSON, or null for none.
    private @Nullable String allowances;
    private @Nullable String overtime;

    private @Nullable String client;

    /** The ids, with commas between them. */
    private String requires;

    @Column(name = "min_age")
    private @Nullable Integer minAge;

    @Enumerated(EnumType.STRING)
    private @Nullable Visibility visibility;

    /** JSON, or null for none. */
    @Column(name = "early_access")
    private @Nullable String earlyAccess;

    @Column(name = "early_opens_at")
    private @Nullable Instant earlyOpensAt;

    private @Nullable Integer needed;

    @Column(name = "confirm_minutes")
    private @Nullable Integer confirmMinutes;

    @Column(name = "release_unconfirmed")
    private boolean releaseUnconfirmed;

    @Column(name = "self_check_in")
    private boolean selfCheckIn;

    // These two change only through the conditional updates in JobPlaces.
    @Column(updatable = false)
    private int capacity;

    @Column(updatable = false)
    private int remaining;

    @Column(name = "import_key", insertable = false, updatable = false)
    private @Nullable String importKey;

    @Column(name = "external_id", updatable = false)
    private @Nullable String externalId;

    /** The names, with commas between them. */
    @Column(name = "synced_fields")
    private String syncedFields = "";

    // Where a copy came from, so that a repeat knows it again however it has been edited.
    @Column(name = "copy_of", updatable = false)
    @SuppressWarnings("UnusedVariable")
    private @Nullable Long copyOf;

    @Column(name = "copy_date", updatable = false)
    @SuppressWarnings("UnusedVariable")
    private @Nullable String copyDate;

    protected Job() {}

    Job(JobDraft draft) {
        organizationId = draft.organizationId();
        capacity = draft.capacity();
        remaining = capacity;
        describe(draft);
    }

    Job(JobDraft draft, String externalId, Collection<String> synced) {
        this(draft);
        this.externalId = externalId;
        sync(synced);
    }

    /** Notes the fields that another system sets now, and returns those that it had set before. */
    final List<String> sync(Collection<String> fields) {
        List<String> before = Splitter.on(',').omitEmptyStrings().splitToList(syncedFields);
        syncedFields = String.join(",", new TreeSet<>(fields));
        return before;
    }

    long id() {
        return id;
    }

    @Nullable
    String importKey() {
        return importKey;
    }

    /** After an edit that is not {@code withSeries}, the job no longer follows its series. */
    void revise(JobDraft draft, boolean withSeries, Instant now) {
        refuseIfCancelled();
        if (draft.organizationId() != organizationId) {
            throw Refusal.invalid("organizationId", "cannot be changed");
        } else if (!Objects.equals(draft.drawAt(), drawAt)) {
            if (drawn) {
                throw Refusal.of(RefusalCode.ALREADY_DRAWN);
            }
            draft.requireDrawAhead(now);
        }
        editedAlone |= seriesId != null && !withSeries && !draft.equals(draft());
        describe(draft);
    }

    boolean followsSeries() {
        return !editedAlone;
    }

    void startSeries() {
        seriesId = requireNonNullElse(seriesId, id);
        seriesSlot = slot().toString();
    }

    LocalDate slot() {
        return LocalDate.parse(requireNonNullElse(seriesSlot, startDate));
    }

    /** The series has moved by so many days from its slots. */
    void joinSeriesOf(Job repeated, long drift) {
        seriesId = repeated.seriesId;
        seriesSlot = LocalDate.parse(startDate).minusDays(drift).toString();
    }

    /** For a copy so many days on: it follows the original's series, unless the original was moved off its slot by itself. */
    void follow(Job original, int days) {
        original.startSeries();
        seriesId = original.seriesId;
        seriesSlot = original.slot().plusDays(days).toString();
        editedAlone = original.editedAlone && !seriesSlot.equals(startDate);
    }

    void revealSeed() {
        drawn = true;
    }

    /** As {@link NewJobs} writes it, in the order of its columns. */
    List<@Nullable Object> derivedColumns() {
        return Arrays.asList(organizationId, startDate, lastDate, searchText, seed, remaining, earlyOpensAt);
    }

    void close() {
        refuseIfCancelled();
        closed = true;
    }

    void reopen(Instant now) {
        refuseIfCancelled();
        if (!now.isBefore(draft().signUpEnds())) {
            throw Refusal.of(RefusalCode.PAST_CLOSING);
        }
        closed = false;
    }

    /** The same local times on another day, without the terms of other features. */
    Job copyOn(LocalDate day, List<Feature> features) {
        var copy = new Job(JobFeatures.within(features, draft())
                .movedBy(ChronoUnit.DAYS.between(LocalDate.parse(startDate), day)));
        copy.copyOf = id;
        copy.copyDate = day.toString();
        return copy;
    }

    /** Final. */
    void cancel() {
        cancelled = true;
    }

    JobDraft draft() {
        return new JobDraft(
                organizationId,
                title,
                location,
                role,
                teamId,
                startsAt,
                endsAt,
                timeZone,
                capacity,
                Money.plainOrNull(hourlyRate, currency),
                currency,
                opensAt,
                closesAt,
                description,
                autoAdmit,
                Money.plainOrNull(shiftRate, currency),
                Money.plainOrNull(pieceRate, currency),
                pieceUnit,
                breakMinutes,
                paidTime,
                roundingMinutes,
                Json.readList(allowances, PayTerms.Allowance[].class),
                Json.readList(overtime, PayTerms.Overtime[].class),
                client,
                Money.plainOrNull(billingRate, currency),
                creditFactor,
                Requirements.idsIn(requires),
                minAge,
                visibility,
                drawAt,
                Json.readList(earlyAccess, EarlyAccess[].class),
                needed,
                confirmMinutes,
                releaseUnconfirmed,
                selfCheckIn,
                Money.plainOrNull(billingShiftRate, currency),
                Money.plainOrNull(billingPieceRate, currency),
                clientId);
    }

    CachedJob cached() {
        String hash = drawAt == null || seed == null
                ? null
                : Hashing.sha256().hashBytes(HexFormat.of().parseHex(seed)).toString();
        return new CachedJob(
                id,
                draft(),
                LocalDate.parse(startDate),
                closed,
                cancelled,
                seriesId,
                hash,
                drawn ? seed : null,
                externalId);
    }

    CachedJob.Places places() {
        return new CachedJob.Places(capacity, remaining);
    }

    JobDetails details(Instant now) {
        return cached().details(now, places());
    }

    /** For a job that is not stored as this entity. */
    JobDetails detailsAs(long storedId, @Nullable Long storedSeriesId, Instant now) {
        CachedJob own = cached();
        return new CachedJob(
                        storedId,
                        own.draft(),
                        own.date(),
                        closed,
                        false,
                        storedSeriesId,
                        storedId == 0 ? null : own.seedHash(),
                        null,
                        null)
                .details(now, places());
    }

    private void describe(JobDraft draft) {
        title = draft.title();
        location = draft.location();
        description = draft.description();
        startsAt = draft.startsAt();
        endsAt = draft.endsAt();
        timeZone = draft.timeZone();
        startDate = LocalDate.ofInstant(startsAt, ZoneId.of(timeZone)).toString();
        opensAt = draft.opensAt();
        closesAt = draft.closesAt();
        autoAdmit = Boolean.TRUE.equals(draft.autoAdmit());
        hourlyRate = draft.hourlyRate();
        currency = draft.currency();
        PayTerms terms = draft.terms();
        shiftRate = terms.shiftRate();
        pieceRate = terms.pieceRate();
        pieceUnit = terms.pieceUnit();
        breakMinutes = terms.breakMinutes();
        paidTime = terms.paidTime();
        roundingMinutes = terms.roundingMinutes();
        allowances = Json.writeList(terms.allowances());
        overtime = Json.writeList(terms.overtime());
        client = draft.client();
        clientId = draft.clientId();
        billingRate = draft.billingRate();
        billingShiftRate = draft.billingShiftRate();
        billingPieceRate = draft.billingPieceRate();
        requires = draft.requiresAsText();
        minAge = draft.minAge();
        visibility = draft.visibility();
        role = draft.role();
        teamId = draft.teamId();
        creditFactor = draft.creditFactor();
        lastDate = draft.lastDay().toString();
        searchText = draft.searchText();
        earlyAccess = Json.writeList(draft.early());
        earlyOpensAt = draft.earlyOpensAt();
        needed = draft.needed();
        confirmMinutes = draft.confirmMinutes();
        releaseUnconfirmed = Boolean.TRUE.equals(draft.releaseUnconfirmed());
        selfCheckIn = Boolean.TRUE.equals(draft.selfCheckIn());
        drawAt = draft.drawAt();
        if (drawAt != null && seed == null) {
            seed = HexFormat.of().formatHex(Secrets.bytes(32));
        }
    }

    private void refuseIfCancelled() {
        if (cancelled) {
            throw Refusal.of(RefusalCode.JOB_CANCELLED);
        }
    }
}
