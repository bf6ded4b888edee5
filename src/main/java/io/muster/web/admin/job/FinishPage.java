package io.muster.web.admin.job;

import io.muster.attendance.roster.PeopleSearch;
import io.muster.attendance.roster.Rosters;
import io.muster.attendance.timerecord.RosterFinishing;
import io.muster.platform.Paging;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.staffing.signup.SignUpStatus;
import io.muster.web.Form;
import io.muster.web.admin.AdminView;
import jakarta.faces.application.FacesMessage;
import jakarta.faces.context.FacesContext;
import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import jakarta.validation.constraints.PositiveOrZero;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Finishes a roster in one step, with the pieces typed down a column. */
@Named
@ViewScoped
@AdminView("/admin/finish")
public class FinishPage extends JobPage {

    /** The inputs of one row. */
    public static final class RowForm extends Form {
        public boolean ticked;

        @PositiveOrZero
        public @Nullable Integer breakMinutes;

        @PositiveOrZero
        public @Nullable Integer pieces;

        private boolean checkedIn;
    }

    private static final List<SignUpStatus> LISTED =
            List.of(SignUpStatus.ADMITTED, SignUpStatus.CHECKED_IN, SignUpStatus.FINISHED);

    private List<Rosters.RosterEntry> rows = List.of();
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
        for (Rosters.RosterEntry row : rows) {
            RowForm form = formOf(row);
            if (form.checkedIn != (row.signUp().checkedInAt() != null)) {
                form.checkedIn = !form.checkedIn;
                form.ticked = form.checkedIn;
            }
        }
    }

    /** A row with a count is meant, also without its tick. */
    public void finish() {
        var entries = new ArrayList<RosterFinishing.ClosingEntry>();
        for (Rosters.RosterEntry row : rows) {
            RowForm form = formOf(row);
            if (form.ticked || form.pieces != null) {
                entries.add(new RosterFinishing.ClosingEntry(
                        row.signUp().id(),
                        null,
                        row.signUp().finishedAt() == null ? form.breakMinutes : null,
                        form.pieces,
                        row.signUp().status()));
            }
        }
        if (entries.isEmpty()) {
            throw Refusal.of(RefusalCode.NOTHING_SELECTED);
        }
        try {
            rosterFinishing.finishAll(caller(), jobId, new RosterFinishing.ClosingSheet(entries));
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
        goToRoster("finished");
    }

    public List<Rosters.RosterEntry> rows() {
        return rows;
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
}
