package io.muster.money.billing;

import com.fasterxml.jackson.annotation.JsonProperty;
import io.muster.money.payrun.PayeeNames;
import io.muster.people.client.Client;
import io.muster.platform.Caller;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.Right;
import io.muster.platform.Transactions;
import io.muster.platform.Unit;
import io.muster.platform.db.ReadModel;
import io.muster.platform.db.Sql;
import io.muster.platform.json.Json;
import io.muster.platform.privacy.Erasure;
import io.muster.platform.security.Secrets;
import io.muster.platform.text.Inputs;
import io.muster.platform.text.SingleLine;
import io.muster.platform.text.Texts;
import io.muster.staffing.history.History;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.job.JobPlaces;
import io.muster.staffing.job.JobReader;
import io.muster.staffing.signup.SignUpStatus;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.Size;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A client's consent to the hours that were worked, or their dispute of one shift. Either lapses when the hours change. */
@ApplicationScoped
@ReadModel({"account", "job", "sign_up"})
public class SignOffs {
    /** Where a shift stands with the client. */
    public enum Consent {
        @JsonProperty("expected")
        EXPECTED,
        @JsonProperty("at-work")
        AT_WORK,
        @JsonProperty("absent")
        ABSENT,
        /** The staff have yet to confirm its times. */
        @JsonProperty("in-review")
        IN_REVIEW,
        @JsonProperty("open")
        OPEN,
        @JsonProperty("signed-off")
        SIGNED_OFF,
        @JsonProperty("disputed")
        DISPUTED
    }

    /** One person's hours. It has no pay. */
    public record HoursLine(
            long signUpId,
            String workerName,
            Consent consent,
            @Nullable Instant checkedInAt,
            @Nullable Instant finishedAt,
            @Nullable Integer breakMinutes,
            @Nullable Long minutes,
            @Nullable Integer pieces,
            @Nullable String dispute,
            @Nullable String signedBy) {
        /** Stands for its hours. */
        public String digest() {
            return Secrets.hash(Json.write(Arrays.asList(signUpId, checkedInAt, finishedAt, minutes, pieces)))
                    .substring(0, 16);
        }

        public boolean mayBeDisputed() {
            return consent == Consent.OPEN || consent == Consent.SIGNED_OFF;
        }

        boolean awaitsConsent() {
            return consent == Consent.OPEN || consent == Consent.DISPUTED;
        }
    }

    /** {@code digest} stands for the lines that await consent. */
    public record JobHours(long jobId, String digest, List<HoursLine> lines) {
        public long open() {
            return lines.stream().filter(line -> line.consent() == Consent.OPEN).count();
        }
    }

    /**
     * Consent to all of a job's open lines.
     *
     * @param signedBy who agreed, at the client
     * @param digest of the hours that were shown; with any other, nothing is signed
     * @param signUpId only this line, which may be a disputed one
     */
    public record Signature(
            @NotBlank @Size(max = 200) @SingleLine String signedBy,
            @Nullable String digest,
            @Nullable Long signUpId) {
        public Signature {
            signedBy = Texts.tidy(signedBy);
        }
    }

    /** What a client finds wrong with one line, and the digest of that line as they saw it. */
    public record Complaint(
            @NotBlank @Size(max = 500) @SingleLine String dispute, String digest) {
        public Complaint {
            dispute = Texts.tidy(dispute);
        }
    }

    /** A shift whose hours the client disputes. */
    public record Dispute(
            long signUpId,
            String workerName,
            long jobId,
            String title,
            LocalDate startDate,
            String client,
            @Nullable String dispute) {}

    /** One of a client's jobs. {@code toSign} counts the finished shifts that they have yet to answer. */
    public record ClientJob(long id, int booked, int arrived, int toSign, int disputed) {}

    /** Of a {@code sign_off o}, with the organization as its parameter. */
    public static final String DISPUTES =
            " FROM sign_off o JOIN sign_up s ON s.id = o.sign_up_id JOIN job j ON j.id = s.job_id WHERE o.organization_id = ? AND o.disputed = TRUE AND "
                    + BillableShifts.SIGNED;

    @Inject
    BillableShifts shifts;

