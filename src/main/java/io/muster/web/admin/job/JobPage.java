package io.muster.web.admin.job;

import static java.util.Objects.requireNonNull;

import io.muster.staffing.job.JobDetails;
import io.muster.staffing.job.JobReader;
import io.muster.web.Fields;
import io.muster.web.Formats;
import io.muster.web.admin.AdminPage;
import io.muster.web.admin.CurrentOrganization;
import jakarta.inject.Inject;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/** A page about one job, for its coordinators. */
public abstract class JobPage extends AdminPage {
    long jobId;
    private @Nullable JobDetails job;

    @Inject
    Formats formats;

    @Inject
    JobReader jobReader;

    @Inject
    CurrentOrganization currentOrganization;

    public JobDetails job() {
        return requireNonNull(job);
    }

    public boolean coordinating() {
        return caller().coordinates(job().organizationId());
    }

    @Override
    protected void prepare(Fields address) {
        jobId = jobIdIn(address);
        long organizationId = jobReader.organizationOf(caller(), jobId);
        requireRight(organizationId);
        if (caller().coordinates(organizationId)) {
            currentOrganization.choose(organizationId);
        }
    }

    long jobIdIn(Fields address) {
        return address.id("id");
    }

    @Override
    protected void refresh() {
        readJob();
        super.refresh();
    }

    void readJob() {
        job = jobReader.get(jobId);
        requireRight(job.organizationId());
    }

    void requireRight(long organizationId) {
        caller().requireCoordinatorOf(organizationId);
    }

    ZoneId zone() {
        return ZoneId.of(job().timeZone());
    }

    void goToRoster(String note) {
        doneAt("/admin/job?id=" + jobId, note);
    }
}
