package io.muster.platform.privacy;

import io.muster.platform.Caller;
import java.util.ArrayList;
import java.util.List;

/** Fired outside a transaction when a person asks for their data. Each room that stores something about them adds its part. */
public record DataExport(Caller caller, long accountId, List<Part> parts) {
    /** A record whose components become fields of the export. Marked {@code @Schema}, it is in the OpenAPI document too. */
    public interface Part {}

    public DataExport(Caller caller, long accountId) {
        this(caller, accountId, new ArrayList<>());
    }

    public void add(Part part) {
        parts.add(part);
    }
}
