package io.muster.api.http;

import io.muster.people.member.MemberStatus;
import io.muster.people.selection.MemberFilter;
import io.muster.platform.text.Texts;
import jakarta.ws.rs.QueryParam;
import org.jspecify.annotations.Nullable;

/** The query parameters that narrow and sort a list of members. {@link MemberFilter} explains them. */
public class MemberQuery {

    @QueryParam("q")
    @Nullable
    String q;

    @QueryParam("status")
    @Nullable
    MemberStatus status;

    @QueryParam("tag")
    @Nullable
    String tag;

    @QueryParam("teamId")
    @Nullable
    Long teamId;

    @QueryParam("accepted")
    @Nullable
    Boolean accepted;

    @QueryParam("underTarget")
    @Nullable
    Boolean underTarget;

    @QueryParam("answer")
    @Nullable
    String answer;

    @QueryParam("qualificationId")
    @Nullable
    Long qualificationId;

    @QueryParam("hasLoggedIn")
    @Nullable
    Boolean hasLoggedIn;

    @QueryParam("minNoShows")
    @Nullable
    Integer minNoShows;

    @QueryParam("minMinutesWorked")
    @Nullable
    Integer minMinutesWorked;

    @QueryParam("maxMinutesBooked")
    @Nullable
    Integer maxMinutesBooked;

    @QueryParam("sort")
    @Nullable
    String sort;

    public MemberFilter filter() {
        return new MemberFilter(
                null,
                q,
                status,
                tag,
                teamId,
                accepted,
                underTarget,
                answer,
                qualificationId,
                hasLoggedIn,
                minNoShows,
                minMinutesWorked,
                maxMinutesBooked);
    }

    public @Nullable String sort() {
        return Texts.tidyOrNull(sort);
    }
}
