package io.muster.staffing.eligibility;

import java.time.LocalDate;
import java.util.Map;

/** The qualifications that the jobs require, by id. One that has been deleted is not among them. */
public record Certificates(Map<Long, Holders> byQualification) {

    /** The last day of each worker's certificate, which is {@link LocalDate#MAX} if it does not end. */
    public record Holders(String name, Map<Long, LocalDate> validUntil) {}
}
