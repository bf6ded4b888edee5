package io.muster.staffing.job;

import com.google.common.base.Splitter;
import io.muster.people.qualification.Qualification;
import io.muster.people.qualification.Qualifications;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.db.Sql;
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
    Sql sql;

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
        if (sql
                .list(
                        "SELECT DISTINCT requires FROM job WHERE organization_id = ? AND ends_at > ? AND cancelled = FALSE",
                        row -> idsIn(row.text(0)),
                        deleting.organizationId(),
                        clock.instant())
                .stream()
                .anyMatch(ids -> ids.contains(deleting.id()))) {
            throw Refusal.of(RefusalCode.QUALIFICATION_IN_USE);
        }
    }
}
