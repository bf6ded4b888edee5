package io.muster.staffing.order;

import io.muster.people.client.Client;
import io.muster.people.client.Clients;
import io.muster.platform.Caller;
import io.muster.platform.Page;
import io.muster.platform.Paging;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.Right;
import io.muster.platform.Transactions;
import io.muster.platform.db.ReadModel;
import io.muster.platform.db.Sql;
import io.muster.platform.json.Json;
import io.muster.platform.security.Secrets;
import io.muster.platform.text.Inputs;
import io.muster.platform.text.SingleLine;
import io.muster.platform.text.Texts;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.job.JobDraft;
import io.muster.staffing.job.JobEvent;
import io.muster.staffing.job.JobReader;
import io.muster.staffing.job.NewJobs;
import io.muster.staffing.job.Visibility;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.Size;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Clients' orders of people for a day. */
@ApplicationScoped
@ReadModel({"client", "job"})
public class Orders {
    private static final int MOST_OPEN = 50;

    /** Where an order stands. */
    public enum OrderStatus {
        OPEN,
        ACCEPTED,
        DECLINED,
        WITHDRAWN,
        /** It was accepted, and its job is cancelled. */
        CANCELLED
    }

    /** Local times. An end that is not after the start is on the next day. */
    public record NewOrder(
            @NotBlank @Size(max = 200) @SingleLine String title,
            LocalDate day,
            LocalTime starts,
            LocalTime ends,
            @Min(1) @Max(10_000) int heads,
            @Size(max = 500) @SingleLine @Nullable String note) {
        public NewOrder {
            title = Texts.tidy(title);
            note = Texts.tidyOrNull(note);
            starts = starts.truncatedTo(ChronoUnit.MINUTES);
            ends = ends.truncatedTo(ChronoUnit.MINUTES);
        }
    }

    /** {@code starts} and {@code ends} are local times, such as 08:00. {@code answer} is why it was declined. */
    public record Order(
            long id,
            long clientId,
            String client,
            String title,
            LocalDate workDay,
            String starts,
            String ends,
            int heads,
            @Nullable String note,
            OrderStatus status,
            @Nullable Long jobId,
            @Nullable String answer,
            Instant createdAt) {
        public boolean overnight() {
            return ends.compareTo(starts) < 0;
        }

        /** Whether it asks for the same work again. */
        public boolean repeats(@Nullable JobDetails job) {
            return job != null && title.equalsIgnoreCase(job.title());
        }
    }

    /** What the client is told. */
    public record OrderAnswer(
            @Size(max = 500) @SingleLine @Nullable String answer) {}

    @Inject
    Clients clients;

    @Inject
    NewJobs newJobs;

    @Inject
    JobReader jobs;

    @Inject
    Transactions transactions;

    @Inject
    Inputs inputs;

    @Inject
    Sql sql;

    @Inject
    Clock clock;

    /** For the holder of a client's link. The same order from the same form counts once. */
    public void place(Client client, String form, NewOrder order) {
        inputs.check(order);
        ZoneId zone = zoneOf(client.organizationId());
        LocalDate today = LocalDate.ofInstant(clock.instant(), zone);
        if (order.day().isBefore(today) || order.day().isAfter(today.plusYears(1))) {
            throw Refusal.invalid("day", "must be within the coming year");
        }
        if (order.starts().equals(order.ends())) {
            throw Refusal.invalid("ends", "must differ from the start");
        }
        String key = Secrets.hash(form + Json.write(order));
        transactions.run(() -> {
            clients.lock(client.organizationId(), client.id());
            if (sql.exists("SELECT id FROM client_order WHERE client_id = ? AND form_key = ?", client.id(), key)) {
                return;
            }
            if (select("o.client_id = ? AND o.status = 'OPEN'", client.id()).size() >= MOST_OPEN) {
                throw Refusal.of(RefusalCode.TOO_MANY_ORDERS, MOST_OPEN);
            }
            sql.insert(
                    "client_order (organization_id, client_id, form_key, title, work_day, starts, ends, heads, note, status, created_at)",
                    List.of(Arrays.<@Nullable Object>asList(
                            client.organizationId(),
                            client.id(),
                            key,
                            order.title(),
                            order.day(),
                            order.starts().toString(),
                            order.ends().toString(),
                            order.heads(),
                            order.note(),
                            OrderStatus.OPEN,
                            clock.instant())));
        });
    }

    /** For the holder of a client's link. Safe to repeat. */
    public void withdraw(Client client, long id) {
        transactions.run(() -> {
            Order order = lock(client.organizationId(), id);
            if (order.clientId() != client.id()) {
                throw Refusal.notFound("order", id);
            }
            settle(order, OrderStatus.WITHDRAWN, () -> null, null);
        });
    }

    /** Those that are open or whose day is not long past, in order of day, for the holder of a client's link. */
    public List<Order> of(Client client) {
        return select(
                "o.client_id = ? AND (o.status = 'OPEN' OR o.work_day >= ?) ORDER BY o.work_day, o.id LIMIT 200",
                client.id(),
                LocalDate.now(clock).minusDays(1));
    }

