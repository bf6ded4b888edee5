package io.muster.staffing.eligibility;

import io.muster.platform.Refusal;
import io.muster.staffing.job.JobDetails;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** The organization's required questions must have their answers. */
final class QuestionsAnswered implements Rule {

    @Override
    public Optional<Refusal> objection(JobDetails job, long workerId, Facts facts) {
        if (!facts.get(Standings.class).employer(job.organizationId()).asksQuestions()) {
            return Optional.empty();
        }
        List<OpenQuestions.Asked> open = facts.get(OpenQuestions.class).all().stream()
                .filter(asked -> asked.organizationId() == job.organizationId()
                        && !asked.answeredBy().contains(workerId))
                .toList();
        return open.isEmpty()
                ? Optional.empty()
                : OverridableRule.QUESTIONS.objection(Map.of(
                        "questionIds",
                        open.stream().map(OpenQuestions.Asked::id).toList(),
                        "questions",
                        open.stream().map(OpenQuestions.Asked::label).collect(Collectors.joining(", "))));
    }
}
