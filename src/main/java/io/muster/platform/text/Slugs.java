package io.muster.platform.text;

import com.google.common.base.CharMatcher;
import com.google.common.base.Suppliers;
import com.ibm.icu.text.Transliterator;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** An organization's name as it stands in an address. */
public final class Slugs {
    public static final String FORM = "(?=.{1,80}$)[a-z0-9]+(?:-[a-z0-9]+)*";

    /** Its rules take a while to load, so that waits until they are needed. */
    private static final Supplier<Transliterator> LATIN =
            Suppliers.memoize(() -> Transliterator.getInstance("Any-Latin"));

    private Slugs() {}

    /** Endless, and the plainest first. All the others end in the id. */
    public static Stream<String> candidates(String name, long id) {
        String letters = Search.fold(
                CharMatcher.ascii().matchesAllOf(name) ? name : LATIN.get().transliterate(name));
        String plain = CharMatcher.is('-').trimFrom(Texts.shorten(letters.replaceAll("[^a-z0-9]+", "-"), 40));
        return Stream.iterate(plain, taken -> taken.isEmpty() ? String.valueOf(id) : taken + "-" + id)
                .filter(slug -> !slug.isEmpty());
    }
}
