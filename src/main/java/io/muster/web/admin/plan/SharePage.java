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
import java.util.List;
import java.util.Optional;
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

    /** Without days, those of the next ten jobs that take people, or one day that has more. */
    @Override
    protected void prepare(Fields address) {
        Optional<LocalDate> from = address.date("from");
        List<LocalDate> next = from.isPresent()
                ? List.of()
                : jobReader.list(JobFilter.within(remit(), dateToday(), null), new Paging(50, null)).items().stream()
                        .filter(Announcements::takesPeople)
                        .map(JobDetails::date)
                        .sorted()
                        .toList();
        form.from = from.or(() -> next.stream().findFirst()).orElseGet(this::dateToday);
        form.to = address.date("to")
                .or(() -> address.text("days").equals("7")
                        ? Optional.of(form.from.plusDays(6))
                        : next.stream()
                                .filter(day -> next.lastIndexOf(day) < 10)
                                .reduce((earlier, later) -> later))
                .filter(last -> !last.isBefore(form.from))
                .orElse(form.from);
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
