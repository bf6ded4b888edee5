package io.muster.staffing.job;

import io.muster.platform.Caller;
import io.muster.platform.Precondition;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.Right;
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
import java.util.function.Supplier;
import tools.jackson.databind.node.ObjectNode;

/** Jobs by the key that another system has for them. */
@ApplicationScoped
public class KeyedJobs {
    private static final UniqueKey KEY = new UniqueKey("job", "job_external_id");

    /** What a job is read with, and is not given. */
    private static final List<String> READ_ONLY =
            List.of("id", "date", "status", "remaining", "seriesId", "seedHash", "seed", "externalId", "affected");

    @Inject
    JobClients clients;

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
        caller.require(Right.ORGANIZE, organizationId);
        return jobReader.get(idOf(organizationId, key).orElseThrow(() -> Refusal.notFound("job with the key", key)));
    }

    /** Makes the job, or edits it to be as the fields say. A field that is left out is cleared only if the last put had set it. Safe to repeat, also at the same moment. */
    public Saved<JobDetails> put(Caller caller, long organizationId, String key, ObjectNode fields) {
        caller.require(Right.ORGANIZE, organizationId);
        newJobs.requireMayCreate(caller, organizationId);
        ExternalIds.check(key);
        ObjectNode given = fields.deepCopy().remove(READ_ONLY);
        JobDraft draft = Json.bind(
                given.hasNonNull("organizationId") ? given : given.put("organizationId", organizationId),
                JobDraft.class);
        // A generated client sends null, or an empty list, for all that it was not told.
        given.removeIf(value -> value.isNull() || (value.isArray() && value.isEmpty()));
        newJobs.check(draft);
        if (draft.organizationId() != organizationId) {
            throw Refusal.invalid("organizationId", "must be that of the path, or be left out");
        }
        try {
            return store(caller, key, draft, given);
        } catch (StoreFailure failure) {
            if (!KEY.violatedIn(failure)) {
                throw failure;
            }
            // Another request has just made it.
            return store(caller, key, draft, given);
        }
    }

    private Saved<JobDetails> store(Caller caller, String key, JobDraft draft, ObjectNode given) {
        Supplier<Saved<JobDetails>> work = () -> idOf(draft.organizationId(), key)
                .map(id -> new Saved<>(edit(caller, id, given.deepCopy()), false))
                .orElseGet(() -> {
                    if (caller.precondition() != Precondition.NONE) {
                        throw Refusal.of(RefusalCode.PRECONDITION_FAILED);
                    }
                    requirements.check(draft);
                    draft.requireDrawAhead(clock.instant());
                    JobDetails made = caller.dryRun()
                            ? newJobs.preview(draft)
                            : newJobs.add(caller, List.of(new Job(clients.resolve(draft), key, given.propertyNames())))
                                    .get(0);
                    return new Saved<>(made, !caller.dryRun());
                });
        return caller.dryRun() ? transactions.rehearse(work) : transactions.call(work);
    }

    /** Without a difference it also accepts a cancelled job, so that a nightly run does not fail on it. */
    private JobDetails edit(Caller caller, long id, ObjectNode changes) {
        JobBatch batch = jobs.lock(caller, List.of(id));
        JobDetails stored = batch.jobs().get(0);
        caller.precondition().require(stored);
        // A job without a closing time is read with its start there.
        if (stored.draft().closesAt() == null
                && stored.closesAt().equals(Json.bind(changes, JobDraft.class).closesAt())) {
            changes.remove("closesAt");
        }
        batch.sync(id, changes.propertyNames()).stream()
                .filter(field -> !changes.has(field) && !(field.equals("client") && changes.has("clientId")))
                .toList()
                .forEach(changes::putNull);
        JobDraft wanted = stored.draft().edited(changes, clock.instant());
        newJobs.check(wanted);
        if (stored.draft()
                .equals(newJobs.preview(clients.resolve(stored.draft(), wanted, changes))
                        .draft())) {
            return stored;
        }
        batch.edit(id, changes, false);
        return batch.finish().only();
    }

    private Optional<Long> idOf(long organizationId, String key) {
        return sql
                .numbers("SELECT id FROM job WHERE external_id = ? AND organization_id = ?", key, organizationId)
                .stream()
                .findAny();
    }
}
