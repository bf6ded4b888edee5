package io.muster.people.organization;

import com.google.common.base.CharMatcher;
import io.muster.platform.Caller;
import io.muster.platform.Page;
import io.muster.platform.Paging;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.Right;
import io.muster.platform.StoreFailure;
import io.muster.platform.Transactions;
import io.muster.platform.db.Entities;
import io.muster.platform.db.ReadModel;
import io.muster.platform.db.Sql;
import io.muster.platform.db.UniqueKey;
import io.muster.platform.json.Json;
import io.muster.platform.privacy.Erasure;
import io.muster.platform.text.Inputs;
import io.muster.platform.text.Language;
import io.muster.platform.text.Search;
import io.muster.platform.text.Slugs;
import jakarta.annotation.Priority;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Event;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/** Organizations and their coordinators. Names are public, as the jobs that carry them are. */
@ApplicationScoped
@ReadModel("account")
public class Organizations {
    private static final UniqueKey SLUG = new UniqueKey("organization", "organization_slug");

    /** A club, an event or an agency. {@code logoPath} is below the public URL, and changes with the logo. */
    public record OrganizationDetails(
            long id,
            String name,
            @Nullable String timeZone,
            @Nullable String replyTo,
            String slug,
            String encoding,
            OrganizationKind kind,
            List<Feature> features,
            @Nullable String currency,
            boolean autoAdmit,
            @Nullable String intro,
            @Nullable String colour,
            @Nullable String imprint,
            @Nullable String privacyNotice,
            boolean showNames,
            boolean openJoining,
            @Nullable String logoPath) {}

    /** An organization that an account is a {@code coordinator} or an {@code invited} worker of. */
    public record Tie(long organizationId, String role) {}

    /** Only the id: a coordinator may appoint any account, and must not learn a stranger's address by it. */
    public record Coordinator(long accountId) {}

    @Inject
    Event<Feature.Ending> endings;

    @Inject
    Entities entities;

    @Inject
    Transactions transactions;

    @Inject
    Sql sql;

    @Inject
    Inputs inputs;

    @Inject
    OrganizationNames names;

    public OrganizationDetails create(Caller caller, OrganizationDraft input, Language language) {
        caller.requireAdministrator();
        input.check(inputs);
        return withOwnSlug(() -> transactions.change(caller, () -> {
            Organization organization = entities.add(new Organization(input, language));
            publish(organization, input.slug());
            return organization.details();
        }));
    }

    /** Changes the given fields. Refuses a new name that another organization has, and the end of a feature that is in use. */
    public OrganizationDetails edit(Caller caller, long id, ObjectNode changes) {
        caller.require(Right.ORGANIZE, id);
        return withOwnSlug(() -> transactions.call(() -> {
            Organization organization = locked(id);
            OrganizationDraft after = Json.patch(organization.draft(), changes, OrganizationDraft.class);
            after.check(inputs);
            if (!keyOf(after.name()).equals(keyOf(organization.draft().name()))) {
                requireFreeName(after.name());
            }
            List<Feature> before = organization.features();
            organization.describe(after);
            for (Feature feature : before) {
                if (!organization.features().contains(feature)) {
                    var ending = new Feature.Ending(id, feature);
                    ending.refuseIf(
                            feature, () -> organization.rules().features().contains(feature));
                    endings.fire(ending);
                }
            }
            publish(organization, after.slug());
            return organization.details();
        }));
    }

    /** Nothing may come into use where the pages would hide it. */
    public void requireFeatures(long id, Collection<Feature> wanted) {
        if (!wanted.isEmpty()) {
            List<Feature> on = get(id).features();
            wanted.stream().filter(feature -> !on.contains(feature)).findFirst().ifPresent(off -> {
                throw off.refusal(RefusalCode.FEATURE_OFF);
            });
        }
    }

    /** Names that differ only in case, accents or spaces count as one. */
    public void requireFreeName(String name) {
        String wanted = keyOf(name);
        if (Paging.all(this::list).anyMatch(other -> keyOf(other.name()).equals(wanted))) {
            throw Refusal.of(RefusalCode.NAME_TAKEN);
        }
    }

    /** The coordinator with the oldest account that is in use and has a proven address, among those whom the others may know. */
    public Optional<Long> firstCoordinator(long id) {
        return sql.first(
                Long.class,
                "SELECT c.account_id FROM coordinator c JOIN account a ON a.id = c.account_id WHERE c.organization_id = ? AND c.introduced = TRUE AND a.disabled = FALSE AND a.email <> '' AND a.address_unproven = FALSE ORDER BY c.account_id LIMIT 1",
                id);
    }

    /** Until the transaction ends, for a change that must see all of the organization's others. */
    public void lock(long id) {
        locked(id);
    }

