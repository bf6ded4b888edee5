package io.muster.web.admin;

import static java.util.Objects.requireNonNull;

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
import java.util.stream.Stream;

/** Offers only the pages that the visitor may open, by what each page's bean declares. */
@Named
@ApplicationScoped
public class Menu {

    private final Map<String, Right> rights = new HashMap<>();

    @Inject
    BeanManager beans;

    @Inject
    Visit visit;

    @Inject
    CurrentOrganization currentOrganization;

    static Right rightFor(Class<?> page) {
        return page.isAnnotationPresent(OpenTo.class)
                ? page.getAnnotation(OpenTo.class).value()
                : OpenTo.UNLESS_SAID;
    }

    @PostConstruct
    void collect() {
        beans.getBeans(AdminPage.class).stream()
                .map(Bean::getBeanClass)
                .forEach(page -> Stream.of(page.getAnnotation(AdminView.class).value())
                        .forEach(path -> rights.put(
                                path.equals("/admin") ? "overview" : path.substring("/admin/".length()),
                                rightFor(page))));
    }

    /** Those of the pages that open in the current organization. */
    public List<String> among(List<String> pages) {
        return pages.stream()
                .filter(page -> currentOrganization.may(requireNonNull(rights.get(page), page)))
                .toList();
    }

    /** Those that open for the job. */
    public List<String> ofJob(JobDetails job, List<String> pages) {
        return pages.stream()
                .filter(page -> visit.caller().may(requireNonNull(rights.get(page), page), job.unit()))
                .toList();
    }
}
