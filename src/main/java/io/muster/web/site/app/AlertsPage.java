package io.muster.web.site.app;

import static java.util.Objects.requireNonNull;

import io.muster.notification.alert.Alerts;
import io.muster.notification.alert.Wishes;
import io.muster.people.member.OwnMemberships;
import io.muster.people.team.TeamMembers;
import io.muster.platform.Caller;
import io.muster.platform.text.Search;
import io.muster.platform.text.Texts;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.job.OpenJobs;
import io.muster.web.Fields;
import io.muster.web.Option;
import io.muster.web.Redirects;
import io.muster.web.site.PageResponse;
import io.muster.web.site.SitePage;
import jakarta.inject.Inject;
import jakarta.servlet.annotation.WebServlet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Which of an organization's new shifts a worker wants to hear of. */
@WebServlet(urlPatterns = "/alerts", asyncSupported = true)
public class AlertsPage extends SitePage {
    /** Of each kind, which keeps the page small. */
    private static final int MOST = 30;

    /** Boxes that share a name. {@code label} is the key of a text. */
    public record Boxes(String name, String label, List<Option> options, List<String> ticked) {}

    @Inject
    Alerts alerts;

    @Inject
    OwnMemberships memberships;

    @Inject
    TeamMembers teamMembers;

    @Inject
    OpenJobs jobs;

    @Override
    protected PageResponse show(Exchange exchange) {
        Caller caller = visit.caller();
        Map<Long, Wishes> own = alerts.of(caller).stream()
                .collect(Collectors.toMap(Alerts.Alert::organizationId, Alerts.Alert::wishes));
        var ids = new TreeSet<>(own.keySet());
        if (exchange.fields().textOrNull("organization") == null) {
            memberships.of(caller).forEach(membership -> ids.add(membership.organizationId()));
            if (visit.site().id() != 0) {
                ids.add(visit.site().id());
            }
            if (ids.size() != 1) {
                return new PageResponse.View(
                        "alerts",
                        Map.of(
                                "organizations",
                                List.copyOf(organizationNames.mastheads(ids).values()),
                                "alerted",
                                Set.copyOf(own.keySet())));
            }
        }
        long id = showFor(
                        exchange.fields().textOrNull("organization") == null
                                ? ids.first()
                                : exchange.fields().id("organization"))
                .id();
        Wishes wishes = own.getOrDefault(id, new Wishes(null, null, null));
        List<JobDetails> coming = jobs.programme(visit::identify, id);
        return new PageResponse.View(
                "alert",
                Map.of(
                        "on",
                        own.containsKey(id),
                        "boxes",
                        Stream.of(
                                        boxes(
                                                "role",
                                                requireNonNull(wishes.roles()),
                                                coming.stream().map(JobDetails::role),
                                                Search::roleKey),
                                        boxes(
                                                "location",
                                                requireNonNull(wishes.locations()),
                                                coming.stream().map(JobDetails::location),
                                                Search::locationKey),
                                        new Boxes(
                                                "teamId",
                                                "label.teamId",
                                                teamMembers.of(id, List.of(caller.accountId())).values().stream()
                                                        .map(team ->
                                                                new Option(String.valueOf(team.teamId()), team.name()))
                                                        .toList(),
                                                requireNonNull(wishes.teamIds()).stream()
                                                        .map(String::valueOf)
                                                        .toList()))
                                .filter(some -> !some.options().isEmpty())
                                .toList()));
    }

    @Override
    protected PageResponse submit(Exchange exchange) {
        Fields form = exchange.fields();
        long id = form.id("organization");
        boolean off = form.text("action").equals("off");
        if (off) {
            alerts.delete(visit.caller(), id);
        } else {
            alerts.put(
                    visit.caller(),
                    id,
                    new Wishes(
                            form.all("role"),
                            form.all("location"),
                            form.all("teamId").stream()
                                    .flatMap(one -> Fields.parse("teamId", one, Long::valueOf).stream())
                                    .toList()));
        }
        return new PageResponse.Redirect(Redirects.noting("/alerts?organization=" + id, off ? "alertOff" : "alertOn"));
    }

    /** What they have chosen stays on offer, also when no coming job has it. */
    private static Boxes boxes(
            String name, List<String> chosen, Stream<@Nullable String> ofJobs, UnaryOperator<String> keyOf) {
        var spellings = new LinkedHashMap<String, String>();
        Stream.concat(chosen.stream(), ofJobs.flatMap(Stream::ofNullable))
                .forEach(one -> spellings.putIfAbsent(keyOf.apply(one), one));
        return new Boxes(
                name,
                "label." + name,
                spellings.values().stream()
                        .limit(Math.max(MOST, chosen.size()))
                        .sorted()
                        .map(one -> new Option(one, Texts.shorten(one, 60)))
                        .toList(),
                chosen);
    }
}
