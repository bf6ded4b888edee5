package io.muster.job;

import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Maps;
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
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The jobs whose sign-up is open or still to open. A rush reloads the first page, which costs two queries a second. */
@ApplicationScoped
public class OpenJobs {
    private static final int PAGE = 30;
    private static final long EVERY_ORGANIZATION = 0;

    /** As an outsider sees it. Only those who belong to one of {@code withHidden} may see more. */
    record Listing(List<Long> ids, @Nullable String next, Set<Long> withHidden) {}

    @Inject
    JobBoard board;

    @Inject
    VisibleJobs visible;

    @Inject
    Caches caches;

    private ReadThrough<Long, Listing> firstPages;

    @PostConstruct
    void create() {
        firstPages = caches.create(
                "listing",
                Listing.class,
                CachePolicy.local(Duration.ofSeconds(1)),
                keys -> Maps.toMap(keys, organizationId -> {
                    Page<JobDetails> page = board.notYetClosed(
                            organizationId == EVERY_ORGANIZATION ? null : organizationId,
                            Sight.OUTSIDER,
                            new Paging(PAGE, null));
                    return new Listing(
                            page.items().stream().map(JobDetails::id).toList(), page.next(), board.withHiddenJobs());
                }));
    }

    /** In order of start. Without an organization, those of all. */
    public Page<JobDetails> after(VisibleJobs.Viewer viewer, @Nullable Long organizationId, @Nullable String cursor) {
        Listing listing = firstPages
                .get(requireNonNullElse(organizationId, EVERY_ORGANIZATION))
                .orElseThrow();
        List<Long> withHidden = listing.withHidden().stream()
                .filter(id -> organizationId == null || id.equals(organizationId))
                .toList();
        Sight sight = withHidden.isEmpty() ? Sight.OUTSIDER : visible.sightOf(viewer);
        if (cursor != null || withHidden.stream().anyMatch(sight::covers)) {
            return board.notYetClosed(organizationId, sight, new Paging(PAGE, cursor));
        }
        // One of them may have been hidden since the list was read.
        return new Page<>(
                visible.among(viewer, Set.copyOf(listing.ids())).stream()
                        .sorted(Comparator.comparing(JobDetails::startsAt).thenComparing(JobDetails::id))
                        .toList(),
                listing.next());
    }

    void follow(@Observes JobEvent.Changed event) {
        firstPages.invalidateAll(Stream.concat(
                        Stream.of(EVERY_ORGANIZATION),
                        event.revisions().stream()
                                .map(revision -> revision.after().organizationId()))
                .distinct()
                .toList());
    }

    /** Makes the bean at start-up, so that its metrics exist before its first use. */
    void start(@Observes Starting starting) {}
}
