package io.muster.people.qualification;

import java.time.LocalDate;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** That somebody holds a qualification. {@code validUntil} is its last day, or null if it does not end. */
@Schema(name = "QualificationGrant")
public record Grant(
        long accountId, long qualificationId, @Nullable LocalDate validUntil) {}
