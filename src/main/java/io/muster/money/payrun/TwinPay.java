package io.muster.money.payrun;

import io.muster.people.member.Merging;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.db.Sql;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import org.jspecify.annotations.Nullable;

/** Gives a twin's pay to the member who is kept. A run keeps the name and the bank account that it was made with. */
@ApplicationScoped
class TwinPay {

    @Inject
    PayBook book;

    @Inject
    Payees payees;

    @Inject
    Sql sql;

    void lockBook(@Observes Merging.Locks locks) {
        book.lock(locks.organizationId());
    }

    void move(@Observes Merging merging) {
        record Payout(
                long runId,
                boolean isVoid,
                boolean shared,
                @Nullable String details) {}
        long twinId = merging.twinId();
        long keptId = merging.keptId();
        for (Payout payout : sql.list(Payout.class, """
                SELECT p.run_id, (r.status = 'VOID') AS is_void, EXISTS (SELECT k.run_id FROM payout k WHERE k.run_id = p.run_id AND k.worker_id = ?) AS shared, p.details
                FROM payout p JOIN pay_run r ON r.id = p.run_id WHERE p.worker_id = ?""", keptId, twinId)) {
            if (!payout.shared()) {
                sql.update(
                        "UPDATE payout SET worker_id = ?, details = ? WHERE run_id = ? AND worker_id = ?",
                        keptId,
                        payees.sealedFor(merging, payout.details()),
                        payout.runId(),
                        twinId);
                sql.update(
                        "UPDATE pay_line SET worker_id = ? WHERE worker_id = ? AND run_id = ?",
                        keptId,
                        twinId,
                        payout.runId());
            } else if (!payout.isVoid()) {
                throw Refusal.of(RefusalCode.TWINS_IN_ONE_RUN, payout.runId()).with("payRunId", payout.runId());
            }
        }
        sql.update("UPDATE adjustment SET worker_id = ?, version = version + 1 WHERE worker_id = ?", keptId, twinId);
        payees.move(merging);
    }
}
