package io.muster.people.team;

import io.muster.people.organization.Feature;
import io.muster.people.organization.Organizations;
import io.muster.platform.Caller;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.Remit;
import io.muster.platform.Right;
import io.muster.platform.Transactions;
import io.muster.platform.db.Entities;
import io.muster.platform.text.Inputs;
import io.muster.platform.text.Search;
import io.muster.platform.text.SingleLine;
import io.muster.platform.text.Texts;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Event;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.Pattern;
import jakarta.validation.constraints.Size;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** An organization's teams. */
@ApplicationScoped
public class Teams {

    private static final int MOST = 200;

    /** A file lists a member's teams with semicolons between them, so a name has none. */
    public record TeamDraft(
            @NotBlank @Size(max = 100) @SingleLine @Pattern(regexp = "[^;；]*", message = "must have no semicolon")
            String name) {
        public TeamDraft {
            name = Texts.tidy(name);
        }
    }

    /** Fired inside the transaction. Whoever needs the team refuses, and whoever has people in it takes them out. */
    public record Deleting(Caller caller, long organizationId, long teamId) {}

    @Inject
    Entities entities;

    @Inject
    Organizations organizations;

    @Inject
    Transactions transactions;

    @Inject
    Inputs inputs;

    @Inject
    Event<Deleting> deletions;

    public Team create(Caller caller, long organizationId, TeamDraft draft) {
        caller.require(Right.ORGANIZE, organizationId);
        inputs.check(draft);
        organizations.requireFeatures(organizationId, Set.of(Feature.TEAMS));
        return transactions.change(caller, () -> {
            if (others(organizationId, 0, draft).size() >= MOST) {
                throw Refusal.of(RefusalCode.TOO_MANY_TEAMS, MOST);
            }
            return entities.add(new StoredTeam(organizationId, draft.name())).details();
        });
    }

    public Team rename(Caller caller, long organizationId, long id, TeamDraft draft) {
        caller.require(Right.ORGANIZE, organizationId);
        inputs.check(draft);
        return transactions.call(() -> {
            others(organizationId, id, draft);
            StoredTeam team = locked(organizationId, id);
            team.rename(draft.name());
            return team.details();
        });
    }

    /** Its people stay members. Refuses while a job belongs to it. */
    public void delete(Caller caller, long organizationId, long id) {
        caller.require(Right.ORGANIZE, organizationId);
        transactions.run(() -> {
            StoredTeam team = locked(organizationId, id);
            deletions.fire(new Deleting(caller, organizationId, id));
            entities.remove(team);
        });
    }

    /** A lead sees their own. */
    public List<Team> list(Caller caller, long organizationId) {
        Remit remit = caller.remit(Right.READ, organizationId);
        return of(organizationId).stream()
                .filter(team -> remit.covers(team.id()))
                .toList();
    }

    /** In order of name. Checks no rights. */
    public List<Team> of(long organizationId) {
        return entities.query("SELECT t FROM StoredTeam t WHERE t.organizationId = :organization", StoredTeam.class)
                .setParameter("organization", organizationId)
                .getResultStream()
                .map(StoredTeam::details)
                .sorted(Comparator.comparing(team -> Search.fold(team.name())))
                .toList();
    }

    /** By id. Checks no rights. */
    public Map<Long, String> namesOf(long organizationId) {
        return of(organizationId).stream().collect(Collectors.toMap(Team::id, Team::name));
    }

    /** Refuses the field {@code teamId} unless the team is the organization's. */
    public void check(long organizationId, @Nullable Long id) {
        if (id == null || !namesOf(organizationId).containsKey(id)) {
            throw Refusal.invalid("teamId", "must be the id of one of the organization's teams");
        }
    }

    /** So that it is not deleted before the transaction ends. */
    public void lock(long organizationId, long id) {
        locked(organizationId, id);
    }

    /** Locks the organization, and refuses if one of them has the draft's name. */
    private List<Team> others(long organizationId, long id, TeamDraft draft) {
        organizations.lock(organizationId);
        List<Team> others =
                of(organizationId).stream().filter(other -> other.id() != id).toList();
        if (others.stream().anyMatch(other -> Search.fold(other.name()).equals(Search.fold(draft.name())))) {
            throw Refusal.of(RefusalCode.TEAM_EXISTS);
        }
        return others;
    }

    private StoredTeam locked(long organizationId, long id) {
        return entities.lock(StoredTeam.class, id)
                .filter(team -> team.belongsTo(organizationId))
                .orElseThrow(() -> Refusal.notFound("team", id));
    }

    void keep(@Observes Feature.Ending ending) {
        ending.refuseIf(Feature.TEAMS, () -> !of(ending.organizationId()).isEmpty());
    }
}
