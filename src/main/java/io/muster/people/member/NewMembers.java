package io.muster.people.member;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import com.google.common.collect.SetMultimap;
import com.google.common.collect.Sets;
import com.google.common.collect.Streams;
import io.muster.people.account.Accounts;
import io.muster.people.account.ListedAccounts;
import io.muster.people.organization.Organizations;
import io.muster.platform.Caller;
import io.muster.platform.Right;
import io.muster.platform.Saved;
import io.muster.platform.Transactions;
import io.muster.platform.db.Sql;
import io.muster.platform.text.Contact;
import io.muster.platform.text.Inputs;
import io.muster.platform.text.Language;
import io.muster.platform.text.Search;
import io.muster.platform.text.Texts;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Event;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Adds the people whom a coordinator names, all or none. It makes accounts for the unknown, and only invites those who have one. Safe to repeat. */
@ApplicationScoped
public class NewMembers {
    private static final int AT_ONCE = 500;

    /** One person, by a number, an address, both, or their name alone. The language applies if they have no account yet. */
    public record NewMember(
            @Nullable String name,
            @Nullable String phone,
            @Nullable String email,
            @Nullable Language language) {}

    @Inject
    Members members;

    @Inject
    Memberships memberships;

    @Inject
    MemberDetails details;

    @Inject
    OtherContacts otherContacts;

    @Inject
    ListedAccounts listed;

    @Inject
    Accounts accounts;

    @Inject
    Organizations organizations;

    @Inject
    Transactions transactions;

    @Inject
    Inputs inputs;

    @Inject
    Sql sql;

    @Inject
    Event<MembersChanged> events;

    /** Unlike a file, it also invites somebody who has left. */
    public Saved<Member> add(Caller caller, long organizationId, NewMember input, Language fallback) {
        return add(caller, organizationId, input, fallback, true, outcome -> {});
    }

    /** {@code then} runs in the same transaction. Somebody who has left is invited again only if the caller would {@code insist}. */
    public Saved<Member> add(
            Caller caller,
            long organizationId,
            NewMember input,
            Language fallback,
            boolean insist,
            Consumer<MemberDraft.Outcome> then) {
        caller.require(Right.MEMBERS, organizationId);
        Language language = requireNonNullElse(input.language(), fallback);
        var draft = new MemberDraft(
                Texts.tidy(input.name()),
                Contact.anyGiven(input.phone(), input.email(), members.phonesOf(organizationId, fallback)),
                List.of(),
                null,
                null,
                Map.of(),
                Map.of(),
                Set.of(),
                Set.of(),
                Set.of());
        inputs.check(draft);
        MemberDraft.Outcome outcome = store(
                        caller, organizationId, List.of(draft), language, insist, all -> all.forEach(then))
                .get(0);
        return new Saved<>(
                members.get(caller, organizationId, outcome.accountId()), outcome.fate() != MemberDraft.Fate.KNOWN);
    }

    /** No two of the drafts may share a contact. Returns their outcomes in the same order, which {@code then} gets in the transaction. */
    public List<MemberDraft.Outcome> addAll(
            Caller caller,
            long organizationId,
            List<MemberDraft> drafts,
            Language language,
            boolean dryRun,
            Consumer<List<MemberDraft.Outcome>> then) {
        caller.require(Right.MEMBERS, organizationId);
        return dryRun
                ? plan(organizationId, drafts, false)
                : store(caller, organizationId, drafts, language, false, then);
    }

    private List<MemberDraft.Outcome> store(
            Caller caller,
            long organizationId,
            List<MemberDraft> drafts,
            Language language,
            boolean insist,
            Consumer<List<MemberDraft.Outcome>> then) {
        organizations.get(organizationId);
        Supplier<List<MemberDraft.Outcome>> all = () -> {
            if (drafts.stream().anyMatch(draft -> draft.contacts().isEmpty())) {
                // No unique key would stop a second click from making a twin.
                organizations.lock(organizationId);
            }
            // Only the accounts that change are locked, so that the others can go on signing up.
            var locked = new TreeSet<Long>();
            List<MemberDraft.Outcome> plan = plan(organizationId, drafts, insist);
            while (locked.addAll(plan.stream()
                    .filter(MemberDraft.Outcome::changesAnAccount)
                    .map(MemberDraft.Outcome::accountId)
                    .toList())) {
                Iterables.partition(locked, AT_ONCE).forEach(accounts::lock);
                plan = plan(organizationId, drafts, insist);
            }
            List<MemberDraft.Outcome> outcomes = Streams.zip(
                            Lists.partition(drafts, AT_ONCE).stream(),
                            Lists.partition(plan, AT_ONCE).stream(),
                            (batch, fates) -> write(caller, organizationId, batch, fates, language))
                    .flatMap(List::stream)
                    .toList();
            then.accept(outcomes);
            return outcomes;
        };
        try {
            return transactions.call(all);
        } catch (RuntimeException failure) {
            if (!ListedAccounts.lostARace(failure)) {
                throw failure;
            }
            // The same file on another node, or somebody at the poster. Their accounts are there now.
            return transactions.call(all);
        }
    }

