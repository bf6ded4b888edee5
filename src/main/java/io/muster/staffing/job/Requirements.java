package io.muster.staffing.job;

import com.google.common.base.Splitter;
import io.muster.people.qualification.Qualification;
import io.muster.people.qualification.Qualifications;
import io.muster.people.team.Teams;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.db.Entities;
import jakarta.annotation.Priority;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.time.Clock;
import java.util.List;

/** Keeps a job's team and qualifications among its organization's. A past job may name a deleted qualification, which then bars nobody. */
@ApplicationScoped
class Requirements {

    @Inject
    Teams teams;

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
        checkTeam(draft);
        checkQualifications(draft);
    }

    void checkTeam(JobDraft draft) {
        if (draft.teamId() != null) {
            teams.check(draft.organizationId(), draft.teamId());
        }
    }

    void checkQualifications(JobDraft draft) {
        if (!draft.requiredIds().isEmpty()
                && !qualifications.of(draft.organizationId()).stream()
                        .map(Qualification::id)
                        .toList()
                        .containsAll(draft.requiredIds())) {
            throw Refusal.invalid("requires", "must be ids of the organization's qualifications");
        }
    }

    void keepTeam(@Observes @Priority(0) Teams.Deleting deleting) {
        if (!entities.query("SELECT j.id FROM Job j WHERE j.teamId = :team", Long.class)
                .setParameter("team", deleting.teamId())
                .setMaxResults(1)
                .getResultList()
                .isEmpty()) {
            throw Refusal.of(RefusalCode.TEAM_IN_USE);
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
