package io.muster.web.admin.job;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.muster.attendance.confirmation.Confirmations;
import io.muster.attendance.roster.Rosters;
import io.muster.attendance.timerecord.Punch;
import io.muster.attendance.timerecord.WorkedTimes;
import io.muster.people.account.Accounts;
import io.muster.people.account.Profile;
import io.muster.people.member.Blocks;
import io.muster.platform.Refusal;
import io.muster.platform.Right;
import io.muster.staffing.eligibility.Eligibility;
import io.muster.staffing.eligibility.Objection;
import io.muster.staffing.signup.Move;
import io.muster.staffing.signup.Moves;
import io.muster.staffing.signup.Overrides;
import io.muster.staffing.signup.Pay;
import io.muster.staffing.signup.SignUpDetails;
import io.muster.staffing.signup.SignUpStatus;
import io.muster.staffing.signup.Undoing;
import io.muster.web.Fields;
import io.muster.web.Form;
import io.muster.web.admin.AdminView;
import io.muster.web.admin.OpenTo;
import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import jakarta.validation.constraints.NotNull;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One sign-up: its moves, their undoing, and the correction of its times and rate. */
@Named
@ViewScoped
@AdminView("/admin/sign-up")
@OpenTo(Right.READ)
public class SignUpPage extends JobPage {
    static final class CorrectionForm extends Form {
        public @Nullable LocalDateTime checkedInAt;
        public @Nullable LocalDateTime finishedAt;
        public @Nullable Integer breakMinutes;
        public @Nullable Integer pieces;
        public @Nullable BigDecimal hourlyRate;
        public @Nullable BigDecimal shiftRate;
        public @Nullable BigDecimal pieceRate;
        public String currency = "";
        public String reason = "";
    }

    CorrectionForm correction = new CorrectionForm();

    @SuppressWarnings("MultipleNullnessAnnotations") // null until something is typed
    static final class BlockForm extends Form {
        @NotNull
        public @Nullable LocalDate blockedUntil;
    }

    final BlockForm blockForm = new BlockForm();
    private long signUpId;
    private String workerName = "";
    private @Nullable SignUpDetails signUp;
    private @Nullable SignUpStatus undoTarget;
    MoveForm moveForm = new MoveForm();
    private List<Objection> flags = List.of();
    private List<Punch> punches = List.of();

    @Inject
    Confirmations confirmations;

    @Inject
    Rosters rosters;

    @Inject
    Moves moves;

    @Inject
    WorkedTimes workedTimes;

    @Inject
    Undoing undoing;

    @Inject
    Accounts accounts;

    @Inject
    Overrides overrides;

    @Inject
    Blocks blocks;

    @Inject
    Eligibility eligibility;

    @Override
    long jobIdIn(Fields address) {
        signUpId = address.id("id");
        return rosters.get(caller(), signUpId).jobId();
    }

    @Override
    protected void refresh() {
        super.refresh();
        SignUpDetails now = rosters.get(caller(), signUpId);
        signUp = now;
        workerName = rosters.withWorker(now).workerName();
        flags = flagsOf(now);
        punches = workedTimes.punches(caller(), signUpId).items();
        undoTarget = undoing.targetOf(job(), now).orElse(null);
        moveForm = new MoveForm();
        correction = new CorrectionForm();
        correction.checkedInAt = Form.local(now.checkedInAt(), zone());
        correction.finishedAt = Form.local(now.finishedAt(), zone());
        correction.currency = requireNonNullElse(job().currency(), "");
        Pay pay = now.pay();
        if (pay != null) {
            moveForm.breakMinutes = pay.breakMinutes();
            moveForm.pieces = pay.pieces();
            correction.breakMinutes = pay.breakMinutes();
            correction.pieces = pay.pieces();
            correction.hourlyRate = pay.hourlyRate();
            correction.shiftRate = pay.terms().shiftRate();
            correction.pieceRate = pay.terms().pieceRate();
            correction.currency = requireNonNullElse(pay.currency(), correction.currency);
        }
        correction.markShown();
    }

    public void move(Move move) {
        requireSameFlags(moveForm.override);
        moves.make(caller(), signUpId, move, moveForm.detailsOf(move, signUp().status(), zone()));
        done(texts.of("moved." + move, 1));
    }

    public void undo() {
        requireSameFlags(moveForm.override);
        SignUpDetails after = undoing.undo(
                caller(), signUpId, new Undoing.Undo(moveForm.reason, signUp().status(), moveForm.override));
        done(texts.of("atDoor.UNDO", worker().name(), texts.of("state." + after.status())));
    }

