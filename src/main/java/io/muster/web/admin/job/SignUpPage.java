package io.muster.web.admin.job;

import static java.util.Objects.requireNonNull;

import io.muster.attendance.roster.Rosters;
import io.muster.attendance.timerecord.WorkedTimes;
import io.muster.people.account.Accounts;
import io.muster.people.account.Profile;
import io.muster.people.member.Blocks;
import io.muster.platform.Refusal;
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
import io.muster.web.admin.AdminView;
import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One sign-up: its moves, their undoing, and the correction of its times and rate. */
@Named
@ViewScoped
@AdminView("/admin/sign-up")
public class SignUpPage extends JobPage {
    private long signUpId;
    private @Nullable SignUpDetails signUp;
    private @Nullable SignUpStatus undoTarget;
    private Map<String, Object> shown = Map.of();
    private List<Objection> flags = List.of();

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
        form.clear("at", "reason", "override");
        flags = flagsOf(now);
        form.set("checkedInAt", now.checkedInAt(), zone());
        form.set("finishedAt", now.finishedAt(), zone());
        form.set("breakMinutes", now.pay() == null ? null : now.pay().breakMinutes());
        form.set("hourlyRate", now.pay() == null ? null : now.pay().hourlyRate());
        form.set(
                "currency",
                now.pay() == null || now.pay().currency() == null
                        ? job().currency()
                        : now.pay().currency());
        Optional<Pay> pay = Optional.ofNullable(now.pay());
        form.set("shiftRate", pay.map(earned -> earned.terms().shiftRate()).orElse(null));
        form.set("pieceRate", pay.map(earned -> earned.terms().pieceRate()).orElse(null));
        form.set("pieces", pay.map(Pay::pieces).orElse(null));
        undoTarget = undoing.targetOf(job(), now).orElse(null);
        shown = new HashMap<>(form.values());
    }

    public void move(Move move) {
        requireSameFlags(form.flag("override"));
        moves.make(caller(), signUpId, move, detailsOf(move, signUp().status()));
        done(texts.of("moved." + move, 1));
    }

    public void undo() {
        requireSameFlags(form.flag("override"));
        SignUpDetails after = undoing.undo(
                caller(), signUpId, new Undoing.Undo(form.text("reason"), signUp().status(), form.flag("override")));
        done(texts.of("atDoor.UNDO", worker().name(), texts.of("state." + after.status())));
    }

    /** Here, because somebody who has left the organization has no page of their own. */
    public void block() {
        blocks.block(
                caller(),
                job().organizationId(),
                signUp().workerId(),
                new Blocks.BlockEnd(form.requireDate("blockedUntil")));
        done(texts.of("done.blocked"));
    }

    public void keep() {
        requireSameFlags(true);
        overrides.keep(caller(), signUpId, new Overrides.Justification(form.text("reason")));
        done(texts.of("done.kept"));
    }

    public List<Objection> flags() {
        return flags;
    }

    public void approve() {
        workedTimes.approveAll(caller(), jobId, List.of(signUp()));
        done(texts.of("moved.APPROVE", 1));
    }

    /** Sends only what was touched, so it undoes nothing that somebody else corrected meanwhile. */
    public void correct() {
        boolean finished = signUp().finishedAt() != null;
        if (finished && changed("hourlyRate") && form.textOrNull("hourlyRate") == null) {
            throw emptied("hourlyRate");
        }
        workedTimes.correct(
                caller(),
                signUpId,
                new WorkedTimes.Correction(
                        changedTime("checkedInAt"),
                        changedTime("finishedAt"),
                        finished && changed("breakMinutes")
                                ? form.integer("breakMinutes").orElse(0)
                                : null,
                        finished && changed("hourlyRate")
                                ? form.decimal("hourlyRate").orElse(null)
                                : null,
                        finished && changed("currency") ? form.textOrNull("currency") : null,
                        form.text("reason"),
                        finished && changed("shiftRate")
                                ? form.decimal("shiftRate").orElseThrow(() -> emptied("shiftRate"))
                                : null,
                        finished && changed("pieceRate")
                                ? form.decimal("pieceRate").orElseThrow(() -> emptied("pieceRate"))
                                : null,
                        finished && changed("pieces")
                                ? form.integer("pieces").orElseThrow(() -> emptied("pieces"))
                                : null,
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
                        .preview(board.get(jobId), List.of(seen.workerId()))
                        .unmet(board.get(jobId), seen.workerId());
    }

    private void requireSameFlags(boolean overriding) {
        if (overriding) {
            Objection.requireSame(flags, flagsOf(signUp()));
        }
    }

    private static Refusal emptied(String field) {
        return Refusal.invalid(field, "must be given; 0 pays nothing");
    }

    private boolean changed(String name) {
        return !form.text(name).equals(shown.get(name));
    }

    private @Nullable Instant changedTime(String name) {
        return changed(name) ? form.instant(name, zone()).orElse(null) : null;
    }
}
