package io.muster.web.admin.board;

import static java.util.Objects.requireNonNullElse;

import io.muster.attendance.board.Board;
import io.muster.attendance.board.Turnout;
import io.muster.attendance.confirmation.Confirmations;
import io.muster.people.team.Team;
import io.muster.people.team.Teams;
import io.muster.platform.Remit;
import io.muster.platform.Right;
import io.muster.staffing.signup.Move;
import io.muster.staffing.signup.Moves;
import io.muster.web.Fields;
import io.muster.web.admin.AdminView;
import io.muster.web.admin.OpenTo;
import io.muster.web.admin.OrganizationPage;
import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The live board. It draws the jobs once; {@link BoardServlet} keeps them current. */
@Named
@ViewScoped
@AdminView("/admin/board")
@OpenTo(Right.READ)
public class BoardPage extends OrganizationPage {
    private @Nullable Long teamId;
    private boolean wall;
    private List<Team> teams = List.of();
    private List<Turnout> jobs = List.of();

    @Inject
    Board board;

    @Inject
    Teams knownTeams;

    @Inject
    Moves moves;

    @Inject
    Confirmations confirmations;

    @Override
    protected void prepare(Fields address) {
        teamId = address.textOrNull("teamId") == null ? null : Long.valueOf(address.id("teamId"));
        wall = address.flag("wall");
        Remit remit = remit();
        teams = wall
                ? List.of()
                : knownTeams.of(organizationId).stream()
                        .filter(team -> remit.covers(team.id()))
                        .toList();
    }

    @Override
    protected void refresh() {
        jobs = board.of(caller(), organizationId, teamId);
    }

    /** The row may have come with a later drawing, so the request names its sign-up. */
    public void markAbsent() {
        moves.make(caller(), Fields.of(request()).id("signUp"), Move.NO_SHOW, Moves.MoveDetails.NONE);
        done(texts.of("moved.NO_SHOW", 1));
    }

    public void confirm() {
        confirmations.confirm(caller(), Fields.of(request()).id("signUp"), null);
        done(texts.of("history.signUp.confirmed"));
    }

    /** The query of this board, or of another for a team; 0 stands for all. */
    public String query(long team, boolean forAWall) {
        return "?organization=" + organizationId + (team == 0 ? "" : "&teamId=" + team)
                + (forAWall ? "&wall=true" : "");
    }

    public long teamId() {
        return requireNonNullElse(teamId, 0L);
    }

    public boolean wall() {
        return wall;
    }

    public List<Team> teams() {
        return teams;
    }

    public List<Turnout> jobs() {
        return jobs;
    }
}
