package io.muster.people.selection;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.collect.Multimaps;
import com.google.common.collect.Sets;
import io.muster.people.account.Accounts;
import io.muster.people.member.Member;
import io.muster.people.member.MemberEdits;
import io.muster.people.member.MemberRoles;
import io.muster.people.member.MemberStatus;
import io.muster.people.member.MemberTags;
import io.muster.people.member.Members;
import io.muster.people.member.MembersChanged;
import io.muster.people.member.Memberships;
import io.muster.people.member.Welcomes;
import io.muster.people.team.Teams;
import io.muster.platform.Caller;
import io.muster.platform.Refusal;
import io.muster.platform.Right;
import io.muster.platform.Transactions;
import io.muster.platform.concurrent.Workload;
import io.muster.platform.concurrent.Workloads;
import io.muster.platform.text.Inputs;
import io.muster.platform.text.Paragraphs;
import io.muster.platform.text.Texts;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Event;
import jakarta.inject.Inject;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** One step on a selection of members, all or none. Each leaves those for whom it would change nothing, so it is safe to repeat. */
@ApplicationScoped
public class MemberSteps {

    private static final int AT_ONCE = 500;

    /** What is done. None changes a role, or ends the membership of somebody who has one. */
    @Schema(name = "MemberStepKind")
    public enum Step {
        @JsonProperty("accept")
        ACCEPT,
        /** Removes applicants, and tells them. */
        @JsonProperty("decline")
        DECLINE,
        @JsonProperty("tag")
        TAG,
        @JsonProperty("untag")
        UNTAG,
        /** Into the team, and out of their others. */
        @JsonProperty("team")
        TEAM,
        @JsonProperty("add-to-team")
        ADD_TO_TEAM,
        @JsonProperty("remove-from-team")
        REMOVE_FROM_TEAM,
        @JsonProperty("welcome")
        WELCOME,
        @JsonProperty("remove")
        REMOVE;

        public boolean needsTag() {
            return this == TAG || this == UNTAG;
        }

        public boolean needsTeam() {
            return this == TEAM || this == ADD_TO_TEAM || this == REMOVE_FROM_TEAM;
        }

        public boolean answers() {
            return this == ACCEPT || this == DECLINE;
        }
    }

    /** {@code text} is added to what applicants are told. */
    public record MemberStep(
            @NotNull MemberFilter members,
            @NotNull Step step,
            @Nullable String tag,
            @Nullable Long teamId,
            @Size(max = 10_000) @Paragraphs @Nullable String text) {
        public MemberStep {
            text = Texts.tidyOrNull(text);
        }
    }

    /** For how many it changed anything. */
    public record StepResult(
            int count,
            @JsonInclude(JsonInclude.Include.NON_NULL) Welcomes.@Nullable Welcomed welcomed) {}

    @Inject
    MemberSearch search;

    @Inject
    Members members;

    @Inject
    Memberships memberships;

    @Inject
    MemberEdits edits;

    @Inject
    MemberTags tags;

    @Inject
    MemberRoles roles;

    @Inject
    Welcomes welcomes;

    @Inject
    Teams teams;

    @Inject
    Accounts accounts;

    @Inject
    Transactions transactions;

    @Inject
    Workloads workloads;

    @Inject
    Inputs inputs;

    @Inject
    Event<MembersChanged> events;

    @Inject
    Event<MemberEdits.Answered> applications;

    public StepResult make(Caller caller, long organizationId, MemberStep input) {
        caller.require(Right.MEMBERS, organizationId);
        check(organizationId, input);
        return workloads.run(Workload.MESSAGES, () -> {
            List<Long> selected = search.select(caller, Right.MEMBERS, organizationId, input.members());
            return transactions.change(caller, () -> {
                Optional.ofNullable(input.teamId()).ifPresent(teamId -> teams.lock(organizationId, teamId));
                Stream<List<Long>> batches =
                        Lists.partition(selected, AT_ONCE).stream().map(some -> lockListed(organizationId, some));
                if (input.step() == Step.WELCOME) {
                    Welcomes.Welcomed all = batches.map(
                                    some -> welcomes.welcome(organizationId, some, caller.accountId()))
                            .reduce(new Welcomes.Welcomed(0, 0, 0), Welcomes.Welcomed::plus);
                    return new StepResult(all.mailed() + all.texted() + all.slips(), all);
                }
                return new StepResult(
                        batches.mapToInt(some -> apply(caller.accountId(), organizationId, some, input)
                                        .size())
                                .sum(),
                        null);
            });
        });
    }

    private void check(long organizationId, MemberStep input) {
        inputs.check(input);
        Step step = input.step();
        if (step.needsTag()) {
            MemberTags.checked("tag", input.tag());
        } else if (input.tag() != null) {
            throw Refusal.invalid("tag", "is only for tag and untag; members.tag selects by one");
        }
        if (step.needsTeam()) {
            teams.check(organizationId, input.teamId());
        } else if (input.teamId() != null) {
            throw Refusal.invalid("teamId", "is only for the steps on teams; members.teamId selects by one");
        }
        if (input.text() != null && !step.answers()) {
            throw Refusal.invalid("text", "is only for accept and decline");
        }
    }

    private List<Long> lockListed(long organizationId, List<Long> ids) {
        accounts.lock(ids);
        return List.copyOf(Maps.filterValues(memberships.statusOf(organizationId, ids), MemberStatus::isListed)
                .keySet());
    }

    /** Returns those for whom it changed anything. */
    private Collection<Long> apply(long actorId, long organizationId, List<Long> ids, MemberStep input) {
        String tag = Texts.tidy(input.tag());
        long teamId = requireNonNullElse(input.teamId(), 0L);
        Collection<Long> changed = switch (input.step()) {
            case ACCEPT -> memberships.acceptOnPurpose(organizationId, ids, actorId);
            case DECLINE ->
                end(
                        organizationId,
                        memberships.notAcceptedAmong(organizationId, ids),
                        MembersChanged.Action.DECLINED,
                        actorId);
            case REMOVE -> end(organizationId, ids, MembersChanged.Action.REMOVED, actorId);
            case TAG -> tags.add(organizationId, Multimaps.forMap(Maps.toMap(ids, id -> tag)));
            case UNTAG -> tags.remove(organizationId, ids, tag);
            case TEAM ->
                Sets.union(
                        roles.takeOutOfTeams(organizationId, other -> other != teamId, ids, actorId),
                        Set.copyOf(roles.addToTeam(organizationId, teamId, ids, actorId)));
            case ADD_TO_TEAM -> roles.addToTeam(organizationId, teamId, ids, actorId);
            case REMOVE_FROM_TEAM -> roles.takeOutOfTeams(organizationId, other -> other == teamId, ids, actorId);
            case WELCOME -> throw new IllegalArgumentException("A welcome has a result of its own");
        };
        if (input.step().needsTag()) {
            events.fire(new MembersChanged(
                    organizationId, List.copyOf(changed), MembersChanged.Action.EDITED, "tags", actorId));
        } else if (input.step().answers()) {
            applications.fire(new MemberEdits.Answered(
                    organizationId, List.copyOf(changed), input.step() == Step.ACCEPT, input.text()));
        }
        return changed;
    }

    private List<Long> end(long organizationId, List<Long> ids, MembersChanged.Action how, long actorId) {
        List<Long> ending = members.read(organizationId, ids).stream()
                .filter(member -> !member.onTheStaff())
                .map(Member::accountId)
                .toList();
        edits.endAll(organizationId, ending, how, actorId);
        return ending;
    }
}
