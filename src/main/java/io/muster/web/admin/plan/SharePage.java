package io.muster.web.admin.plan;

import io.muster.notification.notice.Announcements;
import io.muster.platform.Paging;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.Right;
import io.muster.platform.concurrent.Workload;
import io.muster.platform.http.Lane;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.job.JobFilter;
import io.muster.web.Fields;
import io.muster.web.Form;
import io.muster.web.admin.AdminView;
import io.muster.web.admin.OpenTo;
import io.muster.web.admin.OrganizationPage;
import jakarta.faces.application.FacesMessage;
import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import jakarta.validation.constraints.NotNull;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/** The link to the organization's page, and some days' jobs as a text and a picture for a chat group. */
@Named
@ViewScoped
@AdminView("/admin/share")
@Lane(value = Workload.REPORTS, methods = "GET")
@OpenTo(Right.READ)
public class SharePage extends OrganizationPage {
    static final class DaysForm extends Form {
        @NotNull
        public LocalDate from = LocalDate.EPOCH;

        @NotNull
        public LocalDate to = LocalDate.EPOCH;
    }

    final DaysForm form = new DaysForm();

    private Announcements.@Nullable Announcement announcement;

    @Inject
    Announcements announcements;

    /** Without days, the next that has a free place. */
    @Override
    protected void prepare(Fields address) {
        form.from = address.date("from")
                .orElseGet(() ->
                        jobReader
                                .list(JobFilter.within(remit(), dateToday(), null), new Paging(50, null))
                                .items()
                                .stream()
                                .filter(Announcements::takesPeople)
                                .map(JobDetails::date)
                                .findFirst()
                                .orElseGet(this::dateToday));
        form.to = address.date("to").filter(last -> !last.isBefore(form.from)).orElse(form.from);
        try {
            announcement = announcements.of(caller(), organizationId, form.from, form.to, visit.language());
        } catch (Refusal refusal) {
            if (!refusal.is(RefusalCode.TOO_MANY_JOBS)) {
                throw refusal;
            }
            say(FacesMessage.SEVERITY_ERROR, sentenceFor(refusal));
        }
    }

    /** The days go into the address, so that Back returns to them. */
    public void show() {
        goTo("/admin/share?organization=" + organizationId + "&from=" + form.from + "&to=" + form.to);
    }

    public Announcements.@Nullable Announcement announcement() {
        return announcement;
    }
}