    private List<MemberDraft.Outcome> plan(long organizationId, List<MemberDraft> drafts, boolean insist) {
        var outcomes = new ArrayList<MemberDraft.Outcome>();
        // Two rows may name one account, by its number and by its address.
        var standing = new HashMap<Long, MemberStatus>();
        SetMultimap<String, Long> listedAs = otherContacts.of(organizationId);
        for (List<MemberDraft> batch : Lists.partition(drafts, AT_ONCE)) {
            List<Contact> contacts =
                    batch.stream().flatMap(MemberDraft::allContacts).toList();
            Map<String, ListedAccounts.Holding> holders = listed.holdersOf(contacts);
            List<Long> ids = Stream.concat(
                            holders.values().stream().map(ListedAccounts.Holding::accountId),
                            contacts.stream().flatMap(contact -> listedAs.get(contact.key()).stream()))
                    .distinct()
                    .toList();
            Map<Long, String> names = members.namesOf(organizationId, ids);
            memberships.statusOf(organizationId, ids).forEach(standing::putIfAbsent);
            Set<Long> elsewhere = memberships.knownElsewhere(organizationId, ids);
            MemberDetails.Stored stored = details.of(organizationId, ids);
            Set<Long> applicants = Set.copyOf(memberships.applicantsAmong(organizationId, ids));
            Set<Long> wereMembers = memberships.haveBelonged(organizationId, ids);
            for (MemberDraft draft : batch) {
                // Of two accounts, one with their number and one with their address, it is the one that is a member.
                Predicate<Long> sameName =
                        id -> Search.fold(names.getOrDefault(id, "")).equals(Search.fold(draft.name()));
                ListedAccounts.Holding holder = Stream.concat(
                                draft.contacts().stream()
                                        .flatMap(contact -> Stream.ofNullable(holders.get(contact.key()))),
                                draft.allContacts()
                                        .flatMap(contact -> Stream.concat(
                                                listedAs.get(contact.key()).stream(),
                                                Stream.ofNullable(holders.get(contact.key()))
                                                        .map(ListedAccounts.Holding::accountId)))
                                        .filter(sameName)
                                        .map(id -> new ListedAccounts.Holding(id, draft.name(), false, false)))
                        .min(Comparator.comparing(found -> !standing.containsKey(found.accountId())))
                        .orElse(null);
                Optional<Long> namesake = draft.contacts().isEmpty()
                        ? members.knownByNameAlone(organizationId, draft.name())
                        : Optional.empty();
                if (namesake.isPresent()) {
                    outcomes.add(new MemberDraft.Outcome(
                            namesake.get(),
                            MemberDraft.Fate.KNOWN,
                            MemberStatus.ACTIVE,
                            MemberDraft.Details.NOTHING_NEW,
                            true,
                            false,
                            List.of()));
                    continue;
                }
                if (holder == null) {
                    outcomes.add(MemberDraft.Outcome.created(0));
                    continue;
                }
                long id = holder.accountId();
                MemberStatus before = standing.get(id);
                MemberDraft.Fate fate = fateOf(
                        before,
                        (holder.vacant()
                                        || (before == MemberStatus.REMOVED
                                                && !holder.proven()
                                                && wereMembers.contains(id)))
                                && !elsewhere.contains(id),
                        insist);
                MemberStatus after = switch (fate) {
                    case KNOWN, LEFT -> requireNonNull(before);
                    case INVITED -> MemberStatus.INVITED;
                    case CREATED, RESTORED -> MemberStatus.ACTIVE;
                };
                standing.put(id, after);
                boolean theirs = holder.proven()
                        || (after == MemberStatus.ACTIVE
                                && Search.fold(holder.name()).equals(Search.fold(draft.name())));
                MemberDraft.Details news =
                        fate == MemberDraft.Fate.LEFT ? MemberDraft.Details.NOTHING_NEW : stored.against(id, draft);
                List<Contact> unknown = draft.allContacts()
                        .filter(contact -> Optional.ofNullable(holders.get(contact.key()))
                                        .filter(own -> own.accountId() == id)
                                        .isEmpty()
                                && !listedAs.containsEntry(contact.key(), id))
                        .toList();
                boolean surely = theirs
                        && fate != MemberDraft.Fate.LEFT
                        && (fate != MemberDraft.Fate.KNOWN || sameName.test(id));
                if (fate == MemberDraft.Fate.KNOWN && !surely && !unknown.isEmpty()) {
                    news = MemberDraft.Details.DIFFERENT;
                }
                outcomes.add(new MemberDraft.Outcome(
                        id,
                        fate,
                        after,
                        surely || news == MemberDraft.Details.NOTHING_NEW ? news : MemberDraft.Details.WITHHELD,
                        surely,
                        theirs && applicants.contains(id),
                        surely ? unknown : List.of()));
            }
        }
        return outcomes;
    }

