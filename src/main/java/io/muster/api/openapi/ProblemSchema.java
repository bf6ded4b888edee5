package io.muster.api.openapi;

import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;

/** Describes a problem's body. A fact that a refusal lacks is left out, and never null. */
@Schema(
        name = "Problem",
        description = "RFC 9457. Programs should read code, which is stable. A refusal may carry further facts.",
        requiredProperties = {"type", "title", "status", "code", "detail"})
record ProblemSchema(
        String type,
        String title,
        int status,
        String code,
        String detail,
        List<ProblemError> errors,
        long signUpId,
        long overlappingJobId,
        long workerId,
        long jobId,
        String field,
        String signUpStatus,
        String handOverStatus,
        String workerName,
        String rule,
        String contact,
        String keptUntil,
        String cancelUntil) {
    @Schema(title = "ProblemError")
    record ProblemError(
            String field,
            String message,
            @Schema(nullable = true) Integer row,
            @Schema(nullable = true) String column) {}
}
