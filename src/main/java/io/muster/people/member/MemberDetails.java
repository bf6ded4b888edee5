package io.muster.people.member;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Maps;
import io.muster.people.qualification.Grant;
import io.muster.people.qualification.Grants;
import io.muster.people.team.TeamMembers;
import io.muster.platform.db.Sql;
import io.muster.platform.text.Search;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The notes, birth dates, answers, qualifications, teams and tags of many members at once. A file fills in what is missing, and replaces nothing that somebody may have corrected since. */
@ApplicationScoped
class MemberDetails {
    record Stored(
            Map<Long, String> notes,
            Map<Long, LocalDate> birthDates,
            Map<Long, Map<Long, String>> answers,
            Map<Long, List<Grant>> grants,
            ListMultimap<Long, TeamMembers.InTeam> teams,
            ListMultimap<Long, String> tags) {
        MemberDraft.Details against(long id, MemberDraft draft) {
            var states = EnumSet.of(state(notes.get(id), draft.note()), state(birthDates.get(id), draft.birthDate()));
            draft.answers()
                    .forEach(
                            (question, answer) -> states.add(state(answersOf(id).get(question), answer)));
            draft.qualifications()
                    .forEach((qualification, end) ->
                            states.add(state(qualificationsOf(id).get(qualification), end)));
            if (draft.lacking().stream().anyMatch(qualificationsOf(id)::containsKey)) {
                states.add(MemberDraft.Details.DIFFERENT);
            }
            if (!teams.get(id).stream().map(TeamMembers.InTeam::teamId).toList().containsAll(draft.teamIds())
                    || !tags.get(id).stream()
                            .map(Search::fold)
                            .toList()
                            .containsAll(draft.tags().stream().map(Search::fold).toList())) {
                states.add(MemberDraft.Details.FILLED_IN);
            }
            return Collections.max(states);
        }

        Map<Long, Optional<LocalDate>> qualificationsOf(long id) {
            return grants.getOrDefault(id, List.of()).stream()
                    .collect(
                            Collectors.toMap(Grant::qualificationId, grant -> Optional.ofNullable(grant.validUntil())));
        }

        Map<Long, String> answersOf(long id) {
            return answers.getOrDefault(id, Map.of());
        }

        private static MemberDraft.Details state(@Nullable Object stored, @Nullable Object given) {
            return given == null || given.equals(stored)
                    ? MemberDraft.Details.NOTHING_NEW
                    : stored == null ? MemberDraft.Details.FILLED_IN : MemberDraft.Details.DIFFERENT;
        }
    }

    @Inject
    MemberTags tags;

    @Inject
    MemberRoles roles;

    @Inject
    TeamMembers teamMembers;

    @Inject
    MemberAnswers answers;

    @Inject
    BirthDates birthDates;

    @Inject
    Grants grants;

    @Inject
    Sql sql;

    Stored of(long organizationId, Collection<Long> ids) {
        var stored = new Stored(
                new HashMap<>(),
                new HashMap<>(),
                answers.stored(organizationId, ids),
                grants.of(organizationId, ids),
                teamMembers.of(organizationId, ids),
                tags.of(organizationId, ids));
        record Columns(
                long accountId,
                @Nullable String note,
                @Nullable String birthDate) {}
        for (Columns row : sql.list(
                Columns.class,
                "SELECT account_id, note, birth_date FROM member WHERE organization_id = ? AND account_id IN (?)",
                organizationId,
                ids)) {
            long id = row.accountId();
            Optional.ofNullable(row.note()).ifPresent(note -> stored.notes().put(id, note));
            Optional.ofNullable(birthDates.open(organizationId, id, row.birthDate()))
                    .ifPresent(date -> stored.birthDates().put(id, date));
        }
        return stored;
    }

    /** With the accounts locked. Returns those of whom anything was missing. */
    List<Long> fillIn(long organizationId, Map<Long, MemberDraft> drafts, long actorId) {
        Map<Long, MemberDraft> detailed = Maps.filterValues(drafts, MemberDraft::hasDetails);
        if (detailed.isEmpty()) {
            return List.of();
        }
        Stored stored = of(organizationId, detailed.keySet());
        var notes = new HashMap<Long, String>();
        var dates = new HashMap<Long, String>();
        var missing = new HashMap<Long, Map<Long, String>>();
        var granted = new ArrayList<Grant>();
        ListMultimap<Long, String> tagged = ArrayListMultimap.create();
        ListMultimap<Long, Long> byTeam = ArrayListMultimap.create();
        detailed.forEach((id, draft) -> {
            tagged.putAll(id, draft.tags());
            draft.teamIds().forEach(teamId -> byTeam.put(teamId, id));
            Maps.filterKeys(
                            draft.qualifications(),
                            qualification -> !stored.qualificationsOf(id).containsKey(qualification))
                    .forEach((qualification, end) -> granted.add(new Grant(id, qualification, end.orElse(null))));
            Optional.ofNullable(draft.note())
                    .filter(note -> !stored.notes().containsKey(id))
                    .ifPresent(note -> notes.put(id, note));
            Optional.ofNullable(draft.birthDate())
                    .filter(date -> !stored.birthDates().containsKey(id))
                    .map(date -> birthDates.seal(organizationId, id, date))
                    .ifPresent(date -> dates.put(id, date));
            missing.put(
                    id,
                    Maps.filterKeys(
                            draft.answers(), question -> !stored.answersOf(id).containsKey(question)));
        });
        set("note", organizationId, notes);
        set("birth_date", organizationId, dates);
        answers.add(missing);
        grants.add(granted);
        byTeam.keySet().forEach(teamId -> roles.addToTeam(organizationId, teamId, byTeam.get(teamId), actorId));
        Set<Long> newlyTagged = Set.copyOf(tags.add(organizationId, tagged));
        Set<Long> qualified = granted.stream().map(Grant::accountId).collect(Collectors.toSet());
        return detailed.keySet().stream()
                .filter(id -> notes.containsKey(id)
                        || dates.containsKey(id)
                        || qualified.contains(id)
                        || newlyTagged.contains(id)
                        || !missing.getOrDefault(id, Map.of()).isEmpty())
                .toList();
    }

    private void set(String column, long organizationId, Map<Long, String> values) {
        if (!values.isEmpty()) {
            var arguments = new ArrayList<Object>();
            values.forEach((id, value) -> arguments.addAll(List.of(id, value)));
            arguments.addAll(List.of(organizationId, values.keySet()));
            sql.update(
                    "UPDATE member SET " + column + " = CASE account_id" + " WHEN ? THEN ?".repeat(values.size())
                            + " END WHERE organization_id = ? AND account_id IN (?)",
                    arguments.toArray());
        }
    }
}
