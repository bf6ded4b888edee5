package io.muster.notification.alert;

import io.muster.platform.text.Search;
import io.muster.platform.text.Texts;
import io.muster.staffing.job.JobDetails;
import jakarta.validation.constraints.Size;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** Which jobs a worker wants to hear of. A job must match each list that is not empty. Case and accents do not count. */
@Schema(name = "AlertWishes")
public record Wishes(
        @Size(max = 50) @Nullable List<String> roles,
        @Size(max = 50) @Nullable List<String> locations,
        @Size(max = 50) @Nullable List<Long> teamIds) {
    public Wishes {
        roles = tidy(roles);
        locations = tidy(locations);
        teamIds = teamIds == null
                ? List.of()
                : teamIds.stream().filter(Objects::nonNull).distinct().toList();
    }

    boolean match(JobDetails job) {
        return allow(roles, role -> Search.roleKey(role).equals(Search.roleKey(job.role())))
                && allow(locations, location -> Search.locationKey(location).equals(Search.locationKey(job.location())))
                && allow(teamIds, id -> id.equals(job.teamId()));
    }

    private static <T> boolean allow(@Nullable List<T> wanted, Predicate<T> fits) {
        return wanted == null || wanted.isEmpty() || wanted.stream().anyMatch(fits);
    }

    /** No job's is longer. */
    private static List<String> tidy(@Nullable List<String> names) {
        return names == null
                ? List.of()
                : names.stream()
                        .map(name -> Texts.shorten(Texts.tidy(name), 500))
                        .filter(name -> !name.isEmpty())
                        .distinct()
                        .toList();
    }
}
