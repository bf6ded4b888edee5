package io.muster.api.http;

import io.muster.platform.Paging;
import java.util.Arrays;
import java.util.Set;
import java.util.stream.Collectors;
import org.eclipse.microprofile.openapi.annotations.media.Schema;

/** The {@code ids} of a query. */
@Schema(implementation = String.class, description = "Up to 500 ids, separated by commas.")
public record Ids(Set<Long> values) {
    static Ids parse(String text) {
        String[] parts = text.split(",", -1);
        if (parts.length > Paging.MAX_LIMIT) {
            throw new IllegalArgumentException();
        }
        return new Ids(
                Arrays.stream(parts).map(id -> Long.valueOf(id.strip())).collect(Collectors.toUnmodifiableSet()));
    }
}
