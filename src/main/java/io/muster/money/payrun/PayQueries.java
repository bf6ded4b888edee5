package io.muster.money.payrun;

import io.muster.people.account.Accounts;
import io.muster.people.member.Merging;
import io.muster.platform.Caller;
import io.muster.platform.Page;
import io.muster.platform.Paging;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.Right;
import io.muster.platform.Transactions;
import io.muster.platform.db.Sql;
import io.muster.platform.privacy.DataExport;
import io.muster.platform.privacy.Erasure;
import io.muster.platform.text.Inputs;
import io.muster.platform.text.SingleLine;
import io.muster.platform.text.Texts;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Event;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.Size;
import java.time.Clock;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** Workers' questions about a line of their statement, and the answers. */
@ApplicationScoped
public class PayQueries {
    private static final int MOST_ON_A_STATEMENT = 20;

    /** Without {@code signUpId}, it is about an adjustment or the whole statement. */
    public record NewPayQuery(
            @Nullable Long signUpId,
            @NotBlank @Size(max = 500) @SingleLine String question) {
        public NewPayQuery {
            question = Texts.tidy(question);
        }
    }

    /** It changes no amount. A correction or an adjustment does. */
    public record QueryAnswer(
            @NotBlank @Size(max = 500) @SingleLine String answer) {
        public QueryAnswer {
            answer = Texts.tidy(answer);
        }
    }

    /** A question, and its answer once there is one. */
    public record PayQuery(
            long id,
            long organizationId,
            long workerId,
            long payRunId,
            @Nullable Long signUpId,
            String question,
            Instant askedAt,
            @Nullable String answer,
            @Nullable Long answeredBy,
            @Nullable Instant answeredAt) {}

    /** Fired inside the transaction. */
    public record Answered(PayQuery query) {}

    @Inject
    Statements statements;

    @Inject
    Accounts accounts;

    @Inject
    Transactions transactions;

    @Inject
    Inputs inputs;

    @Inject
    Event<Answered> events;

    @Inject
    Sql sql;

    @Inject
    Clock clock;

    /** A line has one open query at a time. Asking the same again changes nothing. */
    public PayQuery ask(Caller caller, long runId, long workerId, NewPayQuery input) {
        caller.requireSelfOrAdministrator(workerId);
        inputs.check(input);
        Statements.Statement statement = statements.get(caller, runId, workerId);
        if (input.signUpId() != null
                && statement.lines().stream().noneMatch(line -> Objects.equals(line.signUpId(), input.signUpId()))) {
            throw Refusal.invalid("signUpId", "must be that of one of the statement's lines");
        }
        return transactions.change(caller, () -> {
            accounts.lock(List.of(workerId));
            List<PayQuery> earlier = select("worker_id = ? AND pay_run_id = ?", workerId, runId);
            Optional<PayQuery> open = earlier.stream()
                    .filter(query -> query.answer() == null && Objects.equals(query.signUpId(), input.signUpId()))
                    .findAny();
            if (open.isPresent()) {
                return open.filter(query -> query.question().equals(input.question()))
                        .orElseThrow(() -> Refusal.of(RefusalCode.QUERY_OPEN));
            } else if (earlier.stream().filter(query -> query.answer() == null).count() >= MOST_ON_A_STATEMENT) {
                throw Refusal.of(RefusalCode.QUERY_OPEN);
            }
            return select(
                            "id = ?",
                            sql.insertForIds(
                                            "pay_query (organization_id, worker_id, pay_run_id, sign_up_id, question, asked_at)",
                                            List.of(Arrays.<@Nullable Object>asList(
                                                    statement.organizationId(),
                                                    workerId,
                                                    runId,
                                                    input.signUpId(),
                                                    input.question(),
                                                    clock.instant())))
                                    .get(0))
                    .get(0);
        });
    }

    /** Tells the worker. Safe to repeat. */
    public PayQuery answer(Caller caller, long organizationId, long id, QueryAnswer input) {
        caller.require(Right.MONEY, organizationId);
        inputs.check(input);
        return transactions.change(caller, () -> {
            boolean first = sql.update(
                            "UPDATE pay_query SET answer = ?, answered_by = ?, answered_at = ? WHERE id = ? AND organization_id = ? AND answered_at IS NULL",
                            input.answer(),
                            caller.accountId(),
                            clock.instant(),
                            id,
                            organizationId)
                    == 1;
            PayQuery query = select("id = ? AND organization_id = ?", id, organizationId).stream()
                    .findAny()
                    .orElseThrow(() -> Refusal.notFound("query", id));
            if (first) {
                events.fire(new Answered(query));
            } else if (!input.answer().equals(query.answer())) {
                throw Refusal.of(RefusalCode.QUERY_ANSWERED);
            }
            return query;
        });
    }

    /** Newest first. */
    public Page<PayQuery> list(Caller caller, long organizationId, boolean onlyOpen, Paging paging) {
        caller.require(Right.MONEY, organizationId);
        return page("organization_id = ?" + (onlyOpen ? " AND answered_at IS NULL" : ""), organizationId, paging);
    }

    /** Newest first. */
    public Page<PayQuery> of(Caller caller, long workerId, Paging paging) {
        caller.requireSelfOrAdministrator(workerId);
        return page("worker_id = ?", workerId, paging);
    }

    void move(@Observes Merging merging) {
        sql.update("UPDATE pay_query SET worker_id = ? WHERE worker_id = ?", merging.keptId(), merging.twinId());
    }

    void erase(@Observes Erasure erased) {
        sql.update("DELETE FROM pay_query WHERE worker_id = ?", erased.accountId());
    }

    @Schema
    public record PayQueriesPart(List<PayQuery> payQueries) implements DataExport.Part {}

    void export(@Observes DataExport export) {
        export.add(new PayQueriesPart(select("worker_id = ? ORDER BY id", export.accountId())));
    }

    private Page<PayQuery> page(String where, long id, Paging paging) {
        return paging.byId(
                select(where + " AND id < ? ORDER BY id DESC LIMIT ?", id, paging.beforeId(), paging.fetchSize()),
                PayQuery::id);
    }

    private List<PayQuery> select(String where, Object... arguments) {
        return sql.list(
                PayQuery.class,
                "SELECT id, organization_id, worker_id, pay_run_id, sign_up_id, question, asked_at, answer, answered_by, answered_at FROM pay_query WHERE "
                        + where,
                arguments);
    }
}
