package io.muster.api.http;

import static java.util.Objects.requireNonNullElse;

import io.muster.platform.Paging;
import jakarta.ws.rs.QueryParam;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** The paging parameters of a list. */
public class PageQuery {
    /** Text, because Jersey logs a stack trace when a field of a bean parameter cannot be converted. */
    @QueryParam("limit")
    @Schema(implementation = Integer.class, minimum = "1", maximum = "500")
    @Nullable
    String limit;

    @QueryParam("cursor")
    @Nullable
    String cursor;

    public Paging paging() {
        String given = requireNonNullElse(limit, "100");
        return new Paging(given.matches("\\d{1,9}") ? Integer.parseInt(given) : 0, cursor);
    }
}
