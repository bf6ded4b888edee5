package io.muster.web.admin.job;

import io.muster.staffing.job.EarlyAccess;
import io.muster.staffing.job.JobField;
import io.muster.staffing.job.PayTerms.PaidTime;
import io.muster.staffing.job.PayText;
import io.muster.staffing.job.Visibility;
import io.muster.web.Form;
import jakarta.validation.constraints.NotNull;
import java.math.BigDecimal;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One field for each {@link JobField}. Times are in {@code timeZone}, allowances and overtime as {@link PayText} writes them, and early access as {@link EarlyAccess} does. */
@SuppressWarnings("MultipleNullnessAnnotations") // null until something is typed
final class JobForm extends Form {
    public String title = "";
    public String location = "";
    public String role = "";
    public @Nullable Long teamId;
    public @Nullable LocalDateTime startsAt;
    public @Nullable LocalDateTime endsAt;

    @NotNull
    public @Nullable ZoneId timeZone;

    public @Nullable Integer capacity;
    public @Nullable BigDecimal hourlyRate;
    public String currency = "";
    public @Nullable LocalDateTime opensAt;
    public @Nullable LocalDateTime closesAt;
    public String description = "";
    public boolean autoAdmit;
    public @Nullable BigDecimal shiftRate;
    public @Nullable BigDecimal pieceRate;
    public String pieceUnit = "";
    public @Nullable Integer breakMinutes;
    public @Nullable PaidTime paidTime;
    public @Nullable Integer roundingMinutes;
    public String allowances = "";
    public String overtime = "";
    public String client = "";
    public @Nullable BigDecimal billingRate;
    public @Nullable BigDecimal billingShiftRate;
    public @Nullable BigDecimal billingPieceRate;
    public @Nullable BigDecimal creditFactor;
    public List<Long> requires = List.of();
    public @Nullable Integer minAge;
    public @Nullable Visibility visibility;
    public @Nullable LocalDateTime drawAt;
    public String earlyAccess = "";
    public @Nullable Integer needed;
    public @Nullable Integer confirmMinutes;
    public boolean releaseUnconfirmed;
    public boolean selfCheckIn;
    public boolean andLater;
}
