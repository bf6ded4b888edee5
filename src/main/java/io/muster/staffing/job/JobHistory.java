package io.muster.staffing.job;

import io.muster.platform.Caller;
import io.muster.platform.Page;
import io.muster.platform.Paging;
import io.muster.platform.Right;
import io.muster.platform.Unit;
import io.muster.platform.text.Texts;
import io.muster.staffing.history.History;
import io.muster.staffing.history.HistoryEntry;
import jakarta.annotation.Priority;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;

/** Writes and shows the history of jobs. */
@ApplicationScoped
public class JobHistory {
    @Inject
    History history;

    @Inject
    JobReader jobReader;

    public Page<HistoryEntry> of(Caller caller, long jobId, Paging paging) {
        Unit unit = jobReader.unitOf(caller, jobId);
        caller.require(Right.READ, unit);
        return history.ofJob(jobId, paging).map(entry -> entry.seenBy(caller, unit));
    }

    void record(@Observes @Priority(JobEvent.Changed.RECORD) JobEvent.Changed event) {
        if (event.kind() == JobEvent.Kind.DELETED) {
            event.revisions().forEach(job -> history.forget(job.after().id()));
            return;
        }
        history.add(event.revisions().stream()
                .map(job -> new History.Note(
                        job.after().id(),
                        null,
                        event.actorId(),
                        Texts.slug(event.kind()),
                        job.before(),
                        job.after(),
                        null))
                .toList());
    }
}
