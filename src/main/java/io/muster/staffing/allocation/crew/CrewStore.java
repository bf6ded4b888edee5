package io.muster.staffing.allocation.crew;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableSetMultimap;
import com.google.common.collect.SetMultimap;
import io.muster.people.member.Merging;
import io.muster.platform.Paging;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.config.Settings;
import io.muster.platform.db.ReadModel;
import io.muster.platform.db.Sql;
import io.muster.platform.privacy.Erasure;
import io.muster.staffing.job.JobEvent;
import io.muster.staffing.signup.SignUpCodes;
import io.muster.staffing.signup.SignUpStatus;
import jakarta.annotation.Priority;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads crews with their members' names and states, and follows what happens in other rooms. Checks no rights. */
@ApplicationScoped
@ReadModel({"account", "sign_up"})
class CrewStore {
    private record MemberRow(
            long id,
            long jobId,
            long leaderId,
            boolean signedUp,
            long memberId,
            String name,
            @Nullable SignUpStatus status) {}

    @Inject
    SignUpCodes codes;

    @Inject
    Settings settings;

    @Inject
    Sql sql;

    Optional<CrewDetails> find(long id) {
        return select("c.id = ?", id).stream().findAny();
    }

    CrewDetails get(long id) {
        return find(id).orElseThrow(() -> Refusal.notFound("crew", id));
    }

    /** Newest first. */
    List<CrewDetails> ofMember(long accountId, Paging paging) {
        return select(
                "c.id IN (?)",
                sql.numbers(
                        "SELECT crew_id FROM crew_member WHERE account_id = ? AND crew_id < ? ORDER BY crew_id DESC LIMIT ?",
                        accountId,
                        paging.beforeId(),
                        paging.fetchSize()));
    }

    /** The one on this job that the account is in, and that has yet to sign up. */
    Optional<CrewDetails> forming(long jobId, long accountId) {
        return sql
                .numbers(
                        "SELECT c.id FROM crew_member m JOIN crew c ON c.id = m.crew_id WHERE m.account_id = ? AND c.job_id = ? AND c.signed_up = FALSE",
                        accountId,
                        jobId)
                .stream()
                .findAny()
                .map(this::get);
    }

    SetMultimap<Long, Long> gathering(Collection<Long> jobIds, Set<Long> accountIds) {
        record Gathering(long jobId, long accountId) {}
        return sql
                .list(
                        Gathering.class,
                        "SELECT c.job_id, m.account_id FROM crew_member m JOIN crew c ON c.id = m.crew_id WHERE m.account_id IN (?) AND c.job_id IN (?) AND c.signed_up = FALSE",
                        accountIds,
                        jobIds)
                .stream()
                .collect(ImmutableSetMultimap.toImmutableSetMultimap(Gathering::jobId, Gathering::accountId));
    }

    /** In a draw everybody has the same chance, which a crew would not. */
    void keepOutOfBallots(@Observes @Priority(JobEvent.Changed.RECORD) JobEvent.Changed event) {
        for (JobEvent.Revision edit : event.edits()) {
            if (edit.after().awaitsDraw()
                    && !requireNonNull(edit.before()).awaitsDraw()
                    && sql.exists(
                            "SELECT id FROM sign_up WHERE status = 'WAITLISTED' AND job_id = ? AND crew_id IS NOT NULL LIMIT 1",
                            edit.after().id())) {
                throw Refusal.of(RefusalCode.CREW_WAITS);
            }
        }
    }

    void erase(@Observes Erasure erased) {
        sql.update(
                "DELETE FROM crew WHERE id IN (?) AND leader_id = ? AND signed_up = FALSE",
                sql.numbers("SELECT crew_id FROM crew_member WHERE account_id = ?", erased.accountId()),
                erased.accountId());
        sql.update("DELETE FROM crew_member WHERE account_id = ?", erased.accountId());
    }

    private List<CrewDetails> select(String where, Object argument) {
        return sql.list(MemberRow.class, """
                SELECT c.id, c.job_id, c.leader_id, c.signed_up, a.id AS member_id, a.name, s.status
                FROM crew c JOIN crew_member m ON m.crew_id = c.id JOIN account a ON a.id = m.account_id
                LEFT JOIN sign_up s ON s.job_id = c.job_id AND s.worker_id = a.id AND s.crew_id = c.id
                WHERE\s""" + where + " ORDER BY c.id DESC, a.id", argument).stream()
                .collect(Collectors.groupingBy(MemberRow::id, LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(this::read)
                .toList();
    }

    private CrewDetails read(List<MemberRow> rows) {
        MemberRow crew = rows.get(0);
        String token = codes.of(SignUpCodes.Use.CREW, crew.id());
        return new CrewDetails(
                crew.id(),
                crew.jobId(),
                crew.leaderId(),
                token,
                settings.publicUrl() + CrewDetails.pathOf(token),
                crew.signedUp(),
                rows.stream()
                        .map(row -> new CrewDetails.CrewMember(row.memberId(), row.name(), row.status()))
                        .toList());
    }

    /** Where both are in one crew, the twin's erasure takes them out. */
    void move(@Observes Merging merging) {
        List<Long> crewIds =
                new ArrayList<>(sql.numbers("SELECT crew_id FROM crew_member WHERE account_id = ?", merging.twinId()));
        sql.update(
                "UPDATE crew SET leader_id = ?, version = version + 1 WHERE id IN (?) AND leader_id = ?",
                merging.keptId(),
                crewIds,
                merging.twinId());
        crewIds.removeAll(sql.numbers("SELECT crew_id FROM crew_member WHERE account_id = ?", merging.keptId()));
        sql.update(
                "UPDATE crew_member SET account_id = ? WHERE account_id = ? AND crew_id IN (?)",
                merging.keptId(),
                merging.twinId(),
                crewIds);
    }
}
