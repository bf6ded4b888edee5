package io.muster.people.member;

import io.muster.people.organization.Organizations;
import io.muster.platform.Caller;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.Right;
import io.muster.platform.Transactions;
import io.muster.platform.db.Entities;
import io.muster.platform.json.Json;
import io.muster.platform.text.Inputs;
import io.muster.platform.text.Search;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import tools.jackson.databind.node.ObjectNode;

/** An organization's own questions. */
@ApplicationScoped
public class Questions {
    private static final int MOST = 30;

    @Inject
    UniqueAnswers uniqueAnswers;

    @Inject
    Entities entities;

    @Inject
    Organizations organizations;

    @Inject
    Memberships memberships;

    @Inject
    Transactions transactions;

    @Inject
    Inputs inputs;

    public Question create(Caller caller, long organizationId, QuestionDraft draft) {
        caller.require(Right.ORGANIZE, organizationId);
        draft.check(inputs);
        return transactions.change(caller, () -> {
            organizations.lock(organizationId);
            if (others(organizationId, 0, draft).size() >= MOST) {
                throw Refusal.of(RefusalCode.TOO_MANY_QUESTIONS, MOST);
            }
            return entities.add(new StoredQuestion(organizationId, draft)).details();
        });
    }

    public Question edit(Caller caller, long organizationId, long id, ObjectNode changes) {
        caller.require(Right.ORGANIZE, organizationId);
        return transactions.call(() -> {
            organizations.lock(organizationId);
            StoredQuestion question = get(organizationId, id);
            QuestionDraft after = Json.patch(question.draft(), changes, QuestionDraft.class);
            after.check(inputs);
            others(organizationId, id, after);
            boolean wasUnique = question.details().unique();
            question.describe(after);
            if (question.details().unique() != wasUnique) {
                uniqueAnswers.follow(question.details());
            }
            return question.details();
        });
    }

    /** With all of its answers. */
    public void delete(Caller caller, long organizationId, long id) {
        caller.require(Right.ORGANIZE, organizationId);
        transactions.run(() -> entities.remove(get(organizationId, id)));
    }

    /** For its members and its coordinators. */
    public List<Question> list(Caller caller, long organizationId) {
        if (!memberships.isActive(organizationId, caller.accountId())) {
            caller.require(Right.ORGANIZE, organizationId);
        }
        return of(organizations.get(organizationId).id());
    }

    /** Those whose answers the caller may read of other people. */
    public List<Question> readableBy(Caller caller, long organizationId) {
        return !caller.mayInPartOf(Right.PLAN, organizationId)
                ? List.of()
                : of(organizationId).stream()
                        .filter(question -> question.onRosters() || caller.may(Right.ORGANIZE, organizationId))
                        .toList();
    }

    /** Oldest first. Checks no rights. */
    public List<Question> of(long organizationId) {
        return entities.query(
                        "SELECT q FROM StoredQuestion q WHERE q.organizationId = :organization ORDER BY q.id",
                        StoredQuestion.class)
                .setParameter("organization", organizationId)
                .getResultStream()
                .map(StoredQuestion::details)
                .toList();
    }

    /** Refuses if one of them has the draft's label, for a column of a file could then mean either. */
    private List<Question> others(long organizationId, long id, QuestionDraft draft) {
        List<Question> others =
                of(organizationId).stream().filter(other -> other.id() != id).toList();
        if (others.stream().anyMatch(other -> Search.fold(other.label()).equals(Search.fold(draft.label())))) {
            throw Refusal.of(RefusalCode.QUESTION_EXISTS);
        }
        return others;
    }

    private StoredQuestion get(long organizationId, long id) {
        return entities.lock(StoredQuestion.class, id)
                .filter(question -> question.belongsTo(organizationId))
                .orElseThrow(() -> Refusal.notFound("question", id));
    }
}
