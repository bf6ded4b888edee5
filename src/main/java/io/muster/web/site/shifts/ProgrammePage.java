package io.muster.web.site.shifts;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Lists;
import io.muster.platform.Caller;
import io.muster.platform.Page;
import io.muster.platform.Paging;
import io.muster.platform.Refusal;
import io.muster.platform.http.NotFoundLimiter;
import io.muster.platform.text.Search;
import io.muster.platform.text.Texts;
import io.muster.staffing.allocation.handover.HandOverReader;
import io.muster.staffing.eligibility.EligibilityPreview;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.job.JobReader;
import io.muster.staffing.job.JobStatus;
import io.muster.staffing.job.OpenJobs;
import io.muster.web.Formats;
import io.muster.web.Option;
import io.muster.web.site.PageResponse;
import io.muster.web.site.ShiftCards;
import io.muster.web.site.SitePage;
import io.muster.web.site.WorkerTodos;
import jakarta.inject.Inject;
import jakarta.servlet.annotation.WebServlet;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An organization's own page: its coming shifts by day, narrowed by links and one search box. */
@WebServlet(urlPatterns = "/o/*", asyncSupported = true)
public class ProgrammePage extends SitePage {
    /** These two keep the page under 100 KB. */
    private static final int ROWS = 40;

    private static final int CHIPS = 16;

    /** A link that narrows the list, or widens it again if it is the current one. */
    public record Chip(String label, String address, boolean current) {}

    /** {@code key} is that of its name among the texts. */
    public record Facet(String key, List<Chip> chips) {}

    @Inject
    OpenJobs jobs;

    @Inject
    EligibilityPreview eligibilityPreview;

    @Inject
    ShiftCards cards;

    @Inject
    HandOverReader handOvers;

    @Inject
    Formats formats;

    @Inject
    NotFoundLimiter notFoundLimiter;

    @Override
    protected PageResponse show(Exchange exchange) {
        String slug = CharMatcher.is('/')
                .trimFrom(requireNonNullElse(exchange.request().getPathInfo(), ""));
        long id = organizationNames.withSlug(slug).orElseThrow(() -> {
            notFoundLimiter.askedForAbsent(1);
            return Refusal.notFound("organization", slug);
        });
        Optional<LocalDate> day = exchange.fields().date("on");
        showFor(id);
        var query = ShiftQuery.of("/o/" + slug, exchange.fields());
        List<JobDetails> all = jobs.programme(visit::identify, id);
        List<JobDetails> open = query.flag("free") ? withAPlace(all) : all;
        List<JobDetails> pool = query.flag("eligible") ? eligibilityPreview.allowed(visit.caller(), open) : open;
        Page<JobDetails> page = JobReader.page(
                pool, query.filter(), new Paging(ROWS, exchange.fields().textOrNull("after")));
        ShiftCards.Sight sight = cards.sightOf(page.items());
        var own = new HashMap<String, String>();
        List<Facet> facets = Stream.of(
                        names(query, pool, "location", JobDetails::location),
                        names(query, pool, "role", JobDetails::role),
                        switches(query, all))
                .filter(facet -> !facet.chips().isEmpty())
                .toList();
        Map<String, Object> values = Map.of(
                "chores",
                WorkerTodos.toShare(sight.chores(), own),
                "facets",
                facets,
                "onDays",
                days(query, pool, day),
                "narrowed",
                !query.with("on", null).values().isEmpty(),
                "searchable",
                all.size() > 5 || query.values().containsKey("q"),
                "kept",
                query.with("q", null).values().entrySet().stream()
                        .map(one -> new Option(one.getValue(), one.getKey()))
                        .toList(),
                "everything",
                query.values().isEmpty() ? "" : query.page(),
                "days",
                ShiftCards.byDay(page.items().stream()
                        .map(job -> sight.card(job, false).toShare())
                        .toList()),
                "next",
                page.next() != null ? query.with("after", page.next()).address() : "",
                "beyond",
                page.next() == null && all.size() == OpenJobs.PROGRAMME ? "/?organization=" + id : "");
        return new PageResponse.Shared(values, sight.unread(), own, () -> new PageResponse.View("programme", values));
    }

    /** One that is free, or on offer to the visitor. */
    private List<JobDetails> withAPlace(List<JobDetails> all) {
        Set<Long> onOffer = visit.identify()
                .map(Caller::accountId)
                .map(id -> handOvers
                        .on(Lists.transform(all, JobDetails::id), Set.of(id))
                        .apply(id)
                        .keySet())
                .orElse(Set.of());
        return all.stream()
                .filter(job -> onOffer.contains(job.id()) || (job.remaining() > 0 && job.status() != JobStatus.CLOSED))
                .toList();
    }

    /** From a week before the chosen day, so that every day can be reached. */
    private Facet days(ShiftQuery query, List<JobDetails> pool, Optional<LocalDate> chosen) {
        List<LocalDate> days = Stream.concat(
                        pool.stream()
                                .filter(query.with("on", null).filter()::accepts)
                                .map(JobDetails::date),
                        chosen.stream())
                .distinct()
                .sorted()
                .toList();
        return new Facet(
                "byDay",
                days.size() < 2 && chosen.isEmpty()
                        ? List.of()
                        : days.stream()
                                .skip(Math.max(
                                        0,
                                        Math.min(
                                                days.size() - CHIPS,
                                                chosen.map(days::indexOf).orElse(0) - CHIPS / 2)))
                                .limit(CHIPS)
                                .map(day -> chip(
                                        query,
                                        "on",
                                        day.toString(),
                                        formats.dayOfWeek(day)
                                                + (day.isAfter(days.get(0).plusMonths(9)) ? " " + day.getYear() : ""),
                                        chosen.equals(Optional.of(day))))
                                .toList());
    }

    /** Those with the most shifts, in order of name. The search finds the others. */
    private static Facet names(
            ShiftQuery query, List<JobDetails> pool, String name, Function<JobDetails, @Nullable String> field) {
        String chosen = query.values().get(name);
        Map<String, List<String>> spellings = Stream.concat(
                        pool.stream()
                                .filter(query.with(name, null).filter()::accepts)
                                .flatMap(job -> Stream.ofNullable(field.apply(job))),
                        Stream.ofNullable(chosen))
                .collect(Collectors.groupingBy(Search::locationKey, TreeMap::new, Collectors.toList()));
        String current = Search.locationKey(chosen);
        return new Facet(
                "label." + name,
                spellings.size() < 2 && chosen == null
                        ? List.of()
                        : spellings.entrySet().stream()
                                .sorted(Comparator.comparing(
                                        same -> same.getKey().equals(current)
                                                ? Integer.MIN_VALUE
                                                : -same.getValue().size()))
                                .limit(CHIPS)
                                .sorted(Map.Entry.comparingByKey())
                                .map(same -> chip(
                                        query,
                                        name,
                                        same.getValue().get(0),
                                        Texts.shorten(same.getValue().get(0), 60),
                                        same.getKey().equals(current)))
                                .toList());
    }

    private Facet switches(ShiftQuery query, List<JobDetails> all) {
        return new Facet(
                "showOnly",
                Stream.of("free", "eligible")
                        .filter(name ->
                                query.flag(name) || (all.size() > 5 && (name.equals("free") || visit.loggedIn())))
                        .map(name -> chip(query, name, "true", texts.of("only." + name), query.flag(name)))
                        .toList());
    }

    private static Chip chip(ShiftQuery query, String name, String value, String label, boolean current) {
        return new Chip(label, query.with(name, current ? null : value).address(), current);
    }
}
