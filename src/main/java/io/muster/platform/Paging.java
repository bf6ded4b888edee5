package io.muster.platform;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.util.Arrays;
import java.util.Base64;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Which page of a list is wanted. A cursor holds the sort key of the last item seen, so inserts shift nothing. */
public record Paging(int limit, @Nullable String cursor) {
    public static final int MAX_LIMIT = 500;

    public Paging {
        if (limit < 1 || limit > MAX_LIMIT) {
            throw Refusal.invalid("limit", "must be a whole number from 1 to " + MAX_LIMIT);
        }
    }

    /** Every item of a list, read a page at a time as the stream is consumed. */
    public static <T> Stream<T> all(Function<Paging, Page<T>> list) {
        return Stream.iterate(
                        Optional.of(list.apply(new Paging(MAX_LIMIT, null))),
                        Optional::isPresent,
                        page -> page.map(Page::next).map(cursor -> list.apply(new Paging(MAX_LIMIT, cursor))))
                .flatMap(page -> page.orElseThrow().items().stream());
    }

    /** One more than the limit, which shows whether another page follows. */
    public int fetchSize() {
        return limit + 1;
    }

    /** For a list in order of id: the page starts after this one. */
    public long afterId() {
        return after(1).map(key -> key.get(0)).orElse(0L);
    }

    /** For a list with the newest first: the page starts before this id. */
    public long beforeId() {
        return after(1).map(key -> key.get(0)).orElse(Long.MAX_VALUE);
    }

    /** For a list in order of name: the page starts after this one. */
    public String afterName() {
        try {
            return new String(Base64.getUrlDecoder().decode(requireNonNullElse(cursor, "")), UTF_8);
        } catch (IllegalArgumentException malformed) {
            throw wrongCursor();
        }
    }

    /** The sort key in the cursor, which has so many numbers. */
    public Optional<List<Long>> after(int parts) {
        String key = afterName();
        if (key.isEmpty()) {
            return Optional.empty();
        } else if (!key.matches("\\d{1,18}(:\\d{1,18}){" + (parts - 1) + "}")) {
            throw wrongCursor();
        }
        return Optional.of(Arrays.stream(key.split(":", -1)).map(Long::valueOf).toList());
    }

    public <T> Page<T> byId(List<T> fetched, ToLongFunction<T> id) {
        return page(fetched, item -> List.of(id.applyAsLong(item)));
    }

    public <T> Page<T> page(List<T> fetched, Function<T, List<Long>> sortKey) {
        return byName(
                fetched,
                item -> sortKey.apply(item).stream().map(String::valueOf).collect(Collectors.joining(":")));
    }

    /** For a short list that is at hand. */
    public <T> Page<T> sortedById(List<T> all, ToLongFunction<T> id) {
        long after = afterId();
        return byId(
                all.stream()
                        .filter(item -> id.applyAsLong(item) > after)
                        .sorted(Comparator.comparingLong(id))
                        .toList(),
                id);
    }

    /** For a short list that is read whole. */
    public <T> Page<T> sortedByName(List<T> all, Function<T, String> name) {
        String after = afterName();
        return byName(
                all.stream()
                        .filter(item -> name.apply(item).compareTo(after) > 0)
                        .sorted(Comparator.comparing(name))
                        .toList(),
                name);
    }

    public <T> Page<T> byName(List<T> fetched, Function<T, String> name) {
        if (fetched.size() <= limit) {
            return new Page<>(fetched, null);
        }
        byte[] key = name.apply(fetched.get(limit - 1)).getBytes(UTF_8);
        return new Page<>(
                List.copyOf(fetched.subList(0, limit)),
                Base64.getUrlEncoder().withoutPadding().encodeToString(key));
    }

    private static Refusal wrongCursor() {
        return Refusal.invalid("cursor", "must be the value of next from the previous page");
    }
}
