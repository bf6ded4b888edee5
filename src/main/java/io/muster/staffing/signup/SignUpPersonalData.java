package io.muster.staffing.signup;

import io.muster.people.account.AccountEvent;
import io.muster.platform.Transactions;
import io.muster.platform.db.Sql;
import io.muster.platform.privacy.DataExport;
import io.muster.platform.privacy.Erasure;
import io.muster.staffing.history.History;
import io.muster.staffing.job.JobPlaces;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.time.Clock;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;

/** What becomes of a worker's sign-ups when their account is renamed or anonymised. */
@ApplicationScoped
class SignUpPersonalData {
    @Inject
    SignUpStore signUps;

    @Inject
    SignUpWriter writer;

    @Inject
    JobPlaces places;

    @Inject
    History history;

    @Inject
    Transactions transactions;

    @Inject
    Sql sql;

    @Inject
    Clock clock;

    /** Cancels those on jobs that have not ended, each job in a transaction of its own. Safe to repeat. */
    void withdraw(@Observes Erasure.Withdrawal leaving) {
        long workerId = leaving.accountId();
        List<SignUpStatus> cancellable = SignUpStatus.where(status -> status.canBecome(SignUpStatus.CANCELLED));
        for (SignUpDetails open : signUps.selectByTime(
                "s.worker_id = ? AND s.status IN (?) AND s.job_ends_at > ?", workerId, cancellable, clock.instant())) {
            transactions.run(() -> writer.moveAll(
                    places.lock(open.jobId()),
                    signUps.select("s.id = ? AND s.status IN (?)", open.id(), cancellable),
                    SignUpStatus.CANCELLED,
                    leaving.caller().accountId()));
        }
    }

    /** Reasons are free text, which may name the worker. Hours and pay stay, for the employer's books. */
    void eraseReasons(@Observes Erasure erased) {
        history.eraseReasons(sql.numbers("SELECT id FROM sign_up WHERE worker_id = ?", erased.accountId()));
        signUps.eraseReasons(erased.accountId());
        sql.update(
                "UPDATE sign_up SET worker_name = NULL WHERE worker_id = ? AND worker_name IS NOT NULL",
                erased.accountId());
    }

    /** A roster must go on saying who was there. */
    void keepName(@Observes AccountEvent.Renamed renamed) {
        sql.update(
                "UPDATE sign_up SET worker_name = ? WHERE worker_id = ? AND worker_name IS NULL AND (checked_in_at IS NOT NULL OR job_ends_at <= ?)",
                renamed.formerName(),
                renamed.accountId(),
                clock.instant());
    }

    @Schema
    public record FormerNamesPart(List<String> formerNames) implements DataExport.Part {}

    void export(@Observes DataExport export) {
        export.add(new FormerNamesPart(sql.list(
                String.class,
                "SELECT DISTINCT worker_name FROM sign_up WHERE worker_id = ? AND worker_name IS NOT NULL",
                export.accountId())));
    }
}
