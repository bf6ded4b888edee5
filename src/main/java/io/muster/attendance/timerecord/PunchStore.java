package io.muster.attendance.timerecord;

import io.muster.attendance.timerecord.Punch.PunchKind;
import io.muster.platform.db.ReadModel;
import io.muster.platform.db.Sql;
import io.muster.platform.privacy.DataExport;
import io.muster.staffing.signup.SignUpDetails;
import io.muster.staffing.signup.SignUpStatus;
import io.muster.staffing.signup.SignUpsChanged;
import io.muster.staffing.signup.SignUpsChanged.Change;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.time.Clock;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** The {@code punch} table. A write needs the job's lock. Checks no rights. */
@ApplicationScoped
@ReadModel("sign_up")
class PunchStore {
    private static final String SELECT =
            "SELECT sign_up_id, kind, punched_at AS `at`, source, actor_id, break_minutes, undone_at, distance_meters FROM punch WHERE ";

    @Inject
    Sql sql;

    @Inject
    Clock clock;

    /** Adds the punches, and gives the record of each of the sign-ups. */
    Function<SignUpDetails, TimeRecord> recordsAfter(List<Punch> added, List<SignUpDetails> signUps) {
        add(added, null);
        Map<Long, List<Punch>> found = signUps.isEmpty()
                ? Map.of()
                : sql
                        .list(
                                Punch.class,
                                SELECT + "sign_up_id IN (?) ORDER BY sign_up_id, id",
                                signUps.stream().map(SignUpDetails::id).toList())
                        .stream()
                        .collect(Collectors.groupingBy(Punch::signUpId));
        return signUp -> new TimeRecord(found.getOrDefault(signUp.id(), List.of()));
    }

    TimeRecord recordOf(SignUpDetails signUp) {
        return recordsAfter(List.of(), List.of(signUp)).apply(signUp);
    }

    /** Returns false if the door has sent this step before. */
    boolean addOnce(Punch punch, @Nullable String stepKey) {
        if (stepKey != null && find(punch.signUpId(), stepKey).isPresent()) {
            return false;
        }
        add(List.of(punch), stepKey);
        return true;
    }

    Optional<Punch> find(long signUpId, String stepKey) {
        return sql.first(Punch.class, SELECT + "sign_up_id = ? AND step_key = ?", signUpId, stepKey);
    }

    /** In order of time. */
    List<Punch> listed(long signUpId) {
        return sql.list(
                Punch.class,
                SELECT + "sign_up_id = ? AND source NOT IN ('CORRECTION', 'ASSUMED') ORDER BY punched_at, id",
                signUpId);
    }

    /** With its maker's repeats of it. */
    void undo(Punch slip) {
        undoWhere(
                "sign_up_id = ? AND kind = ? AND actor_id = ? AND punched_at >= ? AND step_key IS NOT NULL",
                slip.signUpId(),
                slip.kind(),
                slip.actorId(),
                slip.at());
    }

    /** Returns whether there were any. */
    boolean undoAll(List<Long> signUpIds, PunchKind... kinds) {
        return !signUpIds.isEmpty() && undoWhere("sign_up_id IN (?) AND kind IN (?)", signUpIds, List.of(kinds));
    }

    /** Or they would bring back the step that was taken back. */
    void undoWithTheirStep(@Observes SignUpsChanged event) {
        undoAll(idsOf(event, change -> change.leaves(SignUpStatus.FINISHED)), PunchKind.OUT);
        undoAll(
                idsOf(
                        event,
                        change -> change.leaves(SignUpStatus.CHECKED_IN)
                                && change.after().checkedInAt() == null),
                PunchKind.values());
    }

    @Schema
    public record PunchesPart(List<Punch> punches) implements DataExport.Part {}

    void export(@Observes DataExport export) {
        export.caller().requireSelfOrAdministrator(export.accountId());
        export.add(new PunchesPart(sql.list(
                Punch.class,
                SELECT
                        + "sign_up_id IN (SELECT id FROM sign_up WHERE worker_id = ?) AND source NOT IN ('CORRECTION', 'ASSUMED') ORDER BY id",
                export.accountId())));
    }

    private void add(List<Punch> punches, @Nullable String stepKey) {
        sql.insert(
                "punch (sign_up_id, kind, punched_at, source, actor_id, break_minutes, step_key, distance_meters)",
                punches.stream()
                        .map(punch -> Arrays.<@Nullable Object>asList(
                                punch.signUpId(),
                                punch.kind(),
                                punch.at(),
                                punch.source(),
                                punch.actorId(),
                                punch.breakMinutes(),
                                stepKey,
                                punch.distanceMeters()))
                        .toList());
    }

    /** By id, or MySQL may scan the table and wait for other jobs' rows. */
    private boolean undoWhere(String where, @Nullable Object... arguments) {
        List<Long> ids = sql.numbers("SELECT id FROM punch WHERE undone_at IS NULL AND " + where, arguments);
        return !ids.isEmpty()
                && sql.update(
                                "UPDATE /*+ INDEX(punch PRIMARY) */ punch SET undone_at = ? WHERE id IN (?)",
                                clock.instant(),
                                ids)
                        > 0;
    }

    private static List<Long> idsOf(SignUpsChanged event, Predicate<Change> test) {
        return event.changes().stream()
                .filter(test)
                .map(change -> change.after().id())
                .toList();
    }
}
