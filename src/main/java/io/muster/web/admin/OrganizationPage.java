package io.muster.web.admin;

import io.muster.people.organization.Feature;
import io.muster.platform.Page;
import io.muster.platform.Paging;
import io.muster.platform.Remit;
import io.muster.platform.Right;
import io.muster.staffing.job.AffectedWorker;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.job.JobReader;
import io.muster.web.Fields;
import jakarta.inject.Inject;
import java.time.LocalDate;
import java.util.List;
import java.util.function.Function;

/** A page about one organization. It stays with the one that it was opened for, whatever another tab chooses. */
public abstract class OrganizationPage extends AdminPage {
    protected long organizationId;

    @Inject
    protected JobReader jobReader;

    @Override
    public void open() {
        Fields address = Fields.of(request());
        if (address.textOrNull("organization") != null) {
            currentOrganization.choose(address.id("organization"));
        }
        currentOrganization
                .withRight(right())
                .ifPresentOrElse(
                        id -> {
                            organizationId = id;
                            remit();
                            super.open();
                        },
                        () -> goTo("/admin/organizations"));
    }

    /** The address of a page about one of the organization's records, which opens whatever another tab has chosen. */
    public String addressOf(String page, long id) {
        return "/admin/" + page + "?organization=" + organizationId + "&id=" + id;
    }

    /** In the organization, or in one of its teams. */
    public boolean may(Right right) {
        return caller().mayInPartOf(right, organizationId);
    }

    public long organizationId() {
        return organizationId;
    }

    /** Whether to offer the role of that name. */
    protected boolean hasUseFor(String role) {
        return switch (role) {
            case "lead" -> uses(Feature.TEAMS);
            case "bookkeeper" -> uses(Feature.PAY) || uses(Feature.CLIENTS);
            default -> true;
        };
    }

    /** Refuses unless the caller has the page's right there. */
    protected Remit remit() {
        return caller().remit(right(), organizationId);
    }

    /** A list that is empty for whoever lacks the right. */
    protected <T> Pager<T> pagerWith(Right right, Function<Paging, Page<T>> list) {
        return pager(paging -> may(right) ? list.apply(paging) : new Page<>(List.of(), null));
    }

    protected LocalDate dateToday() {
        return currentOrganization.today(organizationId);
    }

    /** For the tag {@code m:affected}: those of the first 200 who are on this job. */
    public List<AffectedWorker> among(List<AffectedWorker> workers, JobDetails job) {
        return workers.stream()
                .limit(200)
                .filter(worker -> worker.jobId() == job.id())
                .toList();
    }
}
