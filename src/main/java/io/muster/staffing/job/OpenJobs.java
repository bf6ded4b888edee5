package io.muster.staffing.job;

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
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The jobs whose sign-up is open or still to open. A rush reloads the first page, which is read once a second; a visitor is asked what they belong to only while some job is members-only. */
@ApplicationScoped
public class OpenJobs {
    /** The most that an organization's own page chooses from. */
    public static final int PROGRAMME = 1000;

    private static final int PAGE = 30;
    private static final long EVERY_ORGANIZATION = 0;

    /**
     * A first page.
     *
     * @param withHidden the organizations whose people may see more than an outsider
     * @param edition differs each time that the page is read
     */
    record Listing(List<Long> ids, @Nullable String next, Set<Long> withHidden, long edition) {}

    /** The page for those who see the members-only jobs of these organizations. It lasts as long as that edition of the outsiders' page. */
    record Insiders(long organizationId, long edition, List<Long> of) {}

    record Programme(List<Long> ids) {}

    @Inject
    JobReader jobReader;

    @Inject
    VisibleJobs visible;

    @Inject
    Caches caches;

    private final AtomicLong editions = new AtomicLong();
    private ReadThrough<Long, Listing> firstPages;
    private ReadThrough<Insiders, Listing> insidersPages;
    private ReadThrough<Long, Programme> programmes;

    @PostConstruct
    void create() {
        CachePolicy brief = CachePolicy.local(Duration.ofSeconds(1));
        firstPages = caches.create(
                "listing",
                Listing.class,
                brief,
                keys -> Maps.toMap(keys, id -> read(id, MembersOnlyAccess.OUTSIDER, jobReader.withHiddenJobs())));
        programmes = caches.create(
                "programme",
                Programme.class,
                brief,
                keys -> Maps.toMap(keys, id -> new Programme(jobReader.coming(id, PROGRAMME))));
        insidersPages = caches.create(
                "members-listing",
                Listing.class,
                brief,
                keys -> Maps.toMap(
                        keys,
                        key -> read(
                                key.organizationId(), new MembersOnlyAccess(false, Set.copyOf(key.of())), Set.of())));
    }

    /** In order of start. Without an organization, those of all. */
    public Page<JobDetails> after(VisibleJobs.Viewer viewer, @Nullable Long organizationId, @Nullable String cursor) {
        long key = requireNonNullElse(organizationId, EVERY_ORGANIZATION);
        Listing listing = firstPages.get(key).orElseThrow();
        List<Long> withHidden = listing.withHidden().stream()
                .filter(id -> organizationId == null || id.equals(organizationId))
                .sorted()
                .toList();
        MembersOnlyAccess access = withHidden.isEmpty() ? MembersOnlyAccess.OUTSIDER : visible.accessOf(viewer);
        if (cursor != null) {
            return jobReader.notYetClosed(organizationId, access, new Paging(PAGE, cursor));
        }
        List<Long> own = withHidden.stream().filter(access::covers).toList();
        if (!own.isEmpty()) {
            listing =
                    insidersPages.get(new Insiders(key, listing.edition(), own)).orElseThrow();
        }
        // One of them may have been hidden since the list was read.
        return new Page<>(
                jobReader.get(Set.copyOf(listing.ids())).stream()
                        .filter(access::shows)
                        .sorted(JobDetails.BY_START)
                        .toList(),
                listing.next());
    }

    /** The organization's coming jobs, in order of start. Also closed ones, whose places can still change hands. */
    public List<JobDetails> programme(VisibleJobs.Viewer viewer, long organizationId) {
        return visible
                .among(
                        viewer,
                        Set.copyOf(programmes.get(organizationId).orElseThrow().ids()))
                .stream()
                .sorted(JobDetails.BY_START)
                .toList();
    }

    private Listing read(long organizationId, MembersOnlyAccess access, Set<Long> withHidden) {
        Page<JobDetails> page = jobReader.notYetClosed(
                organizationId == EVERY_ORGANIZATION ? null : organizationId, access, new Paging(PAGE, null));
        return new Listing(
                page.items().stream().map(JobDetails::id).toList(),
                page.next(),
                withHidden,
                editions.incrementAndGet());
    }

    void follow(@Observes JobEvent.Changed event) {
        List<Long> keys = Stream.concat(
                        Stream.of(EVERY_ORGANIZATION),
                        event.revisions().stream()
                                .map(revision -> revision.after().organizationId()))
                .distinct()
                .toList();
        firstPages.invalidateAll(keys);
        programmes.invalidateAll(keys);
    }

    /** Makes the bean at start-up, so that its metrics exist before its first use. */
    void start(@Observes Starting starting) {}
}
