package io.muster.web.admin.job;

import io.muster.attendance.Door;
import io.muster.roster.Rosters;
import io.muster.roster.Staffing;
import io.muster.roster.Workforce;
import io.muster.signup.Move;
import io.muster.signup.Moves;
import io.muster.signup.SignUpStatus;
import io.muster.web.admin.Pager;
import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.util.List;
import java.util.Map;

/** Checks workers in from a phone, by their code or by their name. */
@Named
@ViewScoped
public class DoorPage extends JobPage {
    private static final List<SignUpStatus> EXPECTED =
            List.of(SignUpStatus.ADMITTED, SignUpStatus.NO_SHOW, SignUpStatus.CHECKED_IN);

    private Map<SignUpStatus, Integer> tally = Map.of();

    @Inject
    Workforce workforce;

    @Inject
    Staffing staffing;

    @Inject
    Door door;

    @Inject
    Moves moves;

    private final Pager<Rosters.RosterEntry> expected =
            pager(paging -> workforce.on(caller(), jobId, EXPECTED, form.text("search"), paging));

    @Override
    protected void refresh() {
        super.refresh();
        tally = staffing.tally(caller(), jobId);
    }

    public void scan() {
        var ticket = new Door.Ticket(form.text("scanned"));
        done(words.of("atDoor.CHECK_IN", door.scan(caller(), jobId, ticket).workerName()));
    }

    public void move(Rosters.RosterEntry entry, Move move) {
        moves.make(caller(), entry.signUp().id(), move, Moves.MoveDetails.NONE);
        done(words.of("atDoor." + move, entry.workerName()));
    }

    public Pager<Rosters.RosterEntry> expected() {
        return expected;
    }

    public int arrived() {
        return tally.getOrDefault(SignUpStatus.CHECKED_IN, 0) + tally.getOrDefault(SignUpStatus.FINISHED, 0);
    }

    public int admitted() {
        return arrived() + tally.getOrDefault(SignUpStatus.ADMITTED, 0);
    }
}
