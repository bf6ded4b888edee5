package io.muster.staffing.eligibility;

import io.muster.platform.Refusal;
import io.muster.staffing.job.JobDetails;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Each qualification that the job requires must be valid on the day that the shift ends. */
final class Qualified implements Rule {

    @Override
    public Optional<Refusal> objection(JobDetails job, long workerId, Facts facts) {
        if (job.requires().isEmpty()) {
            return Optional.empty();
        }
        Map<Long, Certificates.Holders> all = facts.get(Certificates.class).byQualification();
        LocalDate day = job.lastDay();
        var lacking = new LinkedHashMap<Long, Certificates.Holders>();
        for (long id : job.requires()) {
            Certificates.Holders holders = all.get(id);
            if (holders != null
                    && holders.validUntil()
                            .getOrDefault(workerId, LocalDate.MIN)
                            .isBefore(day)) {
                lacking.put(id, holders);
            }
        }
        return lacking.entrySet().stream().findFirst().flatMap(first -> {
            var told = new HashMap<String, Object>(Map.of(
                    "qualificationId",
                    first.getKey(),
                    "qualification",
                    first.getValue().name(),
                    "neededOn",
                    day));
            Optional.ofNullable(first.getValue().validUntil().get(workerId))
                    .ifPresent(end -> told.put("validUntil", end));
            if (lacking.size() > 1) {
                told.put("qualificationIds", List.copyOf(lacking.keySet()));
                told.put(
                        "alsoNeeded",
                        lacking.values().stream()
                                .skip(1)
                                .map(Certificates.Holders::name)
                                .collect(Collectors.joining(", ")));
            }
            return OverridableRule.QUALIFICATION.objection(told);
        });
    }
}
