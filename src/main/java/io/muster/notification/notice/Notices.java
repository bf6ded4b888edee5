package io.muster.notification.notice;

import static java.util.Objects.requireNonNullElse;

import io.muster.people.account.Accounts;
import io.muster.platform.Affected;
import io.muster.platform.Caller;
import io.muster.platform.Page;
import io.muster.platform.Paging;
import io.muster.platform.Starting;
import io.muster.platform.Transactions;
import io.muster.platform.db.Housekeeping;
import io.muster.platform.db.Sql;
import io.muster.platform.json.Json;
import io.muster.platform.privacy.DataExport;
import io.muster.platform.privacy.Erasure;
import io.muster.platform.text.Language;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** What a person has been told, as the site shows it. */
@ApplicationScoped
public class Notices {
    private static final Duration KEPT = Duration.ofDays(90);

    /** {@code path} is the page that it leads to. */
    public record Notice(long id, String kind, String subject, String text, String path, Instant at, boolean read) {}

    /** The newest notice that the reader has seen. Without one, all count as read. */
    public record ReadMark(@Nullable Long upTo) {}

    private record StoredNotice(long id, String kind, String facts, Instant createdAt, boolean seen) {
        Notice in(Language language) {
            var wording = new NoticeText(NoticeKind.of(kind), Json.read(facts, NoticeFacts.class), language);
            return new Notice(id, kind, wording.subject(), wording.text(), wording.page(), createdAt, seen);
        }
    }

    @Inject
    Accounts accounts;

    @Inject
    Transactions transactions;

    @Inject
    Sql sql;

    /** Newest first, in the account's language. */
    public Page<Notice> of(Caller caller, long accountId, Paging paging) {
        return of(caller, accountId, accounts.get(caller, accountId).language(), paging);
    }

    public Page<Notice> of(Caller caller, long accountId, Language language, Paging paging) {
        caller.requireSelfOrAdministrator(accountId);
        return paging.byId(
                sql
                        .list(
                                StoredNotice.class,
                                "SELECT id, kind, particulars AS facts, created_at, seen FROM notice WHERE account_id = ? AND id < ? ORDER BY id DESC LIMIT ?",
                                accountId,
                                paging.beforeId(),
                                paging.fetchSize())
                        .stream()
                        .map(stored -> stored.in(language))
                        .toList(),
                Notice::id);
    }

    public long unread(Caller caller) {
        return unreadOf(Set.of(caller.accountId())).getOrDefault(caller.accountId(), 0L);
    }

    /** By account, without those that have none. Checks no rights. */
    public Map<Long, Long> unreadOf(Set<Long> accountIds) {
        record Unread(long accountId, long notices) {}
        return sql
                .list(
                        Unread.class,
                        "SELECT account_id, COUNT(*) AS notices FROM notice WHERE account_id IN (?) AND seen = FALSE GROUP BY account_id",
                        accountIds)
                .stream()
                .collect(Collectors.toMap(Unread::accountId, Unread::notices));
    }

    public Affected markRead(Caller caller, ReadMark mark) {
        return transactions.change(
                caller,
                () -> new Affected(sql.update(
                        "UPDATE notice SET seen = TRUE WHERE account_id = ? AND id <= ? AND seen = FALSE",
                        caller.accountId(),
                        requireNonNullElse(mark.upTo(), Long.MAX_VALUE))));
    }

    void erase(@Observes Erasure erased) {
        sql.update("DELETE FROM notice WHERE account_id = ?", erased.accountId());
    }

    void register(@Observes Starting starting, Housekeeping housekeeping) {
        housekeeping.prune("notice", "created_at", KEPT);
    }

    @Schema
    public record NoticesPart(List<Notice> notices) implements DataExport.Part {}

    void export(@Observes DataExport export) {
        export.add(new NoticesPart(Paging.all(page -> of(export.caller(), export.accountId(), page))
                .toList()));
    }
}
