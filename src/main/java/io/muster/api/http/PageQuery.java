package io.muster.api.http;

import static java.util.Objects.requireNonNullElse;

import io.muster.platform.Paging;
import jakarta.ws.rs.QueryParam;
import org.jspecify.annotations.Nullable;

/** The paging parameters of a list. */
public class PageQuery {
    @QueryParam("limit")
    @Nullable
    Integer limit;

    @QueryParam("cursor")
    @Nullable
    String cursor;

    public Paging paging() {
        return new Paging(requireNonNullElse(limit, 100), cursor);
    }
}
