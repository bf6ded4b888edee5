package io.muster.people.member;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multimap;
import io.muster.platform.Caller;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.Right;
import io.muster.platform.db.Sql;
import io.muster.platform.privacy.Erasure;
import io.muster.platform.text.Search;
import io.muster.platform.text.Texts;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The organization's own labels on its members. Spellings that differ only in case or accents are one tag. A write needs the accounts' locks. */
@ApplicationScoped
public class MemberTags {

    private static final int MOST = 20;
    private static final int LONGEST = 50;

    @Inject
    Sql sql;

    /** Refuses by that field what cannot be a tag. A file has commas between tags, so none has one. */
    public static String checked(String field, @Nullable String typed) {
        String tag = Texts.tidy(typed);
        if (!isTag(tag)) {
            throw Refusal.invalid(field, "must be 1 to " + LONGEST + " characters, without a comma or a semicolon");
        }
        return tag;
    }

    public static boolean isTag(String text) {
        return !text.isEmpty()
                && text.length() <= LONGEST
                && text.matches(Texts.LINE)
                && Texts.listed(text, whole -> false).equals(List.of(text));
    }

    /** Those that any member has, in order. */
    public List<String> inUse(Caller caller, long organizationId) {
        caller.remit(Right.READ, organizationId);
        return inUse(organizationId);
    }

    /** By account, in order. Checks no rights. */
    public ListMultimap<Long, String> of(long organizationId, Collection<Long> accountIds) {
        record Tagged(long accountId, String tag) {}
        ListMultimap<Long, String> found = ArrayListMultimap.create();
        sql.list(
                        Tagged.class,
                        "SELECT /*+ INDEX(member_tag PRIMARY) */ account_id, tag FROM member_tag WHERE account_id IN (?) AND organization_id = ? ORDER BY account_id, tag",
                        accountIds,
                        organizationId)
                .forEach(row -> found.put(row.accountId(), row.tag()));
        return found;
    }

    /** All the spellings under which the tag is stored. */
    public List<String> spellingsOf(long organizationId, String tag) {
        return inUse(organizationId).stream().filter(known -> alike(known, tag)).toList();
    }

    /** Gives each account its checked tags, spelt as the organization spells them. Returns those that lacked any. */
    public List<Long> add(long organizationId, Multimap<Long, String> wanted) {
        if (wanted.isEmpty()) {
            return List.of();
        }
        var spellings = new HashMap<String, String>();
        inUse(organizationId).forEach(known -> spellings.put(Search.fold(known), known));
        ListMultimap<Long, String> held = of(organizationId, wanted.keySet());
        var rows = new ArrayList<List<Object>>();
        var changed = new LinkedHashSet<Long>();
        wanted.forEach((id, tag) -> {
            if (held.get(id).stream().noneMatch(own -> alike(own, tag))) {
                if (held.get(id).size() >= MOST) {
                    throw Refusal.of(RefusalCode.TOO_MANY_TAGS, MOST).with("workerId", id);
                }
                held.put(id, tag);
                changed.add(id);
                rows.add(List.of(organizationId, id, spellings.computeIfAbsent(Search.fold(tag), first -> tag)));
            }
        });
        sql.insert("member_tag (organization_id, account_id, tag)", rows);
        return List.copyOf(changed);
    }

    /** Returns those that had it. */
    public List<Long> remove(long organizationId, Collection<Long> accountIds, String tag) {
        List<String> spellings = spellingsOf(organizationId, tag);
        List<Long> tagged = sql.numbers(
                "SELECT DISTINCT account_id FROM member_tag WHERE account_id IN (?) AND organization_id = ? AND tag IN (?)",
                accountIds,
                organizationId,
                spellings);
        sql.update(
                "DELETE FROM member_tag WHERE account_id IN (?) AND organization_id = ? AND tag IN (?)",
                tagged,
                organizationId,
                spellings);
        return tagged;
    }

    void removeAll(long organizationId, Collection<Long> accountIds) {
        sql.update(
                "DELETE FROM member_tag WHERE account_id IN (?) AND organization_id = ?", accountIds, organizationId);
    }

    void erase(@Observes Erasure erased) {
        sql.update("DELETE FROM member_tag WHERE account_id = ?", erased.accountId());
    }

    private List<String> inUse(long organizationId) {
        return sql.list(
                String.class,
                "SELECT DISTINCT tag FROM member_tag WHERE organization_id = ? ORDER BY tag",
                organizationId);
    }

    public static boolean alike(String one, String other) {
        return Search.fold(one).equals(Search.fold(other));
    }
}
