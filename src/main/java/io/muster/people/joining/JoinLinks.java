package io.muster.people.joining;

import io.muster.people.organization.Organizations;
import io.muster.platform.Caller;
import io.muster.platform.Page;
import io.muster.platform.Paging;
import io.muster.platform.Refusal;
import io.muster.platform.Right;
import io.muster.platform.Starting;
import io.muster.platform.Transactions;
import io.muster.platform.config.Settings;
import io.muster.platform.db.Entities;
import io.muster.platform.db.SealedColumns;
import io.muster.platform.security.Encryption;
import io.muster.platform.security.Secrets;
import io.muster.platform.text.Inputs;
import io.muster.platform.text.Paragraphs;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.Size;
import java.time.Clock;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The links on an organization's posters. Whoever has one can join. */
@ApplicationScoped
public class JoinLinks {
    public static final String PAGE = "/join-link";

    /**
     * Without an end or a number of uses, it works until it is deleted.
     *
     * @param needsAcceptance whoever joins by it is an applicant
     * @param intro stands above the form
     */
    public record NewJoinLink(
            @Nullable Instant expiresAt,
            @Min(1) @Nullable Integer maxUses,
            @Nullable Boolean needsAcceptance,
            @Size(max = 5000) @Paragraphs @Nullable String intro) {}

    /** {@code uses} counts those who became members by it. After a lost key, {@code token} and {@code url} are empty, and its posters still work. */
    public record JoinLinkDetails(
            long id,
            String token,
            String url,
            @Nullable Instant expiresAt,
            @Nullable Integer maxUses,
            int uses,
            boolean works,
            Instant createdAt,
            boolean needsAcceptance,
            @Nullable String intro) {}

    @Inject
    Entities entities;

    @Inject
    Organizations organizations;

    @Inject
    Encryption encryption;

    @Inject
    Transactions transactions;

    @Inject
    Inputs inputs;

    @Inject
    Settings settings;

    @Inject
    Clock clock;

    public JoinLinkDetails create(Caller caller, long organizationId, NewJoinLink terms) {
        caller.require(Right.MEMBERS, organizationId);
        inputs.check(terms);
        organizations.get(organizationId);
        String token = Secrets.token();
        return transactions.call(() -> details(entities.add(new JoinLink(
                organizationId, terms, token, encryption.encrypt(contextOf(organizationId), token), clock.instant()))));
    }

    /** Newest first. */
    public Page<JoinLinkDetails> list(Caller caller, long organizationId, Paging paging) {
        caller.require(Right.MEMBERS, organizationId);
        return paging.byId(
                entities.query(
                                "SELECT l FROM JoinLink l WHERE l.organizationId = :organization AND l.id < :before ORDER BY l.id DESC",
                                JoinLink.class)
                        .setParameter(
                                "organization",
                                organizations.get(organizationId).id())
                        .setParameter("before", paging.beforeId())
                        .setMaxResults(paging.fetchSize())
                        .getResultStream()
                        .map(this::details)
                        .toList(),
                JoinLinkDetails::id);
    }

    public JoinLinkDetails get(Caller caller, long organizationId, long id) {
        caller.require(Right.MEMBERS, organizationId);
        return details(own(organizationId, id, entities.find(JoinLink.class, id)));
    }

    /** Those who have joined by it stay. */
    public void delete(Caller caller, long organizationId, long id) {
        caller.require(Right.MEMBERS, organizationId);
        transactions.run(() -> entities.remove(own(organizationId, id, entities.lock(JoinLink.class, id))));
    }

    /** Also one that no longer works. */
    JoinLink find(String token) {
        return entities.query("SELECT l FROM JoinLink l WHERE l.hash = :hash", JoinLink.class)
                .setParameter("hash", Secrets.hash(token.strip()))
                .getResultStream()
                .findFirst()
                .orElseThrow(Refusal::deadLink);
    }

    /** Lock it before the account. */
    JoinLink lock(long id) {
        return entities.lock(JoinLink.class, id).orElseThrow(Refusal::deadLink);
    }

    private JoinLinkDetails details(JoinLink link) {
        String token = encryption
                .decrypt(contextOf(link.organizationId()), link.sealedToken())
                .orElse("");
        return link.details(
                token, token.isEmpty() ? "" : settings.publicUrl() + PAGE + "?token=" + token, clock.instant());
    }

    private static JoinLink own(long organizationId, long id, Optional<JoinLink> found) {
        return found.filter(link -> link.organizationId() == organizationId)
                .orElseThrow(() -> Refusal.notFound("join link", id));
    }

    private static String contextOf(long organizationId) {
        return "join link " + organizationId;
    }

    void declare(@Observes Starting starting, SealedColumns columns) {
        columns.add("join_link", "sealed_token", "join link {organization_id}", "id");
    }
}
