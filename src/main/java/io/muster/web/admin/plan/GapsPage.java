package io.muster.web.admin.plan;

import com.google.common.collect.Maps;
import io.muster.platform.Page;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.Right;
import io.muster.platform.concurrent.Workload;
import io.muster.platform.http.Lane;
import io.muster.staffing.planning.BulkEdits;
import io.muster.staffing.planning.Gaps;
import io.muster.staffing.planning.PlanResult;
import io.muster.staffing.planning.Selections;
import io.muster.web.Form;
import io.muster.web.Formats;
import io.muster.web.admin.AdminView;
import io.muster.web.admin.OpenTo;
import io.muster.web.admin.Pager;
import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The jobs that lack people, and the invitation to those who could fill them. */
@Named
@ViewScoped
@AdminView("/admin/gaps")
@Lane(value = Workload.REPORTS, methods = "GET")
@Lane(Workload.MESSAGES)
@OpenTo(Right.PLAN)
public class GapsPage extends PeriodPage {
    static final class InviteForm extends Form {
        public String text = "";

        /** By job. */
        public Map<Long, Boolean> ticked = new HashMap<>();
    }

    final InviteForm form = new InviteForm();

    private List<PlanResult.LeftJob> left = List.of();
    private String tooMuch = "";

    @Inject
    Gaps gaps;

    @Inject
    Formats formats;

    private final Pager<Gaps.Gap> list = pager(paging -> {
        try {
            return gaps.list(caller(), organizationId, from(), to(), paging);
        } catch (Refusal refusal) {
            tooMuch = explained(refusal);
            return new Page<>(List.of(), null);
        }
    });

    public void inviteToTicked() {
        List<Long> ticked =
                List.copyOf(Maps.filterValues(form.ticked, Boolean.TRUE::equals).keySet());
        if (ticked.isEmpty()) {
            throw Refusal.of(RefusalCode.NOTHING_SELECTED);
        }
        invite(Selections.JobSelection.of(ticked));
    }

    /** Also those on further pages, so that each member gets one notice. */
    public void inviteAll() {
        invite(new Selections.JobSelection(null, from(), to()));
    }

    public boolean canInvite(Gaps.Gap gap) {
        return gap.candidates() > 0
                && (gap.invitedAt() == null || formats.isPast(gap.invitedAt().plus(Gaps.PAUSE)));
    }

    public Pager<Gaps.Gap> list() {
        return list;
    }

    public List<PlanResult.LeftJob> left() {
        return left;
    }

    public String tooMuch() {
        return tooMuch;
    }

    private void invite(Selections.JobSelection jobs) {
        Gaps.Invited invited = gaps.invite(caller(), organizationId, new BulkEdits.PlanStep(jobs, form.text));
        form.ticked.clear();
        left = invited.left().stream()
                .filter(one -> jobs.jobIds() != null || one.reason() != PlanResult.WhyLeft.NO_GAP)
                .toList();
        done(invited.recipients() == 0 ? texts.of("nobodyInvited") : texts.of("told", invited.recipients()));
    }
}