    @Inject
    PayeeNames names;

    @Inject
    JobReader jobs;

    @Inject
    JobPlaces places;

    @Inject
    History history;

    @Inject
    Transactions transactions;

    @Inject
    Inputs inputs;

    @Inject
    Sql sql;

    public JobHours of(Caller caller, long jobId) {
        Unit unit = jobs.unitOf(caller, jobId);
        caller.require(Right.WAGES, unit);
        return hours(unit.organizationId(), jobId);
    }

    /** For the holder of a client's link. */
    public JobHours of(Client client, long jobId) {
        requireTheirs(client, jobId);
        return hours(client.organizationId(), jobId);
    }

    /** Those that start on these days, latest first. */
    public List<ClientJob> jobsOf(Client client, LocalDate from, LocalDate to) {
        return sql.list(
                ClientJob.class,
                "SELECT j.id, COUNT(s.id) AS booked, COUNT(s.checked_in_at) AS arrived, COUNT(CASE WHEN s.status = 'FINISHED' AND s.needs_review = FALSE AND o.sign_up_id IS NULL THEN 1 END) AS to_sign, COUNT(CASE WHEN o.disputed = TRUE THEN 1 END) AS disputed"
                        + " FROM job j LEFT JOIN sign_up s ON s.job_id = j.id AND s.status IN ('ADMITTED', 'CHECKED_IN', 'FINISHED') LEFT JOIN sign_off o ON "
                        + BillableShifts.SIGNED
                        + " WHERE j.client_id = ? AND j.start_date BETWEEN ? AND ? AND (j.cancelled = FALSE OR s.status = 'FINISHED') GROUP BY j.id, j.starts_at ORDER BY j.starts_at DESC, j.id",
                client.id(),
                from,
                to);
    }

    /** The first 500, oldest first. */
    public List<Dispute> disputes(Caller caller, long organizationId) {
        caller.require(Right.WAGES, organizationId);
        return sql.list(
                Dispute.class,
                "SELECT o.sign_up_id, (SELECT a.name FROM account a WHERE a.id = s.worker_id) AS worker_name, s.job_id, j.title, j.start_date, j.client, o.words AS dispute"
                        + DISPUTES + " ORDER BY o.sign_up_id LIMIT 500",
                organizationId);
    }

    /** For a client who has agreed on paper or by phone. Safe to repeat. */
    public JobHours sign(Caller caller, long jobId, Signature signature) {
        caller.require(Right.WAGES, jobs.unitOf(caller, jobId));
        inputs.check(signature);
        return transactions.change(caller, () -> sign(places.lock(jobId), signature, caller.accountId()));
    }

    /** For the holder of a client's link. Safe to repeat. */
    public void sign(Client client, long jobId, Signature signature) {
        requireTheirs(client, jobId);
        inputs.check(signature);
        transactions.run(() -> {
            JobDetails job = places.lock(jobId);
            requireTheirs(client, jobId);
            sign(job, signature, null);
        });
    }

    /** No bill takes the shift until it is corrected or signed off. Safe to repeat. */
    public void dispute(Client client, long jobId, long signUpId, Complaint complaint) {
        requireTheirs(client, jobId);
        inputs.check(complaint);
        transactions.run(() -> {
            JobDetails job = places.lock(jobId);
            requireTheirs(client, jobId);
            write(
                    job,
                    hours(job.organizationId(), jobId).lines().stream()
                            .filter(line -> line.signUpId() == signUpId
                                    && line.digest().equals(complaint.digest())
                                    && (line.mayBeDisputed() || line.consent() == Consent.DISPUTED))
                            .findAny()
                            .map(line ->
                                    complaint.dispute().equals(line.dispute()) ? List.<HoursLine>of() : List.of(line))
                            .orElseThrow(() -> Refusal.of(RefusalCode.HOURS_CHANGED)),
                    true,
                    complaint.dispute(),
                    null);
        });
    }

    /** A dispute is free text, which may name the worker. */
    void erase(@Observes Erasure erased) {
        sql.update(
                "UPDATE sign_off SET words = NULL WHERE sign_up_id IN (?)",
                sql.numbers(
                        "SELECT o.sign_up_id FROM sign_up s JOIN sign_off o ON o.sign_up_id = s.id WHERE s.worker_id = ? AND o.disputed = TRUE",
                        erased.accountId()));
    }

