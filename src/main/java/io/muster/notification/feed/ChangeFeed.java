package io.muster.notification.feed;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Maps;
import io.muster.people.account.Profile;
import io.muster.people.organization.Organizations;
import io.muster.platform.Caller;
import io.muster.platform.Paging;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.Right;
import io.muster.platform.db.ReadModel;
import io.muster.platform.db.Sql;
import io.muster.platform.json.Json;
import io.muster.platform.text.Texts;
import io.muster.staffing.job.JobReader;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Every change in an organization, once and in order, for a program that follows with a cursor. */
@ApplicationScoped
@ReadModel({"account", "member"})
public class ChangeFeed {
    private static final String NOW = "now";

    /** {@code next} is where to go on, also if there is no {@code more} just now. */
    public record ChangePage(
            @Schema(type = SchemaType.ARRAY, implementation = Change.class)
            List<JsonNode> items,

            String next,
            boolean more) {}

    /** Before the event with this index in the batch at this place, or in the next batch that there is. */
    private record Cursor(long organizationId, long place, int index) {
        private static final Pattern FORM = Pattern.compile("(\\d{1,18})-(\\d{1,18})-(\\d{1,3})");

        static Cursor read(long organizationId, String text) {
            Matcher parts = FORM.matcher(text);
            if (!parts.matches() || Long.parseLong(parts.group(1)) != organizationId) {
                throw Refusal.invalid("cursor", "must be now, or a next from this organization's changes");
            }
            return new Cursor(organizationId, Long.parseLong(parts.group(2)), Integer.parseInt(parts.group(3)));
        }

        String text() {
            return organizationId + "-" + place + "-" + index;
        }
    }

    @Inject
    FeedStore store;

    @Inject
    Organizations organizations;

    @Inject
    JobReader jobs;

    @Inject
    Sql sql;

    /** Without a cursor it begins with the oldest change that is kept, and with {@code now} after the newest. */
    public ChangePage read(Caller caller, long organizationId, Paging paging) {
        caller.require(Right.ORGANIZE, organizationId);
        organizations.get(organizationId);
        String given = Texts.tidy(paging.cursor());
        if (given.equals(NOW)) {
            store.placeAll(organizationId);
            return new ChangePage(
                    List.of(),
                    new Cursor(organizationId, store.range(organizationId).lastPlace() + 1, 0).text(),
                    false);
        }
        store.placeNew(organizationId);
        Cursor start = given.isEmpty()
                ? new Cursor(organizationId, store.range(organizationId).prunedTo() + 1, 0)
                : Cursor.read(organizationId, given);
        List<FeedStore.Batch> batches = store.from(organizationId, start.place(), paging.fetchSize());
        int skipped = !batches.isEmpty() && batches.get(0).place() == start.place() ? start.index() : 0;
        Cursor next = start;
        int wanted = skipped + paging.limit();
        for (Iterator<FeedStore.Batch> each = batches.iterator(); each.hasNext() && wanted > 0; ) {
            FeedStore.Batch batch = each.next();
            next = batch.size() <= wanted
                    ? new Cursor(organizationId, batch.place() + 1, 0)
                    : new Cursor(organizationId, batch.place(), wanted);
            wanted -= batch.size();
        }
        List<JsonNode> items = batches.isEmpty()
                ? List.of()
                : store
                        .events(organizationId, start.place(), next.index() == 0 ? next.place() - 1 : next.place())
                        .stream()
                        .skip(skipped)
                        .limit(paging.limit())
                        .toList();
        requireKept(start);
        complete(items);
        addKeys(organizationId, items);
        return new ChangePage(
                items,
                next.text(),
                !batches.isEmpty() && batches.get(batches.size() - 1).place() >= next.place());
    }

    /** After the reading, so that nothing can have gone unnoticed during it. */
    private void requireKept(Cursor cursor) {
        FeedStore.Range range = store.range(cursor.organizationId());
        if (cursor.place() <= range.prunedTo() || cursor.place() > range.lastPlace() + 1) {
            throw Refusal.of(RefusalCode.CURSOR_EXPIRED, FeedStore.KEPT.toDays());
        }
    }

    /** A sign-up is stored as it was. Its job and its worker are added as they are now, so that an erased name stays erased. */
    private void complete(List<JsonNode> items) {
        List<ObjectNode> ofSignUps = items.stream()
                .map(item -> (ObjectNode) item.get("data"))
                .filter(data -> data.has("signUp"))
                .toList();
        if (ofSignUps.isEmpty()) {
            return;
        }
        Map<Long, ObjectNode> byJob =
                Map.copyOf(Maps.transformValues(jobs.byId(idsIn(ofSignUps, "jobId")), Json::tree));
        // From the table, not the cache, which a follower would fill with what nobody reads again.
        Map<Long, Profile> workers = Maps.uniqueIndex(
                sql.list(
                        Profile.class,
                        "SELECT " + Profile.COLUMNS + " FROM account a WHERE a.id IN (?)",
                        idsIn(ofSignUps, "workerId")),
                Profile::id);
        ofSignUps.forEach(data -> data.set(
                        "job", byJob.get(data.get("signUp").get("jobId").asLong()))
                .putPOJO(
                        "worker", workers.get(data.get("signUp").get("workerId").asLong())));
    }

    /** So that a follower needs no table of accounts' ids. */
    private void addKeys(long organizationId, List<JsonNode> items) {
        record MemberKey(long accountId, String externalId) {}
        ListMultimap<Long, ObjectNode> byAccount = ArrayListMultimap.create();
        for (JsonNode item : items) {
            var data = (ObjectNode) item.get("data");
            JsonNode account = data.at(data.has("member") ? "/member/accountId" : "/signUp/workerId");
            if (account.isNumber()) {
                byAccount.put(account.asLong(), data);
            }
        }
        if (!byAccount.isEmpty()) {
            sql.list(
                            MemberKey.class,
                            "SELECT account_id, external_id FROM member WHERE organization_id = ? AND account_id IN (?) AND external_id IS NOT NULL",
                            organizationId,
                            byAccount.keySet())
                    .forEach(key -> byAccount
                            .get(key.accountId())
                            .forEach(data -> data.put("memberExternalId", key.externalId())));
        }
    }

    private static Set<Long> idsIn(List<ObjectNode> data, String field) {
        return data.stream().map(one -> one.get("signUp").get(field).asLong()).collect(Collectors.toSet());
    }
}
