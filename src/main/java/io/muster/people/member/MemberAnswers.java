package io.muster.people.member;

import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Maps;
import io.muster.people.account.Accounts;
import io.muster.platform.Caller;
import io.muster.platform.Refusal;
import io.muster.platform.Transactions;
import io.muster.platform.db.Sql;
import io.muster.platform.privacy.Erasure;
import io.muster.platform.security.Encryption;
import io.muster.platform.text.Inputs;
import io.muster.platform.text.Texts;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Event;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import jakarta.validation.constraints.NotNull;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Members' answers to their organization's questions. They are encrypted, and only the member and its coordinators see them. */
@ApplicationScoped
public class MemberAnswers {
    /** A question, and the member's answer if there is one. */
    public record GivenAnswer(Question question, @Nullable String value) {}

    /** Answers by the id of their question. Those left out stay as they are, and an empty one is removed. */
    public record AnswerChanges(@NotNull Map<String, @Nullable String> answers) {}

    @Inject
    Questions questions;

    @Inject
    Memberships memberships;

    @Inject
    Accounts accounts;

    @Inject
    Encryption encryption;

    @Inject
    Transactions transactions;

    @Inject
    Inputs inputs;

    @Inject
    Sql sql;

    @Inject
    Event<MembersChanged> events;

    public List<GivenAnswer> of(Caller caller, long organizationId, long accountId) {
        requireAccess(caller, organizationId, accountId);
        return read(organizationId, accountId);
    }

    /** A coordinator may leave a required question open; the member may not. */
    public List<GivenAnswer> change(Caller caller, long organizationId, long accountId, AnswerChanges input) {
        return transactions.call(() -> {
            accounts.lock(List.of(accountId));
            requireAccess(caller, organizationId, accountId);
            inputs.check(input);
            replace(
                    organizationId,
                    accountId,
                    parse(organizationId, input.answers(), !caller.coordinates(organizationId)),
                    caller.accountId());
            return read(organizationId, accountId);
        });
    }

    /** By account, and then by question. */
    public Map<Long, Map<Long, String>> ofAll(Caller caller, long organizationId, Collection<Long> accountIds) {
        caller.requireCoordinatorOf(organizationId);
        return stored(organizationId, accountIds);
    }

    List<GivenAnswer> read(long organizationId, long accountId) {
        Map<Long, String> values = stored(organizationId, List.of(accountId)).getOrDefault(accountId, Map.of());
        return questions.of(organizationId).stream()
                .map(question -> new GivenAnswer(question, values.get(question.id())))
                .toList();
    }

    /** How many of the required questions each account has yet to answer. */
    Map<Long, Integer> unanswered(long organizationId, List<Long> accountIds) {
        List<Question> required =
                questions.of(organizationId).stream().filter(Question::required).toList();
        Map<Long, Map<Long, String>> given = stored(organizationId, accountIds);
        return Maps.toMap(accountIds, id -> (int) required.stream()
                .filter(question -> given.getOrDefault(id, Map.of()).get(question.id()) == null)
                .count());
    }

    /** Refuses with all that is wrong. With {@code strict}, a required question must not be given an empty answer. */
    public Map<Long, String> parse(long organizationId, Map<String, @Nullable String> typed, boolean strict) {
        Map<String, Question> asked =
                Maps.uniqueIndex(questions.of(organizationId), question -> String.valueOf(question.id()));
        var values = new HashMap<Long, String>();
        var errors = new ArrayList<Refusal.FieldError>();
        typed.forEach((id, text) -> {
            Question question = asked.get(id);
            if (question == null) {
                throw Refusal.invalid("answers", "must have the ids of the organization's questions as its keys");
            }
            try {
                values.put(question.id(), question.read(requireNonNullElse(text, "")));
                if (strict && question.required() && Texts.tidy(text).isEmpty()) {
                    errors.add(new Refusal.FieldError(question.field(), "must be given"));
                }
            } catch (Refusal wrong) {
                errors.addAll(wrong.errors());
            }
        });
        if (!errors.isEmpty()) {
            throw Refusal.invalid(errors);
        }
        return values;
    }

    /** With the account locked. */
    public void replace(long organizationId, long accountId, Map<Long, String> values, long actorId) {
        Map<Long, String> before = stored(organizationId, List.of(accountId)).getOrDefault(accountId, Map.of());
        Map<Long, String> changed =
                Maps.filterEntries(values, value -> !value.getValue().equals(before.getOrDefault(value.getKey(), "")));
        if (!changed.isEmpty()) {
            sql.update("DELETE FROM answer WHERE account_id = ? AND question_id IN (?)", accountId, changed.keySet());
            add(Map.of(accountId, Maps.filterValues(changed, value -> !value.isEmpty())));
            events.fire(MembersChanged.of(organizationId, accountId, MembersChanged.Action.EDITED, "answers", actorId));
        }
    }

    /** By account, and then by question. They replace any that could not be read. */
    void add(Map<Long, Map<Long, String>> values) {
        var rows = new ArrayList<List<Object>>();
        values.forEach((accountId, own) -> own.forEach((questionId, value) ->
                rows.add(List.of(accountId, questionId, encryption.encrypt(contextOf(accountId, questionId), value)))));
        sql.insert(
                "answer (account_id, question_id, sealed)",
                "(?)",
                " ON DUPLICATE KEY UPDATE sealed = VALUES(sealed)",
                rows);
    }

    void erase(long organizationId, long accountId) {
        sql.update(
                "DELETE FROM answer WHERE account_id = ? AND question_id IN (SELECT id FROM question WHERE organization_id = ?)",
                accountId,
                organizationId);
    }

    void erase(@Observes Erasure erased) {
        sql.update("DELETE FROM answer WHERE account_id = ?", erased.accountId());
    }

    Map<Long, Map<Long, String>> stored(long organizationId, Collection<Long> accountIds) {
        record Answer(long accountId, long questionId, String value) {}
        return sql
                .list(
                        Answer.class,
                        "SELECT account_id, question_id, sealed AS `value` FROM answer WHERE account_id IN (?) AND question_id IN (SELECT id FROM question WHERE organization_id = ?)",
                        accountIds,
                        organizationId)
                .stream()
                .flatMap(answer -> encryption
                        .decrypt(contextOf(answer.accountId(), answer.questionId()), answer.value())
                        .map(value -> new Answer(answer.accountId(), answer.questionId(), value))
                        .stream())
                .collect(Collectors.groupingBy(Answer::accountId, Collectors.toMap(Answer::questionId, Answer::value)));
    }

    private void requireAccess(Caller caller, long organizationId, long accountId) {
        if (accountId != caller.accountId() || !memberships.isActive(organizationId, accountId)) {
            caller.requireCoordinatorOf(organizationId);
        }
        memberships.get(organizationId, accountId);
    }

    private static String contextOf(long accountId, long questionId) {
        return "answer " + accountId + " " + questionId;
    }
}
