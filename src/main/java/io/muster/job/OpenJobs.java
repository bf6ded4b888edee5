package io.muster.job;

import io.muster.cache.CachePolicy;
import io.muster.cache.Caches;
import io.muster.cache.ReadThrough;
import io.muster.platform.Page;
import io.muster.platform.Paging;
import io.muster.platform.Starting;
import jakarta.annotation.PostConstruct;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The jobs whose sign-up is open or still to open. A rush reloads the first page, which costs one query a second. */
@ApplicationScoped
public class OpenJobs {
    private static final int PAGE = 30;
    private static final String FIRST = "first";

    record Listing(List<Long> ids, @Nullable String next) {}

    @Inject
    JobBoard board;

    @Inject
    Caches caches;

    private ReadThrough<String, Listing> firstPage;

    @PostConstruct
    void create() {
        firstPage = caches.create("listing", Listing.class, CachePolicy.local(Duration.ofSeconds(1)), keys -> {
            Page<JobDetails> page = board.notYetClosed(new Paging(PAGE, null));
            return Map.of(
                    FIRST, new Listing(page.items().stream().map(JobDetails::id).toList(), page.next()));
        });
    }

    /** In order of start. */
    public Page<JobDetails> after(@Nullable String cursor) {
        if (cursor != null) {
            return board.notYetClosed(new Paging(PAGE, cursor));
        }
        Listing listing = firstPage.get(FIRST).orElseThrow();
        return new Page<>(
                board.get(Set.copyOf(listing.ids())).stream()
                        .sorted(Comparator.comparing(JobDetails::startsAt).thenComparing(JobDetails::id))
                        .toList(),
                listing.next());
    }

    void follow(@Observes JobEvent.Changed event) {
        firstPage.invalidate(FIRST);
    }

    /** Makes the bean at start-up, so that its metrics exist before its first use. */
    void start(@Observes Starting starting) {}
}