    /** The open ones, oldest first. */
    public Page<Order> open(Caller caller, long organizationId, Paging paging) {
        caller.require(Right.PAY_TERMS, organizationId);
        return paging.byId(
                select(
                        "o.organization_id = ? AND o.status = 'OPEN' AND o.id > ? ORDER BY o.id LIMIT ?",
                        organizationId,
                        paging.afterId(),
                        paging.fetchSize()),
                Order::id);
    }

    /** The job whose terms it would get: the client's latest with the same title, or else their latest. Checks no rights. */
    public Optional<JobDetails> modelFor(Order order) {
        return sql.first(
                        Long.class,
                        "SELECT id FROM job WHERE client_id = ? AND cancelled = FALSE ORDER BY CASE WHEN LOWER(title) = LOWER(?) THEN 0 ELSE 1 END, id DESC LIMIT 1",
                        order.clientId(),
                        order.title())
                .map(jobs::get);
    }

    /** Makes its job. Unless the client has ordered that work before, its terms are a guess, so it stays closed until somebody opens it. Safe to repeat. */
    public Order accept(Caller caller, long organizationId, long id) {
        caller.require(Right.PAY_TERMS, organizationId);
        return transactions.change(caller, () -> {
            Order order = lock(organizationId, id);
            return settle(
                    order,
                    OrderStatus.ACCEPTED,
                    () -> {
                        JobDetails model = modelFor(order).orElse(null);
                        return newJobs.addLikeAnother(
                                        caller, draftOf(organizationId, order, model), order.repeats(model))
                                .id();
                    },
                    null);
        });
    }

    /** Safe to repeat. */
    public Order decline(Caller caller, long organizationId, long id, OrderAnswer input) {
        caller.require(Right.PAY_TERMS, organizationId);
        inputs.check(input);
        return transactions.change(
                caller,
                () -> settle(
                        lock(organizationId, id), OrderStatus.DECLINED, () -> null, Texts.tidyOrNull(input.answer())));
    }

    /** An order whose job was made by mistake is open again. */
    void reopen(@Observes JobEvent.Deleting deleting) {
        sql.update("UPDATE client_order SET status = 'OPEN', job_id = NULL WHERE job_id = ?", deleting.jobId());
    }

    private Order settle(Order order, OrderStatus target, Supplier<@Nullable Long> job, @Nullable String answer) {
        if (order.status() == OrderStatus.OPEN) {
            sql.update(
                    "UPDATE client_order SET status = ?, job_id = ?, answer = ? WHERE id = ?",
                    target,
                    job.get(),
                    answer,
                    order.id());
        } else if (order.status() != target) {
            throw Refusal.of(RefusalCode.ORDER_SETTLED);
        }
        return select("o.id = ?", order.id()).get(0);
    }

    /** The client's note is for the staff, and stays out of it. */
    private JobDraft draftOf(long organizationId, Order order, @Nullable JobDetails like) {
        Optional<JobDraft> model = Optional.ofNullable(like).map(JobDetails::draft);
        ZoneId zone = model.map(draft -> ZoneId.of(draft.timeZone())).orElseGet(() -> zoneOf(organizationId));
        LocalTime from = LocalTime.parse(order.starts());
        LocalTime until = LocalTime.parse(order.ends());
        Instant start = order.workDay().atTime(from).atZone(zone).toInstant();
        Instant end = order.workDay()
                .plusDays(until.isAfter(from) ? 0 : 1)
                .atTime(until)
                .atZone(zone)
                .toInstant();
        return model.orElse(JobDraft.of(organizationId, Map.of("visibility", Visibility.MEMBERS)))
                .with(values -> {
                    values.keySet().removeAll(List.of("opensAt", "closesAt", "drawAt", "earlyAccess", "needed"));
                    if (!order.repeats(like)) {
                        values.keySet().removeAll(List.of("description", "role"));
                    }
                    if (values.get("breakMinutes") instanceof Integer pause
                            && pause >= Duration.between(start, end).toMinutes()) {
                        values.remove("breakMinutes");
                    }
                    values.putAll(Map.of(
                            "title",
                            order.title(),
                            "startsAt",
                            start,
                            "endsAt",
                            end,
                            "timeZone",
                            zone.getId(),
                            "capacity",
                            order.heads(),
                            "clientId",
                            order.clientId()));
                });
    }

    private ZoneId zoneOf(long organizationId) {
        return jobs.zoneOf(organizationId).orElse(ZoneOffset.UTC);
    }

    private Order lock(long organizationId, long id) {
        return sql
                .numbers(
                        "SELECT id FROM client_order WHERE id = ? AND organization_id = ? FOR UPDATE",
                        id,
                        organizationId)
                .stream()
                .flatMap(found -> select("o.id = ?", found).stream())
                .findAny()
                .orElseThrow(() -> Refusal.notFound("order", id));
    }

    private List<Order> select(String where, Object... arguments) {
        return sql.list(
                Order.class,
                "SELECT o.id, o.client_id, c.name AS client, o.title, o.work_day, o.starts, o.ends, o.heads, o.note, CASE WHEN j.cancelled = TRUE THEN 'CANCELLED' ELSE o.status END AS status, o.job_id, o.answer, o.created_at FROM client_order o JOIN client c ON c.id = o.client_id LEFT JOIN job j ON j.id = o.job_id WHERE "
                        + where,
                arguments);
    }
}
