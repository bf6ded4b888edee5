package io.muster.staffing.job;

import com.google.common.base.Splitter;
import io.muster.people.qualification.Qualification;
import io.muster.people.qualification.Qualifications;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.db.Entities;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.time.Clock;
import java.util.List;

/** Keeps what jobs require within their organization's qualifications. A past job may name a deleted one, which then bars nobody. */
@ApplicationScoped
class Requirements {

    @Inject
    Qualifications qualifications;

    @Inject
    Entities entities;

    @Inject
    Clock clock;

    static List<Long> idsIn(String column) {
        return column.isEmpty()
                ? List.of()
                : Splitter.on(',').splitToStream(column).map(Long::valueOf).toList();
    }

    void check(JobDraft draft) {
        if (!draft.requiredIds().isEmpty()
                && !qualifications.of(draft.organizationId()).stream()
                        .map(Qualification::id)
                        .toList()
                        .containsAll(draft.requiredIds())) {
            throw Refusal.invalid("requires", "must be ids of the organization's qualifications");
        }
    }

    void keep(@Observes Qualifications.Deleting deleting) {
        if (entities.query(
                        "SELECT DISTINCT j.requires FROM Job j WHERE j.organizationId = :organization AND j.endsAt > :now AND j.cancelled = FALSE",
                        String.class)
                .setParameter("organization", deleting.organizationId())
                .setParameter("now", clock.instant())
                .getResultStream()
                .anyMatch(required -> idsIn(required).contains(deleting.id()))) {
            throw Refusal.of(RefusalCode.QUALIFICATION_IN_USE);
        }
    }
}
