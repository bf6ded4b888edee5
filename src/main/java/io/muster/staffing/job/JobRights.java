package io.muster.staffing.job;

import io.muster.platform.Caller;
import io.muster.platform.Right;
import io.muster.platform.Unit;
import java.math.BigDecimal;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/** Which of a job's fields a caller may set. It reads nothing. */
public final class JobRights {

    private static final Set<String> PAY_TERMS = Set.of(
            "hourlyRate",
            "currency",
            "shiftRate",
            "pieceRate",
            "pieceUnit",
            "breakMinutes",
            "paidTime",
            "roundingMinutes",
            "allowances",
            "overtime",
            "client",
            "clientId",
            "creditFactor");

    private JobRights() {}

    public static Right toSet(String field) {
        return JobDraft.PRICES.contains(field) ? Right.MONEY : PAY_TERMS.contains(field) ? Right.PAY_TERMS : Right.PLAN;
    }

    static void requireMayCreate(Caller caller, JobDraft draft) {
        requireMayChange(caller, JobDraft.of(draft.organizationId(), Map.of()), draft);
    }

    /** In the team that the job is to have. */
    static void requireMayChange(Caller caller, JobDraft before, JobDraft after) {
        caller.require(Right.PLAN, after.unit());
        JobField.stored().stream()
                .filter(field -> !alike(field.valueIn(before), field.valueIn(after)))
                .forEach(field -> caller.require(toSet(field.name()), after.unit()));
    }

    /** Whatever the job's own price is, or the answer would tell whether a guess was right. */
    static void requireMayName(Caller caller, Unit unit, ObjectNode changes) {
        if (JobDraft.PRICES.stream().anyMatch(changes::hasNonNull)) {
            caller.require(Right.MONEY, unit);
        }
    }

    private static boolean alike(@Nullable Object one, @Nullable Object other) {
        if (one instanceof BigDecimal amount && other instanceof BigDecimal same) {
            return amount.compareTo(same) == 0;
        }
        return Objects.equals(one, other);
    }
}
