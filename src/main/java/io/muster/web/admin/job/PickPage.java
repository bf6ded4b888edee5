package io.muster.web.admin.job;

import io.muster.account.Accounts;
import io.muster.allocation.Placements;
import io.muster.allocation.SignUps;
import io.muster.job.JobStatus;
import io.muster.member.MemberStatus;
import io.muster.member.Members;
import io.muster.roster.Rosters;
import io.muster.signup.Move;
import io.muster.signup.Moves;
import io.muster.signup.SignUp;
import io.muster.signup.SignUpStatus;
import io.muster.web.Fields;
import io.muster.web.admin.Pager;
import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import org.jspecify.annotations.Nullable;

/** Signs one of the organization's workers up for a job, or gives them another's place. */
@Named
@ViewScoped
public class PickPage extends JobPage {
    /** Somebody who can be picked. */
    public record Pick(
            long id,
            String name,
            @Nullable String phone,
            @Nullable String email) {}

    private @Nullable SignUp leaving;

    @Inject
    Members members;

    @Inject
    SignUps signUps;

    @Inject
    Rosters rosters;

    @Inject
    Placements placements;

    @Inject
    Moves moves;

    @Inject
    Accounts accounts;

    private final Pager<Pick> workers = pager(paging -> caller().administrator()
            ? accounts.search(caller(), form.text("search"), paging)
                    .map(account -> new Pick(account.id(), account.name(), account.phone(), account.email()))
            : members.list(caller(), job().organizationId(), form.text("search"), MemberStatus.ACTIVE, paging)
                    .map(member -> new Pick(member.accountId(), member.name(), member.phone(), member.email())));

    @Override
    long jobIdIn(Fields address) {
        if (address.textOrNull("replace") == null) {
            return address.id("id");
        }
        leaving = rosters.get(caller(), address.id("replace"));
        return leaving.jobId();
    }

    public void pick(long workerId) {
        if (leaving == null) {
            SignUp made = signUps.signUp(
                    caller(),
                    jobId,
                    new SignUps.SignUpRequest(workerId, false, board.get(jobId).status() != JobStatus.OPEN));
            if (made.status() == SignUpStatus.PENDING && formats.isPast(job().startsAt())) {
                // They are standing at the door.
                moves.make(caller(), made.id(), Move.ADMIT, Moves.MoveDetails.NONE);
            }
        } else {
            placements.replace(caller(), leaving.id(), new Placements.Replacement(workerId, null));
        }
        goToRoster(leaving == null ? "added" : "replaced");
    }

    public String heading() {
        return leaving == null
                ? words.of("addWorker")
                : words.of("replaceWorker", accounts.profile(leaving.workerId()).label());
    }

    public Pager<Pick> workers() {
        return workers;
    }
}
