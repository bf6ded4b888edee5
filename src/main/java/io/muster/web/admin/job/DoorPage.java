package io.muster.web.admin.job;

import io.muster.attendance.roster.PeopleSearch;
import io.muster.attendance.roster.RosterCounts;
import io.muster.attendance.roster.Rosters;
import io.muster.staffing.signup.SignUpStatus;
import io.muster.web.admin.AdminView;
import io.muster.web.admin.OpenTo;
import io.muster.web.admin.Pager;
import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.util.List;
import java.util.Map;

/** The door's list and count. Its steps go through {@link DoorScanServlet}, so that none is lost with the network. */
@Named
@ViewScoped
@AdminView("/admin/door")
@OpenTo(OpenTo.Staff.DOOR_STAFF)
public class DoorPage extends JobPage {
    private static final List<SignUpStatus> EXPECTED =
            List.of(SignUpStatus.ADMITTED, SignUpStatus.NO_SHOW, SignUpStatus.CHECKED_IN, SignUpStatus.FINISHED);

    private Map<SignUpStatus, Integer> tally = Map.of();

    @Inject
    PeopleSearch peopleSearch;

    @Inject
    RosterCounts rosterCounts;

    private final Pager<Rosters.RosterEntry> expected =
            pager(paging -> peopleSearch.on(caller(), jobId, EXPECTED, search(), paging));

    @Override
    protected void refresh() {
        super.refresh();
        tally = rosterCounts.tally(caller(), jobId);
    }

    @Override
    void requireRight(long organizationId) {
        caller().requireDoorOf(organizationId);
    }

    public void reload() {
        refresh();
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
