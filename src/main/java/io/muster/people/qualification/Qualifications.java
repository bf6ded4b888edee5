package io.muster.people.qualification;

import io.muster.cache.CachePolicy;
import io.muster.cache.Caches;
import io.muster.cache.ReadThrough;
import io.muster.people.organization.Feature;
import io.muster.people.organization.Organizations;
import io.muster.platform.Caller;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.Right;
import io.muster.platform.Starting;
import io.muster.platform.Transactions;
import io.muster.platform.db.Entities;
import io.muster.platform.db.Sql;
import io.muster.platform.text.Inputs;
import io.muster.platform.text.Search;
import io.muster.platform.text.SingleLine;
import io.muster.platform.text.Texts;
import jakarta.annotation.PostConstruct;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Event;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.Size;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** An organization's qualifications. Their names are as public as the jobs that require them. */
@ApplicationScoped
public class Qualifications {

    private static final int MOST = 100;

    /** Its name. */
    public record QualificationDraft(
            @NotBlank @Size(max = 100) @SingleLine String name) {
        public QualificationDraft {
            name = Texts.tidy(name);
        }
    }

    /** Fired in the transaction that deletes one. Whoever still needs it refuses. */
    public record Deleting(long organizationId, long id) {}

    @Inject
    Entities entities;

    @Inject
    Organizations organizations;

    @Inject
    Transactions transactions;

    @Inject
    Inputs inputs;

    @Inject
    Sql sql;

    @Inject
    Event<Deleting> deleting;

    @Inject
    Caches caches;

    private ReadThrough<Long, String> names;

    @PostConstruct
    void createCache() {
        names = caches.create(
                "qualification",
                String.class,
                CachePolicy.local(Duration.ofSeconds(5)),
                ids -> sql.list(Qualification.class, "SELECT id, name FROM qualification WHERE id IN (?)", ids).stream()
                        .collect(Collectors.toMap(Qualification::id, Qualification::name)));
    }

    /** Makes the bean at start-up, so that its metrics exist before its first use. */
    void start(@Observes Starting starting) {}

    public Qualification create(Caller caller, long organizationId, QualificationDraft draft) {
        caller.require(Right.MEMBERS, organizationId);
        inputs.check(draft);
        organizations.requireFeatures(organizationId, Set.of(Feature.RULES));
        return transactions.change(caller, () -> {
            if (others(organizationId, 0, draft).size() >= MOST) {
                throw Refusal.of(RefusalCode.TOO_MANY_QUALIFICATIONS, MOST);
            }
            return entities.add(new StoredQualification(organizationId, draft.name()))
                    .details();
        });
    }

    public Qualification rename(Caller caller, long organizationId, long id, QualificationDraft draft) {
        caller.require(Right.MEMBERS, organizationId);
        inputs.check(draft);
        return transactions.call(() -> {
            others(organizationId, id, draft);
            StoredQualification qualification = locked(organizationId, id);
            qualification.rename(draft.name());
            names.invalidate(id);
            return qualification.details();
        });
    }

    /** With all of its grants. */
    public void delete(Caller caller, long organizationId, long id) {
        caller.require(Right.MEMBERS, organizationId);
        transactions.run(() -> {
            entities.remove(locked(organizationId, id));
            names.invalidate(id);
            deleting.fire(new Deleting(organizationId, id));
        });
    }

    /** Oldest first. */
    public List<Qualification> list(Caller caller, long organizationId) {
        caller.require(Right.MEMBERS, organizationId);
        return of(organizations.get(organizationId).id());
    }

    /** Checks no rights. */
    public List<Qualification> of(long organizationId) {
        return entities.query(
                        "SELECT NEW io.muster.people.qualification.Qualification(q.id, q.name) FROM StoredQualification q WHERE q.organizationId = :organization ORDER BY q.id",
                        Qualification.class)
                .setParameter("organization", organizationId)
                .getResultList();
    }

    /** By id, without those that have been deleted, and a few seconds old. Checks no rights. */
    public Map<Long, String> names(Collection<Long> ids) {
        return ids.isEmpty() ? Map.of() : names.getAll(Set.copyOf(ids));
    }

    /** Refuses unless it is the organization's. Nobody can delete it until the transaction ends. */
    public Qualification lock(long organizationId, long id) {
        return locked(organizationId, id).details();
    }

    /** Locks the organization. Refuses if one of them has the draft's name, for a cell of a file could then mean either. */
    private List<Qualification> others(long organizationId, long id, QualificationDraft draft) {
        organizations.lock(organizationId);
        List<Qualification> others =
                of(organizationId).stream().filter(other -> other.id() != id).toList();
        if (others.stream().anyMatch(other -> Search.fold(other.name()).equals(Search.fold(draft.name())))) {
            throw Refusal.of(RefusalCode.QUALIFICATION_EXISTS);
        }
        return others;
    }

    private StoredQualification locked(long organizationId, long id) {
        return entities.lock(StoredQualification.class, id)
                .filter(found -> found.belongsTo(organizationId))
                .orElseThrow(() -> Refusal.notFound("qualification", id));
    }

    void keep(@Observes Feature.Ending ending) {
        ending.refuseIf(Feature.RULES, () -> !of(ending.organizationId()).isEmpty());
    }
}
