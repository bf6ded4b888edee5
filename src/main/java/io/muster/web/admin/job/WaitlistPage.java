package io.muster.web.admin.job;

import io.muster.attendance.roster.PeopleSearch;
import io.muster.attendance.roster.Rosters;
import io.muster.people.member.Reliability;
import io.muster.platform.Page;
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
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Who is waiting for a place, and who has an offer. */
@Named
@ViewScoped
@AdminView("/admin/waitlist")
@OpenTo(Right.READ)
public class WaitlistPage extends JobPage {
    private Map<Long, Reliability> records = Map.of();

    @Inject
    Rosters rosters;

    @Inject
    PeopleSearch peopleSearch;

    @Inject
    Moves moves;

    private final Pager<Rosters.RosterEntry> waiting = pager(paging -> {
        Page<Rosters.RosterEntry> page = peopleSearch.inLine(caller(), jobId, paging);
        records = rosters.reliabilityOf(caller(), job(), page.items());
        return page;
    });

    public void move(SignUpDetails seen, Move move) {
        moves.make(caller(), seen.id(), move, Moves.MoveDetails.from(seen.status()));
        done(texts.of("moved." + move, 1));
    }

    public Pager<Rosters.RosterEntry> waiting() {
        return waiting;
    }

    public @Nullable Reliability reliabilityOf(SignUpDetails signUp) {
        return records.get(signUp.workerId());
    }
}
