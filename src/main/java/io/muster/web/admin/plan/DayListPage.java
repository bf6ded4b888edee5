package io.muster.web.admin.plan;

import static java.util.Objects.requireNonNull;

import io.muster.attendance.roster.DayLists;
import io.muster.people.member.Question;
import io.muster.people.organization.Feature;
import io.muster.platform.Right;
import io.muster.platform.concurrent.Workload;
import io.muster.platform.http.Lane;
import io.muster.web.admin.AdminView;
import io.muster.web.admin.OpenTo;
import io.muster.web.admin.PartOf;
import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import org.jspecify.annotations.Nullable;

/** Who works on a day, for the insurer, and who has been added since the list was taken. */
@Named
@ViewScoped
@AdminView("/admin/day-list")
@PartOf(Feature.RULES)
@OpenTo(Right.MEMBERS)
@Lane(value = Workload.REPORTS, methods = "GET")
public class DayListPage extends PeriodPage {

    private DayLists.@Nullable DayList list;
    private boolean mayTake;

    @Inject
    DayLists lists;

    @Override
    protected void refresh() {
        mayTake = lists.mayTake(caller(), organizationId);
        list = lists.of(caller(), organizationId, from());
    }

    public void take() {
        done(texts.of("listTaken", lists.take(caller(), organizationId, from()).count()));
    }

    @Override
    public int days() {
        return 1;
    }

    public DayLists.DayList list() {
        return requireNonNull(list);
    }

    public boolean mayTake() {
        return mayTake;
    }

    public long added() {
        return list().items().stream().filter(row -> row.taking() == null).count();
    }

    public String answerOf(DayLists.DayListRow row, Question question) {
        return row.answers().getOrDefault(String.valueOf(question.id()), "");
    }

    public String download() {
        return "/admin/download?organization=" + organizationId + "&day=" + from();
    }
}
