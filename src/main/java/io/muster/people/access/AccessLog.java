package io.muster.people.access;

import io.muster.platform.Caller;
import io.muster.platform.Page;
import io.muster.platform.Paging;
import io.muster.platform.Refusal;
import io.muster.platform.Right;
import io.muster.platform.Starting;
import io.muster.platform.Transactions;
import io.muster.platform.db.Housekeeping;
import io.muster.platform.db.ReadModel;
import io.muster.platform.db.Sql;
import io.muster.platform.privacy.DataExport;
import io.muster.platform.privacy.Erasure;
import io.muster.platform.sheet.Sheet;
import io.muster.platform.text.Texts;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** Only appends. An entry has ids and no names, so it needs no rewriting when somebody is erased. */
@ApplicationScoped
@ReadModel({"coordinator", "member", "team_member"})
public class AccessLog {
    private static final Duration KEPT = Duration.ofDays(730);
    private static final String SELECT =
            "SELECT id, created_at AS at, organization_id, actor_id, token_id, action, subject_id, detail FROM access_log WHERE ";

    /**
     * One access.
     *
     * @param organizationId null for what concerns no organization
     * @param actorId null for Muster itself
     * @param tokenId the login or API token that was used
     * @param subjectId the account that it was about, if it was about one
     */
    public record Access(
            long id,
            Instant at,
            @Nullable Long organizationId,
            @Nullable Long actorId,
            @Nullable Long tokenId,
            String action,
            @Nullable Long subjectId,
            String detail) {}

    /** Each narrows the list. {@code accountId} is the actor or the subject. */
    public record Filter(@Nullable String action, @Nullable Long accountId) {}

    @Inject
    Transactions transactions;

    @Inject
    Sql sql;

    @Inject
    Clock clock;

    /** In the current transaction. Outside one, call it before the data leaves, so that nothing leaves unrecorded. */
    public void add(
            Caller actor, @Nullable Long organizationId, AccessAction action, @Nullable Long subjectId, String detail) {
        write(List.of(rowOf(actor, organizationId, action, subjectId, detail)));
    }

    public void addAboutEach(Caller actor, long organizationId, AccessAction action, List<Long> subjectIds) {
        write(subjectIds.stream()
                .map(id -> rowOf(actor, organizationId, action, id, ""))
                .toList());
    }

    /** About an account, in the log of each organization whose staff it is on. */
    public void addForStaff(Caller actor, AccessAction action, long accountId, String detail) {
        List<Long> staffed = sql.numbers(
                "SELECT organization_id FROM coordinator WHERE account_id = ? UNION SELECT organization_id FROM member WHERE account_id = ? AND role <> 'WORKER'"
                        + " UNION SELECT organization_id FROM team_member WHERE account_id = ? AND role <> 'MEMBER'",
                accountId,
                accountId,
                accountId);
        write(
                staffed.isEmpty()
                        ? List.of(rowOf(actor, null, action, accountId, detail))
                        : staffed.stream()
                                .map(id -> rowOf(actor, id, action, accountId, detail))
                                .toList());
    }

    /** Returns the sheet. */
    public Sheet exported(Caller actor, long organizationId, Sheet sheet) {
        add(actor, organizationId, AccessAction.EXPORT, null, sheet.title());
        return sheet;
    }

    /** Newest first. */
    public Page<Access> of(Caller caller, long organizationId, Filter filter, Paging paging) {
        caller.require(Right.ORGANIZE, organizationId);
        return list("organization_id = " + organizationId, filter, paging);
    }

    /** Of every organization, and of none. */
    public Page<Access> all(Caller caller, Filter filter, Paging paging) {
        caller.requireAdministrator();
        return list("TRUE", filter, paging);
    }

    private Page<Access> list(String where, Filter filter, Paging paging) {
        String narrowed = where
                + Optional.ofNullable(filter.action())
                        .map(action -> " AND action = '" + known(action).slug() + "'")
                        .orElse("")
                + Optional.ofNullable(filter.accountId())
                        .map(id -> " AND (actor_id = " + id + " OR subject_id = " + id + ")")
                        .orElse("");
        return paging.byId(
                sql.list(
                        Access.class,
                        SELECT + narrowed + " AND id < ? ORDER BY id DESC LIMIT ?",
                        paging.beforeId(),
                        paging.fetchSize()),
                Access::id);
    }

    private static AccessAction known(String slug) {
        return Stream.of(AccessAction.values())
                .filter(action -> action.slug().equals(slug))
                .findAny()
                .orElseThrow(() -> Refusal.invalid(
                        "action",
                        "must be one of "
                                + Stream.of(AccessAction.values())
                                        .map(AccessAction::slug)
                                        .collect(Collectors.joining(", "))));
    }

    private List<@Nullable Object> rowOf(
            Caller actor, @Nullable Long organizationId, AccessAction action, @Nullable Long subjectId, String detail) {
        return Arrays.<@Nullable Object>asList(
                organizationId,
                clock.instant(),
                actor.accountId() == 0 ? null : actor.accountId(),
                actor.tokenId() == 0 ? null : actor.tokenId(),
                action.slug(),
                subjectId,
                Texts.shorten(detail, 300));
    }

    private void write(List<List<@Nullable Object>> rows) {
        Runnable insert = () -> sql.insert(
                "access_log (organization_id, created_at, actor_id, token_id, action, subject_id, detail)", rows);
        if (transactions.active()) {
            insert.run();
        } else {
            transactions.run(insert);
        }
    }

    void register(@Observes Starting starting, Housekeeping housekeeping) {
        housekeeping.prune("access_log", "created_at", KEPT);
    }

    /** When they logged in says something about them. What they did as staff stays, under an id that has no name. */
    void erase(@Observes Erasure erased) {
        sql.update(
                "DELETE FROM access_log WHERE subject_id = ? AND action = ?",
                erased.accountId(),
                AccessAction.LOGIN.slug());
    }

    @Schema
    public record AccessPart(List<Access> accessLog) implements DataExport.Part {}

    void export(@Observes DataExport export) {
        export.add(new AccessPart(sql.list(Access.class, SELECT + "subject_id = ? ORDER BY id", export.accountId())));
    }
}
