package io.muster.staffing.job;

import io.muster.platform.Caller;
import io.muster.platform.Refusal;
import io.muster.platform.Saved;
import io.muster.platform.StoreFailure;
import io.muster.platform.Transactions;
import io.muster.platform.db.Sql;
import io.muster.platform.db.UniqueKey;
import io.muster.platform.json.Json;
import io.muster.platform.text.ExternalIds;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import tools.jackson.databind.node.ObjectNode;

/** Jobs by the key that another system has for them. */
@ApplicationScoped
public class KeyedJobs {
    private static final UniqueKey KEY = new UniqueKey("job", "job_external_id");

    @Inject
    NewJobs newJobs;

    @Inject
    Jobs jobs;

    @Inject
    JobReader jobReader;

    @Inject
    Requirements requirements;

    @Inject
    Transactions transactions;

    @Inject
    Sql sql;

    @Inject
    Clock clock;

    public JobDetails get(Caller caller, long organizationId, String key) {
        caller.requireCoordinatorOf(organizationId);
        return jobReader.get(idOf(organizationId, key).orElseThrow(() -> Refusal.notFound("job with the key", key)));
    }

    /** Makes the job, or edits it to be as the fields say. A field that is left out is cleared. Safe to repeat, also at the same moment. */
    public Saved<JobDetails> put(Caller caller, long organizationId, String key, ObjectNode fields) {
        newJobs.requireMayCreate(caller, organizationId);
        ExternalIds.check(key);
        JobDraft draft = Json.bind(
                fields.hasNonNull("organizationId") ? fields : fields.deepCopy().put("organizationId", organizationId),
                JobDraft.class);
        newJobs.check(draft);
        if (draft.organizationId() != organizationId) {
            throw Refusal.invalid("organizationId", "must be that of the path, or be left out");
        }
        try {
            return store(caller, key, draft);
        } catch (StoreFailure failure) {
            if (!KEY.violatedIn(failure)) {
                throw failure;
            }
            // Another request has just made it.
            return store(caller, key, draft);
        }
    }

    private Saved<JobDetails> store(Caller caller, String key, JobDraft draft) {
        return transactions.call(() -> idOf(draft.organizationId(), key)
                .map(id -> new Saved<>(edit(caller, id, draft), false))
                .orElseGet(() -> {
                    requirements.check(draft);
                    draft.requireDrawAhead(clock.instant());
                    return new Saved<>(
                            newJobs.add(caller, List.of(new Job(draft, key))).get(0), true);
                }));
    }

    /** Without a difference it also accepts a cancelled job, so that a nightly run does not fail on it. */
    private JobDetails edit(Caller caller, long id, JobDraft draft) {
        JobBatch batch = jobs.lock(caller.accountId(), List.of(id));
        JobDetails stored = batch.jobs().get(0);
        if (stored.draft().equals(newJobs.preview(draft).draft())) {
            return stored;
        }
        batch.edit(id, Json.tree(draft), false);
        return batch.finish().get(0);
    }

    private Optional<Long> idOf(long organizationId, String key) {
        return sql
                .numbers("SELECT id FROM job WHERE external_id = ? AND organization_id = ?", key, organizationId)
                .stream()
                .findAny();
    }
}
