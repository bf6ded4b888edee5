package io.muster.staffing.job;

import com.google.common.collect.ImmutableSetMultimap;
import com.google.common.collect.SetMultimap;
import com.google.common.collect.Sets;
import com.google.common.collect.TreeMultimap;
import io.muster.people.organization.Feature;
import io.muster.people.organization.Organizations;
import io.muster.platform.Paging;
import jakarta.annotation.Priority;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Which of a job's fields belong to a feature that an organization can switch off. */
@ApplicationScoped
public class JobFeatures {
    /** A value in one of these puts its feature in use. */
    private static final ImmutableSetMultimap<Feature, String> FIELDS = ImmutableSetMultimap.<Feature, String>builder()
            .putAll(Feature.PAY, "hourlyRate", "shiftRate", "pieceRate", "allowances", "overtime")
            .putAll(Feature.CLIENTS, "client")
            .putAll(Feature.CLIENTS, JobDraft.PRICES)
            .putAll(Feature.TEAMS, "teamId")
            .putAll(Feature.RULES, "requires", "minAge")
            .putAll(Feature.PERKS, "creditFactor")
            .build();

    /** These do no harm without a rate. */
    private static final Set<String> ABOUT_PAY =
            Set.of("currency", "pieceUnit", "breakMinutes", "paidTime", "roundingMinutes");

    @Inject
    Organizations organizations;

    @Inject
    JobReader jobs;

    @Inject
    Clock clock;

    /** Empty for a field that every organization has. */
    public static Optional<Feature> of(String field) {
        return ABOUT_PAY.contains(field)
                ? Optional.of(Feature.PAY)
                : FIELDS.inverse().get(field).stream().findAny();
    }

    static JobDraft within(List<Feature> features, JobDraft job) {
        return job.with(values -> {
            FIELDS.forEach((feature, field) ->
                    values.compute(field, (name, value) -> features.contains(feature) ? value : null));
            values.put("clientId", features.contains(Feature.CLIENTS) ? job.clientId() : null);
        });
    }

    static Set<Feature> usedBy(JobDraft job) {
        return JobField.all().stream()
                .filter(field -> field.valueIn(job) != null && !List.of().equals(field.valueIn(job)))
                .flatMap(field -> FIELDS.inverse().get(field.name()).stream())
                .collect(Collectors.toSet());
    }

    /** On every path. */
    void require(@Observes @Priority(JobEvent.Changed.RECORD) JobEvent.Changed event) {
        SetMultimap<Long, Feature> wanted = TreeMultimap.create();
        for (JobEvent.Revision revision : event.revisions()) {
            JobDetails before = revision.before();
            wanted.putAll(
                    revision.after().organizationId(),
                    Sets.difference(
                            usedBy(revision.after().draft()), before == null ? Set.of() : usedBy(before.draft())));
        }
        wanted.asMap().forEach(organizations::requireFeatures);
    }

    void keep(@Observes Feature.Ending ending) {
        var coming = new JobFilter(ending.organizationId(), LocalDate.now(clock).minusMonths(1), null, null);
        ending.refuseIf(
                ending.feature(),
                () -> Paging.all(page -> jobs.list(coming, page))
                        .anyMatch(job -> job.status() != JobStatus.CANCELLED
                                && !job.isOver(clock.instant())
                                && usedBy(job.draft()).contains(ending.feature())));
    }
}
