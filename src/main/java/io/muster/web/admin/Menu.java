package io.muster.web.admin;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableListMultimap;
import io.muster.people.organization.Feature;
import io.muster.people.organization.Masthead;
import io.muster.people.organization.OrganizationNames;
import io.muster.platform.Right;
import io.muster.staffing.job.JobDetails;
import io.muster.web.Visit;
import jakarta.annotation.PostConstruct;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.inject.spi.Bean;
import jakarta.enterprise.inject.spi.BeanManager;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The menu's entries and their tabs. It offers only the pages that would open, by what each page's bean declares. */
@Named
@ApplicationScoped
public class Menu {
    /** {@code page} is the first of its pages that opens. */
    public record Entry(String section, String page) {}

    private static final ImmutableListMultimap<String, String> OF_AN_ORGANIZATION =
            ImmutableListMultimap.<String, String>builder()
                    .putAll("overview", "overview")
                    .putAll("board", "board")
                    .putAll(
                            "jobs",
                            "jobs",
                            "plan",
                            "calendar",
                            "gaps",
                            "hand-overs",
                            "door-lists",
                            "day-list",
                            "import",
                            "share")
                    .putAll("members", "members", "teams", "join-links", "member-import", "questions", "perks", "desk")
                    .putAll("pay", "pay", "pay-runs", "queries", "premiums", "reports")
                    .putAll("clients", "clients", "bills", "reports")
                    .putAll(
                            "settings",
                            "organization",
                            "look",
                            "rules",
                            "safeguards",
                            "tokens",
                            "access-log",
                            "retention")
                    .build();

    private static final ImmutableListMultimap<String, String> OF_THE_SYSTEM =
            ImmutableListMultimap.<String, String>builder()
                    .putAll("accounts", "accounts", "log")
                    .putAll("outbox", "mail", "sms")
                    .putAll("partners", "hosts", "credentials", "webhooks", "deliveries")
                    .putAll("cluster", "nodes", "locks", "caches", "places")
                    .putAll("going-live", "going-live")
                    .putAll("api", "api")
                    .build();

    /** By the last part of their paths. */
    private final Map<String, Class<?>> pages = new HashMap<>();

    @Inject
    BeanManager beans;

    @Inject
    Visit visit;

    @Inject
    OrganizationNames names;

    static Right rightFor(Class<?> page) {
        return page.isAnnotationPresent(OpenTo.class)
                ? page.getAnnotation(OpenTo.class).value()
                : OpenTo.UNLESS_SAID;
    }

    static boolean existsFor(Masthead organization, Class<?> page) {
        return !page.isAnnotationPresent(PartOf.class)
                || Stream.of(page.getAnnotation(PartOf.class).value()).anyMatch(organization::uses);
    }

    @PostConstruct
    void collect() {
        beans.getBeans(AdminPage.class).stream()
                .map(Bean::getBeanClass)
                .forEach(page -> Stream.of(page.getAnnotation(AdminView.class).value())
                        .forEach(path -> pages.put(
                                path.equals("/admin") ? "overview" : path.substring(path.lastIndexOf('/') + 1), page)));
    }

    /** The menu that has this section. */
    public List<Entry> around(String section) {
        if (!visit.manages()) {
            boolean desk = names.mastheads(visit.caller().organizationsWith(Right.DOOR)).values().stream()
                    .anyMatch(own -> own.uses(Feature.PERKS));
            return Stream.of("doors", "desk")
                    .limit(desk ? 2 : 1)
                    .map(page -> new Entry(page, page))
                    .toList();
        }
        return (isOfTheSystem(section) ? OF_THE_SYSTEM : OF_AN_ORGANIZATION)
                .keySet().stream()
                        .filter(this::exists)
                        .flatMap(one -> tabsOf(one).stream().limit(1).map(page -> new Entry(one, page)))
                        .toList();
    }

    public boolean isOfTheSystem(String section) {
        return OF_THE_SYSTEM.containsKey(section);
    }

    public String sectionOf(String page) {
        List<String> sections = (OF_THE_SYSTEM.containsValue(page) ? OF_THE_SYSTEM : OF_AN_ORGANIZATION)
                .inverse()
                .get(page);
        return sections.stream().filter(this::exists).findFirst().orElse(sections.get(0));
    }

    public List<String> tabsOf(String section) {
        long id = visit.organization().id();
        return isOfTheSystem(section)
                ? OF_THE_SYSTEM.get(section)
                : among(
                        OF_AN_ORGANIZATION.get(section),
                        right -> id != 0 && visit.caller().mayInPartOf(right, id));
    }

    /** Those that open for the job. */
    public List<String> ofJob(JobDetails job, List<String> tabs) {
        return among(tabs, right -> visit.caller().may(right, job.unit()));
    }

    /** It stays with this page's organization, whatever another tab has chosen since. */
    public String addressOf(String page) {
        long id = visit.organization().id();
        return OF_THE_SYSTEM.containsValue(page)
                ? "/admin/system/" + page
                : (page.equals("overview") ? "/admin" : "/admin/" + page) + (id == 0 ? "" : "?organization=" + id);
    }

    /** A section goes with its first page. */
    private boolean exists(String section) {
        return isOfTheSystem(section)
                || existsFor(
                        visit.organization(),
                        requireNonNull(pages.get(OF_AN_ORGANIZATION.get(section).get(0))));
    }

    private List<String> among(List<String> tabs, Predicate<Right> may) {
        return tabs.stream()
                .filter(tab -> {
                    Class<?> page = requireNonNull(pages.get(tab), tab);
                    return may.test(rightFor(page)) && existsFor(visit.organization(), page);
                })
                .toList();
    }
}
