package io.muster.staffing.eligibility.readers;

import io.muster.platform.db.Row;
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
import java.util.function.Function;

@ApplicationScoped
class OpenQuestionsReader implements FactReader {

    @Inject
    Sql sql;

    @Override
    public Class<OpenQuestions> kind() {
        return OpenQuestions.class;
    }

    @Override
    public OpenQuestions read(Collection<JobDetails> jobs, Collection<Long> workerIds) {
        var found = new TreeMap<Long, OpenQuestions.Asked>();
        for (Row row : sql.list(
                "SELECT q.organization_id, q.id, q.label, a.account_id FROM question q LEFT JOIN answer a ON a.question_id = q.id AND a.account_id IN (?) WHERE q.organization_id IN (?) AND q.required = TRUE",
                Function.identity(),
                workerIds,
                FactReader.organizationsOf(jobs))) {
            OpenQuestions.Asked asked = found.computeIfAbsent(
                    row.number(1), id -> new OpenQuestions.Asked(row.number(0), id, row.text(2), new HashSet<>()));
            if (!row.isNull(3)) {
                asked.answeredBy().add(row.number(3));
            }
        }
        return new OpenQuestions(List.copyOf(found.values()));
    }
}
