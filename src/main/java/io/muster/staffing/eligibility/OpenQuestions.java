package io.muster.staffing.eligibility;

import java.util.List;
import java.util.Set;

/** The required questions of the jobs' organizations, oldest first. */
public record OpenQuestions(List<Asked> all) {

    /** A question, and those of the workers who have answered it. */
    public record Asked(long organizationId, long id, String label, Set<Long> answeredBy) {}
}