    private static MemberDraft.Fate fateOf(@Nullable MemberStatus before, boolean nobodyElses, boolean insist) {
        if (before == null) {
            return MemberDraft.Fate.INVITED;
        } else if (before.isListed()) {
            return MemberDraft.Fate.KNOWN;
        } else if (before == MemberStatus.LEFT && !insist) {
            return MemberDraft.Fate.LEFT;
        }
        return nobodyElses ? MemberDraft.Fate.RESTORED : MemberDraft.Fate.INVITED;
    }

    private List<MemberDraft.Outcome> write(
            Caller caller,
            long organizationId,
            List<MemberDraft> batch,
            List<MemberDraft.Outcome> plan,
            Language language) {
        Iterator<Long> made = listed.create(
                        organizationId,
                        IntStream.range(0, batch.size())
                                .filter(i -> plan.get(i).fate() == MemberDraft.Fate.CREATED)
                                .mapToObj(i -> new ListedAccounts.Listed(
                                        batch.get(i).name(), batch.get(i).contacts(), language))
                                .toList())
                .iterator();
        List<MemberDraft.Outcome> outcomes = plan.stream()
                .map(outcome ->
                        outcome.fate() == MemberDraft.Fate.CREATED ? MemberDraft.Outcome.created(made.next()) : outcome)
                .toList();
        Function<Predicate<MemberDraft.Outcome>, Map<Long, MemberDraft>> with = wanted -> IntStream.range(
                        0, batch.size())
                .filter(i -> wanted.test(outcomes.get(i)))
                .boxed()
                .collect(Collectors.toMap(
                        i -> outcomes.get(i).accountId(), batch::get, (first, second) -> first, LinkedHashMap::new));
        Map<Long, MemberDraft> invited = with.apply(outcome -> outcome.fate() == MemberDraft.Fate.INVITED);
        List<Long> added = memberships.activate(
                organizationId,
                with.apply(outcome -> outcome.fate() == MemberDraft.Fate.CREATED
                                || outcome.fate() == MemberDraft.Fate.RESTORED)
                        .keySet());
        with.apply(outcome -> outcome.fate() == MemberDraft.Fate.CREATED)
                .forEach((id, draft) -> otherContacts.start(organizationId, id, draft.furtherNumbers()));
        invite(organizationId, invited);
        memberships.setAccepted(organizationId, Sets.union(Set.copyOf(added), invited.keySet()));
        memberships.accept(
                organizationId, with.apply(MemberDraft.Outcome::accepts).keySet(), caller.accountId());
        var filled = new LinkedHashSet<Long>();
        // Two rows may name one account, and the second fills in what the first leaves.
        Multiset<Long> rows = HashMultiset.create();
        var turns = new TreeMap<Integer, Map<Long, MemberDraft>>();
        Streams.forEachPair(outcomes.stream(), batch.stream(), (outcome, draft) -> {
            if (outcome.fillsIn()) {
                turns.computeIfAbsent(rows.add(outcome.accountId(), 1), turn -> new LinkedHashMap<>())
                        .put(outcome.accountId(), draft);
            }
        });
        turns.values().forEach(drafts -> filled.addAll(details.fillIn(organizationId, drafts, caller.accountId())));
        outcomes.forEach(outcome -> outcome.further().forEach(contact -> {
            otherContacts.add(caller, organizationId, outcome.accountId(), contact);
            filled.add(outcome.accountId());
        }));
        Set<Long> known =
                with.apply(outcome -> outcome.fate() == MemberDraft.Fate.KNOWN).keySet();
        Stream.of(
                        new MembersChanged(organizationId, added, MembersChanged.Action.ADDED, "", caller.accountId()),
                        new MembersChanged(
                                organizationId,
                                List.copyOf(invited.keySet()),
                                MembersChanged.Action.INVITED,
                                "",
                                caller.accountId()),
                        new MembersChanged(
                                organizationId,
                                filled.stream().filter(known::contains).toList(),
                                MembersChanged.Action.EDITED,
                                "import",
                                caller.accountId()))
                .filter(change -> !change.accountIds().isEmpty())
                .forEach(events::fire);
        return outcomes;
    }

    /** Under the name and the first contact that the coordinator gave: the account's own are not theirs to see yet. */
    private void invite(long organizationId, Map<Long, MemberDraft> invited) {
        if (invited.isEmpty()) {
            return;
        }
        Set<Long> former =
                memberships.statusOf(organizationId, invited.keySet()).keySet();
        var rows = new ArrayList<List<Object>>();
        invited.forEach((id, draft) -> {
            List<Contact> contacts = draft.contacts();
            String text = Search.ofPerson(
                    draft.name(), requireNonNullElse(Contact.emailAmong(contacts), ""), Contact.phoneAmong(contacts));
            List<Object> row = List.of(
                    draft.name(),
                    contacts.get(0).value(),
                    Texts.shorten(text, Memberships.SEARCHED),
                    MemberStatus.INVITED,
                    organizationId,
                    id);
            if (former.contains(id)) {
                sql.update(
                        "UPDATE member SET given_name = ?, given_contact = ?, search_text = ?, status = ? WHERE organization_id = ? AND account_id = ?",
                        row.toArray());
            } else {
                rows.add(row);
            }
        });
        sql.insert("member (given_name, given_contact, search_text, status, organization_id, account_id)", rows);
    }
}
