package io.muster.web.admin;

import io.muster.people.organization.OrganizationNames;
import io.muster.people.organization.Organizations;
import io.muster.people.team.Teams;
import io.muster.platform.Caller;
import io.muster.platform.Paging;
import io.muster.platform.Right;
import io.muster.platform.http.CurrentRequest;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.job.JobReader;
import io.muster.web.Cookies;
import io.muster.web.Visit;
import jakarta.enterprise.context.RequestScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.time.Clock;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The organization that somebody of the staff is working for: the one last chosen in this browser, or else their first. */
@Named
@RequestScoped
public class CurrentOrganization {

    @Inject
    Teams teams;

    @Inject
    Visit visit;

    @Inject
    Cookies cookies;

    @Inject
    Organizations organizations;

    @Inject
    OrganizationNames names;

    @Inject
    JobReader jobReader;

    @Inject
    Clock clock;

    private final Map<Long, Map<Long, String>> teamNames = new HashMap<>();
    private @Nullable Long chosen;

    /** Empty for the administrator of an installation that has none yet. */
    public Optional<Long> organizationId() {
        return chosen == null ? withRight(Right.READ) : Optional.of(chosen);
    }

    /** Somebody with roles in several works for another while a page needs a right that they have only there. */
    Optional<Long> withRight(Right right) {
        Caller caller = visit.caller();
        if (chosen == null) {
            chosen = cookies.read(CurrentRequest.get(), Cookies.Kind.ORGANIZATION)
                    .filter(id -> id.matches("\\d{1,18}"))
                    .map(Long::valueOf)
                    .filter(id -> caller.mayInPartOf(right, id)
                            && !names.of(Set.of(id)).isEmpty())
                    .or(() -> caller.organizationsWith(right).stream().findFirst())
                    .or(() -> organizations.list(new Paging(1, null)).items().stream()
                            .map(Organizations.OrganizationDetails::id)
                            .filter(id -> caller.may(right, id))
                            .findFirst())
                    .orElse(null);
        }
        return Optional.ofNullable(chosen);
    }

    /** Empty for a job that has no team. */
    public String teamOf(JobDetails job) {
        return job.teamId() == null
                ? ""
                : teamNames
                        .computeIfAbsent(job.organizationId(), teams::namesOf)
                        .getOrDefault(job.teamId(), "");
    }

    /** In the organization's zone. */
    public LocalDate today(long organizationId) {
        return LocalDate.now(clock.withZone(jobReader.zoneOf(organizationId).orElse(ZoneId.systemDefault())));
    }

    public LocalDateTime now(ZoneId zone) {
        return LocalDateTime.now(clock.withZone(zone));
    }

    public void choose(long organizationId) {
        if (!visit.caller().isStaffOf(organizationId)) {
            throw Caller.lacking(Right.READ);
        }
        chosen = organizationId;
        cookies.write(AdminPage.response(), Cookies.Kind.ORGANIZATION, String.valueOf(organizationId), Cookies.LONG);
    }
}