    /** Checks no rights. */
    public Safeguards safeguardsOf(long id) {
        return entities.find(Organization.class, id)
                .orElseThrow(() -> Refusal.notFound("organization", id))
                .safeguards();
    }

    /** In the current transaction. Checks no rights. */
    public void guard(long id, Safeguards safeguards) {
        locked(id).guardBy(safeguards);
    }

    /** Checks no rights. */
    public List<Long> coordinatorIds(long id) {
        return sql.numbers("SELECT account_id FROM coordinator WHERE organization_id = ?", id);
    }

    public OrganizationDetails get(long id) {
        return entities.find(Organization.class, id)
                .orElseThrow(() -> Refusal.notFound("organization", id))
                .details();
    }

    public Page<OrganizationDetails> list(Paging paging) {
        return paging.byId(
                entities.query("SELECT o FROM Organization o WHERE o.id > :after ORDER BY o.id", Organization.class)
                        .setParameter("after", paging.afterId())
                        .setMaxResults(paging.fetchSize())
                        .getResultStream()
                        .map(Organization::details)
                        .toList(),
                OrganizationDetails::id);
    }

    public Page<Coordinator> coordinators(Caller caller, long id, Paging paging) {
        caller.require(Right.ORGANIZE, id);
        return paging.byId(
                sql.list(
                        Coordinator.class,
                        "SELECT account_id FROM coordinator WHERE organization_id = ? AND account_id > ? ORDER BY account_id LIMIT ?",
                        get(id).id(),
                        paging.afterId(),
                        paging.fetchSize()),
                Coordinator::accountId);
    }

    void erase(@Observes @Priority(Erasure.FIRST) Erasure erased) {
        sql.update("DELETE FROM coordinator WHERE account_id = ?", erased.accountId());
        entities.query("SELECT o FROM Organization o WHERE o.replyTo IS NOT NULL", Organization.class)
                .getResultList()
                .forEach(organization -> erased.provenContacts().forEach(own -> organization.forget(own.value())));
    }

    /** Those that the account coordinates. */
    public List<Tie> tiesOf(Caller caller, long accountId) {
        caller.requireSelfOrAdministrator(accountId);
        return sql.list(
                Tie.class,
                "SELECT organization_id, 'coordinator' AS role FROM coordinator WHERE account_id = ?",
                accountId);
    }

    public boolean hasCoordinator(long id, long accountId) {
        return sql.exists(
                "SELECT account_id FROM coordinator WHERE organization_id = ? AND account_id = ?", id, accountId);
    }

    /**
     * Call with the account locked. Checks no rights.
     *
     * @param introduced whether fellow coordinators may see who it is, even if they have not met as a worker
     */
    public void appoint(long id, long accountId, boolean introduced) {
        sql.update(
                "INSERT INTO coordinator (account_id, organization_id, introduced) VALUES (?, ?, ?) ON DUPLICATE KEY UPDATE introduced = (introduced OR ?)",
                accountId,
                id,
                introduced,
                introduced);
    }

    /** Call with the account locked. Checks no rights. */
    public void dismiss(long id, long accountId) {
        sql.update("DELETE FROM coordinator WHERE account_id = ? AND organization_id = ?", accountId, id);
    }

    private void publish(Organization organization, @Nullable String chosen) {
        OrganizationDetails known = organization.details();
        organization.publishAt((chosen == null ? Slugs.candidates(known.name(), known.id()) : Stream.of(chosen))
                .filter(slug -> names.withSlug(slug)
                        .filter(holder -> holder != known.id())
                        .isEmpty())
                .findFirst()
                .orElseThrow(() -> Refusal.of(RefusalCode.SLUG_TAKEN)));
        entities.refresh(organization);
        names.changed(known.id());
    }

    /** The second attempt sees whose slug it has become. */
    private static OrganizationDetails withOwnSlug(Supplier<OrganizationDetails> transaction) {
        try {
            return transaction.get();
        } catch (StoreFailure failure) {
            if (!SLUG.violatedIn(failure)) {
                throw failure;
            }
            return transaction.get();
        }
    }

    private static String keyOf(String name) {
        return CharMatcher.whitespace().removeFrom(Search.fold(name));
    }

    Organization locked(long id) {
        return entities.lock(Organization.class, id).orElseThrow(() -> Refusal.notFound("organization", id));
    }

    /** In the current transaction, once nothing else of it is left. Checks no rights. */
    public void delete(long id) {
        entities.remove(locked(id));
        names.changed(id);
    }

    /** For a transaction that will be rolled back. A negative id is nobody's. */
    public void insertForWarmUp(long id) {
        sql.update("INSERT INTO organization (id, name) VALUES (?, '')", id);
    }
}
