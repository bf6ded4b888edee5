package io.muster.web.admin.job;

import io.muster.attendance.roster.PeopleSearch;
import io.muster.attendance.roster.Rosters;
import io.muster.platform.Right;
import io.muster.staffing.signup.Move;
import io.muster.staffing.signup.Moves;
import io.muster.staffing.signup.SignUpDetails;
import io.muster.web.admin.AdminView;
import io.muster.web.admin.OpenTo;
import io.muster.web.admin.Pager;
import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;

/** Who is waiting for a place, and who has an offer. */
@Named
@ViewScoped
@AdminView("/admin/waitlist")
@OpenTo(Right.READ)
public class WaitlistPage extends JobPage {
    @Inject
    PeopleSearch peopleSearch;

    @Inject
    Moves moves;

    private final Pager<Rosters.RosterEntry> waiting = pager(paging -> peopleSearch.inLine(caller(), jobId, paging));

    public void move(SignUpDetails seen, Move move) {
        moves.make(caller(), seen.id(), move, Moves.MoveDetails.from(seen.status()));
        done(texts.of("moved." + move, 1));
    }

    public Pager<Rosters.RosterEntry> waiting() {
        return waiting;
    }
}
