package io.muster.staffing.job;

import com.google.common.base.Suppliers;
import io.muster.platform.Caller;
import io.muster.platform.Page;
import io.muster.platform.Paging;
import io.muster.platform.Refusal;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Jobs as one visitor sees them. The caches hold every job, so what is hidden is taken out after them. */
@ApplicationScoped
public class VisibleJobs {

    /** Whoever is looking. Asked only if it matters, because finding out has a cost. */
    public interface Viewer {
        Optional<Caller> identify();
    }

    @Inject
    JobReader jobReader;

    @Inject
    MembersOnlyAudience audience;

    public JobDetails get(Viewer viewer, long id) {
        JobDetails job = jobReader.get(id);
        if (job.membersOnly()
                && viewer.identify()
                        .filter(caller -> jobReader.isInsider(caller, job.organizationId(), id))
                        .isEmpty()) {
            throw Refusal.notFound("job", id);
        }
        return shown(viewer).apply(job);
    }

    /** Those of the ids that exist for the viewer. */
    public List<JobDetails> among(Viewer viewer, Set<Long> ids) {
        List<JobDetails> found = jobReader.get(ids).stream().map(shown(viewer)).toList();
        if (found.stream().noneMatch(JobDetails::membersOnly)) {
            return found;
        }
        MembersOnlyAccess access = accessOf(viewer);
        if (found.stream().allMatch(access::shows)) {
            return found;
        }
        Set<Long> own = viewer.identify()
                .map(caller -> audience.jobsOf(caller.accountId(), ids))
                .orElse(Set.of());
        return found.stream()
                .filter(job -> access.shows(job) || own.contains(job.id()))
                .toList();
    }

    /** In order of start. */
    public Page<JobDetails> list(Viewer viewer, JobFilter filter, Paging paging) {
        return jobReader.list(filter, accessOf(viewer), paging).map(shown(viewer));
    }

    MembersOnlyAccess accessOf(Viewer viewer) {
        return viewer.identify()
                .map(caller -> caller.administrator()
                        ? MembersOnlyAccess.EVERYTHING
                        : new MembersOnlyAccess(
                                false,
                                Stream.concat(
                                                caller.posts().stream()
                                                        .map(post -> post.unit().organizationId()),
                                                audience.organizationsOf(caller.accountId()).stream())
                                        .collect(Collectors.toSet())))
                .orElse(MembersOnlyAccess.OUTSIDER);
    }

    private static UnaryOperator<JobDetails> shown(Viewer viewer) {
        Supplier<Optional<Caller>> caller = Suppliers.memoize(viewer::identify);
        return job -> job.hasInternals() ? caller.get().map(job::seenBy).orElseGet(job::withoutInternals) : job;
    }
}
