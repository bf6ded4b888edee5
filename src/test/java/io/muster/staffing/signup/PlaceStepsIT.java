package io.muster.staffing.signup;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.muster.people.account.Accounts;
import io.muster.people.account.NewAccount;
import io.muster.people.organization.OrganizationDraft;
import io.muster.people.organization.Organizations;
import io.muster.platform.Caller;
import io.muster.platform.StoreFailure;
import io.muster.platform.db.Locking;
import io.muster.platform.db.NewTransaction;
import io.muster.platform.db.Sql;
import io.muster.platform.text.Language;
import io.muster.staffing.allocation.SignUps;
import io.muster.staffing.job.JobDraft;
import io.muster.staffing.job.JobPlaces;
import io.muster.staffing.job.Jobs;
import io.muster.staffing.job.NewJobs;
import io.muster.testing.Alone;
import io.muster.testing.Deployed;
import io.muster.testing.Employer;
import jakarta.inject.Inject;
import jakarta.transaction.UserTransaction;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The transaction boundaries of reserve, confirm and compensate, seen from inside the server. */
@Alone
class PlaceStepsIT extends Deployed {
    private static final Caller ADMIN = new Caller(0, 0, true, Set.of(), null);

    @Inject
    PlaceSteps steps;

    @Inject
    SignUps signUps;

    @Inject
    Jobs jobs;

    @Inject
    NewJobs newJobs;

    @Inject
    JobPlaces places;

    @Inject
    Organizations organizations;

    @Inject
    Accounts accounts;

    @Inject
    Sql sql;

    @Inject
    NewTransaction apart;

    @Inject
    UserTransaction outer;

    @Test
    void theCompensationCommitsInItsOwnTransactionAfterTheConfirmRolledBack() throws Exception {
        Reservation reservation = reserve(2);
        long job = reservation.jobId();
        // The second worker does not exist, so the insert fails after the reservation was used up.
        List<Claim> claims = List.of(new Claim(worker(), null), new Claim(Long.MAX_VALUE, null));

        assertThatThrownBy(() -> confirm(reservation, claims)).isInstanceOf(StoreFailure.class);
        assertThat(counts(job)).as("remaining, reserved, signed up").containsExactly(3L, 2L, 0L);

        // If compensate joined its caller's transaction, this rollback would undo the refund.
        outer.begin();
        try {
            assertThat(steps.compensate(reservation)).isEqualTo(2);
        } finally {
            outer.rollback();
        }
        assertThat(counts(job)).containsExactly(5L, 0L, 0L);
    }

    @Test
    void aRepeatedCompensationRefundsOnce() {
        Reservation reservation = reserve(2);
        assertThat(List.of(steps.compensate(reservation), steps.compensate(reservation)))
                .containsExactly(2, 0);
        assertThat(counts(reservation.jobId())).containsExactly(5L, 0L, 0L);
    }

    @Test
    void aCompensationAfterAConfirmRefundsOnlyWhatWasNotUsed() {
        Reservation reservation = reserve(3);
        long worker = worker();
        assertThat(confirm(reservation, List.of(new Claim(worker, null), new Claim(worker, null)))
                        .seated())
                .hasSize(1);
        assertThat(steps.compensate(reservation)).isEqualTo(2);
        assertThat(counts(reservation.jobId())).containsExactly(4L, 0L, 1L);
    }

    @Test
    void aConfirmAfterTheSweepSeatsNobody() {
        Reservation reservation = reserve(1);
        steps.compensate(reservation);
        assertThat(confirm(reservation, List.of(new Claim(worker(), null)))).isEqualTo(ConfirmResult.undecided());
        assertThat(counts(reservation.jobId())).containsExactly(5L, 0L, 0L);
    }

    @Test
    void aConfirmAfterTheJobClosedSeatsNobody() {
        Reservation reservation = reserve(1);
        jobs.close(ADMIN, reservation.jobId());
        assertThat(confirm(reservation, List.of(new Claim(worker(), null))).seated())
                .isEmpty();
    }

    @Test
    void aReserveTakesAllOfItsPlacesOrNone() {
        long job = reserve(4).jobId();
        assertThat(steps.reserve(List.of(Reservation.of(job, 2)), Locking.WAIT)).isEmpty();
        assertThat(counts(job)).containsExactly(1L, 4L, 0L);
    }

    @Test
    void aRefundNestedInTheDeductingTransactionWaitsForItsOwnCaller() throws Exception {
        Reservation reservation = reserve(1);
        outer.begin();
        try {
            places.take(reservation.jobId(), 1);
            assertThatThrownBy(() -> steps.compensate(reservation))
                    .matches(failure -> StoreFailure.is(failure, StoreFailure.Kind.LOCK_TIMEOUT));
            assertThatThrownBy(() -> signUps.signUp(ADMIN, reservation.jobId(), SignUps.SignUpRequest.own(false)))
                    .hasMessageContaining("inside a transaction");
        } finally {
            outer.rollback();
        }
    }

