package io.muster.web.admin.job;

import io.muster.attendance.roster.PeopleSearch;
import io.muster.attendance.roster.Rosters;
import io.muster.attendance.timerecord.RosterFinishing;
import io.muster.platform.Paging;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.Right;
import io.muster.staffing.signup.Moves;
import io.muster.staffing.signup.SignUpDetails;
import io.muster.staffing.signup.SignUpStatus;
import io.muster.web.Form;
import io.muster.web.admin.AdminView;
import io.muster.web.admin.OpenTo;
import jakarta.faces.application.FacesMessage;
import jakarta.faces.context.FacesContext;
import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import jakarta.validation.constraints.PositiveOrZero;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finishes a roster in one step, with the times and pieces typed down their columns. */
@Named
@ViewScoped
@AdminView("/admin/finish")
@OpenTo(Right.PLAN)
public class FinishPage extends JobPage {

    /** The inputs of one row. */
    public static final class RowForm extends Form {
        public boolean ticked;
        public @Nullable LocalTime checkedInAt;
        public @Nullable LocalTime finishedAt;

        @PositiveOrZero
        public @Nullable Integer breakMinutes;

        @PositiveOrZero
        public @Nullable Integer pieces;

        private boolean checkedIn;
    }

    private static final List<SignUpStatus> LISTED =
            List.of(SignUpStatus.ADMITTED, SignUpStatus.CHECKED_IN, SignUpStatus.FINISHED);

    private List<Rosters.RosterEntry> rows = List.of();
    private Map<Long, Instant> heldCheckOuts = Map.of();
    private final Map<Long, RowForm> rowForms = new HashMap<>();

    @Inject
    PeopleSearch peopleSearch;

    @Inject
    RosterFinishing rosterFinishing;

    /** The first 500 who are not finished, or lack their pieces. Those who checked in are ticked. */
    @Override
    protected void refresh() {
        super.refresh();
        rows = Paging.all(page -> peopleSearch.on(caller(), jobId, LISTED, "", page))
                .filter(row -> row.signUp().finishedAt() == null
                        || Objects.requireNonNull(row.signUp().pay()).lacksPieces())
                .limit(Paging.MAX_LIMIT)
                .toList();
        heldCheckOuts = rosterFinishing.heldCheckOuts(
                caller(), job(), rows.stream().map(Rosters.RosterEntry::signUp).toList());
        for (Rosters.RosterEntry row : rows) {
            RowForm form = formOf(row);
            if (form.checkedIn != (row.signUp().checkedInAt() != null)) {
                form.checkedIn = !form.checkedIn;
                form.ticked = form.checkedIn;
            }
        }
    }

    /** A row with a time or a count is meant, also without its tick. */
    public void finish() {
        var entries = new ArrayList<RosterFinishing.ClosingEntry>();
        for (Rosters.RosterEntry row : rows) {
            RowForm form = formOf(row);
            boolean open = row.signUp().finishedAt() == null;
            if (form.ticked || form.pieces != null || (open && (form.checkedInAt != null || form.finishedAt != null))) {
                entries.add(new RosterFinishing.ClosingEntry(
                        row.signUp().id(),
                        open ? nearest(form.finishedAt, job().endsAt()) : null,
                        open ? form.breakMinutes : null,
                        form.pieces,
                        row.signUp().status(),
                        open ? nearest(form.checkedInAt, job().startsAt()) : null));
            }
        }
        if (entries.isEmpty()) {
            throw Refusal.of(RefusalCode.NOTHING_SELECTED);
        }
        Moves.ChangedSignUps finished;
        try {
            finished = rosterFinishing.finishAll(caller(), jobId, new RosterFinishing.ClosingSheet(entries));
        } catch (Refusal refusal) {
            Object culprit = refusal.facts().get("signUpId");
            Rosters.RosterEntry row = rows.stream()
                    .filter(one -> Objects.equals(culprit, one.signUp().id()))
                    .findAny()
                    .orElseThrow(() -> refusal);

            say(FacesMessage.SEVERITY_ERROR, texts.of("nobodyFinished", row.workerName(), sentenceFor(refusal)));
            refresh();
            return;
        }
        goToRoster(
                finished.signUps().stream().map(SignUpDetails::pay).anyMatch(pay -> pay != null && pay.needsReview())
                        ? "finishedFlagged"
                        : "finished");
    }

    public List<Rosters.RosterEntry> rows() {
        return rows;
    }

    /** When they finish unless a time is typed. */
    public String endOf(Rosters.RosterEntry row) {
        Instant held = heldCheckOuts.get(row.signUp().id());
        return held == null && !formats.isPast(job().endsAt())
                ? texts.of("now")
                : formats.clockTime(Objects.requireNonNullElse(held, job().endsAt()), job());
    }

    public RowForm formOf(Rosters.RosterEntry row) {
        return rowForms.computeIfAbsent(row.signUp().id(), id -> new RowForm());
    }

    /** A cell has no room for a message, so the first one stands above the table. */
    @Override
    public List<FacesMessage> notes() {
        return FacesContext.getCurrentInstance().getMessageList().stream()
                .limit(1)
                .toList();
    }

    /** On the day that brings it nearest to the scheduled time. */
    private @Nullable Instant nearest(@Nullable LocalTime typed, Instant scheduled) {
        LocalDate day = LocalDate.ofInstant(scheduled, zone());
        return typed == null
                ? null
                : Stream.of(day.minusDays(1), day, day.plusDays(1))
                        .map(one -> one.atTime(typed).atZone(zone()))
                        .flatMap(time -> Stream.of(
                                time.toInstant(),
                                time.withLaterOffsetAtOverlap().toInstant()))
                        .min(Comparator.comparing(
                                time -> Duration.between(time, scheduled).abs()))
                        .orElseThrow();
    }
}
