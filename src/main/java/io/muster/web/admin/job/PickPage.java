package io.muster.web.admin.job;

import static java.util.Objects.requireNonNull;

import io.muster.attendance.roster.Rosters;
import io.muster.people.account.Accounts;
import io.muster.people.member.MemberStatus;
import io.muster.people.selection.MemberFilter;
import io.muster.people.selection.MemberSearch;
import io.muster.platform.Refusal;
import io.muster.platform.Right;
import io.muster.staffing.allocation.Placements;
import io.muster.staffing.allocation.SignUps;
import io.muster.staffing.eligibility.Eligibility;
import io.muster.staffing.eligibility.Objection;
import io.muster.staffing.eligibility.OverridableRule;
import io.muster.staffing.job.JobStatus;
import io.muster.staffing.signup.Move;
import io.muster.staffing.signup.Moves;
import io.muster.staffing.signup.SignUpDetails;
import io.muster.staffing.signup.SignUpStatus;
import io.muster.web.Fields;
import io.muster.web.Form;
import io.muster.web.admin.AdminView;
import io.muster.web.admin.OpenTo;
import io.muster.web.admin.Pager;
import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Signs one of the organization's workers up for a job, or gives them another's place. */
@Named
@ViewScoped
@AdminView("/admin/pick")
@OpenTo(Right.PLAN)
public class PickPage extends JobPage {
    static final class OverrideForm extends Form {
        public String reason = "";
    }

    final OverrideForm form = new OverrideForm();
    /** Somebody who can be picked. */
    public record Candidate(
            long id,
            String name,
            @Nullable String phone,
            @Nullable String email) {}

    private @Nullable SignUpDetails leaving;
    private @Nullable Candidate barred;
    private List<Objection> objections = List.of();

    @Inject
    MemberSearch members;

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

    @Inject
    Eligibility eligibility;

    private final Pager<Candidate> workers = pager(paging -> caller().administrator()
            ? accounts.search(caller(), search(), paging)
                    .map(account -> new Candidate(account.id(), account.name(), account.phone(), account.email()))
            : members.list(
                            caller(),
                            job().organizationId(),
                            MemberFilter.finding(search(), MemberStatus.ACTIVE),
                            null,
                            paging)
                    .map(member -> new Candidate(member.accountId(), member.name(), member.phone(), member.email())));

    @Override
    long jobIdIn(Fields address) {
        if (address.textOrNull("replace") == null) {
            return address.id("id");
        }
        leaving = rosters.get(caller(), address.id("replace"));
        return leaving.jobId();
    }

    /** If a rule bars the worker, the page says which, and asks for a reason. */
    public void pick(Candidate worker) {
        barred = null;
        try {
            place(worker.id(), false);
        } catch (Refusal refusal) {
            if (OverridableRule.of(refusal).isEmpty()) {
                throw refusal;
            }
            barred = worker;
            objections = objectionsTo(worker);
        }
    }

    public void override() {
        List<Objection> seen = objections;
        objections = objectionsTo(requireNonNull(barred));
        Objection.requireSame(seen, objections);
        place(requireNonNull(barred).id(), true);
    }

    public @Nullable Candidate barred() {
        return barred;
    }

    public List<Objection> objections() {
        return objections;
    }

    private List<Objection> objectionsTo(Candidate worker) {
        readJob();
        return eligibility.preview(job(), List.of(worker.id())).unmet(job(), worker.id());
    }

    private void place(long workerId, boolean override) {
        String reason = override ? form.reason : null;
        if (leaving == null) {
            SignUpDetails made = signUps.signUp(
                    caller(),
                    jobId,
                    new SignUps.SignUpRequest(
                            workerId,
                            false,
                            jobReader.get(jobId).status() != JobStatus.OPEN || job().awaitsDraw(),
                            override,
                            reason));
            if (made.status() == SignUpStatus.PENDING && formats.isPast(job().startsAt())) {
                // They are standing at the door.
                moves.make(caller(), made.id(), Move.ADMIT, Moves.MoveDetails.NONE);
            }
        } else {
            placements.replace(caller(), leaving.id(), new Placements.Replacement(workerId, reason, override));
        }
        goToRoster(leaving == null ? "added" : "replaced");
    }

    public String heading() {
        return leaving == null
                ? texts.of("addWorker")
                : texts.of("replaceWorker", accounts.profile(leaving.workerId()).label());
    }

    public Pager<Candidate> workers() {
        return workers;
    }
}
