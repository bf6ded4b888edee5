package io.muster.web.admin.job;

import io.muster.roster.Rosters;
import io.muster.roster.Workforce;
import io.muster.signup.Move;
import io.muster.signup.Moves;
import io.muster.signup.SignUp;
import io.muster.web.admin.Pager;
import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;

/** Who is waiting for a place, and who has an offer. */
@Named
@ViewScoped
public class WaitlistPage extends JobPage {
    @Inject
    Workforce workforce;

    @Inject
    Moves moves;

    private final Pager<Rosters.RosterEntry> line = pager(paging -> workforce.inLine(caller(), jobId, paging));

    public void move(SignUp seen, Move move) {
        moves.make(caller(), seen.id(), move, Moves.MoveDetails.from(seen.status()));
        done(words.of("moved." + move, 1));
    }

    public Pager<Rosters.RosterEntry> line() {
        return line;
    }
}