    private JobHours sign(JobDetails job, Signature signature, @Nullable Long actorId) {
        if (job.draft().clientId() == null) {
            throw Refusal.of(RefusalCode.NO_CLIENT);
        }
        JobHours hours = hours(job.organizationId(), job.id());
        List<HoursLine> wanted = hours.lines().stream()
                .filter(line -> signature.signUpId() == null
                        ? line.consent() == Consent.OPEN
                        : line.awaitsConsent() && line.signUpId() == signature.signUpId())
                .toList();
        if (!wanted.isEmpty()
                && signature.digest() != null
                && !signature.digest().equals(hours.digest())) {
            throw Refusal.of(RefusalCode.HOURS_CHANGED);
        }
        write(job, wanted, false, signature.signedBy(), actorId);
        return hours(job.organizationId(), job.id());
    }

    /** {@code words} are the dispute, or the name of whoever signs. They stay out of the history, which the worker reads. */
    private void write(JobDetails job, List<HoursLine> lines, boolean disputed, String words, @Nullable Long actorId) {
        sql.update(
                "DELETE FROM sign_off WHERE sign_up_id IN (?)",
                lines.stream().map(HoursLine::signUpId).toList());
        sql.insert(
                "sign_off (sign_up_id, organization_id, client_id, checked_in_at, finished_at, paid_minutes, pieces, disputed, words)",
                lines.stream()
                        .map(line -> Arrays.<@Nullable Object>asList(
                                line.signUpId(),
                                job.organizationId(),
                                job.draft().clientId(),
                                line.checkedInAt(),
                                line.finishedAt(),
                                line.minutes(),
                                line.pieces(),
                                disputed,
                                words))
                        .toList());
        history.add(lines.stream()
                .map(line -> new History.Note(
                        job.id(), line.signUpId(), actorId, disputed ? "disputed" : "signed-off", null, line, null))
                .toList());
    }

    private JobHours hours(long organizationId, long jobId) {
        List<BillableShift> all = shifts.on(organizationId, jobId).stream()
                .filter(shift -> shift.work().status() != SignUpStatus.PENDING
                        && (shift.work().status().occupiesPlace()
                                || shift.work().status() == SignUpStatus.NO_SHOW))
                .toList();
        Map<Long, String> called =
                names.current(all.stream().map(shift -> shift.work().workerId()).collect(Collectors.toSet()));
        List<HoursLine> lines = all.stream()
                .map(shift -> {
                    BillableShift.Worked work = shift.work();
                    return new HoursLine(
                            work.id(),
                            called.getOrDefault(work.workerId(), ""),
                            consentTo(shift),
                            work.checkedInAt(),
                            work.finishedAt(),
                            work.breakMinutes(),
                            work.paidMinutes(),
                            work.pieces(),
                            shift.disputed() ? work.words() : null,
                            shift.signedOff() ? work.words() : null);
                })
                .sorted(Comparator.comparing(HoursLine::workerName))
                .toList();
        return new JobHours(
                jobId,
                Secrets.hash(Json.write(lines.stream()
                                .filter(HoursLine::awaitsConsent)
                                .map(HoursLine::digest)
                                .toList()))
                        .substring(0, 16),
                lines);
    }

    private static Consent consentTo(BillableShift shift) {
        return switch (shift.work().status()) {
            case NO_SHOW -> Consent.ABSENT;
            case CHECKED_IN -> Consent.AT_WORK;
            case FINISHED ->
                shift.disputed()
                        ? Consent.DISPUTED
                        : shift.signedOff()
                                ? Consent.SIGNED_OFF
                                : shift.work().needsReview() ? Consent.IN_REVIEW : Consent.OPEN;
            default -> Consent.EXPECTED;
        };
    }

    private void requireTheirs(Client client, long jobId) {
        if (!sql.exists("SELECT id FROM job WHERE id = ? AND client_id = ?", jobId, client.id())) {
            throw Refusal.notFound("job", jobId);
        }
    }
}
