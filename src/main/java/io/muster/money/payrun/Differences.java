package io.muster.money.payrun;

import static java.util.Objects.requireNonNull;

import io.muster.platform.db.Sql;
import io.muster.platform.text.Money;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.signup.Pay;
import io.muster.staffing.signup.SignUpDetails;
import io.muster.staffing.signup.SignUpStatus;
import io.muster.staffing.signup.SignUpsChanged;
import io.muster.staffing.signup.SignUpsChanged.Change;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Event;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Follows the shifts that change after they were finished, in the transaction of the change, so that no difference can be lost. */
@ApplicationScoped
public class Differences {
    /** What a shift is worth. */
    public record Worth(BigDecimal amount, String currency) {}

    /** A shift that a run has is now worth something else. */
    public record Difference(SignUpDetails signUp, Worth before, Worth after) {}

    /** Fired inside the transaction. */
    public record Arisen(JobDetails job, List<Difference> differences) {}

    @Inject
    Sql sql;

    @Inject
    Event<Arisen> events;

    void follow(@Observes SignUpsChanged event) {
        // A flag or an approval changes no amount.
        List<Change> changes = event.changes().stream()
                .filter(change -> change.before() != null
                        && change.cause() != SignUpsChanged.Cause.OTHER_SHIFT
                        && change.cause() != SignUpsChanged.Cause.APPROVAL)
                .toList();
        note(
                event.job().organizationId(),
                changes.stream()
                        .filter(change -> requireNonNull(change.before()).status() == SignUpStatus.FINISHED)
                        .map(change -> change.after().id())
                        .toList());
        announce(
                event.job(),
                changes.stream()
                        .filter(change -> change.after().pay() != null
                                || (event.job().currency() != null
                                        && !change.after().status().occupiesPlace()
                                        && (change.leaves(SignUpStatus.ADMITTED)
                                                || change.leaves(SignUpStatus.CHECKED_IN))))
                        .toList());
    }

    private void note(long organizationId, List<Long> ids) {
        if (!ids.isEmpty()) {
            Set<Long> known =
                    Set.copyOf(sql.numbers("SELECT sign_up_id FROM revised_shift WHERE sign_up_id IN (?)", ids));
            sql.insert(
                    "revised_shift (sign_up_id, organization_id)",
                    ids.stream()
                            .filter(id -> !known.contains(id))
                            .map(id -> List.of(id, organizationId))
                            .toList());
        }
    }

    /** Of the changes that settle what a shift is worth. An undo does not: runs wait for what comes of it. */
    private void announce(JobDetails job, List<Change> changes) {
        if (changes.isEmpty()) {
            return;
        }
        record InRuns(long signUpId, String currency, BigDecimal amount) {}
        Map<Long, Worth> settled = sql
                .list(
                        InRuns.class,
                        "SELECT sign_up_id, currency, SUM(amount) AS amount FROM pay_line WHERE sign_up_id IN (?) AND live = 1 GROUP BY sign_up_id, currency ORDER BY MAX(run_id)",
                        changes.stream().map(change -> change.after().id()).toList())
                .stream()
                .collect(Collectors.toMap(
                        InRuns::signUpId,
                        sum -> new Worth(Money.plain(sum.amount(), sum.currency()), sum.currency()),
                        (older, newer) -> newer));
        var differences = new ArrayList<Difference>();
        for (Change change : changes) {
            Worth inRuns = settled.get(change.after().id());
            if (inRuns != null) {
                Worth before = worthOf(requireNonNull(change.before())).orElse(inRuns);
                Worth after = worthOf(change.after())
                        .orElse(new Worth(Money.plain(BigDecimal.ZERO, inRuns.currency()), inRuns.currency()));
                if (!before.equals(after)) {
                    differences.add(new Difference(change.after(), before, after));
                }
            }
        }
        if (!differences.isEmpty()) {
            events.fire(new Arisen(job, differences));
        }
    }

    private static Optional<Worth> worthOf(SignUpDetails signUp) {
        Pay pay = signUp.pay();
        return pay == null || pay.amount() == null || pay.currency() == null
                ? Optional.empty()
                : Optional.of(new Worth(pay.amount(), pay.currency()));
    }
}
