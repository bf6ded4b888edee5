package io.muster.web.admin;

import io.muster.people.organization.OrganizationNames;
import io.muster.people.organization.Organizations;
import io.muster.platform.Caller;
import io.muster.platform.Paging;
import io.muster.platform.http.CurrentRequest;
import io.muster.staffing.job.JobReader;
import io.muster.web.Cookies;
import io.muster.web.Visit;
import jakarta.enterprise.context.RequestScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.time.Clock;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Comparator;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The organization that a coordinator is working for: the one last chosen in this browser, or else their first. */
@Named
@RequestScoped
public class CurrentOrganization {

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

    private @Nullable Long chosen;

    /** Empty for the administrator of an installation that has none yet. */
    public Optional<Long> organizationId() {
        if (chosen == null) {
            Caller caller = visit.caller();
            chosen = cookies.read(CurrentRequest.get(), Cookies.Kind.ORGANIZATION)
                    .filter(id -> id.matches("\\d{1,18}"))
                    .map(Long::valueOf)
                    .filter(id ->
                            caller.coordinates(id) && !names.of(Set.of(id)).isEmpty())
                    .or(() -> caller.organizations().stream().min(Comparator.naturalOrder()))
                    .or(() -> organizations.list(new Paging(1, null)).items().stream()
                            .map(Organizations.OrganizationDetails::id)
                            .filter(caller::coordinates)
                            .findFirst())
                    .orElse(null);
        }
        return Optional.ofNullable(chosen);
    }

    public String name() {
        return organizationId().map(id -> names.of(Set.of(id)).get(id)).orElse("");
    }

    /** In the organization's zone. */
    public LocalDate today(long organizationId) {
        return LocalDate.now(clock.withZone(jobReader.zoneOf(organizationId).orElse(ZoneId.systemDefault())));
    }

    public void choose(long organizationId) {
        visit.caller().requireCoordinatorOf(organizationId);
        chosen = organizationId;
        cookies.write(AdminPage.response(), Cookies.Kind.ORGANIZATION, String.valueOf(organizationId), Cookies.LONG);
    }
}
