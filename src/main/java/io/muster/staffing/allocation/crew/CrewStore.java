package io.muster.staffing.allocation.crew;

import static java.util.Objects.requireNonNull;

import io.muster.platform.Paging;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.config.Settings;
import io.muster.platform.db.Row;
import io.muster.platform.db.Sql;
import io.muster.platform.privacy.Erasure;
import io.muster.staffing.job.JobEvent;
import io.muster.staffing.signup.SignUpCodes;
import io.muster.staffing.signup.SignUpStatus;
import jakarta.annotation.Priority;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The tables of crews. Checks no rights. A write needs the job's lock. */
@ApplicationScoped
class CrewStore {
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

    Set<Long> gathering(long jobId, Set<Long> accountIds) {
        return Set.copyOf(sql.numbers(
                "SELECT m.account_id FROM crew_member m JOIN crew c ON c.id = m.crew_id WHERE m.account_id IN (?) AND c.job_id = ? AND c.signed_up = FALSE",
                accountIds,
                jobId));
    }

    CrewDetails add(long jobId, long leaderId) {
        long id = sql.insertForIds("crew (job_id, leader_id, signed_up)", List.of(List.of(jobId, leaderId, false)))
                .get(0);
        return addMember(id, leaderId);
    }

    CrewDetails addMember(long id, long accountId) {
        sql.update("INSERT INTO crew_member (crew_id, account_id) VALUES (?, ?)", id, accountId);
        return get(id);
    }

    void removeMember(long id, long accountId) {
        sql.update("DELETE FROM crew_member WHERE crew_id = ? AND account_id = ?", id, accountId);
    }

    void remove(long id) {
        sql.update("DELETE FROM crew WHERE id = ?", id);
    }

    void markAsSignedUp(long id) {
        sql.update("UPDATE crew SET signed_up = TRUE WHERE id = ?", id);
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
        return sql.list("""
                SELECT c.id, c.job_id, c.leader_id, c.signed_up, a.id AS member_id, a.name, s.status
                FROM crew c JOIN crew_member m ON m.crew_id = c.id JOIN account a ON a.id = m.account_id
                LEFT JOIN sign_up s ON s.job_id = c.job_id AND s.worker_id = a.id AND s.crew_id = c.id
                WHERE\s""" + where + " ORDER BY c.id DESC, a.id", Function.identity(), argument).stream()
                .collect(Collectors.groupingBy(row -> row.number(0), LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(this::read)
                .toList();
    }

    private CrewDetails read(List<Row> rows) {
        Row crew = rows.get(0);
        String token = codes.of(SignUpCodes.Use.CREW, crew.number(0));
        return new CrewDetails(
                crew.number(0),
                crew.number(1),
                crew.number(2),
                token,
                settings.publicUrl() + CrewDetails.pathOf(token),
                crew.flag(3),
                rows.stream()
                        .map(row -> new CrewDetails.CrewMember(
                                row.number(4), row.text(5), row.isNull(6) ? null : SignUpStatus.valueOf(row.text(6))))
                        .toList());
    }
}
