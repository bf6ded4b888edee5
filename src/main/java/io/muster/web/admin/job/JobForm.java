package io.muster.web.admin.job;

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

/** One field for each {@link JobField}. Times are in {@code timeZone}, and allowances and overtime as {@link PayText} writes them. */
final class JobForm extends Form {
    String title = "";
    String location = "";
    String role = "";

    @Nullable
    LocalDateTime startsAt;

    @Nullable
    LocalDateTime endsAt;

    @NotNull
    @Nullable
    ZoneId timeZone;

    @Nullable
    Integer capacity;

    @Nullable
    BigDecimal hourlyRate;

    String currency = "";

    @Nullable
    LocalDateTime opensAt;

    @Nullable
    LocalDateTime closesAt;

    String description = "";
    boolean autoAdmit;

    @Nullable
    BigDecimal shiftRate;

    @Nullable
    BigDecimal pieceRate;

    String pieceUnit = "";

    @Nullable
    Integer breakMinutes;

    @Nullable
    PaidTime paidTime;

    @Nullable
    Integer roundingMinutes;

    String allowances = "";
    String overtime = "";
    String client = "";

    @Nullable
    BigDecimal billingRate;

    List<Long> requires = List.of();

    @Nullable
    Integer minAge;

    @Nullable
    Visibility visibility;

    @Nullable
    LocalDateTime drawAt;

    boolean andLater;
}
