package io.muster.people.member;

import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Maps;
import io.muster.people.account.Accounts;
import io.muster.platform.Caller;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.Right;
import io.muster.platform.Starting;
import io.muster.platform.Transactions;
import io.muster.platform.db.SealedColumns;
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
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Members' answers to their organization's questions. They are encrypted, and only the member and its coordinators see them all. */
@ApplicationScoped
public class MemberAnswers {
    /** A question, and the member's answer if there is one. */
    public record GivenAnswer(Question question, @Nullable String value) {}

    /** Answers by the id of their question. Those left out stay as they are, and an empty one is removed. */
    public record AnswerChanges(@NotNull Map<String, @Nullable String> answers) {}

    @Inject
    UniqueAnswers uniqueAnswers;

    @Inject
    Members members;

    @Inject
    BirthDates birthDates;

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
        return read(organizationId, accountId, openTo(caller, Right.PLAN, organizationId, accountId));
    }

    /** Staff may leave a required question open; the member may not. */
    public List<GivenAnswer> change(Caller caller, long organizationId, long accountId, AnswerChanges input) {
        return transactions.call(() -> {
            accounts.lock(List.of(accountId));
            List<Question> open = openTo(caller, Right.MEMBERS, organizationId, accountId);
            inputs.check(input);
            Map<Long, String> values =
                    parse(organizationId, accountId, input.answers(), !caller.may(Right.MEMBERS, organizationId));
            if (!open.stream().map(Question::id).toList().containsAll(values.keySet())) {
                throw Caller.lacking(Right.ORGANIZE);
            }
            replace(organizationId, accountId, values, caller);
            return read(organizationId, accountId, open);
        });
    }

    /** By account, and then by question, of the questions that the caller may read. The accounts must be ones that they may see. */
    public Map<Long, Map<Long, String>> ofAll(Caller caller, long organizationId, Collection<Long> accountIds) {
        List<Long> readable = questions.readableBy(caller, organizationId).stream()
                .map(Question::id)
                .toList();
        return Map.copyOf(Maps.transformValues(
                stored(organizationId, accountIds), own -> Maps.filterKeys(own, readable::contains)));
    }

    /** Those of the accounts whose answer to a unique question is another's. Checks no rights. */
    public Set<Long> clashing(Question question, Map<Long, String> answers) {
        return question.unique() ? uniqueAnswers.clashing(question.id(), answers) : Set.of();
    }

    List<GivenAnswer> read(long organizationId, long accountId) {
        return read(organizationId, accountId, questions.of(organizationId));
    }

    private List<GivenAnswer> read(long organizationId, long accountId, List<Question> asked) {
        Map<Long, String> values = storedOf(organizationId, accountId);
        return asked.stream()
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

    /** Refuses with all that is wrong. Somebody new has no account yet. With {@code strict}, a required question must not be given an empty answer. */
    public Map<Long, String> parse(
            long organizationId, @Nullable Long accountId, Map<String, @Nullable String> typed, boolean strict) {
        Map<Long, String> before =
                accountId == null || typed.isEmpty() ? Map.of() : storedOf(organizationId, accountId);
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
                values.put(
                        question.id(),
                        question.keeping(before.get(question.id())).read(requireNonNullElse(text, "")));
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
    public void replace(long organizationId, long accountId, Map<Long, String> values, Caller caller) {
        Map<Long, String> before = storedOf(organizationId, accountId);
        Map<Long, String> changed =
                Maps.filterEntries(values, value -> !value.getValue().equals(before.getOrDefault(value.getKey(), "")));
        if (!changed.isEmpty()) {
            for (Question question : questions.of(organizationId)) {
                String value = changed.get(question.id());
                if (value != null
                        && question.locked()
                        && before.containsKey(question.id())
                        && !caller.may(Right.ORGANIZE, organizationId)) {
                    throw Refusal.of(RefusalCode.ANSWER_LOCKED).with("questionId", question.id());
                } else if (value != null && !value.isEmpty() && question.type() == QuestionDraft.QuestionType.CN_ID) {
                    followBirthDate(caller, organizationId, accountId, question, ChineseId.birthDateIn(value));
                }
            }
            uniqueAnswers.release(List.of(accountId), changed.keySet());
            sql.update("DELETE FROM answer WHERE account_id = ? AND question_id IN (?)", accountId, changed.keySet());
            add(Map.of(accountId, Maps.filterValues(changed, value -> !value.isEmpty())));
            events.fire(MembersChanged.of(
                    organizationId, accountId, MembersChanged.Action.EDITED, "answers", caller.accountId()));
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
        uniqueAnswers.claim(values);
    }

    /** Somebody who leaves by their own wish keeps their locked answers, or leaving would be the way to change one. */
    void erase(long organizationId, Collection<Long> accountIds, boolean ownWish) {
        List<Long> asked = questions.of(organizationId).stream()
                .filter(question -> !(ownWish && question.locked()))
                .map(Question::id)
                .toList();
        sql.update("DELETE FROM answer WHERE account_id IN (?) AND question_id IN (?)", accountIds, asked);
        uniqueAnswers.release(accountIds, asked);
    }

    void erase(@Observes Erasure erased) {
        sql.update("DELETE FROM answer WHERE account_id = ?", erased.accountId());
    }

    private Map<Long, String> storedOf(long organizationId, long accountId) {
        return stored(organizationId, List.of(accountId)).getOrDefault(accountId, Map.of());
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

    /** A member cannot get round a minimum age by giving another number, or by leaving and coming back with one. */
    private void followBirthDate(
            Caller caller, long organizationId, long accountId, Question question, LocalDate born) {
        Membership membership = memberships.get(organizationId, accountId);
        LocalDate known = birthDates.open(organizationId, accountId, membership.sealedBirthDate());
        boolean byStaff = caller.may(Right.MEMBERS, organizationId);
        if (birthDates.isAhead(born) || (!byStaff && known != null && !known.equals(born))) {
            throw Refusal.invalid(
                    question.field(), "must have the member's birth date in it; a coordinator can correct that");
        } else if (byStaff || (known == null && !membership.birthDateErased())) {
            membership.setBirthDate(birthDates.seal(organizationId, accountId, born));
        }
    }

    /** The questions that the caller may see of this member. Refuses unless they are the member, or have the right. */
    private List<Question> openTo(Caller caller, Right right, long organizationId, long accountId) {
        if (accountId == caller.accountId() && memberships.isActive(organizationId, accountId)) {
            return questions.of(organizationId);
        }
        members.requireWithin(caller, right, organizationId, accountId);
        memberships.get(organizationId, accountId);
        return questions.readableBy(caller, organizationId);
    }

    static String contextOf(long accountId, long questionId) {
        return "answer " + accountId + " " + questionId;
    }

    void declare(@Observes Starting starting, SealedColumns columns) {
        columns.add("answer", "sealed", "answer {account_id} {question_id}", "account_id", "question_id");
    }
}
