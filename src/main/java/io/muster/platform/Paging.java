package io.muster.platform;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Which page of a list is wanted. A cursor holds the sort key of the last item seen, so inserts shift nothing. */
public record Paging(int limit, @Nullable String cursor) {
    public static final int MAX_LIMIT = 500;

    public Paging {
        if (limit < 1 || limit > MAX_LIMIT) {
            throw Refusal.invalid("limit", "must be a whole number from 1 to " + MAX_LIMIT);
        }
    }

    /** One more than the limit, which shows whether another page follows. */
    public int fetchSize() {
        return limit + 1;
    }

    /** For a list in order of id: the page starts after this one. */
    public long afterId() {
        return after(1).map(key -> key.get(0)).orElse(0L);
    }

    /** The sort key in the cursor, which has so many parts. */
    public Optional<List<Long>> after(int parts) {
        if (cursor == null || cursor.isEmpty()) {
            return Optional.empty();
        }
        try {
            String text = new String(Base64.getUrlDecoder().decode(cursor), UTF_8);
            if (!text.matches("\\d{1,18}(:\\d{1,18}){" + (parts - 1) + "}")) {
                throw new IllegalArgumentException();
            }
            return Optional.of(
                    Arrays.stream(text.split(":", -1)).map(Long::valueOf).toList());
        } catch (IllegalArgumentException malformed) {
            throw Refusal.invalid("cursor", "must be the value of next from the previous page");
        }
    }

    public <T> Page<T> byId(List<T> fetched, ToLongFunction<T> id) {
        return page(fetched, item -> List.of(id.applyAsLong(item)));
    }

    public <T> Page<T> page(List<T> fetched, Function<T, List<Long>> sortKey) {
        if (fetched.size() <= limit) {
            return new Page<>(fetched, null);
        }
        String key = sortKey.apply(fetched.get(limit - 1)).stream()
                .map(String::valueOf)
                .collect(Collectors.joining(":"));
        return new Page<>(
                List.copyOf(fetched.subList(0, limit)),
                Base64.getUrlEncoder().withoutPadding().encodeToString(key.getBytes(UTF_8)));
    }
}
