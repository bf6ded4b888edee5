package io.muster.cost;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.properties.HasAnnotations;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import io.muster.platform.Page;
import io.muster.web.admin.AdminView;
import io.muster.web.site.SitePage;
import jakarta.servlet.annotation.WebServlet;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class EveryPageHasABudgetTest {
    @Test
    void eachPageAndListRouteIsInTheBudgets() {
        var routes = new TreeSet<String>();
        for (JavaClass type : new ClassFileImporter().importPath("target/classes")) {
            type.tryGetAnnotationOfType(AdminView.class).ifPresent(view -> routes.addAll(List.of(view.value())));
            if (type.isAssignableTo(SitePage.class)) {
                type.tryGetAnnotationOfType(WebServlet.class)
                        .ifPresent(page -> Stream.of(page.value(), page.urlPatterns())
                                .flatMap(Stream::of)
                                .forEach(path -> routes.add(path.isEmpty() ? "/" : path)));
            }
            type.getMethods().stream()
                    .filter(method -> method.isAnnotatedWith(GET.class)
                            && (method.getRawReturnType().isEquivalentTo(Page.class)
                                    || method.getRawReturnType().isEquivalentTo(List.class)))
                    .forEach(
                            list -> routes.add(("/api/v1" + pathOf(type) + pathOf(list)).replaceAll("\\{[^}]*}", "*")));
        }

        assertThat(routes).contains("/", "/jobs/*", "/admin", "/api/v1/jobs/*/sign-ups");
        routes.removeAll(Budget.all().stream().map(Budget::route).collect(Collectors.toSet()));
        assertThat(routes)
                .as("pages and lists without a line in src/test/resources/budgets.txt")
                .isEmpty();
    }

    private static String pathOf(HasAnnotations<?> element) {
        return element.tryGetAnnotationOfType(Path.class).map(Path::value).orElse("");
    }
}