    /** Here, because somebody who has left the organization has no page of their own. */
    public void block() {
        blocks.block(
                caller(),
                job().organizationId(),
                signUp().workerId(),
                new Blocks.BlockEnd(requireNonNull(blockForm.blockedUntil)));
        done(texts.of("done.blocked"));
    }

    public void confirm(boolean coming) {
        if (coming) {
            confirmations.confirm(caller(), signUpId, job().termsDigest());
        } else {
            confirmations.takeBack(caller(), signUpId);
        }
        done(texts.of(coming ? "history.signUp.confirmed" : "history.signUp.unconfirmed"));
    }

    public void keep() {
        requireSameFlags(true);
        overrides.keep(caller(), signUpId, new Overrides.Justification(moveForm.reason));
        done(texts.of("done.kept"));
    }

    public List<Objection> flags() {
        return flags;
    }

    public List<Punch> punches() {
        return punches;
    }

    public boolean differs(Punch punch) {
        Instant in = signUp().checkedInAt();
        Instant out = signUp().finishedAt();
        return in != null && out != null && punch.differsFrom(in, out);
    }

    public String makerOf(Punch punch) {
        return accounts.profile(requireNonNull(punch.actorId())).label();
    }

    /** They were scanned, and are not checked in. */
    public boolean hasStrayPunches() {
        return signUp().checkedInAt() == null && punches.stream().anyMatch(punch -> punch.undoneAt() == null);
    }

    public void undoPunches() {
        workedTimes.undoPunches(caller(), signUpId);
        done(texts.of("history.signUp.punches-undone"));
    }

    public void approve() {
        workedTimes.approveAll(caller(), jobId, List.of(signUp()));
        done(texts.of("moved.APPROVE", 1));
    }

    /** Sends only what was touched, so it undoes nothing that somebody else corrected meanwhile. */
    public void correct() {
        workedTimes.correct(
                caller(),
                signUpId,
                new WorkedTimes.Correction(
                        changedTime("checkedInAt", correction.checkedInAt),
                        changedTime("finishedAt", correction.finishedAt),
                        changedPay("breakMinutes", requireNonNullElse(correction.breakMinutes, 0)),
                        changedPay("hourlyRate", correction.hourlyRate),
                        Form.orNull(requireNonNullElse(changedPay("currency", correction.currency), "")),
                        correction.reason,
                        changedPay("shiftRate", correction.shiftRate),
                        changedPay("pieceRate", correction.pieceRate),
                        changedPay("pieces", correction.pieces),
                        null));
        done(texts.of("done.saved"));
    }

    /** Null if there is nothing to undo. */
    public @Nullable SignUpStatus undoTarget() {
        return undoTarget;
    }

    public SignUpDetails signUp() {
        return requireNonNull(signUp);
    }

    /** As it was at the time. */
    public String workerName() {
        return workerName;
    }

    public Profile worker() {
        return accounts.profile(signUp().workerId());
    }

    public List<Move> moves() {
        return Stream.of(Move.ACCEPT, Move.ADMIT, Move.CHECK_IN, Move.FINISH, Move.NO_SHOW, Move.REJECT, Move.CANCEL)
                .filter(move -> move.allowed(job(), signUp().status()))
                .toList();
    }

    /** Also those that would stand in the way of giving the place back. */
    private List<Objection> flagsOf(SignUpDetails seen) {
        return seen.status().occupiesPlace()
                ? rosters.unmet(List.of(seen)).getOrDefault(signUpId, List.of())
                : eligibility
                        .preview(jobReader.get(jobId), List.of(seen.workerId()))
                        .unmet(jobReader.get(jobId), seen.workerId());
    }

    private void requireSameFlags(boolean overriding) {
        if (overriding) {
            Objection.requireSame(flags, flagsOf(signUp()));
        }
    }

    /** Null unless it was changed. It cannot be emptied. */
    private <T> @Nullable T changedPay(String name, @Nullable T value) {
        if (signUp().finishedAt() == null || !correction.changed(name)) {
            return null;
        } else if (value == null) {
            throw Refusal.invalid(name, "must be given; 0 pays nothing");
        }
        return value;
    }

    private @Nullable Instant changedTime(String name, @Nullable LocalDateTime time) {
        if (!correction.changed(name)) {
            return null;
        } else if (time == null) {
            throw Refusal.invalid(name, "must be given");
        }
        return Form.instant(name, time, zone());
    }
}
