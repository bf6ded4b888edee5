package io.muster.web.admin.job;

import static java.util.Objects.requireNonNull;

import io.muster.platform.Right;
import io.muster.platform.Unit;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.job.JobReader;
import io.muster.web.Fields;
import io.muster.web.Formats;
import io.muster.web.admin.AdminPage;
import jakarta.inject.Inject;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/** A page about one job, for the staff whose right covers it. */
public abstract class JobPage extends AdminPage {
    long jobId;
    private @Nullable JobDetails job;

    @Inject
    Formats formats;

    @Inject
    JobReader jobReader;

    public JobDetails job() {
        return requireNonNull(job);
    }

    /** On this job. */
    public boolean may(Right right) {
        return caller().may(right, job().unit());
    }

    @Override
    protected void prepare(Fields address) {
        jobId = jobIdIn(address);
        Unit unit = jobReader.unitOf(caller(), jobId);
        caller().require(right(), unit);
        if (caller().may(Right.READ, unit)) {
            currentOrganization.choose(unit.organizationId());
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
        job = jobReader.get(jobId).seenBy(caller());
        caller().require(right(), job.unit());
    }

    ZoneId zone() {
        return ZoneId.of(job().timeZone());
    }

    void goToRoster(String note) {
        doneAt("/admin/job?id=" + jobId, note);
    }
}
