package io.muster.money.billing;

import com.google.common.collect.Lists;
import io.muster.money.payrun.Coverage;
import io.muster.money.payrun.PayRunSummary;
import io.muster.people.client.Clients;
import io.muster.people.organization.Feature;
import io.muster.people.retention.RetentionEvent;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.db.Entities;
import io.muster.platform.db.ReadModel;
import io.muster.platform.db.Sql;
import io.muster.platform.json.Json;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The tables of bills. A write needs the organization's book lock. Checks no rights. */
@ApplicationScoped
@ReadModel("sign_up")
class BillStore {
    private record Stored(
            long id,
            long organizationId,
            int number,
            long clientId,
            String client,
            @Nullable String address,
            PayRunSummary.RunStatus status,
            String currency,
            LocalDate firstDay,
            LocalDate lastDay,
            BigDecimal net,
            BigDecimal taxPercent,
            BigDecimal tax,
            LocalDate issuedOn,
            long createdBy,
            @Nullable Long closedBy,
            @Nullable Instant closedAt) {
        Bill bill() {
            return new Bill(
                    id,
                    organizationId,
                    number,
                    clientId,
                    client,
                    address,
                    status,
                    currency,
                    firstDay,
                    lastDay,
                    net,
                    taxPercent,
                    tax,
                    net.add(tax),
                    issuedOn,
                    createdBy,
                    closedBy,
                    closedAt);
        }
    }

    @Inject
    Entities entities;

    @Inject
    Sql sql;

    Bill get(long id) {
        return select("id = ?", id).stream().findAny().orElseThrow(() -> Refusal.notFound("bill", id));
    }

    List<Bill> select(String where, Object... arguments) {
        return sql
                .list(
                        Stored.class,
                        "SELECT id, organization_id, number, client_id, client, address, status, currency, first_day, last_day, net, tax_percent, tax, issued_on, created_by, closed_by, closed_at FROM bill WHERE "
                                + where,
                        arguments)
                .stream()
                .map(Stored::bill)
                .toList();
    }

    List<Coverage.Period> livePeriods(long clientId, String currency) {
        return sql.list(
                Coverage.Period.class,
                "SELECT first_day, last_day FROM bill WHERE client_id = ? AND currency = ? AND status <> 'VOID'",
                clientId,
                currency);
    }

    /** Gives it the next number. */
    Bill insert(Bill bill, List<BillPlan.Line> lines, List<BillPlan.Omitted> leftOut) {
        long number = sql.numbers(
                        "SELECT COALESCE(MAX(number), 0) + 1 FROM bill WHERE organization_id = ?",
                        bill.organizationId())
                .get(0);
        long id = entities.add(new IssuedBill(bill, number, leftOut)).id();
        sql.insert(
                "bill_line (bill_id, client_id, currency, sign_up_id, revision, job_id, work_day, title, minutes, pieces, hourly_rate, shift_rate, piece_rate, with_premiums, items, amount, live)",
                "(?, 1)",
                Lists.transform(
                        lines,
                        line -> Arrays.<@Nullable Object>asList(
                                id,
                                bill.clientId(),
                                bill.currency(),
                                line.signUpId(),
                                line.revision(),
                                line.jobId(),
                                line.workDay(),
                                line.title(),
                                line.minutes(),
                                line.pieces(),
                                line.hourlyRate(),
                                line.shiftRate(),
                                line.pieceRate(),
                                line.withPremiums(),
                                line.items(),
                                line.amount())));
        return get(id);
    }

    /** The worker is the sign-up's, so that a merge or an erasure reaches the bill. */
    List<BillPlan.Line> lines(long id) {
        return sql.list(
                BillPlan.Line.class,
                "SELECT l.sign_up_id, s.worker_id, l.revision, l.job_id, l.work_day, l.title, l.minutes, l.pieces, l.hourly_rate, l.shift_rate, l.piece_rate, l.with_premiums, l.items, l.amount FROM bill_line l JOIN sign_up s ON s.id = l.sign_up_id WHERE l.bill_id = ? ORDER BY l.id",
                id);
    }

    List<BillPlan.Omitted> leftOut(long id) {
        return Json.readList(
                sql.first(String.class, "SELECT left_out FROM bill WHERE id = ?", id)
                        .orElse(null),
                BillPlan.Omitted[].class);
    }

    void mark(long id, PayRunSummary.RunStatus target, long actorId, Instant now) {
        if (entities.find(IssuedBill.class, id).orElseThrow().mark(target, actorId, now)
                && target == PayRunSummary.RunStatus.VOID) {
            sql.update("UPDATE bill_line SET live = NULL WHERE bill_id = ?", id);
        }
    }

    void keepClient(@Observes Clients.Deleting deleting) {
        if (sql.exists("SELECT id FROM bill WHERE client_id = ?", deleting.clientId())) {
            throw Refusal.of(RefusalCode.CLIENT_IN_USE);
        }
    }

    void keep(@Observes Feature.Ending ending) {
        ending.refuseIf(
                Feature.CLIENTS,
                () -> sql.exists(
                        "SELECT id FROM bill WHERE organization_id = ? AND status = 'OPEN' LIMIT 1",
                        ending.organizationId()));
    }

    void reassign(@Observes RetentionEvent.Reassigned moved) {
        sql.update(
                "UPDATE bill SET left_out = REPLACE(left_out, ?, ?) WHERE organization_id = ? AND LOCATE(?, left_out) > 0",
                moved.before(),
                moved.after(),
                moved.organizationId(),
                moved.before());
    }
}
