package io.muster.web.admin.job;

import io.muster.attendance.roster.PeopleSearch;
import io.muster.attendance.roster.Rosters;
import io.muster.attendance.timerecord.RosterFinishing;
import io.muster.platform.Paging;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.staffing.signup.SignUpStatus;
import io.muster.web.Fields;
import io.muster.web.admin.AdminView;
import jakarta.faces.application.FacesMessage;
import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Finishes a roster in one step, with the pieces typed down a column. */
@Named
@ViewScoped
@AdminView("/admin/finish")
public class FinishPage extends JobPage {

    private static final List<SignUpStatus> LISTED =
            List.of(SignUpStatus.ADMITTED, SignUpStatus.CHECKED_IN, SignUpStatus.FINISHED);

    private List<Rosters.RosterEntry> rows = List.of();
    private Map<String, Object> shown = Map.of();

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
        var ticks = new Fields();
        rows.forEach(row -> ticks.set("ticked" + row.signUp().id(), row.signUp().checkedInAt() != null));
        shown = form.follow(shown, ticks);
    }

    public void tickAll() {
        rows.forEach(row -> form.set("ticked" + row.signUp().id(), true));
    }

    /** A row with a count is meant, also without its tick. */
    public void finish() {
        var entries = new ArrayList<RosterFinishing.ClosingEntry>();
        long id = 0;
        try {
            for (Rosters.RosterEntry row : rows) {
                id = row.signUp().id();
                if (form.flag("ticked" + id) || form.textOrNull("pieces" + id) != null) {
                    entries.add(new RosterFinishing.ClosingEntry(
                            id,
                            null,
                            row.signUp().finishedAt() == null ? count("breakMinutes", id) : null,
                            count("pieces", id),
                            row.signUp().status()));
                }
            }
            id = 0;
            if (entries.isEmpty()) {
                throw Refusal.of(RefusalCode.NOTHING_SELECTED);
            }
            rosterFinishing.finishAll(caller(), jobId, new RosterFinishing.ClosingSheet(entries));
        } catch (Refusal refusal) {
            Object culprit = refusal.facts().getOrDefault("signUpId", id);
            Rosters.RosterEntry row = rows.stream()
                    .filter(one -> culprit.equals(one.signUp().id()))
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

    private @Nullable Integer count(String name, long id) {
        return form.parse(name + id, Integer::parseUnsignedInt).orElse(null);
    }
}
