package io.muster.web.admin;

import io.muster.people.joining.JoinLinks;
import io.muster.people.member.Members;
import io.muster.platform.Paging;
import io.muster.platform.Right;
import io.muster.staffing.job.JobReader;
import io.muster.web.Visit;
import jakarta.enterprise.context.RequestScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import org.jspecify.annotations.Nullable;

/** Leads from an empty installation to an organization, a job and a way in for workers. */
@Named
@RequestScoped
public class FirstSteps {
    /** In their order. */
    public enum SetupStep {
        ORGANIZATION,
        JOB,
        JOIN_LINK,
        NONE
    }

    @Inject
    Visit visit;

    @Inject
    CurrentOrganization currentOrganization;

    @Inject
    JobReader jobs;

    @Inject
    Members members;

    @Inject
    JoinLinks links;

    private @Nullable SetupStep next;

    public SetupStep next() {
        if (next == null) {
            next = currentOrganization.organizationId().map(this::nextFor).orElse(SetupStep.ORGANIZATION);
        }
        return next;
    }

    private SetupStep nextFor(long organizationId) {
        if (!visit.caller().may(Right.ORGANIZE, organizationId)) {
            return SetupStep.NONE;
        } else if (jobs.lastOf(organizationId).isEmpty()) {
            return SetupStep.JOB;
        }
        return visit.organization().openJoining()
                        || members.anyWorker(visit.caller(), organizationId)
                        || !links.list(visit.caller(), organizationId, new Paging(1, null))
                                .items()
                                .isEmpty()
                ? SetupStep.NONE
                : SetupStep.JOIN_LINK;
    }
}