    @Test
    void sharedStepsLeaveOutALockedJob() throws Exception {
        Reservation locked = reserve(1);
        Reservation free = reserve(1);
        var claim = new Claim(worker(), null);
        var claims = Map.of(locked, List.of(new Claim(worker(), null)), free, List.of(claim));
        Reservation more = Reservation.of(free.jobId(), 2);

        outer.begin();
        try {
            places.lock(locked.jobId());
            assertThat(steps.reserve(List.of(Reservation.of(locked.jobId(), 1), more), Locking.SKIP))
                    .containsExactly(more);
            assertThat(steps.confirm(claims, Locking.SKIP).seated()).containsOnlyKeys(claim);
        } finally {
            outer.rollback();
        }

        assertThat(steps.reserve(List.of(Reservation.of(free.jobId(), 3)), Locking.SKIP))
                .isEmpty();
        assertThat(counts(locked.jobId())).containsExactly(4L, 1L, 0L);
        assertThat(counts(free.jobId())).containsExactly(2L, 2L, 1L);
    }

    @Test
    void aSharedConfirmDoesNotWaitForAnotherJobsReservation() throws Exception {
        var claims = new HashMap<Reservation, List<Claim>>();
        while (claims.size() < 40) {
            claims.put(Reservation.of(jobWithFivePlaces(), 1), List.of(new Claim(worker(), null)));
        }
        Reservation foreign = reserve(1);
        steps.reserve(List.copyOf(claims.keySet()), Locking.SKIP);

        outer.begin();
        try {
            assertThat(sql.exists("SELECT id FROM reservation WHERE id = ? FOR UPDATE", foreign.id()))
                    .isTrue();
            assertThat(steps.confirm(claims, Locking.SKIP).seated()).hasSize(claims.size());
        } finally {
            outer.rollback();
        }
    }

    /** At a small event one round holds most accounts, and MySQL would rather scan the table than look each up. */
    @Test
    void lockingMostAccountsDoesNotWaitForAnother() throws Exception {
        for (int i = 0; i < 20; i++) {
            worker();
        }
        long stranger = worker();
        List<Long> others = sql.numbers("SELECT id FROM account WHERE id <> ?", stranger);

        outer.begin();
        try {
            accounts.lock(List.of(stranger));
            assertThatCode(() -> apart.call(() -> accounts.lock(others, Locking.WAIT)))
                    .doesNotThrowAnyException();
        } finally {
            outer.rollback();
        }
    }

    @Test
    void aSharedConfirmLetsNobodyOvertakeAWorkerWhoseAccountIsLocked() throws Exception {
        Reservation reservation = reserve(2);
        List<Claim> claims =
                Stream.generate(() -> new Claim(worker(), null)).limit(3).toList();

        outer.begin();
        try {
            accounts.lock(List.of(claims.get(1).workerId()));
            assertThat(steps.confirm(Map.of(reservation, claims), Locking.SKIP).seated())
                    .containsOnlyKeys(claims.get(0));
        } finally {
            outer.rollback();
        }

        assertThat(counts(reservation.jobId())).containsExactly(3L, 1L, 1L);
    }

    @Test
    void aSharedConfirmSeatsAWorkerOnOneOfTwoSimultaneousJobs() {
        long worker = worker();

        Reservation one = reserve(1);
        Reservation other = reserve(1);

        ConfirmResult seating = steps.confirm(
                Map.of(one, List.of(new Claim(worker, null)), other, List.of(new Claim(worker, null))), Locking.SKIP);

        assertThat(seating.seated()).hasSize(1);
    }

    private ConfirmResult confirm(Reservation reservation, List<Claim> claims) {
        return steps.confirm(Map.of(reservation, claims), Locking.WAIT);
    }

    private Reservation reserve(int count) {
        var reservation = Reservation.of(jobWithFivePlaces(), count);
        assertThat(steps.reserve(List.of(reservation), Locking.WAIT)).containsExactly(reservation);
        return reservation;
    }

    private long jobWithFivePlaces() {
        long organization = organizations
                .create(ADMIN, OrganizationDraft.of("Steps", null, null), Language.ENGLISH)
                .id();
        Instant start = Instant.parse("2099-01-01T08:00:00Z");
        var draft = JobDraft.of(
                organization,
                Map.of(
                        "title",
                        "Packing",
                        "startsAt",
                        start,
                        "endsAt",
                        start.plusSeconds(3600),
                        "timeZone",
                        "UTC",
                        "capacity",
                        5));
        return newJobs.create(ADMIN, draft).id();
    }

    private long worker() {
        return accounts.create(ADMIN, new NewAccount(Employer.newAddress(), null, "Worker", null, null))
                .id();
    }

    private List<Long> counts(long job) {
        return Stream.of(
                        "SELECT remaining FROM job WHERE id = ?",
                        "SELECT COALESCE(SUM(places), 0) FROM reservation WHERE job_id = ?",
                        "SELECT COUNT(*) FROM sign_up WHERE job_id = ?")
                .map(query -> sql.numbers(query, job).get(0))
                .toList();
    }
}
