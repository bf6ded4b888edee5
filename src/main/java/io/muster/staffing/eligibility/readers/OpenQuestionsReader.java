package io.muster.staffing.eligibility.readers;

import io.muster.platform.db.ReadModel;
import io.muster.platform.db.Sql;
import io.muster.staffing.eligibility.FactReader;
import io.muster.staffing.eligibility.OpenQuestions;
import io.muster.staffing.job.JobDetails;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

@ApplicationScoped
@ReadModel({"answer", "question"})
class OpenQuestionsReader implements FactReader {
    private record Answer(
            long organizationId,
            long id,
            String label,
            @Nullable Long accountId) {}

    @Inject
    Sql sql;

    @Override
    public Class<OpenQuestions> kind() {
        return OpenQuestions.class;
    }

    @Override
    public OpenQuestions read(Collection<JobDetails> jobs, Collection<Long> workerIds) {
        var found = new TreeMap<Long, OpenQuestions.Asked>();
        for (Answer row : sql.list(
                Answer.class,
                "SELECT q.organization_id, q.id, q.label, a.account_id FROM question q LEFT JOIN answer a ON a.question_id = q.id AND a.account_id IN (?) WHERE q.organization_id IN (?) AND q.required = TRUE",
                workerIds,
                FactReader.organizationsOf(jobs))) {
            OpenQuestions.Asked asked = found.computeIfAbsent(
                    row.id(), id -> new OpenQuestions.Asked(row.organizationId(), id, row.label(), new HashSet<>()));
            if (row.accountId() != null) {
                asked.answeredBy().add(row.accountId());
            }
        }
        return new OpenQuestions(List.copyOf(found.values()));
    }
}
