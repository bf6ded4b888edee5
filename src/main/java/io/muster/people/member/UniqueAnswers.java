package io.muster.people.member;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Iterables;
import com.google.common.collect.Maps;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.Transactions;
import io.muster.platform.db.SealedColumns;
import io.muster.platform.db.Sql;
import io.muster.platform.db.UniqueKey;
import io.muster.platform.privacy.Erasure;
import io.muster.platform.security.Encryption;
import io.muster.platform.security.SecretKey;
import io.muster.platform.text.Search;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Keeps two members from giving the same answer. Answers are encrypted, so the database compares keyed digests of them. */
@ApplicationScoped
class UniqueAnswers {

    private static final UniqueKey ONCE = UniqueKey.primaryOf("unique_answer");

    @Inject
    Sql sql;

    @Inject
    SecretKey secretKey;

    @Inject
    Encryption encryption;

    /** By account, and then by question. Call after the answers are written: that waits for a question which is just becoming unique. */
    void claim(Map<Long, Map<Long, String>> answers) {
        Set<Long> asked =
                answers.values().stream().flatMap(own -> own.keySet().stream()).collect(Collectors.toSet());
        for (long questionId : asked.isEmpty()
                ? List.<Long>of()
                : sql.numbers("SELECT id FROM question WHERE id IN (?) AND is_unique = TRUE", asked)) {
            Map<Long, String> given = Maps.transformValues(
                    Maps.filterValues(answers, own -> own.containsKey(questionId)),
                    own -> requireNonNull(own.get(questionId)));
            release(given.keySet(), List.of(questionId));
            // It does not say whose the answer is.
            insert(questionId, given, () -> Refusal.of(RefusalCode.ANSWER_TAKEN).with("questionId", questionId));
        }
    }

    /** Those of the accounts whose answer somebody else has, among them or in the database. */
    Set<Long> clashing(long questionId, Map<Long, String> answers) {
        record Held(String digest, long accountId) {}
        Map<Long, String> digests = Maps.toMap(
                answers.keySet(),
                id -> digestsOf(questionId, requireNonNull(answers.get(id))).get(0));
        var holders = new HashMap<String, Long>();
        Iterables.partition(digests.values(), 500)
                .forEach(some -> sql.list(
                                Held.class,
                                "SELECT digest, account_id FROM unique_answer WHERE question_id = ? AND digest IN (?)",
                                questionId,
                                some)
                        .forEach(held -> holders.put(held.digest(), held.accountId())));
        return digests.keySet().stream()
                .filter(id -> !holders.computeIfAbsent(requireNonNull(digests.get(id)), first -> id)
                        .equals(id))
                .collect(Collectors.toSet());
    }

    void release(Collection<Long> accountIds, Collection<Long> questionIds) {
        sql.update("DELETE FROM unique_answer WHERE account_id IN (?) AND question_id IN (?)", accountIds, questionIds);
    }

    /** With the question locked. Refuses if it is unique now, and two answers are alike. */
    void follow(Question question) {
        follow(question.id(), question.unique());
    }

    void digestAgain(@Observes SealedColumns.NewKey key, Transactions transactions) {
        for (long id : sql.numbers("SELECT id FROM question WHERE is_unique = TRUE")) {
            transactions.run(
                    () -> sql.first(Boolean.class, "SELECT is_unique FROM question WHERE id = ? FOR UPDATE", id)
                            .ifPresent(unique -> follow(id, unique)));
        }
    }

    private void follow(long questionId, boolean unique) {
        record Sealed(long accountId, String sealed) {}
        sql.update("DELETE FROM unique_answer WHERE question_id = ?", questionId);
        if (unique) {
            var answers = new HashMap<Long, String>();
            sql.list(Sealed.class, "SELECT account_id, sealed FROM answer WHERE question_id = ?", questionId)
                    .forEach(row -> encryption
                            .decrypt(MemberAnswers.contextOf(row.accountId(), questionId), row.sealed())
                            .ifPresent(value -> answers.put(row.accountId(), value)));
            insert(questionId, answers, () -> Refusal.of(RefusalCode.ANSWERS_NOT_UNIQUE));
        }
    }

    void erase(@Observes Erasure erased) {
        sql.update("DELETE FROM unique_answer WHERE account_id = ?", erased.accountId());
    }

    private void insert(long questionId, Map<Long, String> answers, Supplier<Refusal> ifTaken) {
        try {
            sql.insert(
                    "unique_answer (question_id, digest, account_id)",
                    answers.entrySet().stream()
                            .flatMap(given -> digestsOf(questionId, given.getValue()).stream()
                                    .map(digest -> List.<Object>of(questionId, digest, given.getKey())))
                            .toList());
        } catch (RuntimeException failure) {
            throw ONCE.violatedIn(failure) ? ifTaken.get() : failure;
        }
    }

    /** One under each secret key, so that any two nodes have one in common while the key is being changed. */
    private List<String> digestsOf(long questionId, String answer) {
        return secretKey.signatures(
                "unique answer",
                (questionId + " " + CharMatcher.whitespace().removeFrom(Search.fold(answer))).getBytes(UTF_8));
    }
}
