package io.muster.web.admin.board;

import io.muster.attendance.board.Board;
import io.muster.platform.Caller;
import io.muster.platform.Post;
import io.muster.platform.Right;
import io.muster.platform.text.Language;
import io.muster.web.Fields;
import io.muster.web.SharedPages;
import io.muster.web.StatelessViews;
import io.muster.web.Visit;
import io.muster.web.admin.OpenTo;
import jakarta.inject.Inject;
import jakarta.servlet.annotation.WebServlet;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The jobs on a board, as its page asks for them every few seconds. Boards that may see the same share one reading and one drawing for a second. */
@WebServlet(urlPatterns = "/admin/turnout", asyncSupported = true)
@OpenTo(Right.READ)
public class BoardServlet extends HttpServlet {
    private record Sight(
            long organizationId,
            @Nullable Long teamId,
            boolean wall,
            Language language,
            boolean administrator,
            Set<Post> posts) {}

    @Inject
    Visit visit;

    @Inject
    Board board;

    @Inject
    SharedPages shared;

    @Override
    protected void doGet(HttpServletRequest request, HttpServletResponse response) throws IOException {
        Fields address = Fields.of(request);
        Caller caller = visit.caller();
        var sight = new Sight(
                address.id("organization"),
                address.textOrNull("teamId") == null ? null : Long.valueOf(address.id("teamId")),
                address.flag("wall"),
                visit.language(),
                caller.administrator(),
                caller.posts());
        shared.find(sight)
                .orElseGet(() -> {
                    request.setAttribute("jobs", board.of(caller, sight.organizationId(), sight.teamId()));
                    request.setAttribute("wall", sight.wall());
                    return shared.draw(
                            sight,
                            response,
                            into -> request.getRequestDispatcher(StatelessViews.FOLDER + "turnout.xhtml")
                                    .forward(request, into));
                })
                .send(response);
    }
}
